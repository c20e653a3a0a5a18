"""Stage 4: from the core language to BrightScript statements, chosen by the inferred types.

Every call becomes a statement of its own, and leaves its result in `m.r`. Nothing is called
through a dot, so `m` is always the channel's one global associative array.
"""

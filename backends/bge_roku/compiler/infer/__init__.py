"""Stage 3: what each expression can be, over the whole program.

Annotations play no part, so one that is wrong cannot change a result. Types start empty and only
grow. Lowering a function reads and widens them, and a function is lowered again whenever a type
that it read has grown; when none grows, the last lowering of each is the program. What was never
lowered is unreachable.
"""

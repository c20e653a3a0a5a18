"""The flat tables, indexes and sorts that the game and the renderer share.

A table is a few arrays in which row `r` starts at `r * SIZE`, and named constants are the
columns. Where a column refers to another row it holds that row plus one, so that the zeros
of a freshly grown array mean "none".
"""

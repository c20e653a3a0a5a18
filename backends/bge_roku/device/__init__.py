"""The layer between the engine and Roku's components. It is compiled, and never run on a desktop.

The Python modules are portable, and reach the hand-written `.brs` files through `native`. In those
files a name that starts with `DL_` is a constant of `bge_core.graphics.draw_list`, filled in at
export, and all state is under `m.bge`. `return`, `exit` and `continue` are slow in the simulator,
so code that runs every frame leaves its result in `m.bge.result` or in an argument instead.
"""

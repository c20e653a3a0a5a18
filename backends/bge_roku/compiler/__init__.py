"""Compiles portable Python to BrightScript, a whole program at a time.

| Stage | Does |
|---|---|
| `desugar` | Reduces Python to a small core language |
| `resolve` | Finds modules, scopes and classes, and reports what is not portable |
| `infer` | Holds the types, and drives lowering until they settle |
| `lower` | Turns each reachable function into statements, chosen by those types |
| `optimise` | Replaces jumps by structure, and tidies |
| `emit` | Links what is reachable, checks device limits, and writes the text |

`keeping` skips them all for sources that have been compiled before.
"""

from bge_roku.compiler.driver import check_modules, compile_project
from bge_roku.compiler.problems import CompileError, Problem
from bge_roku.compiler.resolve.project import Project

__all__ = ["CompileError", "Problem", "Project", "check_modules", "compile_project"]

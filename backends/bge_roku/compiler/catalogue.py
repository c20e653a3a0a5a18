"""Every name that portable Python has, read from the runtime, as the manual's tables.

`python -m bge_roku.compiler.catalogue docs/portable-python.md` brings that page up to date.
"""

from __future__ import annotations

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from bge_roku.compiler.resolve import finding
from bge_roku.compiler.resolve.entities import Class
from bge_roku.compiler.resolve.modules import Module
from bge_roku.compiler.resolve.project import Project

HEADING = "## Names\n"
_DECORATORS = ("classmethod", "property", "staticmethod")


def catalogue() -> str:
    """Return the section of the manual that starts with `HEADING`."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "main.py")
        script.touch()
        project = Project(script)
    base = project.runtime_class("builtins.BaseException")
    builtins = {name: project.builtin(name) for name in project.supported_builtins()}
    classes = {name: each for name, each in builtins.items() if isinstance(each, Class)}
    exceptions = [name for name, each in classes.items() if base in each.mro]
    others = sorted({*builtins, *_DECORATORS} - set(exceptions))

    modules = [_row("built in", others), _row("exceptions", exceptions)]
    for name in finding.library_names():
        module = project.find(name, None)
        assert isinstance(module, Module)
        modules.append(_row(f"`{name}`", sorted(module.public_names())))
        found = {f"{name}.{each}": module.lookup(each) for each in module.public_names()}
        classes |= {path: each for path, each in found.items() if isinstance(each, Class)}
    methods = [
        _row(f"`{name}`", names)
        for name, cls in classes.items()
        if base not in cls.mro and (names := _public_members(cls))
    ]
    return "\n".join(
        [
            HEADING,
            "These tables are made from the compiler's own. `typing`, `abc`, `collections.abc` and",
            "`__future__` can be imported for annotations, `NamedTuple` and abstract classes.",
            "",
            "| Module | Names |\n|---|---|",
            *modules,
            "",
            "| Class | Methods and properties |\n|---|---|",
            *methods,
            "",
        ]
    )


def _public_members(cls: Class) -> list[str]:
    return sorted({name for each in cls.mro for name in each.members if name[0].isalpha()})


def _row(title: str, names: Iterable[str]) -> str:
    return f"| {title} | `{' '.join(names)}` |"


if __name__ == "__main__":
    page = Path(sys.argv[1])
    prose = page.read_text(encoding="utf-8").partition(HEADING)[0]
    page.write_text(prose + catalogue(), encoding="utf-8")

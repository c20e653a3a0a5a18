"""Finds the bundled examples."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from pathlib import Path

from bge_core.errors import BadValueError
from bge_core.host.command.request import InputScript
from bge_core.host.messages import suggestion
from bge_core.input.script import parse_input_script


@dataclass(frozen=True)
class Example:
    """A folder with a `main.py`."""

    name: str
    script: Path

    def description(self) -> str:
        """Return the first line of the script's docstring."""
        return (ast.get_docstring(ast.parse(self.script.read_bytes())) or "").partition("\n")[0]

    def demo_input(self) -> InputScript:
        """Return the presses that play it when nobody can."""
        file = self.script.with_name("demo-input.txt")
        return parse_input_script(file.read_text("utf-8-sig")) if file.is_file() else []


def examples() -> dict[str, Example]:
    """Return every example, in order of name."""
    beside_core = Path(__file__).resolve().parents[3]
    # A wheel installs them under a name of their own; a checkout is used as it lies.
    folder = beside_core / "bge_examples"
    if not folder.is_dir():
        folder = beside_core / "examples"
    scripts = sorted(folder.glob("*/main.py"))
    return {script.parent.name: Example(script.parent.name, script) for script in scripts}


def find_example(name: str) -> Example:
    """Return the example with this name."""
    known = examples()
    if name not in known:
        raise BadValueError(
            f"There is no example called {name!r}.{suggestion(name, known)} "
            f"The examples are: {', '.join(known)}."
        )
    return known[name]

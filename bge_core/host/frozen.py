"""What a packaged game knows about itself. In any other program there is nothing to know."""

from __future__ import annotations

import functools
import os
import sys
from pathlib import Path
from typing import NamedTuple

FOLDER = "bge-package"
"""Among the program's files. It holds the description and the machine code."""
DESCRIPTION = "program.json"


class Program(NamedTuple):
    """A packaged game."""

    home: Path
    """Where the files are that were beside its script."""
    name: str
    backend: str
    source_hashes: dict[str, str]
    """By module: the hashes of the files that its kernels' names depend on."""


@functools.cache
def program() -> Program | None:
    """Return this program, if it is a packaged game."""
    home = getattr(sys, "_MEIPASS", None)
    if home is None or not os.path.isfile(file := Path(home, FOLDER, DESCRIPTION)):
        return None
    import json

    return Program(Path(home), **json.loads(file.read_bytes()))

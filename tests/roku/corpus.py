"""The programs that must print the same under CPython and when compiled."""

import contextlib
import io
import re
import sys
import types
import warnings
from pathlib import Path
from unittest import mock

PROGRAMS = Path(__file__).parent / "programs"


def load_programs() -> dict[str, str]:
    """Return each program's source by "topic/name". A line `### name` starts a program."""
    programs: dict[str, str] = {}
    for path in sorted(PROGRAMS.glob("*.txt")):
        pieces = re.split(r"^### (\w+)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for name, source in zip(pieces[1::2], pieces[2::2], strict=True):
            key = f"{path.stem}/{name}"
            if key in programs:
                raise ValueError(f"There are two programs named {key}.")
            programs[key] = source
    return programs


def expected_output(source: str, name: str = "__main__") -> str:
    """Return what CPython prints when it runs the source as the module of that name."""
    module = types.ModuleType(name)
    module.__file__ = str(PROGRAMS / "main.py")
    with warnings.catch_warnings():
        # Some programs are ill-typed on purpose.
        warnings.simplefilter("ignore")
        code = compile(source, module.__file__, "exec", dont_inherit=True, optimize=0)
        # Dataclasses look their module up by name.
        with (
            mock.patch.dict(sys.modules, {name: module}),
            contextlib.redirect_stdout(io.StringIO()) as output,
        ):
            exec(code, module.__dict__)
    return output.getvalue()

"""The source files of a channel, and the map from their lines to the game's."""

from __future__ import annotations

import json
import re

from bge_roku.compiler import ir
from bge_roku.compiler.emit.linking import Linker
from bge_roku.compiler.emit.printing import Lines, print_routine, without_strings
from bge_roku.compiler.infer.solver import Routine
from bge_roku.compiler.problems import Problem
from bge_roku.compiler.resolve.modules import Module, Origin
from bge_roku.compiler.resolve.project import Project

LINE_MAP = "lines.json"

# A device reads at most 2 MB a file, and its line numbers wrap after 65,536.
_LINES_A_FILE = 20_000
_BYTES_A_FILE = 1_000_000
_LARGEST_FILE = 2_000_000
_MOST_VARIABLES = 253
_STATEMENTS_A_SETUP = 400
_VARIABLE = re.compile(r"(?<![.\w])(?:v\d*_\w+|[tupkd]\d+|i\d+%|l&|[efjvy])(?![\w(])")


def write_files(linker: Linker, start: Lines) -> dict[str, str]:
    setup = [ir.Line(code) for code in linker.setup()]
    parts: list[Lines] = [start]
    part_calls: list[ir.Statement] = []
    while setup:
        # Cut where a table begins, since the statements after that use `t`.
        end = next(
            (i for i in range(_STATEMENTS_A_SETUP, len(setup)) if setup[i].code.startswith("t =")),
            len(setup),
        )
        name = f"setup{len(part_calls) + 1}"
        parts.append(print_routine(name, [], list(setup[:end])))
        part_calls.append(ir.Line(f"{name}()"))
        setup = setup[end:]
    parts.append(print_routine("setup", [], part_calls))
    parts += [linker.routines[each] for each in sorted(linker.routines, key=lambda r: r.name)]
    parts += [linker.handwritten[name] for name in sorted(linker.handwritten)]

    # One wide character slows the simulator's look-up of every name in its file.
    is_narrow = ["".join([code for code, _ in part]).isascii() for part in parts]
    files = _packed([part for part, narrow in zip(parts, is_narrow, strict=True) if narrow])
    files += _packed([part for part, narrow in zip(parts, is_narrow, strict=True) if not narrow])
    named = {f"source/main{index or ''}.brs": lines for index, lines in enumerate(files)}
    texts = {path: "".join(f"{code}\n" for code, _ in lines) for path, lines in named.items()}
    return {**texts, LINE_MAP: _line_map(named)}


def over_limits(project: Project, routine: Routine, lines: Lines) -> list[Problem]:
    """Return a problem if a routine is more than a device can compile."""
    code = without_strings("\n".join(code for code, _ in lines))
    if len(lines) < 65_536 and _size(lines) < _LARGEST_FILE:
        if len(lines) < 100 or len(set(_VARIABLE.findall(code))) <= _MOST_VARIABLES:
            return []
    module, line = next((place for _, place in lines if place), (project.main, 1))
    cause = "This function or module body is larger than a Roku can compile."
    return [Problem(module.path, line, cause, "Split it, or move its data into several modules.")]


def _packed(parts: list[Lines]) -> list[Lines]:
    """Join routines into as few files as a device can read."""
    files: list[Lines] = []
    room = 0
    for part in parts:
        size = _size(part)
        if size > room or len(files[-1]) + len(part) > _LINES_A_FILE:
            files.append([])
            room = _BYTES_A_FILE
        files[-1] += part
        room -= size
    return files


def _size(lines: Lines) -> int:
    return len("\n".join([code for code, _ in lines]).encode()) + 1


def _line_map(files: dict[str, Lines]) -> str:
    """For each file, what a traceback shows for each line. The engine's are left out."""
    mapped = {
        f"pkg:/{path}": {
            str(number): f'File "{_shown(place[0])}", line {place[1]}'
            for number, (_, place) in enumerate(lines, 1)
            if place is not None and not place[0].is_trusted
        }
        for path, lines in files.items()
    }
    return json.dumps(mapped, separators=(",", ":"))


def _shown(module: Module) -> str:
    if module.origin is Origin.GAME:
        return module.path.relative_to(module.project.script.parent).as_posix()
    return "/".join(module.path.parts[-module.name.count(".") - 1 - module.is_package :])

"""The reasons why a program cannot be exported."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bge_core import BgeError


@dataclass(frozen=True, order=True)
class Problem:
    """One unsupported thing, and what to do about it. Both texts are whole sentences."""

    file: Path
    line: int
    cause: str
    remedy: str

    def __str__(self) -> str:
        file = self.file
        if file.is_relative_to(Path.cwd()):
            file = file.relative_to(Path.cwd())
        return f"{file}:{self.line}: {self.cause} {self.remedy}"


class CompileError(BgeError):
    """Every problem that was found, in order of file and line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))

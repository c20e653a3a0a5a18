"""What baking needs to know of a game."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol


class Project(Protocol):
    """A game's source, as the compiler has read it."""

    @property
    def script(self) -> Path:
        """The file that starts the game."""

    @property
    def uses_engine(self) -> bool:
        """Whether it imports `bge_core`."""

    def user_modules(self) -> dict[str, Path]:
        """Return the game's own imported modules, by name."""

    def imported_packages(self) -> set[str]:
        """Return the top-level names of all that it imports."""

    def strings(self) -> set[str]:
        """Return the string constants of the game and of the plugins that it imports."""

    def add_generated(self, name: str, source: str) -> None:
        """Compile this portable source as the module of that name."""

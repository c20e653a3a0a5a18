"""One game's part of a replay."""

from __future__ import annotations

from typing import Any


class Track:
    """Which game it was, what that found in its saves, and what then reached it."""

    def __init__(self, title: str, width: int, height: int, tick_rate: float) -> None:
        self.title = title
        self.width = width
        self.height = height
        self.tick_rate = tick_rate
        self.ticks = 0
        """How many ticks were begun."""
        self.saves: str | None = None
        """The text of its saves, if it read any."""
        self.events: list[list[Any]] = []
        """Each is a tick, a kind and that kind's values, in order of tick."""

    def event(self, index: int) -> list[Any] | None:
        """Return an event, or None past the last."""
        return self.events[index] if index < len(self.events) else None

    def is_of_same_game(self, other: Track) -> bool:
        """Whether the two games were made with the same settings."""
        is_same_size = self.width == other.width and self.height == other.height
        return self.title == other.title and is_same_size and self.tick_rate == other.tick_rate

    def description(self) -> str:
        """Return the game's settings, for a message."""
        return f"{self.title!r} ({self.width}x{self.height}, {self.tick_rate} ticks a second)"

"""A game's latest messages."""

from __future__ import annotations

LEVELS = ("debug", "info", "warning", "error")
_MOST_KEPT = 100


class LogEntry:
    """One message of `Game.log`."""

    __slots__ = ("level", "message", "tick")

    def __init__(self, message: str, level: str, tick: int) -> None:
        self.message = message
        """What was logged, as text."""
        self.level = level
        """One of "debug", "info", "warning" and "error"."""
        self.tick = tick
        """What `game.tick` was."""

    def __repr__(self) -> str:
        return f"<LogEntry {self.level} {self.message!r}>"


class Log:
    """Keeps the last hundred entries, oldest first."""

    def __init__(self) -> None:
        self.entries: list[LogEntry] = []

    def add(self, message: str, level: str, tick: int) -> None:
        """Keep a message, and forget the oldest if there are too many."""
        self.entries.append(LogEntry(message, level, tick))
        if len(self.entries) > _MOST_KEPT:
            self.entries.pop(0)

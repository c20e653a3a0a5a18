"""Keeps fixed ticks in step with the clock."""

from __future__ import annotations

from bge_core import platform

# After a longer stall, such as a dragged window, the game does not rush to make up for it.
_LONGEST_DEBT = 0.25
_SHORTEST_CATCH_UP = 1 / 60


class Pacer:
    """Says when the next tick is due. All times are seconds."""

    def __init__(self, dt: float) -> None:
        self._dt = dt
        self._due = platform.now()
        self._frame_began = self._due

    def begin_frame(self) -> None:
        """Call before a frame's first tick."""
        self._frame_began = platform.now()
        if self._frame_began - self._due > _LONGEST_DEBT:
            self._due = self._frame_began

    def is_behind(self) -> bool:
        """Call after each tick: whether to run another before drawing.

        Catching up is bounded by time, and then the debt is dropped. A bound on the number
        of ticks would make slow ticks cause longer frames, and so still more ticks.
        """
        self._due += self._dt
        is_late = self._due <= self._frame_began
        if is_late and platform.now() - self._frame_began >= max(self._dt, _SHORTEST_CATCH_UP):
            self._due = platform.now()
            is_late = False
        return is_late

    def time_to_spare(self) -> float:
        """How long until the next tick; negative when it is overdue."""
        return self._due - platform.now()

"""`game.debug`: the switches of the overlays, and the figures behind them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.debug.meter import Meter
from bge_core.debug.stats import DebugStats
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.debug.log import LogEntry
    from bge_core.debug.overlays import Overlays
    from bge_core.game.game import Game

_OVERLAYS = ("timing", "counts", "colliders", "entities", "input", "log", "safe_zones")
# The loop takes a longer gap between frames for a stall, and would not keep the game's speed.
_LOWEST_CAP = 5


class Debug:
    """Draws overlays on top of each frame, and measures frames from its first use on.

    The overlays are "timing", "counts", "colliders", "entities", "input", "log" and "safe_zones".
    """

    def __init__(self, game: Game) -> None:
        self.hotkeys = True
        """Whether, in a desktop window, F3 toggles the overlays and F12 saves a screenshot."""
        self._game = game
        self._meter = Meter()
        self._shown: list[str] = []
        self._toggled_off: list[str] = []
        self._overlays: Overlays | None = None
        self._collider_names: list[str] | None = None
        self._max_fps: float | None = None
        self._frame_due = 0.0
        game._world.meter = self._meter
        game.graphics._meter = self._meter

    @property
    def shown(self) -> list[str]:
        """The names of the overlays that are on."""
        return [name for name in _OVERLAYS if name in self._shown]

    def show(self, *names: str) -> None:
        """Turn these overlays on; with no names, all of them."""
        self._shown = self.shown + _checked(names)
        if self._overlays is None:
            from bge_core.debug.overlays import Overlays

            self._overlays = Overlays(self._game, self)
        self._overlays.refresh()

    def hide(self, *names: str) -> None:
        """Turn these overlays off; with no names, all of them."""
        hidden = _checked(names)
        self._shown = [name for name in self.shown if name not in hidden]
        if self._overlays is not None:
            self._overlays.refresh()

    def toggle(self, *names: str) -> None:
        """Switch each of these overlays. With no names, hide all, or bring back what that hid."""
        if names:
            chosen = _checked(names)
            were_on = [name for name in chosen if name in self._shown]
            self.show(*chosen)
            if were_on:
                self.hide(*were_on)
        elif self._shown:
            self._toggled_off = self.shown
            self.hide()
        else:
            self.show(*self._toggled_off)

    @property
    def collider_names(self) -> list[str] | None:
        """The names of the colliders to outline, or None for all. It also takes one name."""
        return None if self._collider_names is None else list(self._collider_names)

    @collider_names.setter
    def collider_names(self, names: str | Iterable[str] | None) -> None:
        if names is None:
            self._collider_names = None
        elif isinstance(names, str):
            self._collider_names = [names]
        elif isinstance(names, (list, tuple, set)) and all(isinstance(n, str) for n in names):
            self._collider_names = list(names)
        else:
            raise checks.wrong_kind("collider_names", "a name, a list of names or None", names)

    @property
    def max_fps(self) -> float | None:
        """The most frames a second that `play` draws, or None. Ticks keep their own rate."""
        return self._max_fps

    @max_fps.setter
    def max_fps(self, value: float | None) -> None:
        if value is not None and not checks.number("max_fps", value) >= _LOWEST_CAP:
            raise BadValueError(f"max_fps must be None, or {_LOWEST_CAP} or more, not {value}.")
        self._max_fps = value

    @property
    def stats(self) -> DebugStats:
        """The figures as they are now, whether or not any overlay is on."""
        return DebugStats(self._game, self._meter)

    @property
    def log_entries(self) -> list[LogEntry]:
        """The last 100 messages of `game.log`, oldest first."""
        log = self._game._log
        return [] if log is None else list(log.entries)

    def _draw(self) -> None:
        """Call when all else has been drawn."""
        if self._overlays is not None and self._shown:
            self._meter.enter("overlays")
            self._overlays.draw(self._shown)
        self._meter.enter("present")

    def _lengthen_wait(self, seconds: float) -> float:
        """Return the wait before the next frame, given the wait for the next tick."""
        cap = self._max_fps
        if cap is None or not self._meter.frames:
            return seconds
        now = platform.now()
        # Counted from when the last was due, so that oversleeping does not lower the rate.
        due = self._frame_due + 1 / cap
        self._frame_due = due if due >= now else max(now, self._meter.frames[-1].began + 1 / cap)
        return max(seconds, self._frame_due - now)


def _checked(names: tuple[str, ...]) -> list[str]:
    known = list(_OVERLAYS)
    return [checks.choice("overlay", name, known) for name in names] if names else known

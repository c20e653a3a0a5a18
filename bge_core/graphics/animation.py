"""Which frame an animation shows when."""

from __future__ import annotations

import math
from bisect import bisect_right
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from bge_core.math.easing import Easing

PLAY_MODES = ["loop", "forward", "reverse", "ping_pong"]
_MOST_REPEATS = 1000000
_HALVINGS = 24


class Animation:
    """Frames in time. It holds no clock, so any number of sprites can share it.

    Get one from `Sprite.add_animation` or `Atlas.animations`, and treat it as read-only.
    """

    def __init__(
        self,
        frames: list[int],
        durations: list[float],
        mode: str = "loop",
        repeat: int | None = None,
        easing: Easing | None = None,
    ) -> None:
        count = len(frames)
        if count == 0:
            raise BadValueError("An animation needs at least one frame.")
        if len(durations) != count:
            raise BadValueError(
                f"durations needs one number for each of the {count} frames, not {len(durations)}."
            )
        self.frames = frames
        """Indexes into the sprite's pictures."""
        self.durations = [check_positive("A frame's duration", each) for each in durations]
        """Seconds for each of `frames`."""
        self.mode = checks.choice("play mode", mode, PLAY_MODES)
        """One of "loop", "ping_pong", "forward" and "reverse"."""
        if repeat is None:
            repeat = 1 if mode in ("forward", "reverse") else 0
        self.repeat = checks.whole("repeat", repeat, 0, _MOST_REPEATS)
        """Passes before it finishes, or 0 for no end. A ping-pong's each way is one."""
        self._easing = easing

        # One cycle: the places in `frames` that it visits, and when it leaves each.
        self._order = list(range(count - 1, -1, -1)) if mode == "reverse" else list(range(count))
        steps = self.repeat * count
        if mode == "ping_pong" and count > 1:
            self._order += list(range(count - 2, 0, -1))
            steps = 1 + self.repeat * (count - 1)
        self._ends: list[float] = []
        cycle = 0.0
        for place in self._order:
            cycle += float(self.durations[place])
            self._ends.append(cycle)
        self._cycle = cycle
        self._is_even = min(self.durations) == max(self.durations)

        self.duration = math.inf
        """Seconds until it finishes; infinite if it never does."""
        self._last_place = 0
        if self.repeat > 0:
            cycles, step = divmod(steps - 1, len(self._order))
            self.duration = cycles * cycle + self._ends[step]
            self._last_place = self._order[step]

    def __repr__(self) -> str:
        return f"<Animation of {len(self.frames)} frames, {self.mode}>"

    def _find(self, time: float) -> tuple[int, float]:
        """Return the place in `frames` at a time before the end, and when to ask again."""
        cycle = self._cycle
        ends = self._ends
        start = int(time / cycle) * cycle
        easing = self._easing
        into = time - start if easing is None else easing((time - start) / cycle) * cycle
        step = int(into / cycle * len(ends)) if self._is_even else bisect_right(ends, into)
        step = max(0, min(step, len(ends) - 1))
        return self._order[step], start + ends[step] if easing is None else time

    def _start_of(self, place: int) -> float:
        """Return the first time at which a place in `frames` shows."""
        step = self._order.index(place)
        start = self._ends[step - 1] if step > 0 else 0.0
        easing = self._easing
        if easing is None or step == 0:
            return start
        low = 0.0
        high = 1.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if easing(middle) * self._cycle < start:
                low = middle
            else:
                high = middle
        return high * self._cycle


def check_positive(what: str, value: float) -> float:
    """Return a finite number above 0."""
    number = checks.number(what, value)
    if not 0 < number < math.inf:
        raise BadValueError(f"{what} must be a number above 0, not {value}.")
    return number

"""Sticks and triggers: their sum over several sources, and the directions that a stick presses."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from bge_core.input.controls import Controls

AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
"""What `Controls.axis` takes. Sticks run from -1 to 1, +y up, and triggers from 0 to 1."""

# Apart, so that a stick that trembles near one of them does not chatter.
_PRESS_AT = 0.5
_RELEASE_AT = 0.3
STICK = "stick:"


def axis_name(name: str) -> str:
    """Return the name of an axis, checked."""
    return name if name in AXES else checks.choice("axis", name, list(AXES))


def axis_value(name: str, value: float) -> float:
    """Return a value for an axis, brought within its range."""
    number = checks.number("An axis's value", value)
    if math.isnan(number):
        raise BadValueError("An axis's value must be a number from -1 to 1, not nan.")
    return max(0.0 if name.endswith("trigger") else -1.0, min(number, 1.0))


def is_pushed(amount: float, was_pushed: bool) -> bool:
    """Whether an axis that has gone this far one way counts as a button that is down."""
    return amount > _RELEASE_AT if was_pushed else amount >= _PRESS_AT


class Axes:
    """The analogue part of one `Controls`, made when an axis first moves."""

    def __init__(self, controls: Controls) -> None:
        self.values: dict[str, float] = {}
        self.reported: dict[str, dict[str, float]] = {}
        """By axis, and then by source. Those at rest are left out."""
        self._controls = controls
        self._has_changed = False

    def report(self, source: str, name: str, value: float) -> None:
        """Take a source's value for an axis."""
        by_source = self.reported.setdefault(name, {})
        if value == 0:
            by_source.pop(source, None)
        else:
            by_source[source] = value
        self._has_changed = True
        if name == "left_x":
            self._push("right", "left", self._total(name))
        elif name == "left_y":
            self._push("up", "down", self._total(name))

    def begin_tick(self) -> None:
        """Latch the values, and put the stick's own in place of the directions that it presses."""
        controls = self._controls
        if self._has_changed or controls._events:
            self._has_changed = False
            self.values = {name: self._total(name) for name in self.reported}
            held = [each for key, each in controls._holds.items() if not key.startswith(STICK)]
            across = int("right" in held) - int("left" in held)
            up = int("up" in held) - int("down" in held)
            controls.x = max(-1.0, min(across + self.values.get("left_x", 0.0), 1.0))
            controls.y = max(-1.0, min(up + self.values.get("left_y", 0.0), 1.0))

    def _total(self, name: str) -> float:
        return max(-1.0, min(float(sum(self.reported[name].values())), 1.0))

    def _push(self, positive: str, negative: str, value: float) -> None:
        # The side that the stick has left goes first, so that the two are never down together.
        for button in (negative, positive) if value > 0 else (positive, negative):
            was_down = STICK + button in self._controls._holds
            if is_pushed(value if button == positive else -value, was_down) != was_down:
                self._controls._hold(STICK, button, not was_down)

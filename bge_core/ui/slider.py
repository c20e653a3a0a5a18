"""A control for a number."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.ui.controls import Control
from bge_core.ui.measures import callback

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.ui.painter import WidgetPainter

_USUAL_STEPS = 10
_TRACK_EMS = 8
# Enough to turn 0.30000000000000004 back into 0.3.
_DECIMALS = 12


class Slider(Control):
    """A number that left, right and dragging change. Then it calls `on_change(value)`.

    With a `step`, the player's values are whole steps from `minimum`, or `maximum`. Without one, a
    press goes a tenth of the way and dragging is smooth.
    """

    def __init__(
        self,
        text: object = "",
        value: float = 0,
        on_change: Callable[[float], object] | None = None,
        *,
        minimum: float = 0,
        maximum: float = 1,
        step: float | None = None,
        **options: Any,
    ) -> None:
        super().__init__(text, **options)
        span = checks.number("maximum", maximum) - checks.number("minimum", minimum)
        if not 0 < span < math.inf:
            raise BadValueError(
                f"A slider needs a minimum below its maximum, not {minimum} and {maximum}."
            )
        if step is not None and not 0 < checks.number("step", step) < math.inf:
            raise BadValueError(f"A slider's step must be above 0, or None, and not {step}.")
        self._minimum = minimum
        self._maximum = maximum
        self._step = step
        self._value = minimum
        self._is_dragged = False
        self.value = value
        self.on_change = callback("on_change", on_change)
        """Called with the new value when the player changes it, or None."""

    @property
    def value(self) -> float:
        """The number, kept within its range. Setting it does not call `on_change`."""
        return self._value

    @value.setter
    def value(self, value: float) -> None:
        if math.isnan(checks.number("A slider's value", value)):
            raise BadValueError("A slider's value must be a number, not nan.")
        value = max(self._minimum, min(value, self._maximum))
        if value != self._value:
            self._value = value
            self.invalidate()

    def get_value(self) -> float:
        """Return the number."""
        return self._value

    def handle_button(self, button: str) -> bool:
        """Go to the next step on the left or the right."""
        if button not in ("left", "right"):
            return False
        step = self._step or (self._maximum - self._minimum) / _USUAL_STEPS
        steps = round((self._value - self._minimum) / step, 6)
        count = math.floor(steps) + 1 if button == "right" else math.ceil(steps) - 1
        self._change(self._minimum + count * step)
        return True

    def handle_drag(self, x: float, y: float) -> None:
        """Follow the pointer, unless it went down on the caption."""
        left, length = self._track()
        if not self.is_pressed:
            self._is_dragged = x >= left - self._font.size
        if self._is_dragged:
            share = (x - left) / length
            reach = share * (self._maximum - self._minimum)
            if self._step is not None and share < 1:
                reach = math.floor(reach / self._step + 0.5) * self._step
            self._change(self._maximum if share >= 1 else self._minimum + reach)

    def draw(self, painter: WidgetPainter) -> None:
        """Draw the caption, the track and the knob."""
        super().draw(painter)
        em = self._font.size
        left, length = self._track()
        filled = round(length * (self._value - self._minimum) / (self._maximum - self._minimum))
        thickness = max(2, em // 7 * 2)
        top = (painter.height - thickness) // 2
        painter.draw_rectangle(left, top, length, thickness, self.theme.track)
        painter.draw_rectangle(left, top, filled, thickness, self._accent())
        knob = left + filled - em // 4
        painter.draw_rectangle(knob, (painter.height - em) // 2, em // 4 * 2, em, self._ink())

    def _option_names(self) -> str:
        return super()._option_names() + " value on_change minimum maximum step"

    def _part_width(self) -> int:
        return _TRACK_EMS * self._font.size

    def _track(self) -> tuple[int, int]:
        left = self._part_left()
        return left, max(1, self._box_width - self._inset.right - left)

    def _change(self, value: float) -> None:
        earlier = self._value
        self.value = round(value, _DECIMALS)
        if self._value != earlier and self.on_change is not None:
            self.on_change(self._value)

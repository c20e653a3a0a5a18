"""Buttons and toggles, and what all controls share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.ui.label import Label
from bge_core.ui.measures import callback

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.math.color import ColorLike
    from bge_core.ui.painter import WidgetPainter


class Control(Label):
    """A caption on a plate that lights up with the focus, and maybe a part to its right."""

    is_interactive = True

    def measure(self, max_width: int) -> tuple[float, float]:
        """Return the size of its caption and its part."""
        part = self._part_width()
        if part > 0 and self._text:
            part += self._font.size
        width, height = super().measure(max(0, max_width - part))
        return width + part, height

    def _part_width(self) -> int:
        return 0

    def _part_left(self) -> int:
        """Without a caption, the part has all the room."""
        if self._text:
            return self._box_width - self._inset.right - self._part_width()
        return self._inset.left

    def _usual_padding(self, em: int) -> tuple[int, int]:
        return em * 3 // 8, em * 6 // 7

    def _ink(self) -> ColorLike:
        return self.theme.focus_text if self.has_focus else super()._ink()

    def _accent(self) -> ColorLike:
        return self.theme.accent if self._is_usable else self.theme.muted_text

    def _plate(self) -> ColorLike:
        if self.has_focus:
            return self.theme.focus
        if self.is_hovered:
            return self.theme.hover
        return self.theme.control if self._background is None else self._background

    def _paint_background(self, painter: WidgetPainter) -> None:
        painter.draw_rectangle(0, 0, painter.width, painter.height, self._plate())


class Button(Control):
    """Calls `on_click()` when it is clicked, or `ok` is pressed on it."""

    def __init__(
        self,
        text: object = "",
        on_click: Callable[[], object] | None = None,
        *,
        text_alignment: str = "center",
        **options: Any,
    ) -> None:
        super().__init__(text, text_alignment=text_alignment, **options)
        self.on_click = callback("on_click", on_click)
        """Called without arguments, or None."""

    def activate(self) -> None:
        """Call `on_click`."""
        if self.on_click is not None:
            self.on_click()

    def _option_names(self) -> str:
        return super()._option_names() + " on_click"

    def _plate(self) -> ColorLike:
        return self.theme.accent if self.is_pressed and self.is_hovered else super()._plate()


class Toggle(Control):
    """A switch. When the player flips it, it calls `on_change(value)`."""

    def __init__(
        self,
        text: object = "",
        value: bool = False,
        on_change: Callable[[bool], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(text, **options)
        self._value = bool(value)
        self.on_change = callback("on_change", on_change)
        """Called with the new value when the player changes it, or None."""

    @property
    def value(self) -> bool:
        """Whether it is on. Setting it does not call `on_change`."""
        return self._value

    @value.setter
    def value(self, value: bool) -> None:
        if bool(value) != self._value:
            self._value = bool(value)
            self.invalidate()

    def get_value(self) -> bool:
        """Return whether it is on."""
        return self._value

    def activate(self) -> None:
        """Flip it, and call `on_change`."""
        self.value = not self._value
        if self.on_change is not None:
            self.on_change(self._value)

    def draw(self, painter: WidgetPainter) -> None:
        """Draw the caption and the switch."""
        super().draw(painter)
        em = self._font.size
        left = self._part_left()
        top = (painter.height - em) // 2
        rim = max(1, em // 7)
        painter.draw_rectangle(
            left, top, 2 * em, em, self._accent() if self._value else self.theme.track
        )
        knob = left + rim + (em if self._value else 0)
        painter.draw_rectangle(knob, top + rim, em - 2 * rim, em - 2 * rim, self.theme.text)

    def _option_names(self) -> str:
        return super()._option_names() + " value on_change"

    def _part_width(self) -> int:
        return 2 * self._font.size

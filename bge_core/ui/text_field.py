"""A line of text that the player edits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.graphics.text import TextBlock
from bge_core.input.typed_text import BACKSPACE, DELETE, is_character
from bge_core.ui.controls import Control
from bge_core.ui.label import fitting
from bge_core.ui.measures import FARTHEST, callback
from bge_core.ui.screen_keyboard import ScreenKeyboard

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.ui.painter import WidgetPainter
    from bge_core.ui.root import UiRoot

_FIELD_EMS = 10


class TextField(Control):
    """A caption, and a line that takes what is typed while it has the focus.

    Each edit calls `on_change(value)`, and Enter calls `on_submit(value)`. `ok` from anything
    but a keyboard opens a keyboard on the screen.
    """

    takes_text = True

    def __init__(
        self,
        text: object = "",
        value: str = "",
        on_change: Callable[[str], object] | None = None,
        *,
        on_submit: Callable[[str], object] | None = None,
        placeholder: str = "",
        max_length: int = 256,
        **options: Any,
    ) -> None:
        super().__init__(text, **options)
        self._placeholder = str(placeholder)
        self._max_length = checks.whole("max_length", max_length, 1, FARTHEST)
        self._value = ""
        self._caret = 0
        self._first_shown = 0
        self._keyboard: ScreenKeyboard | None = None
        self.value = value
        self.on_change = callback("on_change", on_change)
        """Called with the new text when the player changes it, or None."""
        self.on_submit = callback("on_submit", on_submit)
        """Called with the text for Enter or Done, or None."""

    @property
    def value(self) -> str:
        """The line, without control characters. Setting it does not call `on_change`."""
        return self._value

    @value.setter
    def value(self, value: str) -> None:
        if not isinstance(value, str):
            raise checks.wrong_kind("A text field's value", "a string", value)
        line = "".join([each for each in value if is_character(each)])[: self._max_length]
        if line != self._value:
            self._value = line
            self._move_caret(len(line))

    def get_value(self) -> str:
        """Return the line."""
        return self._value

    def handle_text(self, character: str) -> None:
        """Insert a typed character at the caret, or act on Backspace or Delete."""
        before = self._value[: self._caret]
        after = self._value[self._caret :]
        if character == BACKSPACE:
            before = before[:-1]
        elif character == DELETE:
            after = after[1:]
        elif len(self._value) < self._max_length:
            before += character
        if before + after != self._value:
            self._value = before + after
            self._move_caret(len(before))
            if self.on_change is not None:
                self.on_change(self._value)
                # It may have set `value`, to filter the line, which puts the caret at the end.
                self._move_caret(max(0, len(self._value) - len(after)))

    def handle_button(self, button: str) -> bool:
        """Move the caret, until it would pass an end. `ok` submits, or opens a keyboard."""
        if button == "ok":
            root = self._own_root()
            if root._is_from_keyboard:
                self._submit()
            else:
                self._move_caret(len(self._value))
                self._keyboard = root.add(ScreenKeyboard(self))
            return True
        caret = self._caret + (1 if button == "right" else -1 if button == "left" else 0)
        if caret == self._caret or not 0 <= caret <= len(self._value):
            return False
        self._move_caret(caret)
        return True

    def handle_drag(self, x: float, y: float) -> None:
        """Put the caret in the gap that is nearest to the pointer."""
        left, room = self._line_span()
        shown = self._shown(room)
        font = self._text_font()
        gaps = [abs(left + font.text_width(shown[:count]) - x) for count in range(len(shown) + 1)]
        self._move_caret(self._first_shown + gaps.index(min(gaps)))

    def draw(self, painter: WidgetPainter) -> None:
        """Draw the caption, and as much of the line around the caret as fits."""
        super().draw(painter)
        theme = self.theme
        font = self._text_font()
        left, room = self._line_span()
        rim = font.size // 4
        top = (painter.height - font.line_height) // 2
        painter.draw_rectangle(
            left - rim, top - rim // 2, room + 2 * rim, font.line_height + rim // 2 * 2, theme.panel
        )
        shown = self._shown(room)
        line = shown or self._placeholder[: fitting(self._placeholder, font, room)]
        color = theme.text if shown and self._is_usable else theme.muted_text
        painter._draw_block(TextBlock(line, font, "left"), left, top, color)
        if self.has_focus:
            x = left + font.text_width(shown[: self._caret - self._first_shown])
            painter.draw_rectangle(x, top, max(1, font.size // 10), font.line_height, theme.accent)

    def _option_names(self) -> str:
        return super()._option_names() + " value on_change on_submit placeholder max_length"

    def _part_width(self) -> int:
        return _FIELD_EMS * self._font.size

    def _join(self, root: UiRoot | None) -> None:
        self._root = root
        if root is None and self._keyboard is not None:
            self._keyboard.destroy()

    def _submit(self) -> None:
        if self.on_submit is not None:
            self.on_submit(self._value)

    def _move_caret(self, caret: int) -> None:
        self._caret = caret
        if self._keyboard is not None:
            self._keyboard.show_line()
        self.invalidate()

    def _line_span(self) -> tuple[int, int]:
        rim = self._text_font().size // 4
        left = self._part_left() + rim
        return left, max(1, self._box_width - self._inset.right - rim - left)

    def _shown(self, room: int) -> str:
        """Scroll no farther than keeps the caret in view, and return the part that is."""
        font = self._text_font()
        value = self._value
        first = max(min(self._first_shown, self._caret), self._caret - room)
        while first < self._caret and font.text_width(value[first : self._caret]) > room:
            first += 1
        while first > 0 and font.text_width(value[first - 1 :]) <= room:
            first -= 1
        self._first_shown = first
        return value[first : first + fitting(value[first:], font, room)]

"""Lets a remote control or a gamepad fill in a text field."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from bge_core.input.typed_text import BACKSPACE
from bge_core.ui.container import Row
from bge_core.ui.controls import Button
from bge_core.ui.label import Label
from bge_core.ui.menu import Menu

if TYPE_CHECKING:
    from bge_core.ui.text_field import TextField
    from bge_core.ui.widget import Widget

_KEYS = "ABCDEFGHIJ KLMNOPQRST UVWXYZ.-'@ 1234567890"


class ScreenKeyboard(Menu):
    """Edits a field as its keys are pressed. Done submits it, and `back` only closes this."""

    takes_text = True

    def __init__(self, field: TextField) -> None:
        super().__init__(theme=field.theme, on_back=self.destroy)
        em = field.font.size
        gap = em // 4
        self.gap = gap
        self.width = 22 * em + 9 * gap
        self._field = field
        self._line = self.add(Label(padding=(gap, 0)))
        self.show_line()
        self._keys: list[Button] = []
        for letters in _KEYS.split():
            row = self.add(Row(gap=gap))
            for letter in letters:
                key = row.add(Button(letter, width=2 * em, padding=(gap, 0)))
                key.on_click = partial(self._press, key)
                self._keys.append(key)
        row = self.add(Row(gap=gap))
        row.add(Button("Shift", self._shift, width="fill"))
        row.add(Button("Space", partial(self.handle_text, " "), width="fill"))
        row.add(Button("Delete", partial(self.handle_text, BACKSPACE), width="fill"))
        row.add(Button("Done", self._finish, width="fill"))

    def handle_text(self, character: str) -> None:
        """Pass a character on to the field, from these keys or from real ones."""
        self._field.handle_text(character)

    def show_line(self) -> None:
        """Show the field's value above the keys."""
        self._line.text = self._field.value + "|"

    def _gather(self, shown: list[Widget], is_usable: bool) -> None:
        # The field was added first, so it has been gathered already if it is visible.
        if is_usable and not (self._field._is_usable and self._field in shown):
            self.destroy()
        else:
            super()._gather(shown, is_usable)

    def _press(self, key: Button) -> None:
        self.handle_text(key.text)

    def _shift(self) -> None:
        for key in self._keys:
            key.text = key.text.swapcase()

    def _finish(self) -> None:
        self.destroy()
        self._field._submit()

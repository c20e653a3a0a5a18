"""Characters, as opposed to the keys that make them."""

from __future__ import annotations

BACKSPACE = "\b"
DELETE = "\x7f"
_TYPING_KEYS = "space comma period multiply backspace delete"


def is_character(character: str) -> bool:
    """Whether it is not a control character."""
    code = ord(character)
    return 32 <= code < 127 or code >= 160


def is_typing_key(key: str) -> bool:
    """Whether a key, by the name that it is bound by, types or erases."""
    is_named = key in _TYPING_KEYS.split() or key.startswith(("keypad_", "letter_"))
    return len(key) == 1 or is_named


class TypedText:
    """What has been typed for this tick and the next. Made when a game first wants text."""

    def __init__(self) -> None:
        self.text = ""
        self.is_forced = False
        """The game has set `is_typing`."""
        self.has_listener = False
        """An entity with `on_text_input` has been in the game."""
        self._waiting = ""

    def add(self, text: str) -> None:
        """Keep the characters, Backspaces and Deletes of some text for the next tick."""
        for each in text:
            if is_character(each) or each in (BACKSPACE, DELETE):
                self._waiting += each

    def begin_tick(self) -> None:
        """Make what has been waiting this tick's."""
        self.text = self._waiting
        self._waiting = ""

"""The part of a keyboard that every window needs: auto-repeat, focus and the fullscreen keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.input.keyboard_handler import PLACES, is_key
from bge_core.input.typed_text import BACKSPACE, DELETE

if TYPE_CHECKING:
    from bge_core.input.input import Input

_CHARACTERS = {"space": " ", "backspace": BACKSPACE, "comma": ",", "period": "."}


class Keyboard:
    """Passes a window's key events to `game_input.devices`. It sees through auto-repeat."""

    def __init__(self) -> None:
        self._held: dict[int, tuple[str, str]] = {}
        self._fullscreen_key: int | None = None
        # Keys that went down as buttons. Held on into a text field, their repeats must not type.
        self._steering: dict[int, str] = {}

    def key_down(
        self, game_input: Input, code: int, name: str, *, place: str = "", alt: bool = False
    ) -> None:
        """Press a key. `code` is any number that tells keys apart.

        `name` is what the key is in the player's layout, without Shift: a character, "f11", or a
        name that `KeyboardHandler.bind` takes. Any other is ignored. `place` is its letter on a US
        keyboard, which matters for w, a, s and d. `alt` is whether Alt is down.
        """
        if name in ("backspace", "delete"):
            self.type_text(game_input, BACKSPACE if name == "backspace" else DELETE)
        if code in self._held or code == self._fullscreen_key:
            return
        if not game_input.is_typing:
            self._steering[code] = _CHARACTERS.get(name, name)
        if name == "f11" or (name == "enter" and alt):
            self._fullscreen_key = code
        elif is_key(name) or place in PLACES:
            key = (name if is_key(name) else place, place)
            self._held[code] = key
            game_input.devices.key_down(key[0], place)

    def type_text(self, game_input: Input, text: str) -> None:
        """Pass on what the keys or an input method typed. `key_down` does Backspace and Delete."""
        is_left_over = text.lower() in self._steering.values() and game_input.is_typing
        if game_input.wants_text and not is_left_over:
            game_input.type_text(text)

    def key_up(self, game_input: Input, code: int) -> bool:
        """Release a key. Return whether to switch fullscreen, for F11 or Alt+Enter."""
        self._steering.pop(code, None)
        key = self._held.pop(code, None)
        # The two Enter keys have one name.
        if key is not None and key not in self._held.values():
            game_input.devices.key_up(key[0], key[1])
        # On release: switching moves the focus, after which a held key counts as new.
        if code != self._fullscreen_key:
            return False
        self._fullscreen_key = None
        return True

    def release_all(self, game_input: Input) -> None:
        """Let go of every key. Call it when the window loses the focus or is replaced."""
        self._fullscreen_key = None
        self._steering.clear()
        for code in list(self._held):
            self.key_up(game_input, code)

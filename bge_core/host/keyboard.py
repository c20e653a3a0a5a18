"""Which keys work which buttons, for every backend that has a keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.game.input import Input

# By place on the keyboard, so that they form a cross in every layout.
_BUTTONS_BY_PLACE = {"w": "up", "a": "left", "s": "down", "d": "right"}
_BUTTONS_BY_NAME = {
    "up": "up",
    "left": "left",
    "down": "down",
    "right": "right",
    "enter": "ok",
    "space": "ok",
    "escape": "back",
    "backspace": "back",
    "p": "play",
    "pause": "play",
    "o": "options",
    "multiply": "options",
    "r": "replay",
    "home": "replay",
    "comma": "rewind",
    "pageup": "rewind",
    "period": "fastforward",
    "pagedown": "fastforward",
}


class Keyboard:
    """Turns a window's key events into button presses. Desktop only.

    A button is held from when its first key goes down until its last key comes up, so
    auto-repeat may be passed on as it comes.
    """

    def __init__(self) -> None:
        self._held: dict[int, str] = {}
        self._fullscreen_key: int | None = None

    def key_down(
        self, game_input: Input, code: int, name: str, *, place: str = "", alt: bool = False
    ) -> None:
        """Press a key's button, if it has one. `code` is any number that tells keys apart.

        `name` is what the key is in the player's layout, without Shift: a small letter, or up,
        down, left, right, enter, space, escape, backspace, pause, home, pageup, pagedown, comma,
        period, multiply (on the keypad) or f11. `place` is its letter on a US keyboard, which
        matters for w, a, s and d. `alt` is whether Alt is down.
        """
        if code in self._held or code == self._fullscreen_key:
            return
        if name == "f11" or (name == "enter" and alt):
            self._fullscreen_key = code
        elif button := _BUTTONS_BY_PLACE.get(place) or _BUTTONS_BY_NAME.get(name):
            if button not in self._held.values():
                game_input.press(button)
            self._held[code] = button

    def key_up(self, game_input: Input, code: int) -> bool:
        """Release a key's button. Return whether to switch fullscreen, for F11 or Alt+Enter."""
        button = self._held.pop(code, None)
        if button is not None and button not in self._held.values():
            game_input.release(button)
        # On release: switching moves the focus, after which a held key counts as new.
        if code != self._fullscreen_key:
            return False
        self._fullscreen_key = None
        return True

    def release_all(self, game_input: Input) -> None:
        """Let go of every key. Call it when the window loses the focus or is replaced."""
        for button in dict.fromkeys(self._held.values()):
            game_input.release(button)
        self._held.clear()
        self._fullscreen_key = None

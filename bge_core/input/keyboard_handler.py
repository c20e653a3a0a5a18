"""Which keys work which buttons."""

from __future__ import annotations

from bge_core import checks
from bge_core.input.device_handler import DeviceHandler

# By place on the keyboard, so that they form a cross in every layout.
PLACES = ("w", "a", "s", "d")
LEFT_HAND = {"w": "up", "a": "left", "s": "down", "d": "right", "space": "ok"}
RIGHT_HAND = {"up": "up", "left": "left", "down": "down", "right": "right", "enter": "ok"}
_OTHERS = {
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
_NAMED_KEYS = (
    "up down left right enter space escape backspace tab insert delete home end pageup pagedown "
    "pause comma period multiply left_shift right_shift left_ctrl right_ctrl left_alt right_alt "
    "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f12 keypad_0 keypad_1 keypad_2 keypad_3 keypad_4 keypad_5 "
    "keypad_6 keypad_7 keypad_8 keypad_9 letter_w letter_a letter_s letter_d"
)


def is_key(name: str) -> bool:
    """Whether this is the name of a key that can be bound."""
    return len(name) == 1 or name in _NAMED_KEYS.split()


def key_name(name: str) -> str:
    """Return a key's proper name, given that or its character, in any letter case."""
    if not isinstance(name, str):
        raise checks.wrong_kind("A key", "a name, such as 'space' or 'x'", name)
    lower = {" ": "space", ",": "comma", ".": "period"}.get(name, name.lower())
    # A few capitals have no small letter of one character.
    if len(name) == 1 and not is_key(lower):
        return name
    return lower if is_key(lower) else checks.choice("key", lower, _NAMED_KEYS.split())


class KeyboardHandler(DeviceHandler):
    """Maps keys to buttons: by default, the arrows, WASD, Enter, Space and the rest.

    `bindings` is a dict of buttons by key. Every keyboard handler in a game hears every key.
    """

    def __init__(self, bindings: dict[str, str] | None = None, *, player: int | None = 0) -> None:
        super().__init__(LEFT_HAND | RIGHT_HAND | _OTHERS if bindings is None else bindings, player)

    def _control_name(self, control: str) -> str:
        return key_name(control)

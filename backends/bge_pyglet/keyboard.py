"""Gives pyglet's keys the names that `Keyboard` knows, and finds their places."""

from __future__ import annotations

import ctypes
import sys

from pyglet.window import key

from bge_core import Input, Keyboard
from bge_pyglet.native import KeyEvent

_PLACES_BY_SCANCODE = {17: "w", 30: "a", 31: "s", 32: "d"}
# X11 names the keypad's digits for what they do without Num Lock.
_KEYPAD = ("INSERT", "END", "DOWN", "NEXT", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PRIOR")
_RENAMED = {
    key.ENTER: "enter",
    key.NUM_ENTER: "enter",
    key.NUM_MULTIPLY: "multiply",
    key.LSHIFT: "left_shift",
    key.RSHIFT: "right_shift",
    key.LCTRL: "left_ctrl",
    key.RCTRL: "right_ctrl",
    key.LALT: "left_alt",
    key.RALT: "right_alt",
    **{key.NUM_0 + digit: f"keypad_{digit}" for digit in range(10)},
    **{getattr(key, f"NUM_{name}"): f"keypad_{digit}" for digit, name in enumerate(_KEYPAD)},
    # The symbol of a printing key in Latin-1 is its character.
    **{symbol: chr(symbol) for symbol in range(key.SPACE + 1, 256)},
}


def key_down(keyboard: Keyboard, game_input: Input, event: KeyEvent) -> None:
    """Pass on a key press."""
    name = _RENAMED.get(event.symbol) or key.symbol_string(event.symbol).lower()
    scancode = event.scancode
    if sys.platform == "win32" and key.A <= event.symbol <= key.Z:
        # A letter's virtual key is its capital.
        scancode = ctypes.windll.user32.MapVirtualKeyW(ord(name.upper()), 0)
    place = name if scancode is None else _PLACES_BY_SCANCODE.get(scancode, "")
    keyboard.key_down(game_input, event.code, name, place=place, alt=event.alt)

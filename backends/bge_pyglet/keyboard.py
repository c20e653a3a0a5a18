"""Gives pyglet's keys the names that `Keyboard` knows, and finds their places."""

from __future__ import annotations

import ctypes
import sys

from pyglet.window import key

from bge_core import Input, Keyboard
from bge_pyglet.native import KeyEvent

_PLACES_BY_SCANCODE = {17: "w", 30: "a", 31: "s", 32: "d"}
_RENAMED = {key.ENTER: "enter", key.NUM_ENTER: "enter", key.NUM_MULTIPLY: "multiply"}


def key_down(keyboard: Keyboard, game_input: Input, event: KeyEvent) -> None:
    """Pass on a key press."""
    name = _RENAMED.get(event.symbol) or key.symbol_string(event.symbol).lower()
    scancode = event.scancode
    if sys.platform == "win32" and key.A <= event.symbol <= key.Z:
        # A letter's virtual key is its capital.
        scancode = ctypes.windll.user32.MapVirtualKeyW(ord(name.upper()), 0)
    place = name if scancode is None else _PLACES_BY_SCANCODE.get(scancode, "")
    keyboard.key_down(game_input, event.code, name, place=place, alt=event.alt)

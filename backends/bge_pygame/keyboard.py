"""Turns key events into button presses."""

from __future__ import annotations

import pygame

from bge_core import Input

# By place on the keyboard, so that they form a cross in every layout.
_BUTTONS_BY_SCANCODE = {
    pygame.KSCAN_W: "up",
    pygame.KSCAN_A: "left",
    pygame.KSCAN_S: "down",
    pygame.KSCAN_D: "right",
}
_BUTTONS_BY_KEY = {
    pygame.K_UP: "up",
    pygame.K_LEFT: "left",
    pygame.K_DOWN: "down",
    pygame.K_RIGHT: "right",
    pygame.K_RETURN: "ok",
    pygame.K_KP_ENTER: "ok",
    pygame.K_SPACE: "ok",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "back",
    pygame.K_p: "play",
    pygame.K_PAUSE: "play",
    pygame.K_o: "options",
    pygame.K_KP_MULTIPLY: "options",
    pygame.K_r: "replay",
    pygame.K_HOME: "replay",
    pygame.K_COMMA: "rewind",
    pygame.K_PAGEUP: "rewind",
    pygame.K_PERIOD: "fastforward",
    pygame.K_PAGEDOWN: "fastforward",
}


def is_fullscreen_shortcut(event: pygame.event.Event) -> bool:
    """Whether a key event is F11 or Alt+Enter."""
    is_enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return bool(event.key == pygame.K_F11 or (is_enter and event.mod & pygame.KMOD_ALT))


class Keyboard:
    """A button is held from when its first key goes down until its last key comes up."""

    def __init__(self) -> None:
        self._held: dict[int, str] = {}

    def key_down(self, event: pygame.event.Event, game_input: Input) -> None:
        """Press the key's button, unless this is auto-repeat or another key holds it."""
        button = _BUTTONS_BY_SCANCODE.get(event.scancode) or _BUTTONS_BY_KEY.get(event.key)
        if button is None:
            return
        if button not in self._held.values():
            game_input.press(button)
        self._held[event.scancode] = button

    def key_up(self, event: pygame.event.Event, game_input: Input) -> None:
        """Release the key's button, unless another key holds it."""
        button = self._held.pop(event.scancode, None)
        if button is not None and button not in self._held.values():
            game_input.release(button)

    def release_all(self, game_input: Input) -> None:
        """Let go of every button that a key holds."""
        for button in dict.fromkeys(self._held.values()):
            game_input.release(button)
        self._held.clear()

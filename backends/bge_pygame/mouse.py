"""Reports the mouse."""

from __future__ import annotations

import pygame

from bge_core import Pointer

MOUSE_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE,
)
_BUTTONS = {
    pygame.BUTTON_LEFT: "left",
    pygame.BUTTON_MIDDLE: "middle",
    pygame.BUTTON_RIGHT: "right",
}


class Mouse:
    """Passes on one window's mouse events."""

    def __init__(self) -> None:
        self._held: set[str] = set()

    def report(
        self, pointer: Pointer, event: pygame.event.Event, area: tuple[int, int, int, int]
    ) -> None:
        """Pass on one of `MOUSE_EVENTS`, from a window that shows the canvas in `area`."""
        if event.type == pygame.WINDOWLEAVE:
            pointer.leave()
        elif event.type == pygame.MOUSEWHEEL:
            pointer.scroll(event.precise_y, event.precise_x)
        else:
            pointer.move_to(event.pos[0], event.pos[1], area)
            if event.type == pygame.MOUSEBUTTONDOWN and event.button in _BUTTONS:
                self._held.add(_BUTTONS[event.button])
                pointer.press(_BUTTONS[event.button])
            elif event.type == pygame.MOUSEBUTTONUP and event.button in _BUTTONS:
                self._held.discard(_BUTTONS[event.button])
                pointer.release(_BUTTONS[event.button])

    def release_all(self, pointer: Pointer) -> None:
        """Release the buttons that are down, whose own releases will not come."""
        while self._held:
            pointer.release(self._held.pop())

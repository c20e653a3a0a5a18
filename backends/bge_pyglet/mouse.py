"""Reports the mouse."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pyglet.window import mouse

from bge_core import Pointer
from bge_pyglet.native import NativeWindow

_BUTTONS = {mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right"}


class Mouse:
    """Keeps what the mouse does in a window until asked. pyglet calls the `on_` methods."""

    def __init__(
        self, native: NativeWindow, place: Callable[[tuple[int, int]], tuple[int, ...]]
    ) -> None:
        self._native = native
        self._place = place
        self._waiting: list[tuple[Callable[..., None], tuple[object, ...]]] = []
        self._held: set[int] = set()
        # pyglet holds bare methods by weak references, whose callbacks print errors at exit.
        for name in dir(self):
            if name.startswith("on_mouse_"):
                native.set_handler(name, partial(getattr(self, name)))

    def report(self, pointer: Pointer) -> None:
        """Pass on what the mouse has done."""
        waiting, self._waiting = self._waiting, []
        for call, arguments in waiting:
            call(pointer, *arguments)

    def release_all(self) -> None:
        """Release the buttons that are down, whose own releases will not come."""
        for button in list(self._held):
            self.on_mouse_release(0, 0, button, 0)

    def on_mouse_motion(self, x: float, y: float, *rest: float) -> None:
        # pyglet gives framebuffer pixels, from the bottom left.
        size = self._native.get_framebuffer_size()
        area = self._place(size)
        self._waiting.append((Pointer.move_to, (x, size[1] - 1 - y, area)))

    on_mouse_drag = on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._waiting.append((Pointer.leave, ()))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y)
        if button in _BUTTONS:
            self._held.add(button)
            self._waiting.append((Pointer.press, (_BUTTONS[button],)))

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in self._held:
            self._held.remove(button)
            self._waiting.append((Pointer.release, (_BUTTONS[button],)))

    def on_mouse_scroll(self, x: float, y: float, across: float, up: float) -> None:
        self._waiting.append((Pointer.scroll, (up, across)))

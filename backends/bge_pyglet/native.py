"""pyglet's window, cut down to what a game needs of it."""

from __future__ import annotations

from typing import Any, NamedTuple

import pyglet
from pyglet.window import key

_X11_KEY_PRESS, _X11_KEY_RELEASE, _X11_ALT = 2, 3, 8
_X11_FIRST_KEYCODE = 8


class KeyEvent(NamedTuple):
    """A key going down or up. `scancode` is the PC keyboard's, and is known on X11 only."""

    is_down: bool
    symbol: int
    scancode: int | None
    alt: bool

    @property
    def code(self) -> int:
        """What a key's press and release have in common."""
        return self.symbol if self.scancode is None else self.scancode


class NativeWindow(pyglet.window.Window):  # type: ignore[misc]
    """Records what happens to it, and makes no OpenGL calls of its own."""

    def __init__(self, *size: int, **options: Any) -> None:
        self.key_events: list[KeyEvent | str | None] = []
        """In order, with what they typed. None means that keys then down will send no release."""
        self.is_hidden = False
        super().__init__(*size, **options)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            is_alt_down = bool(modifiers & (key.MOD_ALT | key.MOD_OPTION))
            self.key_events.append(KeyEvent(True, symbol, None, is_alt_down))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            self.key_events.append(KeyEvent(False, symbol, None, False))

    def on_text(self, text: str) -> None:
        self.key_events.append(text)

    def on_deactivate(self) -> None:
        self.key_events.append(None)

    def on_hide(self) -> None:
        self.is_hidden = True

    def on_show(self) -> None:
        self.is_hidden = False

    def on_close(self) -> None:
        self.has_exit = True

    def close(self) -> None:
        super().close()
        if connection := getattr(self, "_x_display", None):
            from pyglet.libs.x11 import xlib

            # Otherwise the request waits for the next one, and the window stays on the screen.
            xlib.XSync(connection, False)

    # Called on X11 only. pyglet's own handling drops the key's place, loses a release if Shift has
    # changed since the press, and ignores the next press of a key released in another window.

    def dispatch_platform_event(self, event: Any) -> None:
        if not self._take_x11_key(event):
            super().dispatch_platform_event(event)

    def dispatch_platform_event_view(self, event: Any) -> None:
        if not self._take_x11_key(event):
            super().dispatch_platform_event_view(event)

    def _take_x11_key(self, event: Any) -> bool:
        if event.type not in (_X11_KEY_PRESS, _X11_KEY_RELEASE):
            return False
        from pyglet.libs.x11 import xlib

        is_alt_down = bool(event.xkey.state & _X11_ALT)
        # The input method sends a letter with its accent as a press of no key.
        if event.xkey.keycode != 0:
            self.key_events.append(
                KeyEvent(
                    event.type == _X11_KEY_PRESS,
                    xlib.XLookupKeysym(event.xkey, 0),
                    event.xkey.keycode - _X11_FIRST_KEYCODE,
                    is_alt_down,
                )
            )
        # The input method listens to the window, but keys go to the view if the pointer is over it.
        event.xkey.window = self._window
        text, _ = self._event_text_symbol(event)
        if text and not is_alt_down:
            self.on_text(text)
        return True

    # These keep up pyglet's own projection, in whichever context happens to be current.

    def _create_projection(self) -> None:
        pass

    def _on_internal_resize(self, width: int, height: int) -> None:
        pass

    def _on_internal_scale(self, scale: float, dpi: int) -> None:
        pass

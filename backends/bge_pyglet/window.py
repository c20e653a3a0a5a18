"""A resizable window that shows the canvas scaled, between black bars where it falls short."""

from __future__ import annotations

import sys
from collections.abc import Callable

from pyglet import gl

from bge_core import BackendError, Bitmap, Input, Keyboard, Window, first_window_size
from bge_pyglet import presenter
from bge_pyglet.bitmap import GlBitmap
from bge_pyglet.context import shared_context
from bge_pyglet.gamepads import Gamepads
from bge_pyglet.keyboard import key_down
from bge_pyglet.mouse import Mouse
from bge_pyglet.native import NativeWindow


class PygletWindow(Window):
    """One game's window. It has a context of its own, which only shows finished frames."""

    is_real_time = True

    def __init__(self, width: int, height: int, title: str, fullscreen: bool) -> None:
        self._drawing = shared_context()
        self._keyboard = Keyboard()
        self._is_closed = False
        screen = self._drawing.screen
        # macOS measures windows in points. Elsewhere, a whole number keeps the pixels even.
        zoom = 1 if sys.platform == "darwin" else max(1, round(screen.get_scale()))
        size = first_window_size((width * zoom, height * zoom), (screen.width, screen.height))
        # A new context shares the textures of the current one.
        self._drawing.make_current()
        try:
            self._native = NativeWindow(
                *size,
                # pyglet would replace an empty title with the script's path.
                caption=title or " ",
                resizable=True,
                vsync=False,
                config=self._drawing.config,
            )
        except Exception as error:  # pyglet's errors have no common base.
            raise BackendError(
                f"pyglet cannot open a window: {error}. The pillow backend runs without one."
            ) from None
        presenter.prepare_context()
        self._drawing.make_current()
        self._mouse = Mouse(self._native, lambda size: self.place((width, height), size))
        self._gamepads = Gamepads()
        self.fullscreen = fullscreen

    @property
    def fullscreen(self) -> bool:
        return bool(self._native.fullscreen)

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        if bool(value) != self.fullscreen and not self._is_closed:
            self._native.set_fullscreen(bool(value))
            # On X11 that makes a new window, which hears nothing of the keys that were down.
            self._native.key_events.append(None)
            self._drawing.make_current()

    def poll(self, game_input: Input) -> None:
        native = self._native
        self._gamepads.report(game_input.devices)
        native.dispatch_events()
        self._drawing.make_current()
        if native.has_exit:
            native.has_exit = False
            self.close_requested = True
        while native.key_events:
            event = native.key_events.pop(0)
            if event is None:
                self._keyboard.release_all(game_input)
                self._mouse.release_all()
            elif isinstance(event, str):
                self._keyboard.type_text(game_input, event)
            elif event.is_down:
                key_down(self._keyboard, game_input, event)
            elif self._keyboard.key_up(game_input, event.code):
                self.fullscreen = not self.fullscreen
        self._mouse.report(game_input.pointer)

    def present(self, canvas: Bitmap) -> None:
        assert isinstance(canvas, GlBitmap)
        native = self._native
        # A minimised window may be given a refresh only once a second, which would stall the game.
        if native.is_hidden:
            return
        self._drawing.make_current()
        texture = canvas.own_texture()
        _hand_over(native.switch_to)
        # On a Retina display this is larger than the window's size.
        framebuffer = native.get_framebuffer_size()
        size = (canvas.width, canvas.height)
        presenter.show(texture, size, framebuffer, self.place(size, framebuffer))
        native.flip()
        _hand_over(self._drawing.make_current)

    def wait(self, seconds: float) -> None:
        # Only a game that keeps to the clock waits, so `step` and `--frames` are never held back.
        if not self._native.vsync:
            self._native.switch_to()
            self._native.set_vsync(True)
            self._drawing.make_current()
        super().wait(seconds)

    def close(self) -> None:
        self._is_closed = True
        self._gamepads.close()
        self._native.close()
        self._drawing.make_current()


def _hand_over(switch: Callable[[], None]) -> None:
    """Change context, and have the GPU finish the old one's work before it starts the new one's."""
    fence = gl.glFenceSync(gl.GL_SYNC_GPU_COMMANDS_COMPLETE, 0)
    gl.glFlush()
    switch()
    gl.glWaitSync(fence, 0, gl.GL_TIMEOUT_IGNORED)
    gl.glDeleteSync(fence)

"""OpenGL textures, and the freeing of what Python has dropped."""

from __future__ import annotations

import functools
import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

from pyglet import gl

from bge_core import BackendError, StateError
from bge_pyglet.context import shared_context

_garbage: deque[Callable[[], None]] = deque()
# This module is imported just after the context is made. On other threads, calls do nothing.
_drawing_thread = threading.current_thread()


def activate() -> None:
    """Make the drawing context current, and free what has become garbage since it last was."""
    if threading.current_thread() is not _drawing_thread:
        raise StateError(
            f"OpenGL was started on the thread {_drawing_thread.name!r}, and can draw only there. "
            "Draw from that thread, or use the pygame or pillow backend."
        )
    shared_context().make_current()
    while _garbage:
        _garbage.popleft()()


def free_after(owner: object, free: Callable[[], None]) -> None:
    """Have `activate` call `free` once `owner` is garbage.

    The collector may run on any thread, under any context and in the middle of a draw, so it
    cannot call OpenGL itself.
    """
    weakref.finalize(owner, _garbage.append, free).atexit = False


def generate(function: Callable[..., Any]) -> int:
    """Return one new name from a glGen function."""
    name = gl.GLuint()
    function(1, name)
    return name.value


@functools.cache
def largest_side() -> int:
    """Return the most pixels that a bitmap can have each way, as both a source and a target."""
    shared_context().make_current()
    texture, viewport = gl.GLint(), (gl.GLint * 2)()
    gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, texture)
    gl.glGetIntegerv(gl.GL_MAX_VIEWPORT_DIMS, viewport)
    return int(min(texture.value, *viewport))


class Texture:
    """Premultiplied RGBA texels, top row first. Without `pixels` they start undefined."""

    def __init__(self, width: int, height: int, pixels: bytes | None = None) -> None:
        self._framebuffer = 0
        self.name = generate(gl.glGenTextures)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.name)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MAX_LEVEL, 0)
        for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_NEAREST)
        for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
        try:
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D, 0, gl.GL_RGBA8, width, height, 0,
                gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels,
            )  # fmt: skip
            is_made = gl.glGetError() != gl.GL_OUT_OF_MEMORY
        except gl.GLException:  # With its debug_gl option, pyglet reads the error first.
            is_made = False
        if not is_made:
            self.delete()
            raise BackendError(
                f"OpenGL has no memory left for a {width}x{height} bitmap. "
                "Use smaller bitmaps, or drop those that the game no longer needs."
            )

    def bind_framebuffer(self) -> None:
        """Make this what is drawn on and read from."""
        is_new = self._framebuffer == 0
        if is_new:
            self._framebuffer = generate(gl.glGenFramebuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        if is_new:
            gl.glFramebufferTexture2D(
                gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.name, 0
            )

    def clear(self) -> None:
        """Make every texel transparent."""
        self.bind_framebuffer()
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glClearColor(0, 0, 0, 0)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def write(self, x: int, y: int, width: int, height: int, pixels: bytes) -> None:
        """Overwrite a rectangle."""
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.name)
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D, 0, x, y, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
        )

    def copy(
        self, x: int, y: int, width: int, height: int, source: Texture, from_x: int, from_y: int
    ) -> None:
        """Overwrite a rectangle with one from another texture."""
        source.bind_framebuffer()
        gl.glBindTexture(gl.GL_TEXTURE_2D, self.name)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, x, y, from_x, from_y, width, height)

    def read(self, x: int, y: int, width: int, height: int) -> bytearray:
        """Return a rectangle's texels."""
        pixels = bytearray(4 * width * height)
        self.bind_framebuffer()
        into = (gl.GLubyte * len(pixels)).from_buffer(pixels)
        gl.glReadPixels(x, y, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, into)
        return pixels

    def delete(self) -> None:
        """Free the texture and its framebuffer."""
        gl.glDeleteFramebuffers(1, gl.GLuint(self._framebuffer))
        gl.glDeleteTextures(1, gl.GLuint(self.name))
        self.name = self._framebuffer = 0

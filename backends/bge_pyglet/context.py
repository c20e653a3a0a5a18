"""The one OpenGL context that every bitmap and compositor in the process draws with.

pyglet reads its options as `pyglet.gl` is first imported, so call `shared_context` before that.
"""

from __future__ import annotations

import functools
import warnings

import pyglet

from bge_core import BackendError
from bge_pyglet.availability import HOW_TO_GET_OPENGL, why_no_window


class SharedContext:
    """A context that outlives every window. Theirs share its textures, but not its state."""

    def __init__(self) -> None:
        self.has_display = why_no_window() is None
        """If not, it draws through EGL, and no window can open in this process."""
        pyglet.options.headless = not self.has_display
        pyglet.options.shadow_window = False
        # Otherwise every call is followed by glGetError, which waits for the driver.
        pyglet.options.debug_gl = False
        from pyglet import gl
        from pyglet.gl import gl_info

        from bge_pyglet.native import NativeWindow

        # Left to itself, EGL picks 5, 6 and 5 bits. macOS has 3.3 only if forward compatible.
        wanted = gl.Config(  # type: ignore[abstract]
            major_version=3,
            minor_version=3,
            forward_compatible=True,
            double_buffer=True,
            red_size=8,
            green_size=8,
            blue_size=8,
        )
        self._gl = gl
        self._holder = NativeWindow(1, 1, visible=False, vsync=False, config=wanted)
        self.config = self._holder.config
        """What a window must be made with, to share this context's textures."""
        self.screen = self._holder.screen
        """Where windows open."""
        self.driver = f"{gl_info.get_renderer()}, OpenGL {gl_info.get_version_string()}"
        """The renderer's name and its version of OpenGL."""
        if not gl_info.have_version(3, 3):
            raise gl.ContextException(f"the driver is {self.driver}")

    def make_current(self) -> None:
        """Send OpenGL calls to this context. Nearly free if they already go there."""
        if self._gl.current_context is not self._holder.context:
            self._holder.switch_to()


@functools.cache
def shared_context() -> SharedContext:
    """Return the process's drawing context, which is made on first use."""
    try:
        with warnings.catch_warnings():
            # pyglet warns of a missing EGL driver, and then fails.
            warnings.simplefilter("ignore")
            return SharedContext()
    except Exception as error:  # pyglet's errors have no common base.
        raise BackendError(
            f"pyglet cannot start OpenGL 3.3: {str(error) or type(error).__name__}. "
            f"To get a driver, {HOW_TO_GET_OPENGL}. The pygame and pillow backends need none."
        ) from None

"""Whether pyglet, OpenGL and a display are there, found without importing pyglet."""

from __future__ import annotations

import ctypes
import functools
import importlib.util
import os
import sys

from bge_core import why_no_display

_USES_X11 = sys.platform not in ("win32", "darwin")
_EGL_EXTENSIONS = 0x3055
HOW_TO_GET_OPENGL = (
    "on Debian or Ubuntu run `apt install libgl1 libegl1`, "
    "and on Fedora `dnf install mesa-libGL mesa-libEGL mesa-dri-drivers`"
    if _USES_X11
    else "update the graphics driver"
)


def why_unavailable() -> str | None:
    """Say what to install, if pyglet or OpenGL is missing."""
    if importlib.util.find_spec("pyglet") is None:
        return (
            "pyglet is not installed (run `pip install 'pyglet>=2.1,<3'`, "
            "or install the engine as bge-engine[pyglet])"
        )
    if not _USES_X11:
        return None
    if _library("libGL.so.1") is None:
        return f"OpenGL is not installed ({HOW_TO_GET_OPENGL})"
    if why_no_window() is not None and not _has_egl_driver():
        return f"EGL, which draws without a display, is not installed ({HOW_TO_GET_OPENGL})"
    return None


def why_no_window() -> str | None:
    """Say why no window can open, if none can."""
    if not _USES_X11:
        return None
    if name := os.environ.get("DISPLAY"):
        return _why_unusable(name)
    return why_no_display() or "pyglet needs XWayland on a Wayland display (DISPLAY is not set)"


@functools.cache
def _why_unusable(name: str) -> str | None:
    x11, opengl = _library("libX11.so.6"), _library("libGL.so.1")
    connection = None
    if x11 is not None and opengl is not None:
        x11.XOpenDisplay.restype = ctypes.c_void_p
        # Left open: a server that loses its last client resets, and would refuse pyglet meanwhile.
        connection = ctypes.c_void_p(x11.XOpenDisplay(os.fsencode(name)))
        if connection and not opengl.glXQueryExtension(connection, None, None):
            return f"the display has no OpenGL (DISPLAY={name} lacks the GLX extension)"
    return None if connection else f"there is no display that can be opened (DISPLAY={name})"


def _has_egl_driver() -> bool:
    egl = _library("libEGL.so.1")
    if egl is None:
        return False
    # The library only passes calls on, and lists no extensions if there is nothing to take them.
    egl.eglQueryString.restype = ctypes.c_char_p
    return bool(egl.eglQueryString(None, _EGL_EXTENSIONS))


@functools.cache
def _library(name: str) -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL(name)
    except OSError:
        return None

"""Whether there is a display, and how large a window fits it, for backends with a window."""

from __future__ import annotations

import os
import sys

from bge_core.game.scaling import letterbox

# Leaves room for a title bar and panels when the canvas is too large for the desktop.
_DESKTOP_SHARE = 0.9


def why_no_display() -> str | None:
    """Say why the environment names no display; None if it does, though it may not answer."""
    is_named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if is_named or sys.platform in ("win32", "darwin"):
        return None
    return "there is no display (DISPLAY and WAYLAND_DISPLAY are not set)"


def first_window_size(wanted: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """Return the wanted width and height, made smaller in proportion if the desktop is."""
    if wanted[0] <= desktop[0] and wanted[1] <= desktop[1]:
        return wanted
    room = (round(desktop[0] * _DESKTOP_SHARE), round(desktop[1] * _DESKTOP_SHARE))
    return letterbox(wanted, room)[2:]

"""Whether there is a display, and where a canvas goes on it, for backends with a window."""

from __future__ import annotations

import os
import sys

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
    return _fit(wanted, (desktop[0] * _DESKTOP_SHARE, desktop[1] * _DESKTOP_SHARE))


def letterbox(canvas: tuple[int, int], window: tuple[int, int]) -> tuple[int, int, int, int]:
    """Return the x, y, width and height at which a window shows a canvas whole and centred.

    Both sizes and the result are in pixels, from the window's top left.
    """
    width, height = _fit(canvas, window)
    return (window[0] - width) // 2, (window[1] - height) // 2, width, height


def _fit(size: tuple[int, int], bounds: tuple[float, float]) -> tuple[int, int]:
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))

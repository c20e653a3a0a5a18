"""Whether pygame and a display are there, found without importing pygame where that is possible."""

from __future__ import annotations

import importlib.util
import os

from bge_core import why_no_display

# SDL falls back on these, without complaint, when it cannot reach a display.
_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def why_unavailable() -> str | None:
    """Say what to install, if pygame is missing."""
    if importlib.util.find_spec("pygame") is None:
        return (
            "pygame is not installed (run `pip install pygame-ce`, "
            "or install the engine as bge-engine[pygame])"
        )
    return None


def why_no_window() -> str | None:
    """Say why no window can open, if none can."""
    if not os.environ.get("SDL_VIDEODRIVER") and (reason := why_no_display()):
        return reason
    settings = [f"{name}={os.environ[name]}" for name in _DISPLAY_VARIABLES if os.environ.get(name)]
    # pygame reads this as it is first imported.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    try:
        pygame.display.init()
        if pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            return None
        pygame.display.quit()
    except pygame.error as error:
        settings.append(str(error))
    return f"there is no display that can be opened ({', '.join(settings) or 'SDL found none'})"

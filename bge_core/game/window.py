"""The contract between the game loop and a backend's screen and input devices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.input.input import Input


class Window:
    """Where frames go and input comes from. The base class is the absence of a window."""

    is_real_time = False
    """Whether `Game.play` keeps to the clock. If not, it steps as fast as it can."""
    close_requested = False
    """Set by `poll` when the player closes the window, which ends the game."""

    @property
    def fullscreen(self) -> bool:
        """Whether the window fills the display. Settable; without a display it stays False."""
        return False

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        pass

    def poll(self, game_input: Input) -> None:
        """Pass waiting device events to `game_input.devices` and `pointer`, without blocking."""

    def present(self, canvas: Bitmap) -> None:
        """Show a finished frame."""

    def wait(self, seconds: float) -> None:
        """Idle until the next tick is due."""
        platform.sleep(seconds)

    def close(self) -> None:
        """Take the window away. Called once."""

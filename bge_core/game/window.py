"""The contract between the game loop and a backend's screen and input devices."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.game.scaling import check_scaling, letterbox

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.input.input import Input


class Window:
    """Where frames go and input comes from. The base class is the absence of a window."""

    is_real_time = False
    """Whether `Game.play` keeps to the clock. If not, it steps as fast as it can."""
    close_requested = False
    """Set by `poll` when the player closes the window, which ends the game."""
    _scaling = "fit"
    # The frame's pixels to one of the canvas's, where `ui_size` makes them differ.
    _grain = 1.0

    @property
    def scaling(self) -> str:
        """How frames are shown: "fit", "fill", "center" or "integer". Settable at any time."""
        return self._scaling

    @scaling.setter
    def scaling(self, value: str) -> None:
        self._scaling = check_scaling(value)
        self.on_scaling()

    def place(self, frame: tuple[int, int], window: tuple[int, int]) -> tuple[int, int, int, int]:
        """Return the x, y, width and height at which `scaling` puts a frame, in window pixels."""
        return letterbox(frame, window, self._scaling, self._grain)

    def on_scaling(self) -> None:
        """`scaling` has been set. For a window that does not call `place` for every frame."""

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

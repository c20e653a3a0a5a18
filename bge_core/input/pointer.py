"""The mouse: where it is on the canvas and in the world, its buttons and its wheel."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.render.port import Port

_BUTTONS = ["left", "middle", "right"]


class Pointer:
    """The state of the pointer, which changes only as a tick begins. A Roku has none.

    Windows and tests alike report to `move_to`, `leave`, `press`, `release` and `scroll`.
    """

    def __init__(self, game: Game) -> None:
        self.x = 0.0
        """Canvas pixels from the left, where it was last seen. It can be off the canvas."""
        self.y = 0.0
        """Canvas pixels from the top."""
        self.wheel = 0.0
        """Notches turned for this tick, positive away from the player."""
        self.wheel_x = 0.0
        """Notches of sideways scrolling for this tick, positive to the right."""
        self.is_present = False
        """Whether a pointer has ever been over the window."""
        self.is_inside = False
        """Whether it is over the canvas now, and not the bars beside it or another window."""
        self._game = game
        self._next_place: tuple[float, float] | None = None
        self._earlier_place = (0.0, 0.0)
        self._is_over_window = False
        self._next_wheel = 0.0
        self._next_wheel_x = 0.0
        self._waiting: list[tuple[str, bool, tuple[float, float] | None]] = []
        self._changes: list[tuple[str, bool]] = []
        # Where each of the changes happened, which may not be where the tick finds it.
        self._change_places: list[tuple[float, float] | None] = []
        self._held: list[str] = []
        self._is_left_taken = False
        self._is_busy = False

    @property
    def position(self) -> Vec3:
        """`x` and `y` as a new vector."""
        return Vec3(self.x, self.y)

    @property
    def port(self) -> Port | None:
        """The topmost port under it, if any."""
        if self.is_inside:
            for port in reversed(self._game.renderer.ports):
                if port.contains(self.position):
                    return port
        return None

    @property
    def world_position(self) -> Vec3 | None:
        """The point at z = 0 that `port` shows under it. None without a port or such a point."""
        port = self.port
        try:
            return None if port is None else port.canvas_to_world(self.position)
        except BadValueError:
            return None

    def is_held(self, button: str = "left") -> bool:
        """Whether "left", "middle" or "right" is down."""
        return _button(button) in self._held and not (button == "left" and self._is_left_taken)

    def was_pressed(self, button: str = "left") -> bool:
        """Whether a button went down in this tick, even if it has come up again."""
        return (_button(button), True) in self._changes

    def was_released(self, button: str = "left") -> bool:
        """Whether a button came up in this tick."""
        return (_button(button), False) in self._changes

    def move_to(self, x: float, y: float, area: tuple[int, int, int, int] | None = None) -> None:
        """Put it at canvas pixels from the top left, from the next tick.

        With `area`, from `Window.place`, they are window pixels.
        """
        x = _finite("The pointer's x", x)
        y = _finite("The pointer's y", y)
        if area is not None:
            game = self._game
            x = (x - area[0]) * game._frame.width / area[2]
            y = (y - area[1]) * game._frame.height / area[3]
            if game._screen is not None:
                left, top, across, down = game._screen.canvas_placement()
                x = (x - left) / across
                y = (y - top) / down
        heard = self._game.input._heard
        if heard is not None:
            heard.append(["move", x, y])
        self._put_at(x, y, area is not None or heard is not None)

    def leave(self) -> None:
        """Take it out of the window, from the next tick."""
        self._is_over_window = False
        if self._game.input._heard is not None:
            self._game.input._heard.append(["leave"])
        self._is_busy = True

    def press(self, button: str = "left") -> None:
        """Press a button, from the next tick."""
        self._waiting.append((_button(button), True, self._next_place))
        if self._game.input._heard is not None:
            self._game.input._heard.append(["click", button, True])
        self._is_busy = True

    def release(self, button: str = "left") -> None:
        """Release a button, from the next tick."""
        self._waiting.append((_button(button), False, self._next_place))
        if self._game.input._heard is not None:
            self._game.input._heard.append(["click", button, False])
        self._is_busy = True

    def scroll(self, notches: float, sideways: float = 0.0) -> None:
        """Turn the wheel, for the next tick."""
        self._next_wheel += _finite("The wheel's turn", notches)
        self._next_wheel_x += _finite("The wheel's turn", sideways)
        if self._game.input._heard is not None:
            self._game.input._heard.append(["wheel", float(notches), float(sideways)])
        self._is_busy = True

    def _put_at(self, x: float, y: float, is_from_window: bool) -> None:
        if is_from_window and self._next_place is None:
            # A window that opens under a resting pointer has not seen it move.
            self.x, self.y = x, y
        self._next_place = (x, y)
        self._is_over_window = True
        self._is_busy = True

    def _begin_tick(self) -> None:
        self._earlier_place = (self.x, self.y)
        if not self._is_busy:
            return
        if self._next_place is not None:
            self.x, self.y = self._next_place
            self.is_present = True
        self.is_inside = (
            self._is_over_window
            and 0 <= self.x < self._game.width
            and 0 <= self.y < self._game.height
        )
        self.wheel = self._next_wheel
        self.wheel_x = self._next_wheel_x
        self._next_wheel = 0.0
        self._next_wheel_x = 0.0
        self._changes = []
        self._change_places = []
        for button, is_down, place in self._waiting:
            if is_down != (button in self._held):
                self._changes.append((button, is_down))
                self._change_places.append(place)
                if is_down:
                    self._held.append(button)
                else:
                    self._held.remove(button)
        self._waiting = []
        # What lasts for one tick needs another to clear it.
        self._is_busy = bool(self._changes) or self.wheel != 0 or self.wheel_x != 0


def _button(name: str) -> str:
    return checks.choice("pointer button", name, _BUTTONS)


def _finite(what: str, value: float) -> float:
    number = checks.number(what, value)
    if not math.isfinite(number):
        raise BadValueError(f"{what} must be a finite number, not {value}.")
    return number

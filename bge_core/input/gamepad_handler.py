"""What a gamepad's buttons, sticks and triggers do."""

from __future__ import annotations

import math

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.input.axes import is_pushed
from bge_core.input.controls import MOST_PLAYERS
from bge_core.input.device_handler import DeviceHandler

_BINDINGS = {
    "dpad_up": "up",
    "dpad_down": "down",
    "dpad_left": "left",
    "dpad_right": "right",
    "a": "ok",
    "b": "back",
    "x": "replay",
    "y": "options",
    "back": "options",
    "start": "play",
    "left_shoulder": "rewind",
    "right_shoulder": "fastforward",
}
_UNBOUND = ("guide", "left_stick", "right_stick", "left_trigger", "right_trigger")


def gamepad_control(name: str) -> str:
    """Return the name of a gamepad's button or trigger, checked."""
    return checks.choice("gamepad button", name, [*_BINDINGS, *_UNBOUND])


class GamepadHandler(DeviceHandler):
    """Maps the gamepad in one slot, from 0, to buttons and axes. The slot may be empty.

    `bindings` is a dict of buttons by the gamepad's own, which are named as on an Xbox pad.
    """

    def __init__(
        self,
        slot: int = 0,
        bindings: dict[str, str] | None = None,
        *,
        player: int | None = 0,
        dead_zone: float = 0.2,
    ) -> None:
        super().__init__(_BINDINGS if bindings is None else bindings, player)
        self._slot = checks.whole("A gamepad's slot", slot, 0, MOST_PLAYERS - 1)
        self.is_connected = False
        """Whether there is a gamepad in the slot."""
        self.was_connected = False
        """Whether one was plugged in for this tick."""
        self.was_disconnected = False
        """Whether one was unplugged for this tick."""
        self.name = ""
        """What the slot's gamepad, or its last, calls itself."""
        self._plugs: list[str | None] = []
        self._raw: dict[str, float] = {}
        self._dead_zone = 0.0
        self.dead_zone = dead_zone

    @property
    def slot(self) -> int:
        """Which gamepad it listens to."""
        return self._slot

    @property
    def dead_zone(self) -> float:
        """The share of a stick's or trigger's travel that reads as 0. The rest reads 0 to 1."""
        return self._dead_zone

    @dead_zone.setter
    def dead_zone(self, value: float) -> None:
        share = checks.number("dead_zone", value)
        if not 0 <= share < 1:
            raise BadValueError(f"dead_zone must be at least 0 and less than 1, not {value}.")
        self._dead_zone = share
        for name, raw in list(self._raw.items()):
            self._move(name, raw)

    def _control_name(self, control: str) -> str:
        return gamepad_control(control)

    def _move(self, name: str, raw: float) -> None:
        self._raw[name] = raw
        is_digital = self._input is not None and self._input.single_button
        if name.endswith("trigger"):
            value = self._past_dead_zone(raw)
            self._report_axis("/", name, 0.0 if is_digital else value)
            if is_pushed(value, name in self._down):
                self._control_down(name)
            else:
                self._control_up(name)
            return
        side = name[:-1]
        x = self._raw.get(side + "x", 0.0)
        y = self._raw.get(side + "y", 0.0)
        length = math.sqrt(x * x + y * y)
        scale = self._past_dead_zone(length) / length if length > 0 else 0.0
        if not is_digital:
            self._report_axis("/", side + "x", x * scale)
            self._report_axis("/", side + "y", y * scale)
        elif side == "left_":
            self._point(x * scale, y * scale)

    def _past_dead_zone(self, travel: float) -> float:
        return max(0.0, min(travel, 1.0) - self._dead_zone) / (1 - self._dead_zone)

    def _point(self, x: float, y: float) -> None:
        """Work the left stick as a remote's four arrows."""
        for button, amount in (("right", x), ("left", -x), ("up", y), ("down", -y)):
            control = "stick_" + button
            if not is_pushed(amount, control in self._down):
                self._control_up(control)
            elif control not in self._down:
                self._take(control, button)

    def _let_go(self) -> None:
        for name in list(self._raw):
            self._raw[name] = 0.0
        for name in list(self._raw):
            self._move(name, 0.0)
        super()._let_go()

    def _begin_tick(self, dt: float) -> None:
        self.was_connected = False
        self.was_disconnected = False
        if self._plugs:
            for name in self._plugs:
                self.is_connected = name is not None
                if name is None:
                    self.was_disconnected = True
                else:
                    self.was_connected = True
                    self.name = name
            self._plugs = []
        super()._begin_tick(dt)

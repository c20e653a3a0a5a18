"""Reports gamepads, through pyglet's controller manager."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import pyglet

from bge_core import Devices

_BUTTONS = {
    **{name: name for name in ("a", "b", "x", "y", "back", "guide", "start")},
    "leftshoulder": "left_shoulder",
    "rightshoulder": "right_shoulder",
    "leftstick": "left_stick",
    "rightstick": "right_stick",
}


@cache
def _manager() -> Any:
    """There is one for the process, as it cannot be closed. None if the devices are hidden."""
    # Without this file, pyglet's half-made manager would print an error as it is collected.
    if sys.platform == "linux" and not os.access("/proc/bus/input/devices", os.R_OK):
        return None
    try:
        return pyglet.input.ControllerManager()
    except OSError:
        return None


class Gamepads:
    """Keeps what the controllers do until one game asks. pyglet calls the `on_` methods."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Callable[..., None], tuple[object, ...]]] = []
        self._open: list[Any] = []
        self._manager = _manager()
        if self._manager is not None:
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def report(self, devices: Devices) -> None:
        """Read the controllers, and pass on what they have done."""
        if self._manager is not None:
            pyglet.app.platform_event_loop.step(0)
            waiting, self._waiting = self._waiting, []
            for call, arguments in waiting:
                call(devices, *arguments)

    def close(self) -> None:
        """Stop listening. The devices stay open, for other games."""
        if self._manager is not None:
            for source in (self._manager, *self._open):
                source.remove_handlers(self)

    def on_connect(self, controller: Any) -> None:
        with suppress(pyglet.input.DeviceException):
            if controller not in self._open:
                if not controller.device.is_open:
                    controller.open()
                controller.push_handlers(self)
                self._open.append(controller)
                self._keep(Devices.gamepad_connected, controller, controller.name or "Gamepad")

    def on_disconnect(self, controller: Any) -> None:
        if controller in self._open:
            self._open.remove(controller)
            controller.remove_handlers(self)
            with suppress(OSError):
                controller.close()
            self._keep(Devices.gamepad_disconnected, controller)

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._keep(Devices.gamepad_button, controller, _BUTTONS[button], True)
        elif button.endswith("trigger"):
            # Some pads' triggers are plain switches.
            self.on_trigger_motion(controller, button, 1.0)

    def on_button_release(self, controller: Any, button: str) -> None:
        if button in _BUTTONS:
            self._keep(Devices.gamepad_button, controller, _BUTTONS[button], False)
        elif button.endswith("trigger"):
            self.on_trigger_motion(controller, button, 0.0)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        amounts = {"left": -vector.x, "right": vector.x, "down": -vector.y, "up": vector.y}
        # Releases first, so that opposites are never down together.
        for side, amount in sorted(amounts.items(), key=lambda item: item[1] > 0):
            self._keep(Devices.gamepad_button, controller, f"dpad_{side}", amount > 0)

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        side = stick.removesuffix("stick")
        self._keep(Devices.gamepad_axis, controller, f"{side}_x", vector.x)
        self._keep(Devices.gamepad_axis, controller, f"{side}_y", vector.y)

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._keep(Devices.gamepad_axis, controller, trigger.replace("trigger", "_trigger"), value)

    def _keep(self, call: Callable[..., None], controller: Any, *arguments: object) -> None:
        self._waiting.append((call, (id(controller), *arguments)))

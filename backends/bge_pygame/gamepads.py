"""Reports gamepads, through SDL's game controller interface."""

from __future__ import annotations

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from bge_core import Devices

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_GUIDE: "guide",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad_up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad_down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad_left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad_right",
}
# With the value that is full travel. SDL's +y is down.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left_x", 32767),
    pygame.CONTROLLER_AXIS_LEFTY: ("left_y", -32767),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right_x", 32767),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right_y", -32767),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("left_trigger", 32767),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("right_trigger", 32767),
}


class Gamepads:
    """The controllers that one game has open, by SDL's instance id."""

    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        # A machine that forbids its devices still has a keyboard to play with.
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def catch_up(self, devices: Devices) -> None:
        """Report how all of them stand, as events are lost while a window is replaced."""
        self._find(devices)
        for device, pad in self._open.items():
            for code, button in _BUTTONS.items():
                devices.gamepad_button(device, button, bool(pad.get_button(code)))
            for code, (axis, full) in _AXES.items():
                devices.gamepad_axis(device, axis, pad.get_axis(code) / full)

    def report(self, devices: Devices, event: pygame.event.Event) -> None:
        """Pass an event on, if it is a controller's."""
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._find(devices)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            axis, full = _AXES[event.axis]
            devices.gamepad_axis(event.instance_id, axis, event.value / full)
        elif (
            event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            and event.button in _BUTTONS
        ):
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            devices.gamepad_button(event.instance_id, _BUTTONS[event.button], is_down)

    def _find(self, devices: Devices) -> None:
        for device, pad in list(self._open.items()):
            if not pad.attached():
                del self._open[device]
                devices.gamepad_disconnected(device)
        for index in range(controller.get_count() if controller.get_init() else 0):
            # It may have been pulled out again already.
            with suppress(pygame.error):
                if controller.is_controller(index):
                    pad = controller.Controller(index)
                    joystick = pad.as_joystick()
                    self._open[joystick.get_instance_id()] = pad
                    devices.gamepad_connected(joystick.get_instance_id(), joystick.get_name())

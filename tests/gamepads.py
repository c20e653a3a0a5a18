"""Gamepads without hardware, as near to it as each window library allows."""

import ctypes
import re
from pathlib import Path


class SdlPad:
    """One of SDL's virtual joysticks, which goes through all of SDL but its drivers."""

    def __init__(self):
        library = re.search(r"/\S*libSDL2-2\S*", Path("/proc/self/maps").read_text())[0]
        self._sdl = ctypes.CDLL(library)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def plug(self):
        game_controller, axes, buttons = 1, 6, 15
        self._index = self._sdl.SDL_JoystickAttachVirtual(game_controller, axes, buttons, 0)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))

    def unplug(self):
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._sdl.SDL_JoystickClose(self._joystick)

    def button(self, name, is_down):
        self._sdl.SDL_JoystickSetVirtualButton(
            self._joystick, {"a": 0, "dpleft": 13}[name], is_down
        )

    def axis(self, name, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, {"y": 1, "trigger": 5}[name], value)


class PygletPad:
    """pyglet's own Controller, over a made-up device and a manager that finds no others."""

    def __init__(self):
        import pyglet
        from pyglet.input import base

        class Manager(base.ControllerManager):
            def get_controllers(self):
                return []

        self._manager = Manager()
        pyglet.input.ControllerManager = lambda: self._manager

    def plug(self):
        from pyglet.input import base
        from pyglet.input.controller import _parse_mapping

        self._controls = {
            "a": base.Button("a"),
            "dpleft": base.Button("dpleft"),
            "y": base.AbsoluteAxis("y", -32767, 32767),
            "trigger": base.AbsoluteAxis("z", 0, 32767),
        }
        device = base.Device(None, "Pad")
        device.get_controls = lambda: list(self._controls.values())
        mapping = _parse_mapping("0,Pad,a:b0,dpleft:b1,lefty:a0,righttrigger:a1,")
        self._controller = base.Controller(device, mapping)
        self._manager.post_event("on_connect", self._controller)

    def unplug(self):
        self._manager.dispatch_event("on_disconnect", self._controller)

    def button(self, name, is_down):
        self._controls[name].value = is_down

    axis = button


pad = None


def prepare(backend):
    """Call this in the game's process, before the game opens."""
    global pad
    if backend == "pygame":
        import pygame  # noqa: F401
    pad = SdlPad() if backend == "pygame" else PygletPad()

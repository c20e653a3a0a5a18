"""Where windows report what devices do, and from where that reaches the handlers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.input.axes import axis_name, axis_value
from bge_core.input.buttons import button_name
from bge_core.input.controls import MOST_PLAYERS
from bge_core.input.gamepad_handler import GamepadHandler, gamepad_control
from bge_core.input.keyboard_handler import PLACES, KeyboardHandler, key_name
from bge_core.input.remote_handler import RemoteHandler
from bge_core.input.typed_text import is_typing_key

if TYPE_CHECKING:
    from bge_core.input.input import Input

REMOTE = "remote:"


class Devices:
    """Takes raw events, from a window or from a test. They are seen from the next tick.

    A gamepad's `device` is any number that tells it from the others. What a gamepad reports
    while it is not connected is ignored.
    """

    def __init__(self, game_input: Input) -> None:
        self._input = game_input
        self._slots: dict[int, int] = {}
        self._names: dict[int, str] = {}

    def key_down(self, key: str, place: str | None = None) -> None:
        """Press a key. `place` is its letter on a US keyboard, or "" if that is not w, a, s or d.

        Without `place`, the layout is taken to be a US one.
        """
        if self._input._heard is not None:
            self._input._heard.append(["key", key_name(key), place, True])
        key = _settled(key, place)
        if is_typing_key(key) and self._input.is_typing:
            return
        handlers = self._keyboards()
        if place in PLACES and any(place in handler._bindings for handler in handlers):
            key = str(place)
        for handler in handlers:
            handler._control_down(key)

    def key_up(self, key: str, place: str | None = None) -> None:
        """Release a key, given as it was to `key_down`."""
        if self._input._heard is not None:
            self._input._heard.append(["key", key_name(key), place, False])
        key = _settled(key, place)
        for handler in self._keyboards():
            handler._control_up(key)
            if place in PLACES:
                handler._control_up(str(place))

    def remote_key(self, key: str, is_down: bool) -> None:
        """Press or release a key of the remote control. They have the buttons' names."""
        key = button_name(key)
        game_input = self._input
        if game_input._heard is not None:
            game_input._heard.append(["remote", key, bool(is_down)])
        if game_input._remote is None:
            # Until a game asks for the handler, its code stays out of the channel.
            game_input._players[0]._hold(REMOTE, key, is_down)
        if game_input._handlers is not None:
            for handler in game_input._handlers:
                if isinstance(handler, RemoteHandler):
                    if is_down:
                        handler._control_down(key)
                    else:
                        handler._control_up(key)

    def gamepad_connected(self, device: int, name: str = "Gamepad") -> None:
        """Plug a gamepad into the free slot that last had its name, or else the first free one."""
        if self._input._heard is not None:
            self._input._heard.append(["pad_in", device, name])
        free = [slot for slot in range(MOST_PLAYERS) if slot not in self._slots.values()]
        if free and device not in self._slots:
            former = [slot for slot in free if self._names.get(slot) == name]
            slot = (former or free)[0]
            self._input.gamepad(slot)
            self._slots[device] = slot
            self._names[slot] = name
            for handler in self._gamepads(device):
                handler._plugs.append(name)

    def gamepad_disconnected(self, device: int) -> None:
        """Unplug a gamepad, which releases its buttons and centres its axes."""
        if self._input._heard is not None:
            self._input._heard.append(["pad_out", device])
        for handler in self._gamepads(device):
            handler._let_go()
            handler._plugs.append(None)
        self._slots.pop(device, None)

    def gamepad_button(self, device: int, button: str, is_down: bool) -> None:
        """Press or release one of a gamepad's own buttons, such as "a" or "dpad_up"."""
        control = gamepad_control(button)
        if self._input._heard is not None:
            self._input._heard.append(["pad_button", device, control, bool(is_down)])
        for handler in self._gamepads(device):
            if is_down:
                handler._control_down(control)
            else:
                handler._control_up(control)

    def gamepad_axis(self, device: int, axis: str, value: float) -> None:
        """Move one of `AXES`, before any dead zone: a stick -1 to 1, +y up; a trigger 0 to 1."""
        raw = axis_value(axis_name(axis), value)
        if self._input._heard is not None:
            self._input._heard.append(["pad_axis", device, axis, raw])
        for handler in self._gamepads(device):
            handler._move(axis, raw)

    def _greet(self, handler: GamepadHandler) -> None:
        """Tell a handler that has just been added what is in its slot."""
        if handler.slot in self._slots.values():
            handler._plugs.append(self._names[handler.slot])

    def _keyboards(self) -> list[KeyboardHandler]:
        self._input._own_keyboard()
        return [each for each in self._input.handlers if isinstance(each, KeyboardHandler)]

    def _gamepads(self, device: int) -> list[GamepadHandler]:
        slot = self._slots.get(device)
        handlers = self._input.handlers
        return [each for each in handlers if isinstance(each, GamepadHandler) and each.slot == slot]


def _settled(key: str, place: str | None) -> str:
    """The names w, a, s and d are for places, so a key elsewhere with such a letter has another."""
    name = key_name(key)
    return "letter_" + name if name in PLACES and place is not None and place != name else name

"""Hands a replay's input to a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bge_core.input.input import Input


def deliver(game_input: Input, event: list[Any]) -> None:
    """Report one event of input, as a window would."""
    kind = str(event[1])
    devices = game_input.devices
    if kind == "button":
        game_input._play(event[2], event[3])
    elif kind == "key":
        if event[4]:
            devices.key_down(event[2], event[3])
        else:
            devices.key_up(event[2], event[3])
    elif kind == "text":
        game_input.type_text(event[2])
    elif kind == "remote":
        devices.remote_key(event[2], event[3])
    elif kind == "pad_in":
        devices.gamepad_connected(event[2], event[3])
    elif kind == "pad_out":
        devices.gamepad_disconnected(event[2])
    elif kind == "pad_button":
        devices.gamepad_button(event[2], event[3], event[4])
    elif kind == "pad_axis":
        devices.gamepad_axis(event[2], event[3], event[4])
    elif kind == "move":
        game_input.pointer._put_at(float(event[2]), float(event[3]), True)
    elif kind == "leave":
        game_input.pointer.leave()
    elif kind == "click":
        if event[3]:
            game_input.pointer.press(event[2])
        else:
            game_input.pointer.release(event[2])
    elif kind == "wheel":
        game_input.pointer.scroll(event[2], event[3])

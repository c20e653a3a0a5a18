"""What a window reports to, in place of `game.input`, while a replay is being saved."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bge_core.input.axes import axis_name, axis_value
from bge_core.input.buttons import button_name
from bge_core.input.input import Input


class _Tap:
    """Turns each report into an event. Anything else is asked of the real thing."""

    def __init__(self, real: Any, report: Callable[..., None]) -> None:
        self._real = real
        self._send = report

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


class InputTap(_Tap):
    """Only the window has it, so what the game injects is not kept, and so is never doubled."""

    def __init__(self, game_input: Input, report: Callable[..., None]) -> None:
        super().__init__(game_input, report)
        self.devices = _DevicesTap(game_input.devices, report)
        self.pointer = _PointerTap(game_input.pointer, report)

    def type_text(self, text: str) -> None:
        self._send("text", text)

    def press(self, button: str) -> None:
        self._send("button", button_name(button), True)

    def release(self, button: str) -> None:
        self._send("button", button_name(button), False)


class _DevicesTap(_Tap):
    def __init__(self, real: Any, report: Callable[..., None]) -> None:
        super().__init__(real, report)
        self._numbers: dict[int, int] = {}

    def key_down(self, key: str, place: str | None = None) -> None:
        self._send("key", key, place, True)

    def key_up(self, key: str, place: str | None = None) -> None:
        self._send("key", key, place, False)

    def remote_key(self, key: str, is_down: bool) -> None:
        self._send("remote", button_name(key), bool(is_down))

    def gamepad_connected(self, device: int, name: str = "Gamepad") -> None:
        self._send("pad_in", self._number(device), name)

    def gamepad_disconnected(self, device: int) -> None:
        self._send("pad_out", self._number(device))

    def gamepad_button(self, device: int, button: str, is_down: bool) -> None:
        self._send("pad_button", self._number(device), button, bool(is_down))

    def gamepad_axis(self, device: int, axis: str, value: float) -> None:
        self._send("pad_axis", self._number(device), axis, axis_value(axis_name(axis), value))

    def _number(self, device: int) -> int:
        """A window's own number may be an address, which means nothing in another run."""
        return self._numbers.setdefault(device, len(self._numbers))


class _PointerTap(_Tap):
    def move_to(self, x: float, y: float, area: tuple[int, int, int, int] | None = None) -> None:
        self._send("move", *self._real._on_canvas(x, y, area))

    def leave(self) -> None:
        self._send("leave")

    def press(self, button: str = "left") -> None:
        self._send("click", button, True)

    def release(self, button: str = "left") -> None:
        self._send("click", button, False)

    def scroll(self, notches: float, sideways: float = 0.0) -> None:
        self._send("wheel", float(notches), float(sideways))

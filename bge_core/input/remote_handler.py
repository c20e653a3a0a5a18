"""Which keys of a remote control work which buttons."""

from __future__ import annotations

from bge_core.input.buttons import BUTTONS, button_name
from bge_core.input.device_handler import DeviceHandler


class RemoteHandler(DeviceHandler):
    """Maps a remote's keys, which have the buttons' names, to buttons: by default, their own."""

    def __init__(self, bindings: dict[str, str] | None = None, *, player: int | None = 0) -> None:
        super().__init__({each: each for each in BUTTONS} if bindings is None else bindings, player)

    def _control_name(self, control: str) -> str:
        return button_name(control)

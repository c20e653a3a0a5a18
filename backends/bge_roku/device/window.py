"""The screen and the remote control."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import platform
from bge_core.game.window import Window
from bge_core.input.typed_text import BACKSPACE
from bge_roku.device import baked
from bge_roku.device.collector import Collector
from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.input.input import Input

_BUTTONS = {
    0: "back",
    2: "up",
    3: "down",
    4: "left",
    5: "right",
    6: "ok",
    7: "replay",
    8: "rewind",
    9: "fastforward",
    10: "options",
    13: "play",
}
_BACKSPACE = 11
_RELEASED = 100  # Added to a key's code.
_REFRESH_SECONDS = 1 / 60


class RokuWindow(Window):
    """The whole screen, with the canvas scaled to it."""

    is_real_time = True

    def __init__(self, width: int, height: int) -> None:
        keeps_size = baked.FRAMES is not None or baked.REPLAY is not None
        self.canvas = native.raw("bge_open_screen({0:i}, {1:i}, {2})", width, height, keeps_size)
        self._port = native.raw("m.bge.port")
        self._size = (width, height)
        self._collector = Collector()

    @property
    def fullscreen(self) -> bool:
        """Always True."""
        return True

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        pass

    def on_scaling(self) -> None:
        across = native.small("m.bge.screen.GetWidth()")
        down = native.small("m.bge.screen.GetHeight()")
        x, y, width, height = self.place(self._size, (across, down))
        native.run(
            "bge_place_canvas({0}, {1:i}, {2:i}, {3:i}, {4:i})", self.canvas, x, y, width, height
        )

    def poll(self, game_input: Input) -> None:
        self._collector.between_frames(game_input._game._world)
        message = native.raw("{0}.GetMessage()", self._port)
        while message is not None:
            if native.flag('(Type({0}) = "roUniversalControlEvent")', message):
                code = native.small("{0}.GetInt()", message)
                if game_input._typed is not None and _types(game_input, message):
                    pass
                elif code in _BUTTONS:
                    game_input.devices.remote_key(_BUTTONS[code], True)
                elif code - _RELEASED in _BUTTONS:
                    game_input.devices.remote_key(_BUTTONS[code - _RELEASED], False)
            message = native.raw("{0}.GetMessage()", self._port)

    def present(self, canvas: Bitmap) -> None:
        native.run("bge_present({0})", self.canvas)

    def wait(self, seconds: float) -> None:
        # Showing the next frame waits for the display too, so sleeping it all would miss one.
        if seconds > _REFRESH_SECONDS:
            platform.sleep(seconds - _REFRESH_SECONDS)


def _types(game_input: Input, message: Any) -> bool:
    """Pass on a key of the phone app's keyboard. Letters' codes are also buttons' releases."""
    code = native.small("{0}.GetChar()", message)
    if code < ord(" "):
        if native.small("{0}.GetInt()", message) != _BACKSPACE:
            return False
        game_input.type_text(BACKSPACE)
    elif native.flag("{0}.IsPress()", message):
        game_input.type_text(chr(code))
    return True

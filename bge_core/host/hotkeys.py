"""F3 and F12 in a desktop window."""

from __future__ import annotations

import itertools
import re
from pathlib import Path
from typing import TYPE_CHECKING

from bge_core.input.devices import Devices

if TYPE_CHECKING:
    from bge_core.game.game import Game

_LONGEST_STEM = 40


class DevicesWithHotkeys(Devices):
    """Acts on the two keys as they arrive, so that a frame without them costs nothing.

    The game still hears them, and has one to itself once it binds it.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game.input)
        self._game = game

    def key_down(self, key: str, place: str | None = None) -> None:
        super().key_down(key, place)
        if key == "f3" and self._is_free(key):
            self._game.debug.toggle()
        elif key == "f12" and self._is_free(key):
            _save_screenshot(self._game)

    def _is_free(self, key: str) -> bool:
        debug = self._game._debug
        is_bound = any(key in handler.bindings for handler in self._keyboards())
        return not is_bound and (debug is None or debug.hotkeys)


def _save_screenshot(game: Game) -> None:
    """Write the last frame in the working directory. A failure is no reason to end the game."""
    stem = "-".join(re.findall(r"\w+", game.title.lower()))[:_LONGEST_STEM] or "screenshot"
    picture = game.screenshot()
    try:
        path = _claim_name(stem)
        try:
            picture.save(path, "PNG")
        except OSError:
            path.unlink(missing_ok=True)
            raise
    except OSError as error:
        cause = error.strerror or error
        game.log(f"Cannot save a screenshot in the working directory: {cause}.", "error")
    else:
        game.log(f"Saved {path}")


def _claim_name(stem: str) -> Path:
    """Create an empty file under the first numbered name that nothing has."""
    numbers = itertools.count(1)
    while True:
        path = Path(f"{stem}-{next(numbers):03}.png").absolute()
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        return path

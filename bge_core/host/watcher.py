"""Watches a script's games, to limit their frames and to keep a screenshot and a recording."""

from __future__ import annotations

import sys
import traceback
from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.game.game import Game
from bge_core.game.run_options import RunOptions
from bge_core.host import backends
from bge_core.host.outputs import Output

if TYPE_CHECKING:
    from bge_core.host.gif import GifWriter


class FramesDone(BaseException):
    """Stops a script that calls `step` itself, once it has had its frames."""


class Watcher(RunOptions):
    """The screenshot is of the game that drew last, and the recording follows whichever draws."""

    def __init__(self, screenshot: Output | None, recording: Output | None) -> None:
        super().__init__()
        self.has_opened = False
        self.has_drawn = False
        self._screenshot = screenshot
        self._recording = recording
        self._gif: GifWriter | None = None
        if recording is not None:
            from bge_core.host import gif

            self._gif = gif.GifWriter(recording)
        self._ticks_seen: dict[Game, int] = {}
        self._last_frame: tuple[int, int, bytes] | None = None
        self._last_frame_at = 0.0
        self._seconds = 0.0
        self._own_steps = 0

    def on_open(self, game: Game) -> None:
        if not self.has_opened and self.frames is None and not game.window.is_real_time:
            reason = backends.explain_no_window(backends.choose_backend(game.backend, True))
            print(
                f"bge: running without a window, as fast as it goes: {reason}.\n"
                "bge: stop with Ctrl-C, or give --frames N.",
                file=sys.stderr,
            )
        self.has_opened = True
        self._ticks_seen[game] = 0

    def on_frame(self, game: Game) -> None:
        self.has_drawn = True
        self._keep_frame(game)
        # In a window, several ticks may pass between two frames.
        self._seconds += (game.tick - self._ticks_seen[game]) / game.tick_rate
        self._ticks_seen[game] = game.tick
        self._last_frame_at = self._seconds - 1 / game.tick_rate
        if self._gif is not None and self._gif.wants_frame(self._last_frame_at):
            self._gif.add(game.screenshot(), self._last_frame_at)
        if self.frames is not None and not _is_inside_play():
            self._own_steps += 1
            if self._own_steps >= self.frames:
                raise FramesDone

    def on_close(self, game: Game) -> None:
        if not self.has_drawn:
            self._keep_frame(game)
        self._ticks_seen.pop(game, None)

    def close_games(self) -> None:
        """Close the games that the script left open."""
        for game in list(self._ticks_seen):
            game.close()

    def save(self) -> None:
        """Write the files, once the games are closed."""
        if self._last_frame is None:
            return
        picture = platform.to_image(*self._last_frame)
        if self._screenshot is not None:
            with self._screenshot.writing() as stream:
                picture.save(stream, "PNG")
            self._screenshot.commit()
        if self._recording is not None and self._gif is not None:
            self._gif.add(picture, self._last_frame_at)
            self._gif.finish(self._seconds)
            self._recording.commit()

    def _keep_frame(self, game: Game) -> None:
        """Copy every frame, because an exception may leave the next one half drawn."""
        if self._screenshot is not None or self._recording is not None:
            pixels = game.graphics.read_pixels(game.renderer.target)
            self._last_frame = (game.width, game.height, pixels)


def _is_inside_play() -> bool:
    """`play` counts its own frames, and returns so that the rest of the script runs."""
    return any(frame.f_code is Game.play.__code__ for frame, _ in traceback.walk_stack(None))

"""Follows a script's games, to limit their frames and to keep a screenshot and a recording."""

from __future__ import annotations

import sys
import traceback

from bge_core import platform
from bge_core.game.game import Game
from bge_core.host.recording.capture import Capture
from bge_core.host.registration import backends
from bge_core.host.replays.session import Playing, Saving
from bge_core.host.running import DesktopOptions


class FramesDone(BaseException):
    """Stops a script that calls `step` itself, once it has had its frames."""


class Supervisor(DesktopOptions):
    """The screenshot is of the game that drew last, and the recording follows whichever draws."""

    def __init__(
        self,
        capture: Capture,
        shows_overlays: bool = False,
        session: Saving | Playing | None = None,
    ) -> None:
        super().__init__()
        self.has_opened = False
        self.has_drawn = False
        self._session = session
        self._is_replay = isinstance(session, Playing)
        # A replay draws just the frames that were drawn when it was saved.
        self.draws_every_tick = capture.wants_every_frame and not self._is_replay
        self._capture = capture
        self._shows_overlays = shows_overlays
        self._early_warnings: list[str] = []
        self._ticks_seen: dict[Game, int] = {}
        self._last_frame: tuple[int, int, bytes] | None = None
        self._last_frame_at = 0.0
        self._seconds = 0.0
        self._own_steps = 0

    def on_open(self, game: Game) -> None:
        super().on_open(game)
        is_endless = self.frames is None and not self._is_replay
        if not self.has_opened and is_endless and not game.window.is_real_time:
            reason = backends.explain_no_window(backends.choose_backend(game.backend, True))
            print(
                f"bge: running without a window, as fast as it goes: {reason}.\n"
                "bge: stop with Ctrl-C, or give --frames N.",
                file=sys.stderr,
            )
        self.has_opened = True
        self._ticks_seen[game] = 0
        while self._early_warnings:
            game._keep_message(self._early_warnings.pop(0), "warning")
        if self._shows_overlays:
            game.debug.show()
        if self._session is not None:
            self._session.attach(game)

    def on_warning(self, message: str) -> None:
        """Keep a warning for the log overlay of each open game, or else of the next."""
        for game in self._ticks_seen:
            game._keep_message(message, "warning")
        if not self._ticks_seen:
            self._early_warnings.append(message)

    def on_frame(self, game: Game) -> None:
        self.has_drawn = True
        self._keep_frame(game)
        self._capture.frame_rate = game.tick_rate
        # In a window, several ticks may pass between two frames.
        self._seconds += (game.tick - self._ticks_seen[game]) / game.tick_rate
        self._ticks_seen[game] = game.tick
        self._last_frame_at = self._seconds - 1 / game.tick_rate
        if self._capture.wants_frame(self._last_frame_at):
            self._capture.add_frame(game.screenshot(), self._last_frame_at)
        if self.frames is not None and not _is_inside_play():
            self._own_steps += 1
            if self._own_steps >= self.frames:
                raise FramesDone

    def on_close(self, game: Game) -> None:
        if not self.has_drawn:
            self._keep_frame(game)
        self._ticks_seen.pop(game, None)
        session = self._session
        if session.was_closed if isinstance(session, Playing) else game.window.close_requested:
            # This is how --watch tells a closed window from a game that is over.
            sys.audit("bge.window_closed")

    def close_games(self) -> None:
        """Close the games that the script left open."""
        for game in list(self._ticks_seen):
            game.close()

    def save(self) -> None:
        """Write the files, once the games are closed."""
        if self._last_frame is not None:
            picture = platform.to_image(*self._last_frame)
            self._capture.save(picture, self._last_frame_at, self._seconds)

    def _keep_frame(self, game: Game) -> None:
        """Copy every frame, because an exception may leave the next one half drawn."""
        if self._capture.has_files:
            pixels = game.graphics.read_pixels(game._frame)
            self._last_frame = (game._frame.width, game._frame.height, pixels)


def _is_inside_play() -> bool:
    """`play` counts its own frames, and returns so that the rest of the script runs."""
    return any(frame.f_code is Game.play.__code__ for frame, _ in traceback.walk_stack(None))

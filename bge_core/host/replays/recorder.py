"""Keeps all that reaches one game from outside, as a track."""

from __future__ import annotations

import itertools
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from bge_core import platform
from bge_core.network.request import Request, Requests
from bge_core.replay.checkpoints import checkpoint
from bge_core.replay.tape import Tape
from bge_core.replay.track import Track
from bge_core.saves.store import Store

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.network.response import Response
    from bge_core.save_files import SaveFile

_TICKS_BETWEEN_CHECKS = 60


class Recorder(Tape):
    """Takes over a game that has just been made, which then plays as it would have."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._track = Track(game.title, game.width, game.height, game.tick_rate)
        self._frame_began = 0
        self._ticks_drawn = 0
        self._next_check = 0
        self._has_moved = False
        self._was_stopped = False
        game._store = Store(cast("SaveFile", _NotedSaves(game, self._track)))
        game._requests = _NotedRequests(self)
        game._tape = self

    def play(self) -> None:
        began = self.game.tick
        super().play()
        self._was_stopped = self.game.tick - began == self.game._options.frames != 0

    def poll(self) -> None:
        self._note_frame()
        if self._was_stopped:
            self._was_stopped = False
            self._track.events.append([self.game.tick - 1, "stop"])
        # Only the window's reports are kept. What the game injects, it will inject again.
        reports: list[list[Any]] = []
        self.game.input._heard = reports
        try:
            super().poll()
        finally:
            self.game.input._heard = None
        self._note_reports(reports)
        if self.game.window.close_requested:
            self.note("close")

    def begin_tick(self) -> None:
        self._track.ticks = self.game.tick + 1
        script, position = self.game._options.script, self.game._script_position
        while position < len(script) and script[position][0] <= self.game.tick:
            self.note("button", *script[position][1:])
            position += 1

    def end_frame(self) -> None:
        game = self.game
        self._ticks_drawn = game.tick
        if game.tick >= self._next_check or game._is_ending or game.tick == game._options.frames:
            self._next_check = game.tick + _TICKS_BETWEEN_CHECKS
            self._track.events.append([game.tick - 1, "check", *checkpoint(game)])

    def note(self, kind: str, *values: Any) -> None:
        """Keep an event of the tick that is beginning."""
        self._track.ticks = self.game.tick + 1
        self._track.events.append([self.game.tick, kind, *values])

    def finish(self, was_interrupted: bool) -> Track:
        """Return the track. A tick that failed is kept, so that the replay fails in it too."""
        track = self._track
        if was_interrupted:
            track.ticks = self._ticks_drawn
        self._note_frame()
        kept = [event for event in track.events if event[0] < track.ticks]
        track.events = sorted(kept, key=lambda event: event[0])
        return track

    def _note_frame(self) -> None:
        """Say how long the last frame was, now that it is known. `finish` puts that in order."""
        length = self._track.ticks - self._frame_began
        if length > 1:
            self._track.events.append([self._frame_began, "frame", length])
        self._frame_began = self.game.tick

    def _note_reports(self, reports: list[list[Any]]) -> None:
        """A game sees only where a run of moves ended, and where the very first was."""
        for report, following in itertools.zip_longest(reports, reports[1:], fillvalue=[""]):
            if not (report[0] == following[0] == "move" and self._has_moved):
                self.note(*report)
            self._has_moved |= report[0] == "move"


class _NotedSaves:
    """The real saves, whose text is kept as the game first finds it."""

    def __init__(self, game: Game, track: Track) -> None:
        self._game = game
        self._track = track
        self._was_read = False

    @cached_property
    def _file(self) -> SaveFile:
        game = self._game
        return platform.save_place(game.title, game.graphics.root, game.save_dir)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def __enter__(self) -> None:
        self._file.__enter__()

    def __exit__(self, *exception: object) -> None:
        self._file.__exit__(*exception)

    def read(self) -> str | None:
        text = self._file.read()
        if not self._was_read:
            self._was_read = True
            self._track.saves = text
        return text


class _NotedRequests(Requests):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__()
        self._recorder = recorder
        self._count = 0

    def add(self, request: Request) -> None:
        number, on_complete = self._count, request._on_complete
        self._count += 1

        def note_and_complete(response: Response) -> object:
            answer = response.status, response.text, dict(response.headers)
            self._recorder.note("response", number, *answer, response.error, response.timed_out)
            return on_complete(response)

        request._on_complete = note_and_complete
        super().add(request)

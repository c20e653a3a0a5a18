"""Runs one game through its track."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any

from bge_core.game.pacing import Pacer
from bge_core.input.devices import Devices
from bge_core.input.input import Input
from bge_core.replay.checkpoints import checkpoint, difference
from bge_core.replay.events import deliver
from bge_core.replay.services import SavesInMemory, UnsentRequests
from bge_core.replay.tape import Tape
from bge_core.saves.store import Store

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.replay.replayer import Replayer
    from bge_core.replay.track import Track


class RecordedPace(Pacer):
    """Gives each frame the ticks that it had, for what is drawn can affect what happens next."""

    def __init__(self, game: Game) -> None:
        super().__init__(game._dt)
        self.frame_end = 0
        self.stop_at = 0
        self._game = game

    def is_behind(self) -> bool:
        self._due += self._dt
        return self._game.tick < min(self.frame_end, self.stop_at)


class Player(Tape):
    """Feeds a game its track, and keeps everything live from it."""

    def __init__(self, game: Game, track: Track, replayer: Replayer) -> None:
        super().__init__(game)
        self.track = track
        self.was_closed = False
        """Whether whoever was watching closed the window."""
        self._replayer = replayer
        self._index = 0
        self._next = track.event(0)
        self._check: list[Any] | None = None
        self._pace = RecordedPace(game)
        self._requests = UnsentRequests()
        self._has_returned = False
        saves: Any = SavesInMemory(track.saves)
        game._store = Store(saves)
        game._requests = self._requests
        # Plain ones, or a recorded F12 would save its screenshot again.
        game.input.devices = Devices(game.input)

    def play(self) -> None:
        game = self.game
        frames = game._options.frames
        if self._has_returned:
            self._exit_if_over()
        self._pace = RecordedPace(game)
        self._pace.stop_at = self.track.ticks if frames is None else game.tick + frames
        while game.tick < self._pace.stop_at and not game._is_ending:
            if frames is None and game.window.is_real_time:
                game._run_paced_frame(self._pace)
            else:
                game._run_frame(self._pace)
        self._has_returned = True

    def poll(self) -> None:
        self._exit_if_over()
        window = self.game.window
        was_requested = window.close_requested
        window.poll(Input(self.game, False))
        if window.close_requested and not was_requested:
            self.was_closed = True

    def begin_tick(self) -> None:
        event = self._next
        while event is not None and event[0] <= self.game.tick:
            self._index += 1
            self._next = self.track.event(self._index)
            self._act_on(event)
            event = self._next
        if self.game.tick == self.track.ticks - 1:
            self._replayer.on_last_tick()

    def end_frame(self) -> None:
        check = self._check
        self._check = None
        if check is not None and check[0] == self.game.tick - 1:
            cause = difference(check[2:], checkpoint(self.game))
            if cause is not None:
                self._replayer.diverge(check[0], cause)

    def _act_on(self, event: list[Any]) -> None:
        game = self.game
        kind = str(event[1])
        if kind == "frame":
            self._pace.frame_end = event[0] + event[2]
        elif kind == "check":
            self._check = event
        elif kind == "response":
            if not self._requests.answer(event):
                self._replayer.diverge(event[0], "an HTTP request that was made has not been")
        elif kind == "close":
            if game._options.frames is None:
                game.window.close_requested = True
                game.end()
        elif kind == "stop":
            if game._options.frames is None:
                self._pace.stop_at = event[0] + 1
        else:
            deliver(game.input, event)

    def _exit_if_over(self) -> None:
        """A script with a loop of its own would otherwise go on for ever."""
        if self.game._options.frames is None and self.game.tick >= self.track.ticks:
            sys.exit()

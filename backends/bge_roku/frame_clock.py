"""When each of a recorded channel's frames comes in the game, however slow the simulator is."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from bge_core.commands import Replay


class FrameClock:
    """A frame is one tick, but for those that were longer when a replay was saved."""

    def __init__(self, replay: Replay | None) -> None:
        self._lengths = itertools.chain(_frame_lengths(replay), itertools.repeat(1))
        self._frames = 0
        self._ticks = 0

    def tick_of(self, frame: int) -> int:
        """Return the last tick before a frame, both from 0. Frames must be asked for in order."""
        while self._frames <= frame:
            self._frames += 1
            self._ticks += next(self._lengths)
        return self._ticks - 1


def _frame_lengths(replay: Replay | None) -> Iterator[int]:
    for track in replay.tracks if replay else ():
        longer = {event[0]: event[2] for event in track.events if event[1] == "frame"}
        tick = 0
        while tick < track.ticks:
            length = max(longer.get(tick, 1), 1)
            tick += length
            yield length

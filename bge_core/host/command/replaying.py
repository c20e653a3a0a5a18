"""What `--seed`, `--save-replay` and `--replay` add to the running of a script."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager

from bge_core.host.command.request import LARGEST_SEED, RunRequest
from bge_core.host.command.tracebacks import GameCode
from bge_core.host.files.outputs import Output
from bge_core.host.replays.document import read_replay
from bge_core.host.replays.seeding import seeded
from bge_core.host.replays.session import Playing, Saving


@contextmanager
def replay_session(request: RunRequest, game_code: GameCode) -> Iterator[Saving | Playing | None]:
    """Check the request's replay file, and seed `random` for the block."""
    if request.replay is not None:
        replay = read_replay(request.replay)
        with seeded(replay.seed, game_code):
            yield Playing(replay.tracks)
    elif request.save_replay is not None:
        seed = request.seed
        if seed is None:
            seed = random.SystemRandom().randint(0, LARGEST_SEED)
        with Output(request.save_replay) as output, seeded(seed, game_code):
            yield Saving(output, seed)
    elif request.seed is not None:
        with seeded(request.seed, game_code):
            yield None
    else:
        yield None

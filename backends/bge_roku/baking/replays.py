"""Writes a replay as the files that `bge_roku.device.replay` reads."""

from __future__ import annotations

import json

from bge_core.commands import Replay


def replay_files(replay: Replay) -> dict[str, bytes]:
    """Return a file for each track, in order, by its path in the channel."""
    files = {}
    for number, track in enumerate(replay.tracks):
        settings = [track.title, track.width, track.height, track.tick_rate]
        rows = [[*settings, track.ticks, track.saves], *track.events]
        lines = [json.dumps(row, separators=(",", ":")) for row in rows]
        files[f"replay/{number}.txt"] = "\n".join(lines).encode("ascii")
    return files

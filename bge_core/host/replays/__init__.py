"""Saves replays, and reads them for `bge_core.replay` to play."""

"""Plays a replay's events into a game. docs/replays.md defines them."""

"""Overlays, figures and the log: ways to see what a game is doing."""

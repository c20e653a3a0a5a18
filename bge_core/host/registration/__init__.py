"""Finds plugins, checks their hooks, and keeps what they register."""

"""Faster ways that only a desktop has. None changes a result."""

"""The simulator's own failures."""

from __future__ import annotations

from bge_core import BgeError


class SimulatorError(BgeError):
    """A run that could not be carried out, which says nothing about the channel."""

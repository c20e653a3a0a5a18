"""The names of the ways in which a colour combines with what is under it."""

from __future__ import annotations

from bge_core import checks

BLENDS = ["normal", "additive", "multiply"]
"""In the order of a draw list's BLEND column."""


def check_blend(name: str) -> str:
    """Return the name of a blend, or raise if there is none such."""
    return checks.choice("blend", name, BLENDS)

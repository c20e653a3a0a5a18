"""Finds the name that was probably meant."""

from __future__ import annotations


def nearest(name: str, choices: list[str]) -> str | None:
    """Return the choice that is fewest edits away, if that is at most about two in five letters."""
    lower = name.lower()
    best: str | None = None
    fewest = (2 * len(lower) + 2) // 5 + 1
    for choice in choices:
        if abs(len(choice) - len(lower)) < fewest:
            edits = _distance(lower, choice.lower())
            if edits < fewest:
                best = choice
                fewest = edits
    return best


def _distance(first: str, second: str) -> int:
    above = list(range(len(second) + 1))
    for i in range(len(first)):
        row = [i + 1]
        for j in range(len(second)):
            swap = above[j] if first[i] == second[j] else above[j] + 1
            row.append(min(swap, min(above[j + 1], row[j]) + 1))
        above = row
    return above[len(second)]

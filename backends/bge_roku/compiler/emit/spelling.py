"""How Python's names and constants are spelled in BrightScript."""

from __future__ import annotations

import math
import re
from collections.abc import Hashable
from typing import Any

# The simulator takes twice as long to look up a longer name.
_LONGEST_NAME = 12
_LONGEST_ROUTINE_NAME = 50
_UNSPELLABLE = re.compile("[^a-z0-9_]")
_PIECES_A_GROUP = 16


class Names:
    """Hands out identifiers that differ even when case is ignored, and are never reserved."""

    def __init__(self) -> None:
        self._given: dict[tuple[str, Hashable], str] = {}
        self._uses: dict[str, int] = {}

    def of(self, prefix: str, key: Hashable, hint: str) -> str:
        name = self._given.get((prefix, key))
        if name is None:
            longest = _LONGEST_ROUTINE_NAME if prefix == "f" else _LONGEST_NAME
            name = f"{prefix}_{_UNSPELLABLE.sub('_', hint.lower().strip('$.'))}"[:longest]
            plain = name
            while name in self._uses:
                self._uses[plain] += 1
                name = f"{prefix}{self._uses[plain]}{plain[len(prefix) :]}"[:longest]
            self._uses[name] = 1
            self._given[prefix, key] = name
        return name

    def field(self, name: str) -> str:
        return self.of("a", name, name)

    def class_variable(self, name: str) -> str:
        return self.of("k", name, name)


def literal(value: Any) -> str:
    """Return an expression for a constant that needs no brackets around it."""
    if value is None:
        return "invalid"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return integer(value, is_long=abs(value) >= 10**9)
    return _double(value) if isinstance(value, float) else string(value)


def integer(value: int, is_long: bool) -> str:
    if value == -(2**63):
        return "(-9223372036854775807& - 1&)"
    digits = f"{value}&" if is_long else str(value)
    return f"({digits})" if value < 0 else digits


def _double(value: float) -> str:
    if math.isnan(value):
        return "m.nan"
    if math.copysign(1, value) < 0:
        return "(-1# * 0#)" if value == 0 else f"(-{_double(-value)})"
    if math.isinf(value):
        return "m.inf"
    text = repr(value)
    return text.replace("e", "D") if "e" in text else text.removesuffix(".0") + "#"


def string(text: str) -> str:
    """BrightScript has no escapes: quotes are doubled, and what cannot be seen becomes `Chr`."""
    if text.isprintable():
        return _quoted(text)
    pieces: list[str] = []
    run = ""
    for character in text:
        if character.isprintable():
            run += character
        else:
            pieces += [_quoted(run)] if run else []
            pieces.append(f"Chr({ord(character)})")
            run = ""
    pieces += [_quoted(run)] if run or not pieces else []
    while len(pieces) > 1:
        # In groups, so that a long text is not one deep expression.
        groups = [pieces[i : i + _PIECES_A_GROUP] for i in range(0, len(pieces), _PIECES_A_GROUP)]
        pieces = [f"({' + '.join(group)})" for group in groups]
    return pieces[0]


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'

"""Reads the syntax of `--input`, and of a `ScriptedHandler`."""

from __future__ import annotations

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.input.buttons import button_name
from bge_core.input.controls import MOST_PLAYERS

_DIGITS = "0123456789"
_LONGEST_TICK = 18


def parse_input_script(text: str) -> list[tuple[int, str, bool]]:
    """Return (tick, button, is pressed) in order of tick, from "10:+right,40:-right,45:p2:ok".

    Entries are separated by commas or new lines, and `#` starts a comment. A button of any player
    but the first comes back with its prefix, as "p2:ok".
    """
    if not isinstance(text, str):
        raise checks.wrong_kind("An input script", "a string such as '10:+right,45:ok'", text)
    written: list[tuple[int, str, bool]] = []
    implied_releases: list[tuple[int, str, bool]] = []
    for line in text.split("\n"):
        for entry in line.partition("#")[0].split(","):
            if entry.strip():
                tick, sign, button = _read_entry(entry.strip())
                written.append((tick, button, sign != "-"))
                if not sign:
                    implied_releases.append((tick + 1, button, False))
    # A tap ends before anything written for the next tick, which may tap the same button again.
    return sorted(implied_releases + written, key=lambda entry: entry[0])


def _read_entry(entry: str) -> tuple[int, str, str]:
    tick, _, rest = entry.partition(":")
    tick = tick.strip()
    sign, rest = _take_sign(rest)
    prefix = ""
    if len(rest) > 1 and rest[0] in "pP" and rest[1] in _DIGITS:
        after = rest[1:].lstrip(_DIGITS)
        number = int(rest[1 : len(rest) - len(after)][:_LONGEST_TICK])
        if not 1 <= number <= MOST_PLAYERS:
            raise BadValueError(f"{entry!r} names no player. They are p1 to p{MOST_PLAYERS}.")
        prefix = "" if number == 1 else f"p{number}:"
        rest = after.strip().removeprefix(":").strip()
        if not sign:
            sign, rest = _take_sign(rest)
    if not 0 < len(tick) <= _LONGEST_TICK or tick.strip(_DIGITS) or not rest.isalnum():
        raise BadValueError(
            f"{entry!r} is not an input entry. Write TICK:+BUTTON to press, TICK:-BUTTON to "
            "release or TICK:BUTTON to tap, with commas between, and p2 for the second player: "
            "10:+right,40:-right,45:ok,50:p2+left,60:p2:ok"
        )
    return int(tick), sign, prefix + button_name(rest)


def _take_sign(text: str) -> tuple[str, str]:
    text = text.strip()
    return (text[0], text[1:].strip()) if text[:1] in ("+", "-") else ("", text)

"""Reads the syntax of `--input`."""

from __future__ import annotations

import re

from bge_core.errors import BadValueError
from bge_core.game.input import button_name

InputScript = list[tuple[int, str, bool]]

_ENTRY = re.compile(r"([0-9]{1,18})\s*:\s*([+-]?)\s*(\w+)")


def parse_input_script(text: str) -> InputScript:
    """Return (tick, button, is pressed) in order of tick, from "10:+right,40:-right,45:ok".

    Entries are separated by commas or new lines, and `#` starts a comment.
    """
    written: InputScript = []
    implied_releases: InputScript = []
    for entry in filter(None, map(str.strip, re.split(r"#.*|[,\n]", text))):
        match = _ENTRY.fullmatch(entry)
        if match is None:
            raise BadValueError(
                f"{entry!r} is not an input entry. Write TICK:+BUTTON to press, TICK:-BUTTON to "
                "release or TICK:BUTTON to tap, with commas between: 10:+right,40:-right,45:ok"
            )
        tick, sign, button = int(match[1]), match[2], button_name(match[3])
        written.append((tick, button, sign != "-"))
        if not sign:
            implied_releases.append((tick + 1, button, False))
    # A tap ends before anything written for the next tick, which may tap the same button again.
    return sorted(implied_releases + written, key=lambda entry: entry[0])

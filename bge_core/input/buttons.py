"""The eleven buttons, which every device is mapped to."""

from __future__ import annotations

from bge_core import checks
from bge_core.errors import BadValueError

BUTTONS = (
    "up",
    "down",
    "left",
    "right",
    "ok",
    "back",
    "options",
    "play",
    "replay",
    "rewind",
    "fastforward",
)

_ALIASES = {
    "select": "ok",
    "info": "options",
    "*": "options",
    "ff": "fastforward",
    "fwd": "fastforward",
    "forward": "fastforward",
    "rw": "rewind",
    "rev": "rewind",
    "instantreplay": "replay",
}


def button_name(name: str) -> str:
    """Return a button's proper name, given that or an alias in any letter case."""
    if name in BUTTONS:
        return name
    lower = str(name).lower()
    if lower in BUTTONS:
        return lower
    if lower not in _ALIASES:
        remedy = checks.suggestion(lower, list(BUTTONS))
        raise BadValueError(f"There is no button {name!r}. {remedy}")
    return _ALIASES[lower]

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
"""The names of the eleven buttons of a Roku remote, to which every device is mapped."""

_PROPER_NAMES = {
    "select": "ok",
    "info": "options",
    "*": "options",
    "ff": "fastforward",
    "fwd": "fastforward",
    "forward": "fastforward",
    "rw": "rewind",
    "rev": "rewind",
    "instantreplay": "replay",
    **{button: button for button in BUTTONS},
}


def button_name(name: str) -> str:
    """Return a button's proper name, given that or an alias in any letter case."""
    proper = _PROPER_NAMES.get(name) if isinstance(name, str) else None
    if proper is not None:
        return proper
    lower = str(name).lower()
    if lower not in _PROPER_NAMES:
        remedy = checks.suggestion(lower, list(BUTTONS))
        if len(lower) == 1 or lower in ("enter", "escape", "space"):
            remedy = f"It is a key: bind it to a button with game.input.keyboard.bind. {remedy}"
        raise BadValueError(f"There is no button {name!r}. {remedy}")
    return _PROPER_NAMES[lower]

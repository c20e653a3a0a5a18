"""Gathers the hand-written BrightScript."""

from __future__ import annotations

import re
from pathlib import Path

from bge_core.graphics import draw_list

_DEVICE_FOLDER = Path(__file__).parent.parent / "device"
_COMMENT_LINE = re.compile(r"^ *'.*\n", re.MULTILINE)
_CONSTANT = re.compile(r"\bDL_([A-Z_]+)\b")


def native_source() -> str:
    """Return every `.brs` file, without comments, and with the draw list's constants filled in."""
    files = sorted(_DEVICE_FOLDER.glob("*.brs"))
    source = _COMMENT_LINE.sub("", "".join(file.read_text(encoding="utf-8") for file in files))
    return _CONSTANT.sub(lambda match: str(getattr(draw_list, match[1])), source)

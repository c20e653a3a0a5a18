"""Decodes the text of a model or an atlas."""

from __future__ import annotations

import codecs


def text_of(data: bytes) -> str:
    """Decode text in any of the encodings that editors save, and end its lines with LF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_lines(data: bytes) -> list[str]:
    """Return the lines of what `text_of` decodes."""
    return text_of(data).split("\n")

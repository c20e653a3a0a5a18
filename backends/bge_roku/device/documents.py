"""Loads the atlases and maps that export put in the channel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.errors import AssetError
from bge_roku.device import assets, baked, paths
from bge_roku.device import document_codes as codes
from bge_roku.runtime import native
from bge_roku.runtime.lists import list_of
from bge_roku.runtime.raw_arrays import item_at, new_array, push, push_all, size_of

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics

_BLOCK = 64


def load_document(
    graphics: Graphics, kind: str, path: str | Path
) -> tuple[dict[str, Any], list[Bitmap]]:
    """Return the data of an exported atlas or map, and a new bitmap for each of its images."""
    graphics._check_open()
    name = paths.asset_name(graphics.root, str(path))
    if name not in baked.DOCUMENTS:
        raise assets.refusal(kind, name, list(baked.DOCUMENTS))
    actual, file = baked.DOCUMENTS[name]
    if actual != kind:
        raise AssetError(
            f"Cannot load the {kind} {name}. It is a file for load_{actual}. Call that instead."
        )
    data, images = _Reader(native.raw("ParseJson(ReadAsciiFile({0}))", file)).read()
    return data, [assets.open_image(graphics, str(image)) for image in images]


class _Reader:
    def __init__(self, table: Any) -> None:
        self._codes = native.raw("{0}.codes", table)
        self._at = 0
        self._values = new_array()
        values, texts = native.raw("{0}.values", table), native.raw("{0}.texts", table)
        for at in range(0, size_of(values), 4):
            push(self._values, _value(values, at, texts))

    def read(self) -> Any:
        code = self._next()
        if code >= 0:
            return item_at(self._values, code)
        if code == codes.LIST:
            return self._read_list()
        entries = {}
        for _ in range(self._next()):
            key = item_at(self._values, self._next())
            entries[key] = self.read()
        return entries

    def _next(self) -> int:
        self._at += 1
        return _integer(self._codes, self._at - 1)

    def _read_list(self) -> Any:
        items, values, stream = new_array(), self._values, self._codes
        code = self._next()
        while code != codes.END:
            if code == codes.RUN:
                count = self._next()
                _repeat(items, item_at(values, self._next()), count)
            elif code == codes.SERIES:
                count = self._next()
                for at in range(self._at, self._at + count):
                    native.run("{0}.Push({1}[{2}[{3:i}]])", items, values, stream, at)
                self._at += count
            else:
                self._at -= 1
                push(items, self.read())
            code = self._next()
        return list_of(items)


def _repeat(items: Any, value: Any, count: int) -> None:
    """Append `count` of a value, most of them by native copies."""
    if count >= _BLOCK:
        block = new_array()
        push(block, value)
        while size_of(block) < _BLOCK:
            push(block, value)
        for _ in range(count // _BLOCK):
            push_all(items, block)
    for _ in range(count % _BLOCK):
        push(items, value)


def _value(values: Any, at: int, texts: Any) -> Any:
    kind, first = _integer(values, at), _integer(values, at + 1)
    second, third = _integer(values, at + 2), _integer(values, at + 3)
    if kind == codes.WHOLE:
        return (first * codes.WORD + second) * codes.WORD + third
    if kind == codes.FRACTION:
        # In two steps, as the whole power of two can be too small for a double.
        half = third // 2
        return float(first * codes.WORD + second) * 2.0**half * 2.0 ** (third - half)
    if kind in (codes.TEXT, codes.SPELT):
        text = native.text('("" + {0}[{1:i}])', texts, first)
        return text if kind == codes.TEXT else float(text)
    return first == 1 if kind == codes.FLAG else None


@native.inline
def _integer(array: Any, at: int) -> int:
    return native.small("(0 + {0}[{1:i}])", array, at)

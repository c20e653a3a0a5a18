"""Encodes plain data as the JSON that `bge_roku.device.documents` reads.

ParseJson is native, but rounds fractions and loses the case and order of keys. So each distinct
plain value is stored once, as text or Integers, and the structure is a flat list of codes.
"""

from __future__ import annotations

import json
import math
from itertools import groupby

from bge_core import PluginError
from bge_roku.baking.models import double_parts
from bge_roku.device import document_codes as codes

_SHORTEST_RUN = 12
_PLAIN = (type(None), bool, int, float, str)


def bake_document(data: object, images: list[str]) -> bytes:
    """Encode a loader's data, with the names of its exported images."""
    writer = _Writer()
    writer.write([data, images])
    table = {"values": writer.values, "texts": writer.texts, "codes": writer.codes}
    return json.dumps(table, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")


class _Writer:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.texts: list[str] = []
        self.codes: list[int] = []
        self._places: dict[tuple[type, object], int] = {}

    def write(self, thing: object) -> None:
        if isinstance(thing, dict):
            self.codes += [codes.DICT, len(thing)]
            for key, value in thing.items():
                self.codes.append(self._place(key))
                self.write(value)
        elif isinstance(thing, list):
            self.codes.append(codes.LIST)
            for is_plain, items in groupby(thing, lambda item: isinstance(item, _PLAIN)):
                if is_plain:
                    self._write_plain([self._place(item) for item in items])
                else:
                    for item in items:
                        self.write(item)
            self.codes.append(codes.END)
        else:
            self.codes.append(self._place(thing))

    def _write_plain(self, places: list[int]) -> None:
        runs = [list(run) for _, run in groupby(places)]
        for is_long, group in groupby(runs, lambda run: len(run) >= _SHORTEST_RUN):
            if is_long:
                self.codes += [code for run in group for code in (codes.RUN, len(run), run[0])]
            else:
                mixed = [place for run in group for place in run]
                self.codes += [codes.SERIES, len(mixed), *mixed]

    def _place(self, value: object) -> int:
        if not isinstance(value, _PLAIN):
            raise PluginError(
                "A loader's data may hold only None, bool, int, float, str, list and dict, "
                f"not {type(value).__name__}."
            )
        key = (type(value), value.hex() if isinstance(value, float) else value)
        if key not in self._places:
            self._places[key] = len(self._places)
            self.values += self._describe(value)
        return self._places[key]

    def _describe(self, value: float | str | None) -> tuple[int, int, int, int]:
        if value is None:
            return codes.NONE, 0, 0, 0
        if isinstance(value, bool):
            return codes.FLAG, int(value), 0, 0
        if isinstance(value, int):
            if not -(1 << 63) <= value < 1 << 63:
                raise PluginError(f"The number {value} does not fit in a Roku's 64 bits.")
            high, rest = divmod(value, codes.WORD * codes.WORD)
            return codes.WHOLE, high, *divmod(rest, codes.WORD)
        if isinstance(value, float) and math.isfinite(value) and str(value) != "-0.0":
            return codes.FRACTION, *double_parts(value)
        self.texts.append(str(value))
        return codes.TEXT if isinstance(value, str) else codes.SPELT, len(self.texts) - 1, 0, 0

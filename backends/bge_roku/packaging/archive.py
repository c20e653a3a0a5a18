"""Packs a channel's files."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

ARTWORK_FOLDER = "artwork"
STORE_LIMIT = 4_000_000
"""Bytes in the largest zip that Roku's store takes."""

_UNIX = 3
_PLAIN_FILE = 0o100644


def pack(files: Mapping[str, bytes | str]) -> bytes:
    """Return a zip that depends on nothing but the files' paths and contents."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = _PLAIN_FILE << 16
            archive.writestr(entry, files[path], zipfile.ZIP_DEFLATED, compresslevel=9)
    return stream.getvalue()


@dataclass(frozen=True)
class Channel:
    """An exported game."""

    title: str
    """The name on a Roku's home screen."""
    files: Mapping[str, bytes]
    """By their paths in the zip."""
    warnings: tuple[str, ...] = ()
    """What baking had to say."""

    @cached_property
    def zip(self) -> bytes:
        """The file that a Roku installs."""
        return pack(self.files)

    def all_warnings(self) -> list[str]:
        """Return `warnings`, and one more if the store would refuse a zip of this size."""
        if len(self.zip) <= STORE_LIMIT:
            return list(self.warnings)
        largest = max(self._packed_sizes().items(), key=lambda item: item[1])
        return [
            *self.warnings,
            f"The channel has {len(self.zip):,} bytes, and Roku's store takes at most 4 MB. "
            f"Its largest file is {largest[0]} ({size_text(largest[1])}).",
        ]

    def size_report(self) -> str:
        """Return a table of what takes up the zip."""
        groups: dict[str, list[int]] = {"code": [], "assets": [], "artwork": []}
        for path, size in self._packed_sizes().items():
            folder = path.partition("/")[0]
            if path != "manifest":
                group = {"source": "code", ARTWORK_FOLDER: "artwork"}.get(folder, "assets")
                groups[group].append(size)
        return "\n".join(
            f"  {group:8}{size_text(sum(sizes)):>9} in {len(sizes)} file{'s' * (len(sizes) > 1)}"
            for group, sizes in groups.items()
            if sizes
        )

    def _packed_sizes(self) -> dict[str, int]:
        with zipfile.ZipFile(io.BytesIO(self.zip)) as archive:
            return {entry.filename: entry.compress_size for entry in archive.infolist()}


def size_text(size: int) -> str:
    """Return a number of bytes as people write it."""
    return f"{size / 1e6:.2f} MB" if size >= 1e6 else f"{size / 1e3:.1f} KB"

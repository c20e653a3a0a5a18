"""Decodes tilesets, and finds tiles by their global IDs."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from bge_core import AssetError, MissingAssetError, find_beside
from bge_tiled.decoder.files import Node, class_of, read, whole
from bge_tiled.decoder.outlines import outline_of, shape_of
from bge_tiled.decoder.pictures import Pictures
from bge_tiled.decoder.properties import properties_of

_ID_BITS = 28


@dataclass
class Entry:
    """A tileset's part of the document, and what only the decoder needs of it."""

    index: int
    alignment: str
    data: Node = field(default_factory=dict)
    tiles: dict[int, Node] = field(default_factory=dict)
    sizes: dict[int, tuple[int, int]] = field(default_factory=dict)
    """Of the tiles that have images of their own."""
    missing: dict[int, str] = field(default_factory=dict)
    """Why a tile of a collection has no image."""

    def size_of(self, tile_id: int) -> tuple[int, int] | None:
        """Return a tile's width and height, if there is such a tile."""
        width, height, *_, count = self.data["cutting"]
        return self.sizes.get(tile_id, (width, height) if 0 <= tile_id < count else None)


Numbering = list[tuple[int, Entry]]
"""Each tileset of a map or template, and its first global ID there."""


class Tilesets:
    """All the tilesets that a map and its templates use."""

    def __init__(self, home: Path, pictures: Pictures) -> None:
        self.entries: list[Entry] = []
        self._home = home
        self._pictures = pictures
        self._files: dict[Path, Entry] = {}

    def number(self, references: list[Node], file: Path) -> Numbering:
        """Load the tilesets that a file embeds or names."""
        numbering = []
        for reference in references:
            if reference.get("source"):
                path = find_beside(file, reference["source"])
                if path not in self._files:
                    self._files[path] = self._add(read(path, "tileset"), path)
                entry = self._files[path]
            else:
                entry = self._add(reference, file)
            numbering.append((whole(reference, "firstgid", 1), entry))
        return sorted(numbering, key=lambda pair: -pair[0])

    def _add(self, node: Node, file: Path) -> Entry:
        entry = Entry(len(self.entries), node.get("objectalignment", "unspecified"))
        self.entries.append(entry)
        try:
            self._read_sheet(entry, node, file)
            self._read_tiles(entry, node, file)
        except AssetError as error:
            raise AssetError(f"In the tileset {node.get('name', file.name)!r}: {error}") from None
        return entry

    def _read_sheet(self, entry: Entry, node: Node, file: Path) -> None:
        image = self._pictures.add(node, file)
        cutting = [0] * 6
        if image is not None:
            width, height = whole(node, "tilewidth", None, 1), whole(node, "tileheight", None, 1)
            margin, spacing = whole(node, "margin", 0, 0), whole(node, "spacing", 0, 0)
            across, down = self._pictures.sizes[image]
            columns = max(0, (across - margin + spacing) // (width + spacing))
            rows = max(0, (down - margin + spacing) // (height + spacing))
            cutting = [width, height, margin, spacing, columns, columns * rows]
        offset = node.get("tileoffset", {})
        entry.data = {
            "name": node.get("name", ""),
            "class": node.get("class", ""),
            "properties": properties_of(node, file, self._home),
            "image": image,
            "cutting": cutting,
            "offset": [whole(offset, "x"), whole(offset, "y")],
            "fits_grid": node.get("tilerendersize") == "grid",
            "keeps_aspect": node.get("fillmode") == "preserve-aspect-fit",
        }

    def _read_tiles(self, entry: Entry, node: Node, file: Path) -> None:
        tiles = node.get("tiles") or []
        if isinstance(tiles, dict):
            # As Tiled wrote JSON before 1.2.
            tiles = [tile | {"id": key} for key, tile in tiles.items()]
        for tile in tiles:
            tile_id = whole(tile, "id", None, 0)
            try:
                image = self._pictures.add(tile, file)
            except MissingAssetError as error:
                entry.missing[tile_id] = str(error)
                continue
            region = None
            if image is not None:
                across, down = self._pictures.sizes[image]
                x, y = whole(tile, "x", 0, 0), whole(tile, "y", 0, 0)
                width = min(whole(tile, "width") or across, across - x)
                height = min(whole(tile, "height") or down, down - y)
                if width < 1 or height < 1:
                    raise AssetError(f"Tile {tile_id} is outside its image. Correct it in Tiled.")
                region = [x, y, width, height]
                entry.sizes[tile_id] = (width, height)
            if entry.size_of(tile_id) is not None:
                entry.tiles[tile_id] = {
                    "id": tile_id,
                    "class": class_of(tile),
                    "properties": properties_of(tile, file, self._home),
                    "image": image,
                    "region": region,
                    "frames": [
                        [whole(frame, "tileid", None), whole(frame, "duration", 0, 0)]
                        for frame in tile.get("animation") or []
                    ],
                    "outlines": [
                        [shape_of(each), outline_of(each, lambda x, y: (x, y))]
                        for each in (tile.get("objectgroup") or {}).get("objects", [])
                    ],
                }
        for tile in entry.tiles.values():
            for frame, _ in tile["frames"]:
                _check_tile(entry, frame)
        entry.data["tiles"] = list(entry.tiles.values())


def find_tile(numbering: Numbering, gid: int) -> tuple[Entry, int, int]:
    """Return the tileset, the tile's ID in it, and the flips that a global ID stands for."""
    flips, bare = gid >> _ID_BITS, gid & ((1 << _ID_BITS) - 1)
    for first, entry in numbering:
        if first <= bare:
            _check_tile(entry, bare - first)
            return entry, bare - first, flips
    raise AssetError(f"It uses tile {bare}, which is in no tileset. Add its tileset in Tiled.")


def _check_tile(entry: Entry, tile_id: int) -> None:
    if entry.size_of(tile_id) is None:
        name = entry.data["name"]
        cause = entry.missing.get(tile_id, "Check that the tileset's image has not been cropped.")
        raise AssetError(f"The tileset {name!r} has no tile {tile_id}. {cause}")

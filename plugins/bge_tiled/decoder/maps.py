"""Decodes a whole map."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

from bge_core import AssetError, Color, limits
from bge_core.decoding import Tally, check_count
from bge_core.tiles.stamps import multiplied
from bge_core.tiles.tile_layer import CHUNK
from bge_tiled.decoder.cells import count_cells, pack, read_blocks
from bge_tiled.decoder.files import Node, color, flag, number, read, whole
from bge_tiled.decoder.objects import Objects
from bge_tiled.decoder.pictures import Pictures
from bge_tiled.decoder.properties import count_properties, merged, properties_of
from bge_tiled.decoder.tilesets import Tilesets, find_tile

_ORIENTATIONS = ("orthogonal", "isometric", "staggered", "hexagonal")
_NO_GROUP: Node = {
    "groups": [],
    "properties": [],
    "visible": True,
    "opacity": 1.0,
    "tint": [255, 255, 255, 255],
    "origin": [0.0, 0.0],
    "parallax": [1.0, 1.0],
}


def load_map(path: Path) -> dict[str, Any]:
    """Return the document for a TMX or JSON map."""
    return _Map(path).document()


class _Map:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._node = node = read(file, "map")
        self._is_infinite = flag(node, "infinite")
        self._grid = _grid_of(node)
        cells = count_cells(node, self._is_infinite)
        check_count(cells, "cells in its layers", limits.MOST_CELLS, "Cut the map up.")
        self._inherited = Tally(
            "inherited properties and points", limits.MOST_ITEMS, "Cut the map up."
        )
        self._pictures = Pictures()
        self._tilesets = Tilesets(file.parent, self._pictures)
        self._numbering = self._tilesets.number(node.get("tilesets") or [], file)
        self._objects = Objects(file, self._grid, self._tilesets, self._numbering, self._inherited)
        self._layers: list[Node] = []
        self._warnings: list[str] = []

    def document(self) -> dict[str, Any]:
        node = self._node
        self._add_layers(node, _NO_GROUP)
        left, top, right, bottom = self._picture_box()
        for layer in self._layers:
            layer["origin"] = [layer["origin"][0] - left, layer["origin"][1] - top]
        entries = self._tilesets.entries
        for entry in entries:
            for tile_id, cause in entry.missing.items():
                self._warnings.append(
                    f"Tile {tile_id} of {entry.data['name']!r} is left out. {cause}"
                )
        return {
            "grid": self._grid,
            "columns": whole(node, "width", None, 0),
            "is_infinite": self._is_infinite,
            "size": [max(1, right - left), max(1, bottom - top)],
            "origin": [-left, -top],
            "parallax": [
                number(node, "parallaxoriginx") - left,
                number(node, "parallaxoriginy") - top,
            ],
            "class": node.get("class", ""),
            "properties": properties_of(node, self._file, self._file.parent),
            "background": color(node.get("backgroundcolor")),
            "tilesets": [entry.data for entry in entries],
            "layers": self._layers,
            "images": self._pictures.images,
            "warnings": self._warnings,
        }

    def _add_layers(self, holder: Node, group: Node) -> None:
        for node in holder.get("layers") or []:
            name = node.get("name", "")
            try:
                layer = self._settings(node, group)
                if node.get("type") != "group":
                    self._layers.append(layer | self._contents(node))
            except AssetError as error:
                raise AssetError(f"In the layer {name!r}: {error}") from None
            if node.get("type") == "group":
                self._add_layers(node, layer | {"groups": [*layer["groups"], name]})

    def _settings(self, node: Node, group: Node) -> Node:
        tint = Color.of(color(node.get("tintcolor")) or "white")
        properties = properties_of(node, self._file, self._file.parent)
        self._inherited.add(count_properties(group["properties"]))
        if node.get("mode", "normal") != "normal":
            self._warnings.append(
                f"The layer {node.get('name')!r} is drawn without its blend mode."
            )
        return {
            "name": node.get("name", ""),
            "class": node.get("class", ""),
            "groups": group["groups"],
            "properties": merged(group["properties"], properties),
            "visible": group["visible"] and flag(node, "visible", True),
            "opacity": group["opacity"] * number(node, "opacity", 1.0),
            "tint": list(multiplied(tint, Color(*group["tint"]))),
            "origin": [
                group["origin"][0] + number(node, "offsetx"),
                group["origin"][1] + number(node, "offsety"),
            ],
            "parallax": [
                group["parallax"][0] * number(node, "parallaxx", 1.0),
                group["parallax"][1] * number(node, "parallaxy", 1.0),
            ],
        }

    def _contents(self, node: Node) -> Node:
        kind = node.get("type")
        if kind == "objectgroup":
            return self._objects.read_layer(node)
        if kind == "imagelayer":
            return {
                "kind": "image",
                "image": self._pictures.add(node, self._file),
                "repeat": [flag(node, "repeatx"), flag(node, "repeaty")],
            }
        if kind != "tilelayer":
            raise AssetError(f"Its type is {kind!r}. Use tile, object, image and group layers.")
        blocks = read_blocks(node, self._is_infinite)
        gids, chunks = pack(blocks)
        tiles = [find_tile(self._numbering, gid) for gid in gids]
        span = self._stated_span()
        if self._is_infinite:
            columns, rows = zip(*(blocks or [(0, 0)]), strict=True)
            span = [min(columns) * CHUNK, min(rows) * CHUNK]
            span += [(max(columns) + 1) * CHUNK - 1, (max(rows) + 1) * CHUNK - 1]
        return {
            "kind": "tiles",
            "chunks": chunks,
            "palette": [[entry.index, tile_id, flips] for entry, tile_id, flips in tiles],
            "span": span,
        }

    def _stated_span(self) -> list[int]:
        """Return the first column and row, and the last, that the map says it has."""
        return [0, 0, whole(self._node, "width") - 1, self._grid["rows"] - 1]

    def _picture_box(self) -> tuple[int, int, int, int]:
        """Return the pixels that Tiled exports: the cells' box, widened by the layers' offsets."""
        span = self._stated_span()
        spans = [layer["span"] for layer in self._layers if layer.get("chunks")]
        if self._is_infinite and spans:
            span = [
                pick(sides)
                for pick, sides in zip((min, min, max, max), zip(*spans, strict=True), strict=True)
            ]
        box = _exported_box(self._grid, *span)
        xs, ys = zip((0.0, 0.0), *(layer["origin"] for layer in self._layers), strict=True)
        return (
            math.floor(box[0] + min(xs)),
            math.floor(box[1] + min(ys)),
            math.ceil(box[2] + max(xs)),
            math.ceil(box[3] + max(ys)),
        )


def _grid_of(node: Node) -> Node:
    orientation = node.get("orientation", "orthogonal")
    if orientation not in _ORIENTATIONS:
        raise AssetError(
            f"Its orientation is {orientation!r}. Use one of: {', '.join(_ORIENTATIONS)}."
        )
    least = 2 if orientation in ("staggered", "hexagonal") else 1
    return {
        "orientation": orientation,
        "rows": whole(node, "height", None, 0),
        "tile_width": whole(node, "tilewidth", None, least),
        "tile_height": whole(node, "tileheight", None, least),
        "render_order": node.get("renderorder", "right-down"),
        "stagger_axis": node.get("staggeraxis", "y"),
        "stagger_index": node.get("staggerindex", "odd"),
        "side": whole(node, "hexsidelength", 0, 0),
    }


def _exported_box(grid: Node, column: int, row: int, last_column: int, last_row: int) -> list[int]:
    """Return the left, top, right and bottom of a block of cells, rounded as Tiled does."""
    width, height = grid["tile_width"], grid["tile_height"]
    columns, rows = last_column - column + 1, last_row - row + 1
    if grid["orientation"] == "isometric":
        left = (column - row - rows + grid["rows"]) * width // 2
        top = (column + row) * height // 2
        return [
            left,
            top,
            left + (columns + rows) * width // 2,
            top + (columns + rows) * height // 2,
        ]
    extra_x = extra_y = 0
    if grid["orientation"] != "orthogonal":
        side = grid["side"] if grid["orientation"] == "hexagonal" else 0
        width, height = width - width % 2, height - height % 2
        if grid["stagger_axis"] == "x":
            extra_x, extra_y = (width - side) // 2, height // 2 * (columns > 1)
            width = extra_x + side
        else:
            extra_x, extra_y = width // 2 * (rows > 1), (height - side) // 2
            height = extra_y + side
    right, bottom = (last_column + 1) * width + extra_x, (last_row + 1) * height + extra_y
    return [column * width, row * height, right, bottom]

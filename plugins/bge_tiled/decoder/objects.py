"""Decodes objects, with their templates."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from bge_core import AssetError, find_beside
from bge_core.decoding import Tally
from bge_core.limits import LARGEST_FONT, MOST_PIXELS_TOGETHER
from bge_tiled.decoder.files import Node, class_of, color, flag, number, read, whole
from bge_tiled.decoder.outlines import Point, outline_of, shape_of
from bge_tiled.decoder.properties import count_properties, merged, properties_of
from bge_tiled.decoder.tilesets import Numbering, Tilesets, find_tile

_GID_DIGITS = 10


class Objects:
    """Reads the objects of one map."""

    def __init__(
        self, file: Path, grid: Node, tilesets: Tilesets, numbering: Numbering, inherited: Tally
    ) -> None:
        self._file = file
        self._grid = grid
        self._tilesets = tilesets
        self._numbering = numbering
        self._inherited = inherited
        self._text_pixels = Tally("pixels of text", MOST_PIXELS_TOGETHER, "Make it smaller.")
        self._templates: dict[str, tuple[Node, Path, Numbering]] = {}

    def read_layer(self, layer: Node) -> Node:
        """Return a layer's objects, and the order that they are drawn in."""
        nodes = layer.get("objects") or []
        uses = Counter(node["template"] for node in nodes if node.get("template"))
        for name, count in uses.items():
            template, file, _ = self._template(name)
            points = template.get("polygon") or template.get("polyline") or []
            properties = properties_of(template, file, file.parent)
            self._inherited.add(count * (len(points) + count_properties(properties)))
        order = list(range(len(nodes)))
        if layer.get("draworder", "topdown") == "topdown":
            order.sort(key=lambda index: number(nodes[index], "y"))
        return {"kind": "objects", "objects": [self._read(node) for node in nodes], "order": order}

    def _read(self, node: Node) -> Node:
        home = self._file.parent
        properties = properties_of(node, self._file, home)
        numbering = self._numbering
        class_name = class_of(node)
        if node.get("template"):
            template, file, own_numbering = self._template(node["template"])
            properties = merged(properties_of(template, file, home), properties)
            numbering = numbering if "gid" in node else own_numbering
            class_name = class_name or class_of(template)
            node = template | node
        shape = shape_of(node)
        tile = None
        anchor = (0.0, 0.0)
        if shape == "tile":
            entry, tile_id, flips = find_tile(numbering, _gid(node["gid"]))
            tile = [entry.index, tile_id, flips]
            width, height = entry.size_of(tile_id) or (0, 0)
            node = node | {"width": number(node, "width") or width}
            node["height"] = number(node, "height") or height
            anchor = self._anchor(entry.alignment)
            inherited = entry.tiles.get(tile_id, {})
            self._inherited.add(count_properties(inherited.get("properties", [])))
            properties = merged(inherited.get("properties", []), properties)
            class_name = class_name or inherited.get("class", "")
        x, y = self._project(number(node, "x"), number(node, "y"))
        text = _text(node["text"]) if shape == "text" else None
        if text is not None:
            self._text_pixels.add(len(text["text"]) * text["size"] ** 2)
        return {
            "id": whole(node, "id"),
            "name": node.get("name", ""),
            "class": class_name,
            "shape": shape,
            "properties": properties,
            "visible": flag(node, "visible", True),
            "x": x,
            "y": y,
            "width": number(node, "width"),
            "height": number(node, "height"),
            "rotation": number(node, "rotation"),
            "points": outline_of(node, self._project, anchor),
            "tile": tile,
            "text": text,
        }

    def _template(self, name: str) -> tuple[Node, Path, Numbering]:
        if name not in self._templates:
            file = find_beside(self._file, name)
            template = read(file, "template")
            if "object" not in template or "template" in template["object"]:
                raise AssetError(
                    f"The template {file.name} must hold one object, which uses no template "
                    "itself. Save it again from Tiled."
                )
            references = [template["tileset"]] if template.get("tileset") else []
            self._templates[name] = (
                template["object"],
                file,
                self._tilesets.number(references, file),
            )
        return self._templates[name]

    def _anchor(self, alignment: str) -> Point:
        if alignment == "unspecified":
            alignment = "bottom" if self._grid["orientation"] == "isometric" else "bottomleft"
        across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
        return across, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5

    def _project(self, x: float, y: float) -> Point:
        grid = self._grid
        if grid["orientation"] != "isometric":
            return x, y
        column, row = x / grid["tile_height"], y / grid["tile_height"]
        across = (column - row) * grid["tile_width"] / 2 + grid["rows"] * grid["tile_width"] // 2
        return across, (column + row) * grid["tile_height"] / 2


def _gid(value: object) -> int:
    text = str(value).strip()
    if not (text.isdecimal() and len(text) <= _GID_DIGITS and int(text) < 1 << 32):
        raise AssetError(f"An object's 'gid' is {value!r:.40}. Save it again from Tiled.")
    return int(text)


def _text(node: Node) -> Node:
    alignment = node.get("halign", "left")
    return {
        "text": node.get("text", ""),
        "size": max(1, min(whole(node, "pixelsize", 16), LARGEST_FONT)),
        "wraps": flag(node, "wrap"),
        "color": color(node.get("color")) or "#000000",
        "alignment": "left" if alignment == "justify" else alignment,
        "vertical": node.get("valign", "top"),
    }

"""Reads any Tiled file, XML or JSON, into the shape of Tiled's JSON."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from bge_core import AssetError
from bge_core.decoding import check_depth, parse_json, read_file
from bge_core.limits import LARGEST_NUMBER
from bge_tiled.decoder.structure import check_structure

Node = dict[str, Any]

_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def is_map(path: Path) -> bool:
    """Whether a file is a map, and not other JSON or XML."""
    if path.suffix.lower() in (".tmx", ".tmj"):
        return True
    try:
        return _kind_of(_parse(path)) == "map"
    except AssetError:
        return False


def read(path: Path, kind: str) -> Node:
    """Return a "map", "tileset" or "template". Numbers from XML are still text."""
    node = _parse(path)
    found = _kind_of(node)
    if found != kind:
        cause = f"is a Tiled {found}, not a {kind}" if found else f"is not a Tiled {kind}"
        raise AssetError(f"{path.name} {cause}. Use a {kind} that Tiled saved.")
    check_structure(node)
    return node


def number(node: Node, key: str, default: float | None = 0.0) -> float:
    """Return a field as a finite number. With no default, it must be there."""
    value = node.get(key)
    if value is None:
        if default is None:
            raise AssetError(f"Its {key!r} is missing. Save it again from Tiled.")
        return default
    try:
        result = float(value)
    except (OverflowError, TypeError, ValueError):
        result = math.nan
    if not abs(result) <= LARGEST_NUMBER:
        raise AssetError(
            f"Its {key!r} is {value!r:.40}. Make it a number within the limit of "
            f"{LARGEST_NUMBER} either side of 0."
        )
    return result


def whole(node: Node, key: str, default: int | None = 0, least: int | None = None) -> int:
    """Return a field as an integer."""
    result = int(number(node, key, default))
    if least is not None and result < least:
        raise AssetError(f"Its {key!r} is {result}. Make it at least {least}.")
    return result


def flag(node: Node, key: str, default: bool = False) -> bool:
    """Return a field that is true or false, or 1 or 0."""
    return str(node.get(key, default)).strip().lower() in ("1", "true")


def color(text: object) -> str | None:
    """Return Tiled's #AARRGGBB or #RRGGBB as #RRGGBBAA."""
    if not text:
        return None
    digits = str(text).strip().removeprefix("#")
    if not re.fullmatch(r"[0-9a-fA-F]{6}([0-9a-fA-F]{2})?", digits):
        raise AssetError(f"{text!r} is not a colour. Write #RRGGBB or #AARRGGBB.")
    return f"#{digits[-6:]}{digits[:-6] or 'ff'}"


def class_of(node: Node) -> str:
    """Return an object's or tile's class, which versions of Tiled keep under different keys."""
    return str(node.get("class") or node.get("type") or "")


def _kind_of(node: Node) -> str:
    if node.get("type") in ("map", "tileset", "template"):
        return str(node["type"])
    if "tilewidth" in node:
        return "map" if "layers" in node else "tileset"
    return ""


def _parse(path: Path) -> Node:
    data = read_file(path)
    encoding = json.detect_encoding(data)
    try:
        if data.decode(encoding, "replace").lstrip().startswith("<"):
            root = ElementTree.fromstring(_xml_source(data, encoding))
            check_depth(_depth_of(root), path.name)
            return _convert(root) | {"type": root.tag}
        node = parse_json(data, path.name)
    except AssetError:
        raise
    except DefusedXmlException:
        raise AssetError(f"{path.name} declares XML entities. Save it again from Tiled.") from None
    except (ParseError, ValueError, LookupError) as error:
        raise AssetError(
            f"{path.name} is not well-formed XML or JSON ({error}). Save it again from Tiled."
        ) from None
    return node if isinstance(node, dict) else {}


def _xml_source(data: bytes, encoding: str) -> str | bytes:
    """Return text, as an editor may change the encoding and not the declaration of it."""
    try:
        return data.decode(encoding).lstrip()
    except UnicodeDecodeError:
        return data


def _depth_of(root: Element) -> int:
    depth, level = 0, [root]
    while level:
        depth, level = depth + 1, [child for element in level for child in element]
    return depth


def _convert(element: Element) -> Node:
    node: Node = dict(element.attrib)
    for child in element:
        tag = child.tag
        if tag == "properties":
            node[tag] = [_property(each) for each in child.findall("property")]
        elif tag == "objectgroup" and element.tag == "tile":
            node[tag] = _convert(child)
        elif tag in _LAYER_TYPES:
            node.setdefault("layers", []).append(_convert(child) | {"type": _LAYER_TYPES[tag]})
        elif element.tag == "template" or tag == "tileoffset":
            node[tag] = _convert(child)
        elif tag in ("tileset", "tile", "object"):
            node.setdefault(f"{tag}s", []).append(_convert(child))
        elif tag == "image":
            node["image"] = child.get("source")
            node["imagedata"] = child.findtext("data")
            node["transparentcolor"] = child.get("trans")
        elif tag == "animation":
            node[tag] = [dict(frame.attrib) for frame in child]
        elif tag == "data":
            node |= child.attrib
            chunks = [
                {**each.attrib, "data": _cells(each, child)} for each in child.findall("chunk")
            ]
            node |= {"chunks": chunks} if chunks else {"data": _cells(child, child)}
        elif tag in ("ellipse", "point"):
            node[tag] = True
        elif tag in ("polygon", "polyline"):
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            node[tag] = [{"x": x, "y": y} for x, _, y in pairs]
        elif tag == "text":
            node[tag] = {**child.attrib, "text": child.text or ""}
    return node


def _cells(holder: Element, data: Element) -> str | list[str]:
    if data.get("encoding"):
        return holder.text or ""
    return [tile.get("gid", "0") for tile in holder.findall("tile")]


def _property(element: Element) -> Node:
    node = _convert(element)
    if node.get("type") == "class":
        node["value"] = node.get("properties", [])
    node.setdefault("value", element.text or "")
    return node

"""Checks what a glTF header asks for, before trimesh makes any of it."""

from __future__ import annotations

from typing import Any

from bge_core import AssetError, limits
from bge_core.decoding import Tally, check_depth
from bge_formats.model_data import check_size

_TRIANGLES, _STRIP = 4, 5
_COMPONENT_BYTES = {5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4}
_COMPONENTS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}
# Views may overlap, and accessors may share them or have none, so a small file can ask for much.
_MOST_UNPACKED = 4 * limits.LARGEST_FILE


def survey(header: Any) -> None:
    """Refuse a scene that is past a limit, or whose nodes are not a tree."""
    counts = [_size(accessor["count"]) for accessor in header.get("accessors", [])]
    meshes = [_measure(mesh, counts) for mesh in header.get("meshes", [])]
    shown = [meshes[node["mesh"]] for node in _nodes_in_scene(header) if "mesh" in node]
    # Every mesh is built once, shown or not, and then copied for each node that shows it.
    for group in (meshes, shown):
        check_size(sum(each[0] for each in group), sum(each[1] for each in group))
    unpacked = Tally("bytes once unpacked", _MOST_UNPACKED, "Simplify it.")
    for view in header.get("bufferViews", []):
        unpacked.add(_size(view["byteLength"]))
    for accessor, count in zip(header.get("accessors", []), counts, strict=True):
        row = _COMPONENTS[accessor["type"]] * _COMPONENT_BYTES[accessor["componentType"]]
        unpacked.add(count * row)


def _size(value: Any) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{value!r} is not a size")
    return value


def _measure(mesh: Any, counts: list[int]) -> tuple[int, int]:
    """Return a mesh's vertices and triangles. An empty part counts as one of each."""
    vertices = triangles = 0
    for part in mesh["primitives"]:
        own = counts[part["attributes"]["POSITION"]]
        corners = counts[part["indices"]] if "indices" in part else own
        made = {_TRIANGLES: corners // 3, _STRIP: corners - 2}.get(part.get("mode", _TRIANGLES), 0)
        vertices += max(own, 1)
        triangles += max(made, 1)
    return vertices, triangles


def _nodes_in_scene(header: Any) -> list[Any]:
    scenes = header.get("scenes")
    level = scenes[header.get("scene", 0)].get("nodes", []) if scenes else []
    found: dict[int, Any] = {}
    depth = 0
    while level:
        depth += 1
        for index in level:
            if _size(index) in found:
                raise AssetError(
                    f"Its node {index} has two parents, or is inside itself. Export it again."
                )
            found[index] = header["nodes"][index]
        level = [child for index in level for child in found[index].get("children", [])]
    check_depth(depth, "Its tree of nodes")
    return list(found.values())

"""A binary space partition of whole items, for a game that orders things of its own.

Nothing is split here: an item goes to the side that its centre is on. The renderer's own tree,
in `static`, does split faces.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.math.vec3 import Vec3, to_vec3

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.math.vec3 import VectorLike

__all__ = [
    "DynamicItem",
    "Node",
    "StaticItem",
    "append_leaf_dynamic_items",
    "build_tree",
    "collect_draw_order",
]


class StaticItem:
    """A flat thing that stays still: any payload as `scene_obj`, and where it is in the world."""

    def __init__(self, scene_obj: Any, plane_point: VectorLike, plane_normal: VectorLike) -> None:
        self.scene_obj = scene_obj
        self.plane_point = _copy(plane_point, "plane_point")
        """Its centre, in world units."""
        self.plane_normal = _copy(plane_normal, "plane_normal")
        """The direction that its front faces, of any length."""


class DynamicItem:
    """A thing that moves, with any payload as `scene_obj`."""

    def __init__(self, scene_obj: Any, position: VectorLike, depth_key: float) -> None:
        self.scene_obj = scene_obj
        self.position = _copy(position, "position")
        """In world units."""
        self.depth_key = checks.number("depth_key", depth_key)
        """Of the items in one leaf, the one with the lowest is drawn first."""


class Node:
    """An `item`, and the trees of those in `front` of its plane and at its `back`, or None."""

    def __init__(self, item: StaticItem) -> None:
        self.item = item
        self.front: Node | None = None
        self.back: Node | None = None


def build_tree(items: Sequence[StaticItem]) -> Node | None:
    """Return a tree in which the first item divides the rest, or None if there are none.

    An item whose centre is on a plane counts as in front of it.
    """
    if len(items) == 0:
        return None
    for item in items:
        if not isinstance(item, StaticItem):
            raise checks.wrong_kind("An item of a tree", "a StaticItem", item)
    root = Node(items[0])
    waiting = [(root, list(items)[1:])]
    while waiting:
        node, rest = waiting.pop()
        front: list[StaticItem] = []
        back: list[StaticItem] = []
        for item in rest:
            (front if _is_in_front(node.item, item.plane_point) else back).append(item)
        if front:
            node.front = Node(front[0])
            waiting.append((node.front, front[1:]))
        if back:
            node.back = Node(back[0])
            waiting.append((node.back, back[1:]))
    return root


def collect_draw_order(
    node: Node | None,
    camera_position: VectorLike,
    dynamic_items: Sequence[DynamicItem],
    result: list[Any],
) -> None:
    """Append every payload, static and dynamic, to `result` from back to front."""
    eye = to_vec3(camera_position, "camera_position")
    # Each entry is a tree to walk, after the item (if any) that hides all that came before it.
    waiting: list[tuple[StaticItem | None, Node | None, Sequence[DynamicItem]]] = []
    waiting.append((None, node, dynamic_items))
    while waiting:
        divider, here, movers = waiting.pop()
        if divider is not None:
            result.append(divider.scene_obj)
        if here is None:
            append_leaf_dynamic_items(movers, result)
        else:
            front: list[DynamicItem] = []
            back: list[DynamicItem] = []
            for mover in movers:
                (front if _is_in_front(here.item, mover.position) else back).append(mover)
            if _is_in_front(here.item, eye):
                waiting.append((here.item, here.front, front))
                waiting.append((None, here.back, back))
            else:
                waiting.append((here.item, here.back, back))
                waiting.append((None, here.front, front))


def append_leaf_dynamic_items(dynamic_items: Sequence[DynamicItem], result: list[Any]) -> None:
    """Append the items' payloads to `result` by rising `depth_key`; ties keep their order."""
    for item in sorted(dynamic_items, key=lambda each: each.depth_key):
        result.append(item.scene_obj)


def _copy(value: VectorLike, what: str) -> Vec3:
    """An entity's position is live, and a tree must not change after it is built."""
    vector = to_vec3(value, what)
    return Vec3(vector.x, vector.y, vector.z)


def _is_in_front(item: StaticItem, point: Vec3) -> bool:
    origin = item.plane_point
    normal = item.plane_normal
    height = (point.x - origin.x) * normal.x + (point.y - origin.y) * normal.y
    return height + (point.z - origin.z) * normal.z >= 0.0

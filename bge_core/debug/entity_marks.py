"""Marks some of the entities in a port's view with their axes, and labels them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from bge_core.game.record_holder import record_of
from bge_core.math.color import WHITE, Color
from bge_core.math.vec3 import Vec3

if TYPE_CHECKING:
    from bge_core.debug.lens import Lens
    from bge_core.debug.pen import Pen
    from bge_core.game.entity import GameEntity
    from bge_core.graphics.text import TextBlock

# More would hide the game and each other.
_MOST_MARKED = 12
_AXIS_EMS = 1.5
_LABEL_EMS = 9
_LONGEST_NAME_EMS = 16
_AXES = (
    (Vec3(1.0, 0.0, 0.0), Color(255, 60, 60)),
    (Vec3(0.0, 1.0, 0.0), Color(60, 255, 60)),
    (Vec3(0.0, 0.0, 1.0), Color(80, 140, 255)),
)


class EntityMark:
    """Follows one entity. Its label is written anew only when the figures in it change."""

    def __init__(self, entity: GameEntity) -> None:
        self._entity = entity
        self._label: TextBlock | None = None
        self._position = Vec3()
        self._velocity = Vec3()

    def draw(self, lens: Lens) -> None:
        """Draw the axes, and the label below and to the right as far as the viewport lets it."""
        entity = self._entity
        origin = entity.position.copy()
        pixel = lens.visible_pixel(origin)
        if pixel is None or not record_of(entity).is_present():
            return
        pen = lens.pen
        velocity = entity.velocity.copy()
        label = self._label
        if label is None or origin != self._position or velocity != self._velocity:
            label = pen.block(_details(pen, entity, lens.is_flat))
            self._label = label
            self._position = origin
            self._velocity = velocity
        width = label.width + 2 * pen.gap
        x = max(lens.left, min(pixel.x + pen.gap, lens.right - width))
        y = max(lens.top, min(pixel.y + pen.gap, lens.bottom - label.height))
        pen.back(x, y, width, label.height)
        pen.write(label, x + pen.gap, y, WHITE)
        rotation = entity.rotation.copy()
        if math.isfinite(rotation.length()):
            length = _AXIS_EMS * pen.em * lens.units_a_pixel(origin)
            is_turned = rotation.length() > 0
            for axis, color in _AXES[:2] if lens.is_flat else _AXES:
                along = axis.rotated(rotation) if is_turned else axis
                tip = lens.pixel(origin + along * length)
                if tip is not None:
                    pen.join(pixel, tip, color)


def choose_marks(lens: Lens, pointer: Vec3 | None) -> list[EntityMark]:
    """Mark those nearest the pointer; without one, moving ones first and from the middle out."""
    focus = pointer
    if focus is None:
        focus = Vec3((lens.left + lens.right) / 2, (lens.top + lens.bottom) / 2)
    ranked: list[tuple[float, GameEntity, Vec3]] = []
    for entity in _entities_in_view(lens):
        pixel = lens.visible_pixel(entity.position)
        if pixel is not None:
            rank = abs(pixel.x - focus.x) + abs(pixel.y - focus.y)
            if pointer is None and entity.velocity.length() == 0:
                rank += lens.right + lens.bottom
            ranked.append((rank, entity, pixel))
    ranked.sort(key=lambda each: each[0])
    marks: list[EntityMark] = []
    taken: list[Vec3] = []
    for _, entity, pixel in ranked:
        if len(marks) < _MOST_MARKED and not _is_crowded(lens.pen, pixel, taken):
            taken.append(pixel)
            marks.append(EntityMark(entity))
    return marks


def _entities_in_view(lens: Lens) -> list[GameEntity]:
    """Return the owners of the port's objects, the topmost first."""
    placements = lens.port._scene.placements
    queue = lens.port.queue
    entities: dict[int, GameEntity] = {}
    for index in range(len(queue) - 1, -1, -1):
        placement = placements[queue._queue[index]]
        entity = None if placement is None else placement.drawable._entity
        if entity is not None:
            entities[record_of(entity).id] = entity
    return list(entities.values())


def _is_crowded(pen: Pen, pixel: Vec3, taken: list[Vec3]) -> bool:
    across = _LABEL_EMS * pen.em
    down = 3 * pen.font.line_height + pen.gap
    return any(abs(pixel.x - each.x) < across and abs(pixel.y - each.y) < down for each in taken)


def _details(pen: Pen, entity: GameEntity, is_flat: bool) -> str:
    name = pen.shortened(f"{entity.name} #{entity.id}", _LONGEST_NAME_EMS * pen.em)
    text = f"{name}\nat {_numbers(entity.position, is_flat)}"
    velocity = entity.velocity
    return text if velocity.length() == 0 else f"{text}\nv {_numbers(velocity, is_flat)}"


def _numbers(vector: Vec3, is_flat: bool) -> str:
    text = f"{vector.x:.1f}, {vector.y:.1f}"
    return text if is_flat and vector.z == 0 else f"{text}, {vector.z:.1f}"

"""Marks the entities in a port's view with their axes, and labels them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.debug.world_lines import draw_segment, units_a_pixel
from bge_core.math.color import WHITE, Color
from bge_core.math.vec3 import Vec3
from bge_core.render.camera import Camera2d

if TYPE_CHECKING:
    from bge_core.debug.pen import Pen
    from bge_core.game.entity import GameEntity
    from bge_core.render.port import Port

# More would hide the game and each other.
_MOST_MARKED = 64
_MOST_LABELLED = 12
_AXIS_EMS = 1.5
_LABEL_EMS = 9
_LONGEST_NAME_EMS = 16
_AXES = (
    (Vec3(1.0, 0.0, 0.0), Color(255, 60, 60)),
    (Vec3(0.0, 1.0, 0.0), Color(60, 255, 60)),
    (Vec3(0.0, 0.0, 1.0), Color(80, 140, 255)),
)


def draw_entities(pen: Pen, port: Port) -> None:
    """Mark those nearest the pointer, or else the middle of the viewport."""
    is_flat = isinstance(port.camera, Camera2d)
    nearest = _nearest(port)
    for entity, _ in nearest:
        origin = entity.position.copy()
        length = _AXIS_EMS * pen.em * units_a_pixel(port, origin)
        for axis, color in _AXES[:2] if is_flat else _AXES:
            draw_segment(pen, port, origin, origin + axis.rotated(entity.rotation) * length, color)
    labelled: list[Vec3] = []
    for entity, pixel in nearest:
        if len(labelled) < _MOST_LABELLED and not _is_crowded(pen, pixel, labelled):
            labelled.append(pixel)
            _draw_label(pen, port, _details(pen, entity, is_flat), pixel)


def _nearest(port: Port) -> list[tuple[GameEntity, Vec3]]:
    """Return entities that have a drawable and their origin in view, each with its pixel."""
    placements = port._scene.placements
    queue = port.queue
    entities: dict[int, GameEntity] = {}
    for index in range(len(queue)):
        placement = placements[queue._queue[index]]
        entity = None if placement is None else placement.drawable._entity
        if entity is not None:
            entities[entity.id] = entity
    seen: list[tuple[GameEntity, Vec3]] = []
    for key in sorted(entities):
        pixel = port.world_to_canvas(entities[key].position)
        if pixel is not None and port.contains(pixel):
            seen.append((entities[key], pixel))
    if seen:
        x, y, width, height = port.viewport
        focus = Vec3(x + width / 2, y + height / 2)
        pointer = seen[0][0].game.input._pointer
        if pointer is not None and pointer.is_inside:
            focus = pointer.position
        seen.sort(key=lambda each: (each[1] - focus).length())
    return seen[:_MOST_MARKED]


def _is_crowded(pen: Pen, pixel: Vec3, labelled: list[Vec3]) -> bool:
    across = _LABEL_EMS * pen.em
    down = 3 * pen.font.line_height + pen.gap
    return any(abs(pixel.x - each.x) < across and abs(pixel.y - each.y) < down for each in labelled)


def _details(pen: Pen, entity: GameEntity, is_flat: bool) -> str:
    name = pen.shortened(" ".join(str(entity.name).splitlines()), _LONGEST_NAME_EMS * pen.em)
    text = f"{name} #{entity.id}\nat {_numbers(entity.position, is_flat)}"
    velocity = entity.velocity
    return text if velocity.length() == 0 else f"{text}\nv {_numbers(velocity, is_flat)}"


def _numbers(vector: Vec3, is_flat: bool) -> str:
    text = f"{vector.x:.1f}, {vector.y:.1f}"
    return text if is_flat and vector.z == 0 else f"{text}, {vector.z:.1f}"


def _draw_label(pen: Pen, port: Port, text: str, pixel: Vec3) -> None:
    """Put it below and to the right of the pixel, as far as the viewport lets it."""
    left, top, width, height = port.viewport
    block = pen.block(text)
    x = max(left, min(pixel.x + pen.gap, left + width - block.width - 2 * pen.gap))
    y = max(top, min(pixel.y + pen.gap, top + height - block.height))
    pen.back(x, y, block.width + 2 * pen.gap, block.height)
    pen.write(block, x + pen.gap, y, WHITE)

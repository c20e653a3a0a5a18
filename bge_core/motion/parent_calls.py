"""An entity's calls for parents and children."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from bge_core import checks
from bge_core.errors import BadTypeError, StateError
from bge_core.game.record_holder import RecordHolder, record_of, settled_record_of
from bge_core.math.vec3 import Vec3, to_rotation, to_scale, to_vec3
from bge_core.tables.bodies import POSITION, ROTATION, SCALE

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.game.world import World
    from bge_core.math.vec3 import VectorLike

AnyChild = TypeVar("AnyChild", bound="GameEntity")


class ParentCalls(RecordHolder):
    """Part of `GameEntity`. A child's `position`, `rotation` and `scale` stay world values."""

    def add_child(self, child: AnyChild) -> AnyChild:
        """Make an entity its child, adding it to the game if need be, and return it.

        The child's position, rotation and scale, as its `on_create` leaves them, become local.
        """
        world = _world_of(self)
        _check_entity("A child", child)
        if record_of(child).world is None:
            world._game.add_entity(child)
        if record_of(child).is_present():
            _set_parent(child, self, False)
        return child

    def set_parent(self, parent: GameEntity | None, *, keep_world_pose: bool = True) -> None:
        """Follow another entity, or with None no longer.

        It stays where it is, unless `keep_world_pose` is False: then its local values stay.
        """
        _set_parent(self, parent, keep_world_pose)

    def get_parent(self) -> GameEntity | None:
        """Return the entity that it follows."""
        node = record_of(self).node
        return None if node is None or node.parent is None else node.parent.entity

    def get_children(self) -> list[GameEntity]:
        """Return the entities that follow it directly, in the order they were attached."""
        node = record_of(self).node
        return [] if node is None else [child.entity for child in node.children.values()]

    def local_to_world(self, point: VectorLike) -> Vec3:
        """Return where in the world a point is that is given along this entity's own axes."""
        record = settled_record_of(self)
        arm = to_vec3(point, "A point") * record.vector(SCALE)
        return record.position + arm.rotated(record.vector(ROTATION))

    def world_to_local(self, point: VectorLike) -> Vec3:
        """Undo `local_to_world`. An axis whose scale is 0 gives 0."""
        record = settled_record_of(self)
        turn = record.vector(ROTATION)
        arm = (to_vec3(point, "A point") - record.position).rotated(-turn.z)
        arm = arm.rotated((0.0, -turn.y, 0.0)).rotated((-turn.x, 0.0, 0.0))
        x, y, z = [0.0 if by == 0 else 1 / by for by in record.vector(SCALE)]
        return arm * Vec3(x, y, z)

    @property
    def local_position(self) -> Vec3:
        """Its place in its parent's units and axes. Live. Without a parent it is `position`."""
        return _local(self, 0, POSITION)

    @local_position.setter
    def local_position(self, value: VectorLike) -> None:
        to = to_vec3(value, "local_position")
        _local(self, 0, POSITION).set(to.x, to.y, to.z)

    @property
    def local_rotation(self) -> Vec3:
        """Its radians about x, y and z before its parent's are applied. Live. A number sets z."""
        return _local(self, 1, ROTATION)

    @local_rotation.setter
    def local_rotation(self, value: float | VectorLike) -> None:
        to = to_rotation(value)
        _local(self, 1, ROTATION).set(to.x, to.y, to.z)

    @property
    def local_scale(self) -> Vec3:
        """Its scale before its parent's is applied. Live. A number sets all three."""
        return _local(self, 2, SCALE)

    @local_scale.setter
    def local_scale(self, value: float | VectorLike) -> None:
        to = to_scale(value)
        _local(self, 2, SCALE).set(to.x, to.y, to.z)


def _local(entity: RecordHolder, index: int, column: int) -> Vec3:
    record = settled_record_of(entity)
    node = record.node
    return record.vector(column) if node is None or node.parent is None else node.local[index]


def _set_parent(child: RecordHolder, parent: RecordHolder | None, keep_world_pose: bool) -> None:
    record = record_of(child)
    if parent is None:
        if record.node is not None:
            record.node.set_parent(None, keep_world_pose)
        return
    _check_entity("A parent", parent)
    world = _world_of(child)
    if _world_of(parent) is not world:
        raise StateError(f"{child!r} and {parent!r} are in different games. Add both to one.")
    if record.seniority == 0:
        raise BadTypeError(f"{child!r} is a room, which can have children but no parent.")
    if world.families is None:
        # Here, so that a game without parents never compiles their kernels.
        from bge_core.motion.family import Families

        world.families = Families(world)
    families = world.families
    families.node_of(record).set_parent(families.node_of(record_of(parent)), keep_world_pose)


def _world_of(entity: RecordHolder) -> World:
    record = record_of(entity)
    if record.world is None or not record.is_present():
        raise StateError(
            f"{entity!r} is not in a game. Add it first; parents and children can be set from "
            "on_create onward."
        )
    return record.world


def _check_entity(what: str, value: Any) -> None:
    if not isinstance(value, RecordHolder):
        raise checks.wrong_kind(what, "a GameEntity", value)

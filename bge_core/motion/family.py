"""Who is whose parent, and what passes down besides the pose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.arrays import copy_floats
from bge_core.errors import BadValueError
from bge_core.math.live_vec3 import LiveVec3, VectorOwner
from bge_core.tables.bodies import POSITION, ROTATION, SCALE
from bge_core.tables.hierarchy import GATES, LOCAL, NODE_SIZE, Hierarchy

if TYPE_CHECKING:
    from bge_core.game.record import EntityRecord
    from bge_core.game.world import World

_COLUMNS = [POSITION, ROTATION, SCALE]


class Node(VectorOwner):
    """An entity's place in a family. It keeps one until it leaves the game."""

    def __init__(self, families: Families, record: EntityRecord) -> None:
        self.families = families
        self.record = record
        self.entity = record.entity
        self.parent: Node | None = None
        self.children: dict[int, Node] = {}
        self.is_enabled = record.is_enabled
        """Its own setting. The record's is False too while an ancestor's is."""
        at = record.row * NODE_SIZE
        nodes = families.table.nodes
        self.local = [LiveVec3(self, nodes, at + LOCAL + 3 * i, at + GATES + i) for i in range(3)]

    def settle(self) -> None:
        """Bring its world and local values up to date."""
        if self.parent is not None:
            self.families.table.settle_one(self.record.row)

    def carries(self, other: Node | None) -> bool:
        """Whether another is this one, or descends from it."""
        while other is not None and other is not self:
            other = other.parent
        return other is self

    def root(self) -> Node:
        """Return its furthest ancestor, or itself."""
        node = self
        while node.parent is not None:
            node = node.parent
        return node

    def set_enabled(self, value: bool) -> None:
        """Change its own setting, and pass the result down."""
        self.is_enabled = value
        waiting = [self]
        while waiting:
            node = waiting.pop()
            record = node.record
            is_enabled = node.is_enabled and (node.parent is None or node.parent.record.is_enabled)
            if is_enabled != record.is_enabled:
                record.is_enabled = is_enabled
                record.refresh_activity()
                record.refresh_visibility()
                waiting.extend(node.children.values())

    def set_parent(self, parent: Node | None, keep_world_pose: bool) -> None:
        """Move it to another parent, keeping either its world values or its local ones."""
        if parent is self or (self.children and self.carries(parent)):
            raise BadValueError(
                f"{self.entity!r} cannot be its own ancestor. "
                "First detach the other with set_parent(None)."
            )
        record = self.record
        table = self.families.table
        table.settle_one(record.row)
        if self.parent is None:
            table.add(record.row)
        else:
            self.detach()
        if parent is not None:
            table.settle_one(parent.record.row)
            table.link(record.row, parent.record.row, keep_world_pose)
            parent.children[record.id] = self
            self.parent = parent
        if not keep_world_pose:
            for index, local in enumerate(self.local):
                if parent is None:
                    record.assign(_COLUMNS[index], local)
                else:
                    local.set(local.x, local.y, local.z)
            table.settle_one(record.row)
        self.set_enabled(self.is_enabled)

    def detach(self) -> None:
        """Unlink it from its parent."""
        parent = self.parent
        if parent is not None:
            self.families.table.unlink(self.record.row, parent.record.row)
            del parent.children[self.record.id]
            self.parent = None

    def _on_vector_write(self) -> None:
        if self.record.node is self:
            self.record._on_vector_write()


class Families:
    """All of a game's parents and children."""

    def __init__(self, world: World) -> None:
        self.table = Hierarchy(world.bodies)
        self._world = world
        self._nodes: dict[int, Node] = {}
        self._orphans: list[Node] = []
        world.bodies.hierarchy = self.table
        platform.prepare_kernels()

    def node_of(self, record: EntityRecord) -> Node:
        """Return an entity's node, which at first is a root."""
        if record.node is None:
            self.table.add(record.row)
            record.node = Node(self, record)
            self._nodes[record.id] = record.node
        return record.node

    def remove(self, node: Node, tell_them: bool) -> None:
        """Take a dying entity out of the game, and then destroy its descendants."""
        record = node.record
        is_outermost = not self._orphans
        self.table.settle_one(record.row)
        node.detach()
        for child in list(node.children.values()):
            child.detach()
            self._orphans.append(child)
        self.table.remove(record.row)
        at = record.row * NODE_SIZE
        kept = copy_floats(self.table.nodes, at, NODE_SIZE)
        for vector in node.local:
            vector._move_to(kept, -at)
        del self._nodes[record.id]
        record.node = None
        record.is_enabled = node.is_enabled
        record.leave(self._world)
        if is_outermost:
            self._destroy_orphans(tell_them)

    def free_the_persistent(self) -> None:
        """Before a change of room, detach persistent children from parents that are to go."""
        waiting = [node for node in self._nodes.values() if node.parent is None]
        while waiting:
            node = waiting.pop()
            if node.entity.persistent and node.record.seniority != 0:
                node.set_parent(None, True)
            else:
                waiting.extend(node.children.values())

    def _destroy_orphans(self, tell_them: bool) -> None:
        # A queue and not recursion, for a rope of any length. It grows as it is worked through.
        first_error: BaseException | None = None
        done = 0
        while done < len(self._orphans):
            orphan = self._orphans[done]
            try:
                # A callback may have destroyed it already, and added it again.
                if orphan.record.node is orphan:
                    self._world.destroy(orphan.record, tell_them)
            except BaseException as error:
                if first_error is None:
                    first_error = error
            done += 1
        self._orphans = []
        if first_error is not None:
            raise first_error

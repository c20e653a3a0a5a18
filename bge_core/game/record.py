"""All that the engine keeps for an entity, out of the way of a subclass's own attributes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.game.tags import Tags
from bge_core.tables.bodies import INACTIVE, PAUSEABLE, UNPAUSEABLE, Body

if TYPE_CHECKING:
    from bge_core.collision.colliders import Collider
    from bge_core.collision.sliding import Slider
    from bge_core.drawables.drawable import Drawable
    from bge_core.game.entity import GameEntity
    from bge_core.game.game import Game
    from bge_core.game.world import World
    from bge_core.motion.family import Node
    from bge_core.motion.job import Jobs

# Stages of an entity's life.
OUTSIDE = 0
NEWBORN = 1  # In the game and drawn, but not yet ticked.
LIVE = 2
DYING = 3  # Inside on_destroy.

# Shared by those that have none, and never written to.
_NO_COLLIDERS: dict[str, Collider] = {}
_NO_DRAWABLES: dict[str, Drawable] = {}


class EntityRecord(Body):
    """An entity's body, its place in a game, and what is attached to it."""

    __slots__ = (
        "activity",
        "attached_early",
        "collider_count",
        "colliders",
        "drawables",
        "entity",
        "game",
        "id",
        "is_enabled",
        "is_pauseable",
        "jobs",
        "name",
        "node",
        "seniority",
        "slider",
        "stage",
        "tags",
        "wants_hits",
        "wants_touches",
        "world",
    )

    def __init__(self, entity: GameEntity, name: str, enabled: bool, pauseable: bool) -> None:
        Body.__init__(self)
        self.entity = entity
        """Once it has left a game, that world's stand-in, so that no cycle keeps the two alive."""
        self.name = name
        self.is_enabled = enabled
        self.is_pauseable = pauseable
        self.game: Game | None = None
        """The game that it is in, or was last."""
        self.world: World | None = None
        self.id = 0
        self.seniority = 0
        """Its place in every phase: 0 for the room, and otherwise its id."""
        self.stage = OUTSIDE
        self.activity = INACTIVE
        self.wants_hits = False
        self.wants_touches = False
        self.slider: Slider | None = None
        self.tags: Tags | None = None
        self.jobs: Jobs | None = None
        self.node: Node | None = None
        self.drawables: dict[str, Drawable] = {}
        self.colliders = _NO_COLLIDERS
        self.collider_count = 0
        self.attached_early: list[Drawable | Collider] | None = None
        """What was attached before it entered the game, and so stays when it leaves."""

    def is_present(self) -> bool:
        """Whether it is in a game, and not being destroyed."""
        return self.stage == NEWBORN or self.stage == LIVE

    def own_tags(self) -> Tags:
        """Return its tags, which are made when first wanted."""
        if self.tags is None:
            self.tags = Tags(self._on_tag_change)
        return self.tags

    def refresh_activity(self) -> None:
        """Follow a change of stage, `enabled` or `pauseable`."""
        activity = INACTIVE
        if self.stage == LIVE and self.is_enabled:
            activity = PAUSEABLE if self.is_pauseable else UNPAUSEABLE
        self.activity = activity
        if self.jobs is not None:
            self.jobs.refresh()
        world = self.world
        if world is not None:
            world.bodies.set_activity(self.row, activity)
            if self.colliders:
                for collider in self.colliders.values():
                    world.collisions.write(collider)

    def refresh_visibility(self) -> None:
        """Follow a change of `enabled`."""
        for drawable in self.drawables.values():
            if drawable._placement is not None:
                drawable._placement.is_hidden = not self.is_enabled
                drawable._placement.edit()

    def attach_drawable(self, entity: Any, name: str, drawable: Drawable) -> None:
        """Hold a drawable for this record's entity, and show it if this is in a game."""
        drawable._entity = entity
        if self.world is not None:
            try:
                self.world.scene.add(drawable, self.row, not self.is_enabled)
            except BaseException:
                drawable._entity = None
                raise
        if self.drawables is _NO_DRAWABLES:
            self.drawables = {}
        self.drawables[name] = drawable

    def detach_drawable(self, name: str) -> None:
        """Let go of a drawable."""
        drawable = self.drawables.pop(name)
        drawable._entity = None
        if drawable._placement is not None:
            drawable._placement.scene.remove(drawable._placement)

    def attach_collider(self, entity: Any, name: str, collider: Collider) -> None:
        """Hold a collider for this record's entity, and test it if this is in a game."""
        if self.colliders is _NO_COLLIDERS:
            self.colliders = {}
        if self.stage == LIVE and self.world is not None and not self.colliders:
            self.world.enrol_for_hits(self)
        self.colliders[name] = collider
        self.collider_count += 1
        collider.name = name
        collider._entity = entity
        collider._record = self
        collider._rank = self.collider_count
        collider._is_attached = True
        if self.world is not None:
            self.world.collisions.add(collider)

    def detach_collider(self, name: str) -> None:
        """Let go of a collider."""
        collider = self.colliders.pop(name)
        collider._is_attached = False
        if collider._table is not None:
            collider._table.remove(collider)

    def enter(self, world: World) -> None:
        """Move into a world's tables, with whatever is attached already."""
        world.bodies.add(self)
        self.world = world
        self.stage = NEWBORN
        self.attached_early = None
        if self.tags is not None:
            self.tags._on_change = self._on_tag_change
        if self.drawables or self.colliders:
            self.attached_early = [*self.drawables.values(), *self.colliders.values()]
            for collider in self.colliders.values():
                world.collisions.add(collider)
            for drawable in self.drawables.values():
                world.scene.add(drawable, self.row, not self.is_enabled)

    def leave(self, world: World) -> None:
        """Move out again. What `on_create` attached goes, since it would attach it anew."""
        early = self.attached_early
        if early is not None:
            for name, drawable in list(self.drawables.items()):
                if not any(each is drawable for each in early):
                    self.detach_drawable(name)
                elif drawable._placement is not None:
                    world.scene.remove(drawable._placement)
        elif self.drawables:
            for drawable in self.drawables.values():
                drawable._entity = None
                if drawable._placement is not None:
                    world.scene.remove(drawable._placement)
            self.drawables = _NO_DRAWABLES
        if self.colliders:
            for name, collider in list(self.colliders.items()):
                if early is None or not any(each is collider for each in early):
                    self.detach_collider(name)
                else:
                    world.collisions.remove(collider)
        if self.jobs is not None:
            self.jobs.end()
        self.slider = None
        if self.tags is not None:
            self.tags._on_change = None
        world.bodies.remove(self, world.stand_in)
        self.entity = world.stand_in.entity
        self.world = None
        self.stage = OUTSIDE
        self.activity = INACTIVE

    def _on_tag_change(self, tag: str, is_added: bool) -> None:
        if self.world is not None:
            self.world.directory.retag(self, tag, is_added)

"""The things that a game is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from bge_core import checks, platform
from bge_core.collision.collider_calls import ColliderCalls
from bge_core.errors import StateError
from bge_core.game.drawable_calls import DrawableCalls
from bge_core.game.record import EntityRecord
from bge_core.game.record_holder import record_of, settled_record_of
from bge_core.math.vec3 import Vec3, to_rotation, to_scale
from bge_core.motion.parent_calls import ParentCalls
from bge_core.tables.bodies import ACCELERATION, POSITION, ROTATION, SCALE, VELOCITY

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.collision.contacts import Hit
    from bge_core.game.game import Game
    from bge_core.game.room import Room
    from bge_core.game.tags import Tags
    from bge_core.input.event import InputEvent
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.renderer import Renderer

_OPTION_NAMES = [
    "acceleration",
    "enabled",
    "name",
    "pauseable",
    "persistent",
    "position",
    "rotation",
    "scale",
    "tags",
    "velocity",
]


class GameEntity(DrawableCalls, ParentCalls, ColliderCalls):
    """Something with a place, drawables and colliders. Subclass it, and override what you need.

    Its vectors are live: `entity.position.x += 1` moves it. Assigning to one copies the value.
    Each option is also an attribute, and a subclass may give its default in the class body.
    """

    persistent = False
    """Whether it stays when the room changes."""

    _has_own_id = False
    _own_id: Any = None
    _has_defaults: ClassVar[bool] = True
    _default_name: ClassVar[str | None] = None
    _default_position: ClassVar[VectorLike | None] = None
    _default_velocity: ClassVar[VectorLike | None] = None
    _default_acceleration: ClassVar[VectorLike | None] = None
    _default_rotation: ClassVar[float | VectorLike | None] = None
    _default_scale: ClassVar[float | VectorLike | None] = None
    _default_enabled: ClassVar[bool] = True
    _default_pauseable: ClassVar[bool] = True
    _default_tags: ClassVar[str | Iterable[str]] = ()

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        platform.lift_defaults(cls)

    def __init__(
        self,
        *,
        name: str | None = None,
        position: VectorLike | None = None,
        velocity: VectorLike | None = None,
        acceleration: VectorLike | None = None,
        rotation: float | VectorLike | None = None,
        scale: float | VectorLike | None = None,
        enabled: bool | None = None,
        pauseable: bool | None = None,
        persistent: bool | None = None,
        tags: str | Iterable[str] | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise checks.unknown_option(self, unknown, _OPTION_NAMES)
        if self._has_defaults:
            name = (self._default_name or None) if name is None else name
            position = self._default_position if position is None else position
            velocity = self._default_velocity if velocity is None else velocity
            acceleration = self._default_acceleration if acceleration is None else acceleration
            rotation = self._default_rotation if rotation is None else rotation
            scale = self._default_scale if scale is None else scale
            enabled = self._default_enabled if enabled is None else enabled
            pauseable = self._default_pauseable if pauseable is None else pauseable
            tags = self._default_tags if tags is None else tags
        record = EntityRecord(
            self,
            type(self).__name__ if name is None else name,
            True if enabled is None else enabled,
            True if pauseable is None else pauseable,
        )
        self._engine_record = record
        if position is not None:
            record.take(POSITION, position, "position")
        if velocity is not None:
            record.take(VELOCITY, velocity, "velocity")
        if acceleration is not None:
            record.take(ACCELERATION, acceleration, "acceleration")
        if rotation is not None:
            record.assign(ROTATION, to_rotation(rotation))
        if scale is not None:
            record.assign(SCALE, to_scale(scale))
        if persistent is not None:
            self.persistent = persistent
        if tags:
            record.own_tags().replace(tags)

    def __repr__(self) -> str:
        record = self._engine_record
        if record is None or record.id == 0:
            return f"<{type(self).__name__}>"
        return f"<{record.name} #{record.id}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise checks.uncopyable(self)

    # What a subclass overrides. A tick runs the first five in this order, each for every entity.

    def on_input(self, event: InputEvent) -> None:
        """A button was pressed, held or released."""

    def on_text_input(self, text: str) -> None:
        """One character was typed. "\\b" is Backspace, and "\\x7f" is Delete."""

    def on_update(self, dt: float) -> None:
        """A tick of `dt` seconds is passing. Movement by velocity comes after this."""

    def on_collision(self, hit: Hit) -> None:
        """One of its colliders overlaps another entity's. Called every tick that it does."""

    def on_late_update(self, dt: float) -> None:
        """Everything has moved and collided."""

    def on_collision_enter(self, hit: Hit) -> None:
        """A pair of colliders has its first hit. `on_collision` follows, if they still overlap."""

    def on_collision_exit(self, hit: Hit) -> None:
        """The pair has parted, or the other was destroyed or disabled. `hit` was their last."""

    def on_create(self) -> None:
        """It has just been added to `self.game`."""

    def on_destroy(self) -> None:
        """It is being destroyed, by `destroy` or by a change of room."""

    def on_draw_begin(self, renderer: Renderer) -> None:
        """Draw under the scene, in canvas pixels."""

    def on_draw_end(self, renderer: Renderer) -> None:
        """Draw over the scene, in canvas pixels."""

    def on_pause(self) -> None:
        """The game has been paused."""

    def on_resume(self, paused_seconds: float) -> None:
        """The game has been resumed, after this many seconds of ticks."""

    def on_change_room(self, new_room: Room) -> None:
        """The room is about to change."""

    def on_game_event(self, name: str, data: Any) -> None:
        """Someone called `game.post_game_event`."""

    # State

    @property
    def game(self) -> Game:
        """The game that it was added to."""
        game = record_of(self).game
        if game is None:
            raise StateError(
                f"{type(self).__name__} is not in a game yet. Use self.game from on_create "
                "onward, which game.add_entity calls."
            )
        return game

    @game.setter
    def game(self, value: Game) -> None:
        record = record_of(self)
        if record.world is not None and value is not record.game:
            raise StateError(
                f"{self!r} is in a game, which self.game holds. Give this attribute another name."
            )
        record.game = value

    @property
    def id(self) -> Any:
        """A number that no other entity in its game has; higher is younger. 0 until added.

        A game may set one of its own, which `get_entity_by_id` does not look for.
        """
        return self._own_id if self._has_own_id else record_of(self).id

    @id.setter
    def id(self, value: Any) -> None:
        self._has_own_id = True
        self._own_id = value

    @property
    def name(self) -> str:
        """What it is looked up by. Any number may share one."""
        return record_of(self).name

    @name.setter
    def name(self, value: str) -> None:
        record = record_of(self)
        if record.world is not None:
            record.world.directory.rename(record, value)
        record.name = value

    @property
    def tags(self) -> Tags:
        """Labels that it can be looked up by."""
        return record_of(self).own_tags()

    @tags.setter
    def tags(self, value: str | Iterable[str]) -> None:
        self.tags.replace(value)

    @property
    def enabled(self) -> bool:
        """While False it is hidden, stays still, hits nothing and gets no input or updates."""
        record = record_of(self)
        return record.is_enabled if record.node is None else record.node.is_enabled

    @enabled.setter
    def enabled(self, value: bool) -> None:
        record = record_of(self)
        if record.node is not None:
            record.node.set_enabled(value)
        elif value != record.is_enabled:
            record.is_enabled = value
            record.refresh_activity()
            record.refresh_visibility()

    @property
    def pauseable(self) -> bool:
        """Whether `game.pause` stops its input, updates, movement and hits."""
        return record_of(self).is_pauseable

    @pauseable.setter
    def pauseable(self, value: bool) -> None:
        record = record_of(self)
        record.is_pauseable = value
        record.refresh_activity()

    @property
    def position(self) -> Vec3:
        """World units: +x right, +y up, and +z toward the viewer, so higher z is on top."""
        record = self._engine_record
        if record is None:
            raise checks.missing_init(self)
        if record.node is not None:
            record.node.settle()
        return record.position

    @position.setter
    def position(self, value: VectorLike) -> None:
        settled_record_of(self).take(POSITION, value, "position")

    @property
    def velocity(self) -> Vec3:
        """Units a second."""
        return record_of(self).vector(VELOCITY)

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        record_of(self).take(VELOCITY, value, "velocity")

    @property
    def acceleration(self) -> Vec3:
        """Units a second, each second. Each tick applies it before the velocity."""
        return record_of(self).vector(ACCELERATION)

    @acceleration.setter
    def acceleration(self, value: VectorLike) -> None:
        record_of(self).take(ACCELERATION, value, "acceleration")

    @property
    def rotation(self) -> Vec3:
        """Radians about x, then y, then z; +z is anticlockwise. A number sets z."""
        return settled_record_of(self).vector(ROTATION)

    @rotation.setter
    def rotation(self, value: float | VectorLike) -> None:
        if isinstance(value, float):
            settled_record_of(self).write(ROTATION, 0.0, 0.0, value)
        else:
            settled_record_of(self).assign(ROTATION, to_rotation(value))

    @property
    def scale(self) -> Vec3:
        """Factors for its drawables along its own axes. A number sets all three."""
        return settled_record_of(self).vector(SCALE)

    @scale.setter
    def scale(self, value: float | VectorLike) -> None:
        if isinstance(value, float):
            settled_record_of(self).write(SCALE, value, value, value)
        else:
            settled_record_of(self).assign(SCALE, to_scale(value))

    def destroy(self) -> None:
        """Call `on_destroy`, and take it out of the game. Safe at any time, and to repeat."""
        record = self._engine_record
        if record is None:
            raise checks.missing_init(self)
        if record.world is not None:
            record.world.destroy(record, True)

    def invalidate(self) -> None:
        """Take it out of the game without calling `on_destroy`."""
        record = record_of(self)
        if record.world is not None:
            record.world.destroy(record, False)

    def is_valid(self) -> bool:
        """Whether it is in a game, and not destroyed."""
        return record_of(self).is_present()

    def is_on_screen(self) -> bool:
        """Whether the last frame showed one of its drawables. True if it has none."""
        drawables = record_of(self).drawables
        return not drawables or any(each.is_on_screen() for each in drawables.values())

"""The entities of one game: their coming and going, and the phases of a tick.

Each phase walks a list of just those entities that override its callback. The lists change
only between phases, in `admit`, and each call first checks that the entity is still active.
That is what makes adding and destroying safe inside any callback.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.collision.table import Collisions
from bge_core.game.directory import Directory
from bge_core.game.entity import GameEntity
from bge_core.game.record import DYING, LIVE, NEWBORN, EntityRecord
from bge_core.game.record_holder import record_of
from bge_core.platform import callbacks_of, is_replaced
from bge_core.tables.bodies import INACTIVE, PAUSEABLE

if TYPE_CHECKING:
    from bge_core.debug.meter import Meter
    from bge_core.game.game import Game
    from bge_core.input.event import InputEvent
    from bge_core.motion.family import Families
    from bge_core.motion.job import Jobs
    from bge_core.motion.timers import Timers
    from bge_core.motion.tweens import Tweens
    from bge_core.render.renderer import Renderer
    from bge_core.render.world.scene import Scene


class World:
    """Holds a game's entities, and calls them: the room first, and then oldest first."""

    def __init__(self, game: Game, scene: Scene) -> None:
        self.scene = scene
        self.bodies = scene.bodies
        self.collisions = Collisions(self.bodies)
        self.directory = Directory()
        self.input_owner: EntityRecord | None = None
        self.meter: Meter | None = None
        self.timers: Timers | None = None
        self.tweens: Tweens | None = None
        self.jobs: Jobs | None = None
        """The timers and tweens that have no owner."""
        self.families: Families | None = None
        self.stand_in = record_of(GameEntity())
        """An entity that has always been gone, to which what is left of the others refers."""
        self.stand_in.id = -1
        self._game = game
        self._room: EntityRecord | None = None
        self._last_id = 0
        self._newborn: dict[int, EntityRecord] = {}
        self._has_departures = False
        # CPython runs its cyclic collector whenever it has made 700 more objects than it has
        # freed, and freeing beforehand earns no credit. So what the destroyed leave behind is
        # freed as newcomers are made: the entity within the frame, and its record, which the
        # phases' lists hold until then, within the next.
        self._dead_entities: list[GameEntity] = []
        self._dead_records: list[EntityRecord] = []
        self._older_dead_records: list[EntityRecord] = []
        self._want_input: list[EntityRecord] = []
        self._want_text: list[EntityRecord] | None = None
        self._want_update: list[EntityRecord] = []
        self._want_late_update: list[EntityRecord] = []
        self._want_draw_begin: list[EntityRecord] = []
        self._want_draw_end: list[EntityRecord] = []
        self._want_events: list[EntityRecord] = []

    def add(self, entity: GameEntity, record: EntityRecord, is_room: bool) -> None:
        """Bring an entity in and call its `on_create`. If that raises, it is not added."""
        if self._dead_entities:
            self._dead_entities.pop()
        if self._older_dead_records:
            self._older_dead_records.pop()
        self._last_id += 1
        record.id = self._last_id
        record.seniority = 0 if is_room else record.id
        record.entity = entity
        record.game = self._game
        if is_room:
            self._room = record
        else:
            self.directory.add(record)
        self._newborn[record.id] = record
        try:
            record.enter(self)
            entity.on_create()
        except BaseException:
            self.destroy(record, False)
            raise

    def destroy(self, record: EntityRecord, tell_it: bool) -> None:
        """Take an entity out, unless it has gone already."""
        if record.world is self and record.stage != DYING:
            if record.stage == NEWBORN:
                del self._newborn[record.id]
            else:
                self._has_departures = True
            record.stage = DYING
            record.activity = INACTIVE
            if record is self._room:
                self._room = None
            else:
                self.directory.remove(record)
            if record is self.input_owner:
                self.input_owner = None
            self._dead_entities.append(record.entity)
            if record.attached_early is None:
                self._dead_records.append(record)
            try:
                if tell_it:
                    record.entity.on_destroy()
            finally:
                if record.node is None:
                    record.leave(self)
                else:
                    record.node.families.remove(record.node, tell_it)

    def everyone(self) -> list[EntityRecord]:
        """Return the room, and then all the entities."""
        records = list(self.directory.by_id.values())
        return records if self._room is None else [self._room, *records]

    def admit(self) -> None:
        """Drop the departed from the phases' lists, and put newcomers on them."""
        if self._has_departures:
            self._has_departures = False
            self._want_input = self._living(self._want_input)
            if self._want_text is not None:
                self._want_text = self._living(self._want_text)
            self._want_update = self._living(self._want_update)
            self._want_late_update = self._living(self._want_late_update)
            self._want_draw_begin = self._living(self._want_draw_begin)
            self._want_draw_end = self._living(self._want_draw_end)
            self._want_events = self._living(self._want_events)
        if self._newborn:
            self._enrol_newborn()
            self._newborn = {}

    def tick(self, dt: float, events: list[InputEvent], least_activity: int) -> None:
        """Run one tick for the entities that are at least this active.

        Its paragraphs are the phases. `Game._run_frame` says why features are tested in line.
        """
        if least_activity == PAUSEABLE:
            self.scene.time += dt
        if self.timers is not None:
            self.timers.begin_tick(least_activity)
        if events:
            self._send_input(events, least_activity)
        if self._want_text is not None:
            self._send_text(self._want_text, least_activity)
        if self.timers is not None:
            self.timers.fire()

        if self.meter is not None:
            self.meter.enter("update")
        for record in self._want_update:
            if record.activity >= least_activity:
                record.entity.on_update(dt)

        if self.meter is not None:
            self.meter.enter("movement")
        self.collisions.move(dt, least_activity)

        if self.meter is not None:
            self.meter.enter("collisions")
        if self.tweens is not None:
            self.tweens._advance(least_activity)
        if self.families is not None:
            self.families.table.settle()
        self.collisions.run(least_activity)

        if self.meter is not None:
            self.meter.enter("update")
        for record in self._want_late_update:
            if record.activity >= least_activity:
                record.entity.on_late_update(dt)
        if self.scene.ticking:
            self.scene.tick(dt, least_activity)

    def draw(self, renderer: Renderer) -> None:
        """Draw the scene, between the entities' own drawing."""
        if self.meter is not None:
            self.meter.enter("draw")
        for record in self._want_draw_begin:
            if record.activity != INACTIVE:
                record.entity.on_draw_begin(renderer)
        if self.meter is not None:
            self.meter.enter("scene")
        self.scene.is_behind = True
        renderer.draw_scene()
        if self.scene.is_behind:
            # A renderer that draws in a way of its own must not let the changes pile up.
            renderer.update_scene()
        if self.meter is not None:
            self.meter.enter("draw")
        for record in self._want_draw_end:
            if record.activity != INACTIVE:
                record.entity.on_draw_end(renderer)
        if self._dead_entities or self._dead_records or self._older_dead_records:
            self._dead_entities = []
            self._older_dead_records = self._dead_records
            self._dead_records = []

    def post_event(self, name: str, data: Any) -> None:
        """Tell everyone who is in the game now, paused, disabled and newborn included."""
        listeners = self._living(self._want_events)
        for record in self._newborn.values():
            _insert(listeners, record)
        for record in listeners:
            if record.world is self and record.stage != DYING:
                record.entity.on_game_event(name, data)

    def enrol_for_hits(self, record: EntityRecord) -> None:
        """Note which collision callbacks an entity has. Only one with a collider is asked."""
        entity = record.entity
        record.wants_touches = is_replaced(
            entity.on_collision_enter, GameEntity.on_collision_enter
        ) or is_replaced(entity.on_collision_exit, GameEntity.on_collision_exit)
        record.wants_hits = record.wants_touches or is_replaced(
            entity.on_collision, GameEntity.on_collision
        )

    def _enrol_newborn(self) -> None:
        """Enrol the first with each set of callbacks, and put the rest wherever that one went."""
        known: dict[object, list[list[EntityRecord]]] = {}
        last_callbacks = None
        lists = None
        for record in self._newborn.values():
            record.stage = LIVE
            callbacks = callbacks_of(record.entity)
            if callbacks is None or record.seniority == 0:
                self._enrol(record)
            else:
                if callbacks != last_callbacks:
                    last_callbacks = callbacks
                    lists = known.get(callbacks)
                if lists is None:
                    self._enrol(record)
                    lists = self._lists_that_end_with(record)
                    known[callbacks] = lists
                else:
                    for records in lists:
                        records.append(record)
            if record.colliders:
                self.enrol_for_hits(record)
            record.refresh_activity()

    def _lists_that_end_with(self, record: EntityRecord) -> list[list[EntityRecord]]:
        lists = [
            self._want_input,
            self._want_text,
            self._want_update,
            self._want_late_update,
            self._want_draw_begin,
            self._want_draw_end,
            self._want_events,
        ]
        return [records for records in lists if records and records[-1] is record]

    def _enrol(self, record: EntityRecord) -> None:
        entity = record.entity
        if is_replaced(entity.on_input, GameEntity.on_input):
            _insert(self._want_input, record)
        if is_replaced(entity.on_text_input, GameEntity.on_text_input):
            self._want_text = self._want_text or []
            _insert(self._want_text, record)
            self._game.input._own_typed().has_listener = True
        if is_replaced(entity.on_update, GameEntity.on_update):
            _insert(self._want_update, record)
        if is_replaced(entity.on_late_update, GameEntity.on_late_update):
            _insert(self._want_late_update, record)
        if is_replaced(entity.on_draw_begin, GameEntity.on_draw_begin):
            _insert(self._want_draw_begin, record)
        if is_replaced(entity.on_draw_end, GameEntity.on_draw_end):
            _insert(self._want_draw_end, record)
        if is_replaced(entity.on_game_event, GameEntity.on_game_event):
            _insert(self._want_events, record)

    def _send_input(self, events: list[InputEvent], least_activity: int) -> None:
        owner = self.input_owner
        for record in self._want_input:
            if owner is None or record is owner:
                for event in events:
                    if record.activity >= least_activity:
                        record.entity.on_input(event)

    def _send_text(self, records: list[EntityRecord], least_activity: int) -> None:
        owner = self.input_owner
        for character in self._game.input._own_typed().text:
            for record in records:
                if (owner is None or record is owner) and record.activity >= least_activity:
                    record.entity.on_text_input(character)

    def _living(self, records: list[EntityRecord]) -> list[EntityRecord]:
        return [record for record in records if record.stage == LIVE and record.world is self]


def _insert(records: list[EntityRecord], record: EntityRecord) -> None:
    if record.seniority == 0:
        records.insert(0, record)
    else:
        records.append(record)

"""Every drawable that a renderer can show, copied into tables as it changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks, platform
from bge_core.arrays import IntArray, floats, grow, ints, write_floats, write_ints
from bge_core.drawables.drawable import Drawable
from bge_core.errors import PluginError
from bge_core.graphics.draw_list import SAMPLE_SMOOTH
from bge_core.math.vec3 import to_vec3
from bge_core.render.flat.layers import Layers
from bge_core.render.geometry import NO_SLOTS
from bge_core.render.registries import check_pair
from bge_core.render.scene_object import SceneObject
from bge_core.render.world import joining, placing
from bge_core.render.world.building import Builder
from bge_core.render.world.objects import (
    BIRTH,
    IS_PER_FRAME,
    IS_SHOWN,
    LAYER,
    OBJECT_BLEND,
    OBJECT_CHANGE,
    OBJECT_SIZE,
    OFFSET,
    POSE_SIZE,
    SETTINGS_SIZE,
)
from bge_core.render.world.placement import Placement
from bge_core.tables.bodies import ACTIVITY, POSED, STATE_SIZE
from bge_core.tables.grid import BOUNDS_SIZE, Grid
from bge_core.tables.pools import Chains, RowPool, room_for

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.host.shortcuts.image_copying import ImageCopier
    from bge_core.host.shortcuts.relabelling import Relabeller
    from bge_core.render.draw_mode import DrawMode
    from bge_core.render.port import Port
    from bge_core.tables.bodies import Bodies

_EVERYWHERE = 1e300
# By blend: what is added to an object's birth, so that at one depth light goes over shade, and
# shade over paint.
_BLEND_RANKS = [0.0, 2e12, 1e12]


class Scene:
    """The objects, their geometry and the index over them. Cameras play no part here."""

    def __init__(self, target: Bitmap, bodies: Bodies) -> None:
        self.target = target
        self.bodies = bodies
        self.ports: list[Port] = []
        self.placements: list[Placement | None] = []
        self.edited: list[Placement] = []
        self.modes: list[DrawMode] = []
        """The draw modes that have been used, in the order that objects number them."""
        self.objects = ints(0)
        self.poses = floats(0)
        self.primitives = ints(0)
        self.points = floats(0)
        self.grid = Grid(2)
        self.changed = ints(0)
        """The objects that changed since the last frame was drawn."""
        self.changed_count = 0
        self.object_count = 0
        self.widest_stroke = 1
        self.layers: Layers | None = None
        self.relabeller: Relabeller | None = None
        self.time = 0.0
        """Seconds of ticks that were not paused."""
        self.is_behind = False
        """Set by a game before it draws, to tell whether its renderer has called `sync`."""
        self.ticking: dict[int, Placement] = {}
        """By row, oldest first: the drawables that have an `on_tick`."""
        self._tickers: list[Placement] | None = None
        self._own_types: dict[type[Drawable], type[SceneObject]] = {}
        self._found_types: dict[type[Drawable], type[SceneObject]] = {}
        self._rows = RowPool()
        self._builder = Builder(self)
        self._newcomers: list[int] = []
        self._leavers: list[int] = []
        self._handed_over = ints(0)
        self._plain_settings = ints(SETTINGS_SIZE)
        """What every newcomer starts with: those of the first plain drawable to be read."""
        self._has_plain_settings = False
        self._copier: ImageCopier | None = platform.image_copier()
        self._nowhere = Placement(self, Drawable(), SceneObject, -1, 0)
        self._removed: list[Placement] = []
        """Freed one for each newcomer, for the reason that `World` gives."""
        self._chains = Chains()
        self._births = 0
        self._usual_mode: DrawMode | None = None
        self._scratch = floats(placing.SCRATCH_SIZE)
        self._per_frame = ints(0)
        self._retired_slots: list[int] = []

    def register(self, drawable_type: type[Drawable], drawer_type: type[SceneObject]) -> None:
        """Choose a scene-object type for this scene alone, ahead of any plugin's."""
        check_pair(drawable_type, drawer_type)
        self._own_types[drawable_type] = drawer_type
        self._found_types = {}
        if self._copier is not None:
            self._copier.types = {}

    def add(self, drawable: Drawable, body: int, is_hidden: bool) -> None:
        """Show a drawable wherever the body in that row is."""
        if self._removed:
            self._removed.pop()
        copier = self._copier
        drawer_type = None if copier is None else copier.types.get(type(drawable))
        if copier is not None and drawer_type is not None:
            placement = Placement(self, drawable, drawer_type, -1, body)
            copier.waiting.append(placement)
        else:
            placement = self._place_with_drawer(drawable, body)
            self.edited.append(placement)
        free = self._rows.free
        row = free.pop() if free else self._rows.take()
        if row >= len(self.placements):
            self._grow(room_for(row))
        placement.row = row
        drawable._placement = placement
        self.placements[row] = placement
        if is_hidden or not (drawable._is_plain and self._has_plain_settings):
            placement.is_hidden = is_hidden
            placement.has_new_settings = True
        newcomers = self._newcomers
        newcomers.append(row)
        newcomers.append(body)
        self.object_count += 1
        if hasattr(drawable, "on_tick"):
            self.ticking[row] = placement
            self._tickers = None

    def remove(self, placement: Placement) -> None:
        """Stop showing a drawable, and let go of its geometry."""
        row = placement.row
        # The ports' draw lists name its bitmaps until they have seen it go.
        self._retired_slots += placement.slots
        placement.slots = NO_SLOTS
        if self._builder.quad_room[row] == 0:
            self._builder.free(row)
        self._leavers.append(row)
        self.placements[row] = None
        self.object_count -= 1
        if self.ticking and row in self.ticking:
            del self.ticking[row]
            self._tickers = None
        placement.drawable._placement = None
        placement.row = -1
        self._removed.append(placement)
        if placement._drawer is not None:
            # Left referring to each other, the two would wait for the cyclic collector.
            placement._drawer._placement = self._nowhere

    def tick(self, dt: float, least_activity: int) -> None:
        """Call `on_tick` on the drawables whose bodies are at least this active."""
        state = self.bodies.state
        tickers = self._tickers
        if tickers is None:
            tickers = list(self.ticking.values())
            self._tickers = tickers
        for placement in tickers:
            if not placement.is_hidden:
                row: int = placement.row
                body: int = placement.body
                if row >= 0 and state[body * STATE_SIZE + ACTIVITY] >= least_activity:
                    drawable: Any = placement.drawable
                    drawable.on_tick(dt)

    def sync(self) -> None:
        """Bring the tables up to date, and list what changed for the ports."""
        self.is_behind = False
        bodies = self.bodies
        bodies.collect_changes()
        self.changed_count = placing.spread_changes(
            bodies.state,
            bodies.changed,
            bodies.changed_count,
            self._chains.first,
            self._chains.next,
            self.objects,
            self.changed,
            self.changed_count,
        )
        if self.relabeller is not None:
            self.relabeller.rewrite(self)
        if self._newcomers:
            self._admit()
        if self._copier is not None and self._copier.waiting:
            self._copier.build(self)
        if self.edited:
            self._read_edits()
        if self._leavers:
            self._dismiss()
        grid = self.grid
        per_frame_count = placing.place_objects(
            bodies.values,
            self.objects,
            self.poses,
            self.points,
            self.changed,
            self.changed_count,
            grid.items,
            grid.heads,
            grid.bounds,
            self._scratch,
            self._per_frame,
        )
        for i in range(per_frame_count):
            placement = self.placements[self._per_frame[i]]
            if placement is not None:
                self._place_per_frame(placement)
        if self._leavers:
            self._dismiss()

    def forget_changes(self) -> None:
        """Call once every port has seen the changes."""
        placing.forget_changes(self.objects, self.changed, self.changed_count)
        self.changed_count = 0
        self._rows.recycle()
        if self._removed:
            self._removed = []
        if self._retired_slots:
            bitmaps = self.target.graphics._bitmaps
            for slot in self._retired_slots:
                bitmaps.release(slot)
            self._retired_slots = []

    def mode_number(self, mode: DrawMode) -> int:
        """Return the number by which objects name a draw mode."""
        if mode not in self.modes:
            self.modes.append(mode)
        return self.modes.index(mode)

    def _place_with_drawer(self, drawable: Drawable, body: int) -> Placement:
        drawer_type = self._found_types.get(type(drawable))
        if drawer_type is None:
            drawer_type = self._find_drawer_type(type(drawable))
        drawer = drawer_type(drawable)
        if not hasattr(drawer, "drawable"):
            raise checks.missing_init(drawer)
        placement = Placement(self, drawable, drawer_type, -1, body)
        placement._drawer = drawer
        drawer._placement = placement
        placement.is_per_frame = drawer._has_only_primitives or platform.is_replaced(
            drawer.perform_draw, SceneObject.perform_draw
        )
        return placement

    def _find_drawer_type(self, drawable_type: type[Drawable]) -> type[SceneObject]:
        found = None
        from_plugins = platform.scene_objects().entries
        for base in drawable_type.__mro__:
            if found is None:
                found = self._own_types.get(base) or from_plugins.get(base)
        if found is None:
            raise PluginError(platform.scene_objects()._why_missing(drawable_type))
        self._found_types[drawable_type] = found
        if self._copier is not None:
            self._copier.consider(drawable_type, found)
        return found

    def _grow(self, capacity: int) -> None:
        self.placements += [None] * (capacity - len(self.placements))
        grow(self.objects, capacity * OBJECT_SIZE)
        grow(self.poses, capacity * POSE_SIZE)
        grow(self.changed, capacity)
        grow(self._per_frame, capacity)
        self.grid.reserve(capacity)
        self._builder.reserve(capacity)

    def _mark(self, row: int, change: int) -> None:
        at = row * OBJECT_SIZE + OBJECT_CHANGE
        earlier = self.objects[at]
        if earlier == 0:
            self.changed[self.changed_count] = row
            self.changed_count += 1
        if earlier < change:
            self.objects[at] = change

    def _hand_over(self, items: list[int]) -> IntArray:
        grow(self._handed_over, len(items))
        write_ints(self._handed_over, 0, items)
        return self._handed_over

    def _admit(self) -> None:
        newcomers = self._newcomers
        self._newcomers = []
        chains = self._chains
        chains.reserve(len(self.bodies.awake) - 1, len(self.placements) - 1)
        self.changed_count = joining.admit_objects(
            self._hand_over(newcomers),
            len(newcomers),
            self._births,
            self._plain_settings,
            self.objects,
            self.poses,
            chains.first,
            chains.next,
            chains.previous,
            self.changed,
            self.changed_count,
        )
        self._births += len(newcomers) // joining.NEWCOMER_SIZE

    def _admit_unseen(self) -> None:
        """Take in those added during this sync, which may be leaving too, but show none yet."""
        newcomers = self._newcomers
        self._admit()
        for at in range(0, len(newcomers), joining.NEWCOMER_SIZE):
            self.objects[newcomers[at] * OBJECT_SIZE + IS_SHOWN] = 0
            placement = self.placements[newcomers[at]]
            if placement is not None:
                placement.has_new_settings = True

    def _dismiss(self) -> None:
        if self._newcomers:
            self._admit_unseen()
        leavers = self._leavers
        self._leavers = []
        chains = self._chains
        self.changed_count = joining.dismiss_objects(
            self._hand_over(leavers),
            len(leavers),
            self.objects,
            chains.first,
            chains.next,
            chains.previous,
            self.changed,
            self.changed_count,
        )
        self._rows.retired += leavers

    def _read_edits(self) -> None:
        edited = self.edited
        self.edited = []
        builder = self._builder
        done = 0
        try:
            for placement in edited:
                if placement.row >= 0:
                    drawable = placement.drawable
                    version = drawable._geometry_version
                    if placement.built_version != version:
                        if placement.is_per_frame:
                            self.objects[placement.row * OBJECT_SIZE + IS_PER_FRAME] = 1
                            self._mark(placement.row, POSED)
                            placement.built_version = version
                        elif builder.build(placement):
                            placement.built_version = version
                    if placement.has_new_settings and placement.row >= 0:
                        self._read_settings(placement)
                    if placement.built_version == drawable._geometry_version:
                        placement.is_edited = False
                    else:
                        self.edited.append(placement)
                done += 1
        finally:
            # If a plugin raised, nothing is lost: a game that carries on tries again.
            self.edited += edited[done:]

    def _read_settings(self, placement: Placement) -> None:
        drawable = placement.drawable
        row = placement.row
        mode = drawable._draw_mode
        if mode is None:
            mode = self._usual_mode
            if mode is None:
                mode = platform.draw_modes().get("match_camera")
                self._usual_mode = mode
        at = row * OBJECT_SIZE
        layer = drawable._layer
        if layer != self.objects[at + LAYER]:
            self.layers = self.layers or Layers()
            self.layers.note(layer)
        blend = drawable._blend
        earlier_blend = self.objects[at + OBJECT_BLEND]
        if blend != earlier_blend:
            self.poses[row * POSE_SIZE + BIRTH] += _BLEND_RANKS[blend] - _BLEND_RANKS[earlier_blend]
        alpha = drawable._alpha
        color = drawable._color
        outline = drawable._outline_color
        stroke = drawable._stroke
        if stroke > self.widest_stroke:
            self.widest_stroke = stroke
        settings = [
            1 if drawable._enabled and not placement.is_hidden else 0,
            self.mode_number(mode),
            1 if mode.facing == "upright" else 0,
            color._rgb,
            int(color._alpha * alpha / 255 + 0.5),
            0 if outline is None else outline._rgb,
            -1 if outline is None else int(outline._alpha * alpha / 255 + 0.5),
            stroke,
            1 if drawable._filled else 0,
            SAMPLE_SMOOTH if drawable._smooth else 0,
            1 if drawable._is_shaded else 0,
            1 if drawable._is_static else 0,
            layer,
            blend,
        ]
        write_ints(self.objects, at + IS_SHOWN, settings)
        if not self._has_plain_settings and drawable._is_plain and not placement.is_hidden:
            self._has_plain_settings = True
            write_ints(self._plain_settings, 0, settings)
        drawable._copy_transform(self.poses, row * POSE_SIZE + OFFSET)
        placement.has_new_settings = False
        self._mark(row, POSED)

    def _place_per_frame(self, placement: Placement) -> None:
        drawer = placement.scene_object
        row = placement.row
        placement.version += 1
        box = [_EVERYWHERE] * 3 + [-_EVERYWHERE] * 3
        if drawer.update_world_position() is False:
            placement.edit()
        elif placement.row >= 0:
            corners = drawer.get_positions_for_frustum_check()
            if corners is None:
                box = [-_EVERYWHERE] * 3 + [_EVERYWHERE] * 3
            else:
                for corner in corners:
                    for axis, value in enumerate(to_vec3(corner, "A point")):
                        box[axis] = min(box[axis], value)
                        box[axis + 3] = max(box[axis + 3], value)
        grid = self.grid
        write_floats(grid.bounds, row * BOUNDS_SIZE, box)
        placing.file_object(grid.items, grid.heads, grid.bounds, row)

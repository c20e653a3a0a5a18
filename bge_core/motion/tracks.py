"""The fields that a tween changes: finding them by path, and blending their values."""

from __future__ import annotations

import math
from typing import Any

from bge_core import checks, platform
from bge_core.collision.colliders import Collider
from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadTypeError, BadValueError, NotFoundError
from bge_core.game.entity import GameEntity
from bge_core.math.color import Color
from bge_core.math.live_vec3 import LiveVec3
from bge_core.math.vec3 import Vec3, to_scale, to_vec3
from bge_core.render.cameras.camera import Camera

_AXES = ["x", "y", "z"]
_LOCAL_VECTORS = ["local_position", "local_rotation", "local_scale"]
_SIZES = ["radius", "width", "height", "depth", "outline_width"]


class Track:
    """One field on its way to a goal. This kind holds a number."""

    def __init__(self, holder: Any, name: Any, goal: Any) -> None:
        self.holder = holder
        self.name = name
        self.goal = goal
        self.start = goal
        self.key = (id(holder), name)
        """Equal for tracks that write the same field."""
        self._is_item = isinstance(holder, (dict, list))

    def begin(self) -> None:
        """Take the field's present value as the start."""
        self.start = _read(self.holder, self.name)

    def write(self, amount: float) -> None:
        """Set the field `amount` of the way from the start to the goal."""
        value = self._blend(amount)
        if self._is_item:
            self.holder[self.name] = value
        else:
            platform.set_field(self.holder, self.name, value)

    def _blend(self, amount: float) -> Any:
        return self.goal if amount == 1 else self.start + (self.goal - self.start) * amount


class _AxisTrack(Track):
    """The commonest kind, written without a look-up by name, which is slow on Roku."""

    def __init__(self, vector: Vec3, name: str, goal: float) -> None:
        super().__init__(vector, name, goal)
        self._vector = vector
        self._axis = _AXES.index(name)

    def write(self, amount: float) -> None:
        value = self.goal if amount == 1 else self.start + (self.goal - self.start) * amount
        if self._axis == 0:
            self._vector.x = value
        elif self._axis == 1:
            self._vector.y = value
        else:
            self._vector.z = value


class _LocalTrack(_AxisTrack):
    """An axis of an entity's local vector, which is another vector while it has a parent."""

    def __init__(self, entity: GameEntity, field: str, axis: _AxisTrack) -> None:
        super().__init__(axis._vector, axis.name, axis.goal)
        self.key = (id(entity), f"{field}.{axis.name}")
        self._entity = entity
        self._field = field

    def begin(self) -> None:
        self.start = _read(self._find_vector(), self.name)

    def write(self, amount: float) -> None:
        self._vector = self._find_vector()
        super().write(amount)

    def _find_vector(self) -> Vec3:
        vector: Vec3 = platform.get_field(self._entity, self._field)
        return vector


class _SizeTrack(Track):
    """A size that the engine would refuse, were an easing to swing it below 0."""

    def _blend(self, amount: float) -> Any:
        return max(super()._blend(amount), min(self.goal, 0.0))


class _ColorTrack(Track):
    def _blend(self, amount: float) -> Any:
        return Color.of(self.start).lerp(self.goal, amount)


class _SequenceTrack(Track):
    """A plain Vec3, tuple or list, which may be shared and so is replaced, not changed."""

    def _blend(self, amount: float) -> Any:
        values = list(self.start)
        for index, goal in enumerate(self.goal):
            if goal is not None:
                start = values[index]
                values[index] = goal if amount == 1 else start + (goal - start) * amount
        if isinstance(self.start, Vec3):
            return Vec3(values[0], values[1], values[2])
        return values if isinstance(self.start, list) else tuple(values)


def make_tracks(target: Any, fields: dict[Any, Any]) -> list[Track]:
    """Return the tracks that take a target's fields to their values."""
    if not isinstance(fields, dict):
        raise checks.wrong_kind("A tween's fields", 'a dict such as {"position.x": 100}', fields)
    tracks: list[Track] = []
    for path, goal in fields.items():
        steps = [path]
        if isinstance(path, str) and not (isinstance(target, dict) and path in target):
            steps = path.split(".")
        holder = target
        entity = None
        field = ""
        for index, step in enumerate(steps):
            if step in _LOCAL_VECTORS and isinstance(holder, GameEntity):
                entity = holder
                field = step
            if index < len(steps) - 1:
                holder = _read(holder, _find(holder, step, path))
        for track in _tracks_of(holder, _find(holder, steps[-1], path), goal, repr(path)):
            if entity is not None and isinstance(track, _AxisTrack):
                tracks.append(_LocalTrack(entity, field, track))
            else:
                tracks.append(track)
    return tracks


def _tracks_of(holder: Any, name: Any, goal: Any, label: str) -> list[Track]:
    now = _read(holder, name)
    what = f"The goal for {label}"
    if isinstance(now, (Color, str)):
        Color.of(now)
        return [_ColorTrack(holder, name, Color.of(goal))]
    if isinstance(now, Vec3):
        goals = _axis_goals(str(name), goal, what)
        if not isinstance(now, LiveVec3) and not isinstance(holder, Camera):
            return [_SequenceTrack(holder, name, goals)]
        pairs = [(_AXES[axis], goals[axis]) for axis in range(3)]
        return [_AxisTrack(now, axis, value) for axis, value in pairs if value is not None]
    if isinstance(now, (tuple, list)):
        if not isinstance(goal, (tuple, list, Vec3)) or len(goal) != len(now):
            raise checks.wrong_kind(what, f"{len(now)} numbers", goal)
        for each in now:
            checks.number(f"Each item of {label}", each)
        return [_SequenceTrack(holder, name, [_finite(what, each) for each in goal])]
    if isinstance(now, bool) or not (isinstance(now, (int, float)) or hasattr(now, "__float__")):
        raise BadTypeError(
            f"{label} is {now!r}, which cannot be tweened. "
            "Give it a number, a vector or a colour first."
        )
    if isinstance(holder, Vec3):
        return [_AxisTrack(holder, name, _finite(what, goal))]
    if name in _SIZES and isinstance(holder, (Drawable, Collider)):
        return [_SizeTrack(holder, name, _finite(what, goal))]
    return [Track(holder, name, _finite(what, goal))]


def _axis_goals(name: str, goal: Any, what: str) -> list[float | None]:
    """Return a goal for each axis, or None for one that is to be left alone."""
    if isinstance(goal, (int, float)):
        if name.endswith("rotation"):
            return [None, None, _finite(what, goal)]
        if name.endswith("scale"):
            goal = to_scale(goal)
    to = to_vec3(goal, what)
    return [
        _finite(what, to.x),
        _finite(what, to.y),
        _finite(what, to.z) if len(goal) > 2 else None,
    ]


def _finite(what: str, value: float) -> float:
    if not math.isfinite(checks.number(what, value)):
        raise BadValueError(f"{what} must be finite, not {value}.")
    return value


def _find(holder: Any, step: Any, path: Any) -> Any:
    """Return the key, index or attribute name that a step of a path stands for."""
    remedy = "Check its spelling, and give it a value before tweening it."
    if isinstance(holder, dict):
        if step in holder:
            return step
        remedy = checks.suggestion(str(step), [str(key) for key in holder])
    elif isinstance(holder, list):
        if str(step).isdigit() and int(step) < len(holder):
            return int(step)
        remedy = f"Use an index below {len(holder)}."
    elif isinstance(holder, Color):
        raise BadTypeError(f'Cannot tween {path!r}. Tween the whole colour, or "alpha".')
    elif isinstance(step, str):
        try:
            _read(holder, step)
        except AttributeError:
            match = platform.near_match(step, platform.field_names(holder))
            if match is not None and match != step:
                remedy = f"Did you mean {match!r}?"
        else:
            return step
    raise NotFoundError(f"Cannot tween {path!r}: {type(holder).__name__} has no {step!r}. {remedy}")


def _read(holder: Any, name: Any) -> Any:
    if isinstance(holder, Vec3) and name in _AXES:
        return holder.x if name == "x" else holder.y if name == "y" else holder.z
    return holder[name] if isinstance(holder, (dict, list)) else platform.get_field(holder, name)

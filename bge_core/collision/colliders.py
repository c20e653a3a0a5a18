"""The shapes that entities collide with.

They follow their entity's position. Its rotation and scale play no part, nor does its z for
circles and rectangles.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from bge_core import checks
from bge_core.game.tags import Tags
from bge_core.math.live_vec3 import watched_vector
from bge_core.math.vec3 import Vec3, to_vec3

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from bge_core.collision.contacts import Hit
    from bge_core.collision.shapes import Shape
    from bge_core.collision.table import Collisions
    from bge_core.collision.tiles import TileShapes
    from bge_core.game.entity import GameEntity
    from bge_core.game.record import EntityRecord
    from bge_core.math.vec3 import VectorLike

_OPTION_NAMES = [
    "anchor",
    "collidable_flags",
    "enabled",
    "member_flags",
    "offset",
    "one_way",
    "solid",
    "swept",
    "tags",
]
ALL_FLAGS = 0xFFFFFFFF


class Collider:
    """What all colliders share. Each option is an attribute afterwards."""

    _record: EntityRecord
    _is_round = False
    _is_deep = False

    def __init__(
        self,
        width: float,
        height: float,
        default_anchor: tuple[float, float],
        *,
        offset: VectorLike | None = None,
        anchor: VectorLike | None = None,
        enabled: bool = True,
        member_flags: int = 1,
        collidable_flags: int = 1,
        tags: str | Iterable[str] = (),
        solid: bool = False,
        one_way: bool | None = None,
        swept: bool | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise checks.unknown_option(self, unknown, _OPTION_NAMES)
        self.name = ""
        """The name that it was attached under."""
        self.solid = solid
        """Whether it stops `move_and_slide` and swept colliders."""
        self._one_way = False
        self._shape: Shape | None = None
        self._tiles: TileShapes | None = None
        self._tiles_x = 0.0
        self._tiles_y = 0.0
        self._back = 0.0
        self._front = 0.0
        # These two are set by what needs them, so that other games do not export that code.
        self._find_hit: Callable[[Collider, Collider, list[Collider]], Hit | None] | None = None
        self._enlist: Callable[[Collisions, Collider], None] | None = None
        self._passing: list[Collider] | None = None
        self._serial = 0
        self._age = 0.0
        self._table: Collisions | None = None
        self._row = -1
        self._entity: GameEntity | None = None
        self._rank = 0
        self._is_attached = False
        self._enabled = enabled
        self._width = width
        self._height = height
        self._anchor = default_anchor
        self._offset: Vec3 | None = None
        self._tags: Tags | None = None
        self.member_flags = member_flags
        self.collidable_flags = collidable_flags
        self._reshape()
        if anchor is not None:
            self.anchor = anchor
        if offset is not None:
            self.offset = offset
        if tags:
            self.tags = tags
        # Callers name these two, outside **options, so that export can tell if they are used.
        if one_way is not None:
            self.one_way = one_way
        if swept is not None:
            self.swept = swept

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise checks.uncopyable(self)

    @property
    def entity(self) -> GameEntity | None:
        """The entity that it is, or last was, attached to."""
        return self._entity

    @property
    def offset(self) -> Vec3:
        """Where the anchor is, in units from the entity's position, +y up. Live."""
        if self._offset is None:
            self._offset = watched_vector(self._reshape)
        return self._offset

    @offset.setter
    def offset(self, value: VectorLike) -> None:
        to = to_vec3(value, "offset")
        self.offset.set(to.x, to.y, to.z)

    @property
    def anchor(self) -> tuple[float, float]:
        """The point of its box that sits at the offset: (0, 0) top left, (1, 1) bottom right."""
        return self._anchor

    @anchor.setter
    def anchor(self, value: VectorLike) -> None:
        point = to_vec3(value, "anchor")
        self._anchor = (point.x, point.y)
        self._reshape()

    @property
    def enabled(self) -> bool:
        """Whether it hits, and is hit."""
        return self._enabled

    @enabled.setter
    def enabled(self, value: bool) -> None:
        self._enabled = value
        self._on_edit()

    @property
    def one_way(self) -> bool:
        """Whether it meets only what comes down on it. Setting this also makes it solid."""
        return self._one_way

    @one_way.setter
    def one_way(self, value: bool) -> None:
        from bge_core.collision.overlaps import find_any_hit

        self._one_way = value
        if value:
            self.solid = True
            self._find_hit = find_any_hit
        self._reshape()

    @property
    def swept(self) -> bool:
        """Whether its entity's velocity stops at the first hit on its path, however fast."""
        return self._enlist is not None

    @swept.setter
    def swept(self, value: bool) -> None:
        from bge_core.collision.sweeps import enlist

        self._enlist = enlist if value else None
        self._on_edit()

    @property
    def member_flags(self) -> int:
        """The groups that it belongs to, one for each of 32 bits."""
        return self._member_flags

    @member_flags.setter
    def member_flags(self, value: int) -> None:
        self._member_flags = checks.whole("member_flags", value, 0, ALL_FLAGS)
        self._on_edit()

    @property
    def collidable_flags(self) -> int:
        """The groups that it detects: it hits a collider whose `member_flags` share a bit."""
        return self._collidable_flags

    @collidable_flags.setter
    def collidable_flags(self, value: int) -> None:
        self._collidable_flags = checks.whole("collidable_flags", value, 0, ALL_FLAGS)
        self._on_edit()

    @property
    def tags(self) -> Tags:
        """Labels for your own use."""
        if self._tags is None:
            self._tags = Tags()
        return self._tags

    @tags.setter
    def tags(self, value: str | Iterable[str]) -> None:
        self.tags.replace(value)

    def set_anchor(self, x: float, y: float) -> None:
        """Put this point of its box at the offset: (0, 0) is top left, (1, 1) bottom right."""
        self.anchor = (x, y)

    def _reshape(self) -> None:
        """Work out its box, relative to the entity's position."""
        anchor_x, anchor_y = self._anchor
        left = -anchor_x * self._width
        top = anchor_y * self._height
        middle = 0.0
        if self._offset is not None:
            middle = self._offset.z
            left += self._offset.x
            top += self._offset.y
        self._left: float = left
        self._top: float = top
        self._right: float = left + self._width
        self._bottom: float = top - self._height
        if self._is_deep:
            self._back = middle - self._thickness() / 2
            self._front = middle + self._thickness() / 2
        self._shape = None
        self._on_edit()

    def _thickness(self) -> float:
        """Return its size along z, if it `_is_deep`."""
        return 0.0

    def _on_edit(self) -> None:
        if self._table is not None:
            self._table.write(self)


AnyCollider = TypeVar("AnyCollider", bound=Collider)


class CircleCollider(Collider):
    """A circle of `radius` units, anchored at its centre."""

    _is_round = True

    def __init__(
        self,
        radius: float,
        *,
        one_way: bool | None = None,
        swept: bool | None = None,
        **options: Any,
    ) -> None:
        diameter = 2.0 * checks.size("radius", radius)
        super().__init__(diameter, diameter, (0.5, 0.5), one_way=one_way, swept=swept, **options)

    @property
    def radius(self) -> float:
        """In units."""
        return self._width / 2

    @radius.setter
    def radius(self, value: float) -> None:
        self._width = 2.0 * checks.size("radius", value)
        self._height = self._width
        self._reshape()


class RectangleCollider(Collider):
    """A rectangle with sides along the axes, `width` by `height` units, anchored top left."""

    def __init__(
        self,
        width: float,
        height: float,
        *,
        one_way: bool | None = None,
        swept: bool | None = None,
        **options: Any,
    ) -> None:
        width, height = checks.size("width", width), checks.size("height", height)
        super().__init__(width, height, (0.0, 0.0), one_way=one_way, swept=swept, **options)

    @property
    def width(self) -> float:
        """Units across."""
        return self._width

    @width.setter
    def width(self, value: float) -> None:
        self.set_size(value, self._height)

    @property
    def height(self) -> float:
        """Units down."""
        return self._height

    @height.setter
    def height(self, value: float) -> None:
        self.set_size(self._width, value)

    def set_size(self, width: float, height: float) -> None:
        """Resize it about its anchor, in units."""
        self._width, self._height = checks.size("width", width), checks.size("height", height)
        self._reshape()

"""The settings that every drawable has."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from bge_core import checks, platform
from bge_core.arrays import FloatArray, copy_floats, floats, transfer_floats, write_floats
from bge_core.errors import BadTypeError, BadValueError, StateError
from bge_core.graphics.blends import BLENDS, check_blend
from bge_core.math.color import WHITE, Color
from bge_core.math.live_vec3 import LiveVec3, VectorOwner
from bge_core.math.vec3 import Vec3, to_rotation, to_scale, to_vec3
from bge_core.render.draw_mode import DrawMode

if TYPE_CHECKING:
    from bge_core.game.entity import GameEntity
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike
    from bge_core.render.world.placement import Placement

_OFFSET = 0
_ROTATION = 3
_SCALE = 6
_GATE = 9
_FARTHEST_LAYER = 1000

_UNTRANSFORMED = floats(_GATE + 1)
write_floats(_UNTRANSFORMED, _SCALE, [1.0, 1.0, 1.0])

_OPTION_NAMES = [
    "alpha",
    "anchor",
    "blend",
    "color",
    "draw_mode",
    "enabled",
    "filled",
    "flip_x",
    "flip_y",
    "is_shaded",
    "is_static",
    "layer",
    "offset",
    "outline_color",
    "outline_width",
    "rotation",
    "scale",
    "smooth",
]


class Drawable(VectorOwner):
    """Something to draw at an entity. Each option is a keyword, and an attribute afterwards.

    A subclass adds settings of its own, and calls `invalidate_geometry` when they change.
    It may give an option's default in the class body.
    A `SceneObject` type, registered for the subclass, does the drawing.
    """

    extra_options: ClassVar[tuple[str, ...]] = ()
    """A subclass's own keywords, so that a misspelled one can be recognised."""

    _has_defaults: ClassVar[bool] = True
    _default_color: ClassVar[ColorLike | None] = None
    _default_alpha: ClassVar[float | None] = None
    _default_offset: ClassVar[VectorLike | None] = None
    _default_rotation: ClassVar[float | VectorLike | None] = None
    _default_scale: ClassVar[float | VectorLike | None] = None
    _default_anchor: ClassVar[VectorLike | None] = None
    _default_outline_color: ClassVar[ColorLike | None] = None
    _default_outline_width: ClassVar[float | None] = None
    _default_draw_mode: ClassVar[str | DrawMode | None] = None
    _default_filled: ClassVar[bool] = True
    _default_flip_x: ClassVar[bool] = False
    _default_flip_y: ClassVar[bool] = False
    _default_smooth: ClassVar[bool] = False
    _default_enabled: ClassVar[bool] = True
    _default_is_shaded: ClassVar[bool] = False
    _default_is_static: ClassVar[bool] = False
    _default_layer: ClassVar[int | None] = None
    _default_blend: ClassVar[str | None] = None

    # An instance stores only what differs from these.
    _is_initialised = False
    _is_plain = True  # No setting but those of its geometry has been given.
    _entity: GameEntity | None = None
    _placement: Placement | None = None
    _geometry_version = 0
    _transform = _UNTRANSFORMED
    _vectors: list[LiveVec3] | None = None
    _color = WHITE
    _alpha = 255.0
    _anchor: tuple[float, float] | None = None
    _stretch: tuple[float, float] | None = None
    _outline_color: Color | None = None
    _outline_width = 1.0
    _stroke = 1
    _filled = True
    _flip_x = False
    _flip_y = False
    _smooth = False
    _enabled = True
    _draw_mode: DrawMode | None = None
    _is_shaded = False
    _is_static = False
    _layer = 0
    _blend = 0

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        platform.lift_defaults(cls)

    def __init__(
        self,
        *,
        color: ColorLike | None = None,
        alpha: float | None = None,
        offset: VectorLike | None = None,
        rotation: float | VectorLike | None = None,
        scale: float | VectorLike | None = None,
        anchor: VectorLike | None = None,
        outline_color: ColorLike | None = None,
        outline_width: float | None = None,
        filled: bool | None = None,
        flip_x: bool | None = None,
        flip_y: bool | None = None,
        smooth: bool | None = None,
        enabled: bool | None = None,
        draw_mode: str | DrawMode | None = None,
        is_shaded: bool | None = None,
        is_static: bool | None = None,
        layer: int | None = None,
        blend: str | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            if "position" in unknown:
                raise BadTypeError(
                    f"{type(self).__name__} has no option 'position'. "
                    "Use 'offset', which is measured from its entity's position."
                )
            raise checks.unknown_option(self, unknown, _OPTION_NAMES + list(self.extra_options))
        self._is_initialised = True
        self._placement = None
        self._filled = self._default_filled if filled is None else filled
        self._flip_x = self._default_flip_x if flip_x is None else flip_x
        self._flip_y = self._default_flip_y if flip_y is None else flip_y
        self._smooth = self._default_smooth if smooth is None else smooth
        self._enabled = self._default_enabled if enabled is None else enabled
        self._is_shaded = self._default_is_shaded if is_shaded is None else is_shaded
        self._is_static = self._default_is_static if is_static is None else is_static
        if self._smooth or self._is_shaded or self._is_static or not self._filled:
            self._is_plain = False
        if not self._enabled:
            self._is_plain = False
        if self._has_defaults:
            color = self._default_color if color is None else color
            alpha = self._default_alpha if alpha is None else alpha
            offset = self._default_offset if offset is None else offset
            rotation = self._default_rotation if rotation is None else rotation
            scale = self._default_scale if scale is None else scale
            anchor = self._default_anchor if anchor is None else anchor
            outline_color = self._default_outline_color if outline_color is None else outline_color
            outline_width = self._default_outline_width if outline_width is None else outline_width
            draw_mode = self._default_draw_mode if draw_mode is None else draw_mode
            layer = self._default_layer if layer is None else layer
            blend = self._default_blend if blend is None else blend
        if color is not None:
            self.color = color
        if alpha is not None:
            self.alpha = alpha
        if offset is not None:
            self.offset = offset
        if rotation is not None:
            self.rotation = rotation
        if scale is not None:
            self.scale = scale
        if anchor is not None:
            self.anchor = anchor
        if outline_color is not None:
            self.outline_color = outline_color
        if outline_width is not None:
            self.outline_width = outline_width
        if draw_mode is not None:
            self.draw_mode = draw_mode
        if layer is not None:
            self.layer = layer
        if blend is not None:
            self.blend = blend

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise checks.uncopyable(self)

    @property
    def entity(self) -> GameEntity | None:
        """The entity that it is attached to."""
        return self._entity

    @property
    def color(self) -> Color:
        """The fill, or for an image the tint that multiplies it."""
        return self._color

    @color.setter
    def color(self, value: ColorLike) -> None:
        self._color = Color.of(value)
        self._on_edit()

    @property
    def alpha(self) -> float:
        """Opacity of fill and outline, held to 0 to 255. It multiplies their colours' own."""
        return self._alpha

    @alpha.setter
    def alpha(self, value: float) -> None:
        alpha = checks.number("alpha", value)
        if alpha != alpha:
            raise BadValueError("alpha must be from 0 to 255, not NaN.")
        self._alpha = max(0.0, min(alpha, 255.0))
        self._on_edit()

    @property
    def offset(self) -> Vec3:
        """Where the anchor is, in units from the entity's position, +y up. Live."""
        return self._vector(_OFFSET)

    @offset.setter
    def offset(self, value: VectorLike) -> None:
        self._assign(_OFFSET, to_vec3(value, "offset"))

    @property
    def rotation(self) -> Vec3:
        """Radians about x, then y, then z, around the anchor. A number sets z. Live."""
        return self._vector(_ROTATION)

    @rotation.setter
    def rotation(self, value: float | VectorLike) -> None:
        self._assign(_ROTATION, to_rotation(value))

    @property
    def scale(self) -> Vec3:
        """Factors along its own axes, about the anchor. A number sets all three. Live."""
        return self._vector(_SCALE)

    @scale.setter
    def scale(self, value: float | VectorLike) -> None:
        self._assign(_SCALE, to_scale(value))

    @property
    def anchor(self) -> tuple[float, float] | None:
        """The point of its box that sits at the offset: (0, 0) top left, (1, 1) bottom right.

        None, as for a polygon or line at first, leaves its own origin there.
        """
        return self._anchor

    @anchor.setter
    def anchor(self, value: VectorLike | None) -> None:
        if value is None:
            self._anchor = None
        else:
            point = to_vec3(value, "anchor")
            self._anchor = (point.x, point.y)
        self.invalidate_geometry()

    @property
    def outline_color(self) -> Color | None:
        """The colour of an outline over the fill, or None for no outline."""
        return self._outline_color

    @outline_color.setter
    def outline_color(self, value: ColorLike | None) -> None:
        self._outline_color = None if value is None else Color.of(value)
        self._on_edit()

    @property
    def outline_width(self) -> float:
        """Canvas pixels, whatever the zoom or scale, growing inward. Drawn as a whole number."""
        return self._outline_width

    @outline_width.setter
    def outline_width(self, value: float) -> None:
        self._stroke = checks.stroke(value)
        self._outline_width = value
        self._on_edit()

    @property
    def filled(self) -> bool:
        """Whether the inside is drawn. Unfilled and without an outline, nothing is."""
        return self._filled

    @filled.setter
    def filled(self, value: bool) -> None:
        self._filled = value
        self._on_edit()

    @property
    def flip_x(self) -> bool:
        """Mirrors it left to right: within its box if anchored, or else about its origin."""
        return self._flip_x

    @flip_x.setter
    def flip_x(self, value: bool) -> None:
        if value != self._flip_x:
            self._flip_x = value
            self.invalidate_geometry()

    @property
    def flip_y(self) -> bool:
        """Mirrors it top to bottom: within its box if anchored, or else about its origin."""
        return self._flip_y

    @flip_y.setter
    def flip_y(self, value: bool) -> None:
        if value != self._flip_y:
            self._flip_y = value
            self.invalidate_geometry()

    @property
    def smooth(self) -> bool:
        """Whether texels are blended when it is scaled or turned, instead of staying crisp."""
        return self._smooth

    @smooth.setter
    def smooth(self, value: bool) -> None:
        self._smooth = value
        self._on_edit()

    @property
    def enabled(self) -> bool:
        """Whether it is drawn at all."""
        return self._enabled

    @enabled.setter
    def enabled(self, value: bool) -> None:
        if value != self._enabled:
            self._enabled = value
            self._on_edit()

    @property
    def draw_mode(self) -> str:
        """The name of its draw mode. Set it to a name, or to a `DrawMode` of your own."""
        return "match_camera" if self._draw_mode is None else self._draw_mode.name

    @draw_mode.setter
    def draw_mode(self, value: str | DrawMode) -> None:
        self._draw_mode = value if isinstance(value, DrawMode) else platform.draw_modes().get(value)
        self._on_edit()

    @property
    def is_shaded(self) -> bool:
        """Whether it darkens as it turns away from the viewer, in modes that let it turn."""
        return self._is_shaded

    @is_shaded.setter
    def is_shaded(self, value: bool) -> None:
        self._is_shaded = value
        self._on_edit()

    @property
    def is_static(self) -> bool:
        """A promise that it seldom moves, for which a 3D camera orders its faces exactly."""
        return self._is_static

    @is_static.setter
    def is_static(self, value: bool) -> None:
        self._is_static = value
        self._on_edit()

    @property
    def layer(self) -> int:
        """From -1000 to 1000. A higher layer is drawn over a lower one, at any depth."""
        return self._layer

    @layer.setter
    def layer(self, value: int) -> None:
        self._layer = checks.whole("layer", value, -_FARTHEST_LAYER, _FARTHEST_LAYER)
        self._on_edit()

    @property
    def blend(self) -> str:
        """How it combines with what is under it: "normal", "additive" or "multiply"."""
        return BLENDS[self._blend]

    @blend.setter
    def blend(self, value: str) -> None:
        self._blend = BLENDS.index(check_blend(value))
        self._on_edit()

    def set_anchor(self, x: float, y: float) -> None:
        """Pivot on this point of its box: (0, 0) is top left and (1, 1) bottom right."""
        self.anchor = (x, y)

    def set_size(self, width: float, height: float) -> None:
        """Stretch its box to this many units, before `scale` applies."""
        self._stretch = (checks.size("width", width), checks.size("height", height))
        self.invalidate_geometry()

    def invalidate_geometry(self) -> None:
        """Announce a change of shape, so that it is built again before the next frame."""
        self._geometry_version += 1
        if self._placement is not None:
            self._placement.revisit()

    def is_on_screen(self) -> bool:
        """Whether any port showed it in the last frame."""
        return self._placement is not None and self._placement.is_on_screen()

    def _on_edit(self) -> None:
        self._is_plain = False
        if self._placement is not None:
            self._placement.edit()

    def _on_vector_write(self) -> None:
        self._on_edit()

    def _own_transform(self) -> FloatArray:
        if self._transform is _UNTRANSFORMED:
            self._transform = copy_floats(_UNTRANSFORMED, 0, _GATE + 1)
        return self._transform

    def _vector(self, column: int) -> Vec3:
        if self._vectors is None:
            values = self._own_transform()
            values[_GATE] = 1.0
            self._vectors = [LiveVec3(self, values, at, _GATE) for at in range(0, _GATE, 3)]
        return self._vectors[column // 3]

    def _assign(self, column: int, value: Vec3) -> None:
        write_floats(self._own_transform(), column, [value.x, value.y, value.z])
        self._on_edit()

    def _copy_transform(self, to: FloatArray, at: int) -> None:
        """Write offset, rotation and scale to a table, and listen for their next change."""
        transfer_floats(self._transform, 0, to, at, _GATE)
        self._transform[_GATE] = 1.0

    def _fitting(self) -> list[float]:
        """Return the scene's columns from HAS_ANCHOR to FLIP."""
        anchor_x, anchor_y = self._anchor or (0.0, 0.0)
        width, height = self._stretch or (-1.0, -1.0)
        return [
            0.0 if self._anchor is None else 1.0,
            anchor_x,
            anchor_y,
            width,
            height,
            -1.0 if self._flip_x else 1.0,
            -1.0 if self._flip_y else 1.0,
        ]


AnyDrawable = TypeVar("AnyDrawable", bound=Drawable)


def check_unattached(drawable: Drawable) -> None:
    """Raise unless this is a properly made drawable that nothing holds yet."""
    if not isinstance(drawable, Drawable):
        raise checks.wrong_kind("A drawable", "a Drawable", drawable)
    if not drawable._is_initialised:
        raise checks.missing_init(drawable)
    if drawable._entity is not None or drawable._placement is not None:
        raise StateError(
            f"This {type(drawable).__name__} is already attached. Make one for each entity."
        )

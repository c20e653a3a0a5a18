"""Ground, seen in perspective."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, ClassVar

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadValueError
from bge_core.graphics.graphics import check_image
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.color import ColorLike


class DrawablePlane(Drawable):
    """Level ground, centred on its entity: one texel a unit, with the image's top toward -z.

    It ends where the image does, unless it is `tiled`. Without an image it is an endless
    sheet of `color`. A 2D camera sees it edge on, and shows nothing.
    """

    extra_options: ClassVar[tuple[str, ...]] = ("tiled", "fog_color", "fog_start", "fog_end")

    def __init__(
        self,
        image: Bitmap | Region | None = None,
        *,
        tiled: bool = False,
        fog_color: ColorLike | None = None,
        fog_start: float = 0.0,
        fog_end: float = 1000.0,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.image = image
        self.tiled = tiled
        self.fog_color = fog_color
        self.fog_start = fog_start
        self.fog_end = fog_end

    @property
    def image(self) -> Bitmap | Region | None:
        """What the ground shows, or None for plain `color`."""
        return self._image

    @image.setter
    def image(self, value: Bitmap | Region | None) -> None:
        if value is not None:
            check_image(value)
        self._image = value
        self.invalidate_geometry()

    @property
    def tiled(self) -> bool:
        """Whether the image repeats without end."""
        return self._tiled

    @tiled.setter
    def tiled(self, value: bool) -> None:
        self._tiled = value
        self.invalidate_geometry()

    @property
    def width(self) -> float:
        """Units that the image covers along x, before `scale`; 0 without one."""
        if self._image is None:
            return 0.0
        return self._image.width if self._stretch is None else self._stretch[0]

    @property
    def height(self) -> float:
        """Units that the image covers along z, before `scale`; 0 without one."""
        if self._image is None:
            return 0.0
        return self._image.height if self._stretch is None else self._stretch[1]

    @property
    def fog_color(self) -> Color | None:
        """The colour that it fades to with distance, or None for no fog."""
        return self._fog_color

    @fog_color.setter
    def fog_color(self, value: ColorLike | None) -> None:
        self._fog_color = None if value is None else Color.of(value)
        self.invalidate_geometry()

    @property
    def fog_start(self) -> float:
        """Units ahead of the camera at which the fog begins."""
        return self._fog_start

    @fog_start.setter
    def fog_start(self, value: float) -> None:
        self._fog_start = _distance("fog_start", value)
        self.invalidate_geometry()

    @property
    def fog_end(self) -> float:
        """Units ahead of the camera from which there is only fog."""
        return self._fog_end

    @fog_end.setter
    def fog_end(self, value: float) -> None:
        self._fog_end = _distance("fog_end", value)
        self.invalidate_geometry()


def _distance(what: str, value: float) -> float:
    distance = checks.number(what, value)
    if not 0 <= distance < math.inf:
        raise BadValueError(
            f"{what} must be a finite distance of 0 or more, not {value}. "
            "For no fog, set fog_color to None."
        )
    return distance

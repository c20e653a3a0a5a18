"""Backdrops that scroll at their own speed."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, ClassVar

from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadValueError
from bge_core.graphics.graphics import check_image
from bge_core.math.vec3 import to_vec3

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.vec3 import VectorLike


class DrawableParallaxLayer(Drawable):
    """An image that scrolls by a share of the camera's movement, and may repeat.

    Under a 3D camera it is a sky: it stands on the horizon, and scrolls as the camera turns.
    `anchor`, `rotation`, `color` and `draw_mode` do not apply.
    """

    extra_options: ClassVar[tuple[str, ...]] = ("parallax_factor", "repeat_x", "repeat_y")

    def __init__(
        self,
        image: Bitmap | Region,
        *,
        parallax_factor: float | VectorLike = 1.0,
        repeat_x: bool = True,
        repeat_y: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.image = image
        self.parallax_factor = parallax_factor
        self.repeat_x = repeat_x
        self.repeat_y = repeat_y

    @property
    def image(self) -> Bitmap | Region:
        """One tile of the layer."""
        return self._image

    @image.setter
    def image(self, value: Bitmap | Region) -> None:
        check_image(value)
        self._image = value
        self.invalidate_geometry()

    @property
    def width(self) -> float:
        """Units across one tile, before `scale`."""
        return self._image.width if self._stretch is None else self._stretch[0]

    @property
    def height(self) -> float:
        """Units down one tile, before `scale`."""
        return self._image.height if self._stretch is None else self._stretch[1]

    @property
    def parallax_factor(self) -> tuple[float, float]:
        """For x and y: 0 sticks to the screen, and 1 to the world. A number sets both."""
        return self._factor

    @parallax_factor.setter
    def parallax_factor(self, value: float | VectorLike) -> None:
        pair = (value, value) if isinstance(value, (int, float)) else value
        factor = to_vec3(pair, "parallax_factor")
        if not (math.isfinite(factor.x) and math.isfinite(factor.y)):
            raise BadValueError(
                f"parallax_factor must be finite, not {value}. "
                "0 sticks to the screen, and 1 to the world."
            )
        self._factor = (factor.x, factor.y)
        self.invalidate_geometry()

    @property
    def repeat_x(self) -> bool:
        """Whether tiles fill the view from side to side."""
        return self._repeat_x

    @repeat_x.setter
    def repeat_x(self, value: bool) -> None:
        self._repeat_x = value
        self.invalidate_geometry()

    @property
    def repeat_y(self) -> bool:
        """Whether tiles fill the view from top to bottom."""
        return self._repeat_y

    @repeat_y.setter
    def repeat_y(self, value: bool) -> None:
        self._repeat_y = value
        self.invalidate_geometry()

"""Images."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.drawables.drawable import Drawable
from bge_core.graphics.graphics import check_image

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region


class DrawableImage(Drawable):
    """A bitmap or a region of one, one texel a unit, anchored at its top left."""

    _anchor: tuple[float, float] | None = (0.0, 0.0)

    def __init__(self, image: Bitmap | Region, **options: Any) -> None:
        super().__init__(**options)
        check_image(image)
        self._image = image

    @property
    def image(self) -> Bitmap | Region:
        """What is shown. The anchor applies afresh to each one that is set."""
        return self._image

    @image.setter
    def image(self, value: Bitmap | Region) -> None:
        if value is not self._image:
            check_image(value)
            self._image = value
            self.invalidate_geometry()

    @property
    def width(self) -> float:
        """Units across, before `scale`."""
        return self._image.width if self._stretch is None else self._stretch[0]

    @property
    def height(self) -> float:
        """Units down, before `scale`."""
        return self._image.height if self._stretch is None else self._stretch[1]

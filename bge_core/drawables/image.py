"""Images."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.drawables.drawable import Drawable
from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.graphics import check_image

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Region

_TOP_LEFT = (0.0, 0.0)


class DrawableImage(Drawable):
    """A bitmap or a region of one, one texel a unit, held at its pivot or else its top left."""

    _anchor: tuple[float, float] | None = _TOP_LEFT
    _is_pivoted = False

    def __init__(self, image: Bitmap | Region, **options: Any) -> None:
        if options or type(self) is not DrawableImage:
            super().__init__(**options)
        else:
            # With no options and no subclass's defaults, this is all that the base would do.
            self._is_initialised = True
            # CPython finds an instance's own fields several times as fast as its class's.
            self._is_plain = True
            self._entity = self._placement = self._stretch = None
            self._flip_x = self._flip_y = self._is_pivoted = False
            self._geometry_version = 0
            self._anchor = _TOP_LEFT
        self._take(image)

    @property
    def image(self) -> Bitmap | Region:
        """What is shown. The anchor applies afresh to each one that is set."""
        return self._image

    @image.setter
    def image(self, value: Bitmap | Region) -> None:
        if value is not self._image:
            self._take(value)
            self.invalidate_geometry()

    @property
    def width(self) -> float:
        """Units across, before `scale`."""
        return self._image.width if self._stretch is None else self._stretch[0]

    @property
    def height(self) -> float:
        """Units down, before `scale`."""
        return self._image.height if self._stretch is None else self._stretch[1]

    def _take(self, image: Bitmap | Region) -> None:
        if not isinstance(image, Bitmap):
            check_image(image)
        self._image = image
        # A pivot is the picture's own origin, so it displaces the default anchor, and no other.
        if image.pivot is not None:
            if self._anchor is _TOP_LEFT:
                self._anchor = None
                self._is_pivoted = True
        elif self._is_pivoted and self._anchor is None:
            self._anchor = _TOP_LEFT

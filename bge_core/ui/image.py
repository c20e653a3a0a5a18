"""A picture in an interface."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.graphics.graphics import check_image
from bge_core.math.color import WHITE, Color
from bge_core.ui.widget import Widget

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.color import ColorLike
    from bge_core.ui.painter import WidgetPainter


class ImageWidget(Widget):
    """Shows a bitmap or a region, whole, centred and in proportion.

    Given only a `width` or only a `height`, it takes the other from the picture's shape.
    """

    def __init__(
        self,
        image: Bitmap | Region,
        *,
        color: ColorLike = WHITE,
        smooth: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.image = image
        self.color = color
        self.smooth = smooth

    @property
    def image(self) -> Bitmap | Region:
        """The picture."""
        return self._image

    @image.setter
    def image(self, value: Bitmap | Region) -> None:
        check_image(value)
        self._image = value
        self.invalidate()

    @property
    def color(self) -> ColorLike:
        """Its tint and opacity."""
        return self._color

    @color.setter
    def color(self, value: ColorLike) -> None:
        self._color = Color.of(value)
        self.invalidate()

    @property
    def smooth(self) -> bool:
        """Whether it is filtered when scaled."""
        return self._smooth

    @smooth.setter
    def smooth(self, value: bool) -> None:
        self._smooth = bool(value)
        self.invalidate()

    def get_value(self) -> Bitmap | Region:
        """Return the picture."""
        return self._image

    def measure(self, max_width: int) -> tuple[float, float]:
        """Return the picture's size, scaled to whichever side is fixed."""
        image = self._image
        scale = 1.0
        if isinstance(self._width, int):
            scale = max_width / image.width
        elif isinstance(self._height, int):
            scale = max(0, self._height - self._inset.down) / image.height
        return image.width * scale, image.height * scale

    def draw(self, painter: WidgetPainter) -> None:
        """Draw the picture as large as fits."""
        image = self._image
        inset = self._inset
        width = painter.width - inset.across
        height = painter.height - inset.down
        scale = min(width / image.width, height / image.height)
        if scale > 0:
            x = inset.left + (width - round(image.width * scale)) // 2
            y = inset.top + (height - round(image.height * scale)) // 2
            painter.draw_image(image, x, y, color=self._color, scale=scale, smooth=self._smooth)

    def _option_names(self) -> str:
        return super()._option_names() + " color smooth"

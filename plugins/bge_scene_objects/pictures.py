"""Scene objects that show a bitmap."""

from __future__ import annotations

from bge_core import DrawableImage, DrawableText, Geometry, SceneObject


class SceneObjectImage(SceneObject):
    """Draws a `DrawableImage`."""

    drawable: DrawableImage

    shows_plain_image = True
    """Lets the engine copy one image's geometry to the next. A subclass does not inherit it."""

    def build_geometry(self, geometry: Geometry) -> None:
        image = self.drawable.image
        pivot = image.pivot
        if pivot is None:
            geometry.add_image(image)
        else:
            geometry.add_image(image, -pivot[0] * image.width, pivot[1] * image.height)


class SceneObjectText(SceneObject):
    """Draws a `DrawableText`, as an image that is made again only when the text changes."""

    drawable: DrawableText

    shows_plain_text = True
    """Lets the engine change the text without `build_geometry`. A subclass does not inherit it."""

    def build_geometry(self, geometry: Geometry) -> None:
        block = self.drawable.block
        if block.width > 0:
            bitmap = block.bitmap(geometry.graphics)
            geometry.add_image(bitmap, -block.margin, block.margin, is_framed=True)
            geometry.add_frame(0.0, 0.0, block.width, block.height)

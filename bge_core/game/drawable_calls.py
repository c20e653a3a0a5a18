"""An entity's calls for its drawables."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.animated_image import AnimatedImage
from bge_core.drawables.drawable import check_unattached
from bge_core.drawables.image import DrawableImage
from bge_core.drawables.model import DrawableModel
from bge_core.drawables.parallax import DrawableParallaxLayer
from bge_core.drawables.particles import DrawableParticles
from bge_core.drawables.plane import DrawablePlane
from bge_core.drawables.shapes import (
    DrawableCircle,
    DrawableLine,
    DrawablePolygon,
    DrawableRectangle,
    DrawableSphere,
)
from bge_core.drawables.sprite import Sprite
from bge_core.drawables.text import DrawableText
from bge_core.game.record_holder import RecordHolder, check_name, not_attached, record_of
from bge_core.tiles.drawable import DrawableTileMap

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.drawables.drawable import AnyDrawable, Drawable
    from bge_core.graphics.atlas import Atlas
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.graphics.mesh import Mesh
    from bge_core.math.vec3 import VectorLike
    from bge_core.tiles.tile_map import TileMap


class DrawableCalls(RecordHolder):
    """Part of `GameEntity`. `options` are those of `Drawable`."""

    def add_drawable(self, name: str, drawable: AnyDrawable) -> AnyDrawable:
        """Attach a drawable under a name that none of its others has, and return it."""
        record = self._engine_record
        if record is None:
            raise checks.missing_init(self)
        if name in record.drawables or not isinstance(name, str):
            check_name(record, "drawable", name, name in record.drawables)
        check_unattached(drawable)
        record.attach_drawable(self, name, drawable)
        if isinstance(drawable, DrawableTileMap):
            drawable._attach_layers()
        return drawable

    def add_rectangle(
        self, name: str, width: float, height: float, **options: Any
    ) -> DrawableRectangle:
        """Attach a rectangle, in units, with its top left at the entity unless anchored."""
        return self.add_drawable(name, DrawableRectangle(width, height, **options))

    def add_circle(self, name: str, radius: float, **options: Any) -> DrawableCircle:
        """Attach a circle, in units, with its centre at the entity unless anchored."""
        return self.add_drawable(name, DrawableCircle(radius, **options))

    def add_polygon(
        self, name: str, points: Iterable[VectorLike], **options: Any
    ) -> DrawablePolygon:
        """Attach a polygon whose points are in units from the entity, +y up."""
        return self.add_drawable(name, DrawablePolygon(points, **options))

    def add_line(
        self, name: str, start: VectorLike, end: VectorLike, **options: Any
    ) -> DrawableLine:
        """Attach a line whose ends are in units from the entity, +y up."""
        return self.add_drawable(name, DrawableLine(start, end, **options))

    def add_text(self, name: str, text: object, **options: Any) -> DrawableText:
        """Attach text, which also takes `font`, `size` (pixels) and `alignment`."""
        return self.add_drawable(name, DrawableText(text, **options))

    def add_image(self, name: str, image: Bitmap | Region, **options: Any) -> DrawableImage:
        """Attach an image, one texel a unit, with its top left at the entity unless anchored."""
        # Passing on even no options makes two dicts.
        drawable = DrawableImage(image, **options) if options else DrawableImage(image)
        return self.add_drawable(name, drawable)

    def add_sprite(
        self,
        name: str,
        source: Bitmap | Region | Atlas | Iterable[Bitmap | Region],
        cell_width: int | None = None,
        cell_height: int | None = None,
        **options: Any,
    ) -> Sprite:
        """Attach a sprite: of a sheet with cells of this many pixels, an atlas, or a list."""
        return self.add_drawable(name, Sprite(source, cell_width, cell_height, **options))

    def add_animated_image(
        self,
        name: str,
        images: Iterable[Bitmap | Region],
        animation_duration: float = 0.0,
        **options: Any,
    ) -> AnimatedImage:
        """Attach pictures that show in turn, over this many seconds in all."""
        return self.add_drawable(name, AnimatedImage(images, animation_duration, **options))

    def add_sphere(self, name: str, radius: float, **options: Any) -> DrawableSphere:
        """Attach a ball, in units, with its centre at the entity. It looks round from all sides."""
        return self.add_drawable(name, DrawableSphere(radius, **options))

    def add_model(self, name: str, mesh: Mesh, **options: Any) -> DrawableModel:
        """Attach a mesh, with its origin at the entity."""
        return self.add_drawable(name, DrawableModel(mesh, **options))

    def add_plane(
        self, name: str, image: Bitmap | Region | None = None, **options: Any
    ) -> DrawablePlane:
        """Attach level ground, centred on the entity: one texel a unit, its top toward -z."""
        return self.add_drawable(name, DrawablePlane(image, **options))

    def add_parallax_layer(
        self, name: str, image: Bitmap | Region, **options: Any
    ) -> DrawableParallaxLayer:
        """Attach a backdrop that follows the camera's movement by `parallax_factor`."""
        return self.add_drawable(name, DrawableParallaxLayer(image, **options))

    def add_particles(self, name: str, shape: str, **options: Any) -> DrawableParticles:
        """Attach an emitter of "line", "rectangle" or "image" particles. It begins stopped."""
        return self.add_drawable(name, DrawableParticles(shape, **options))

    def add_tile_map(
        self, name: str, map: TileMap, *, layer_z: dict[str, float] | None = None, **options: Any
    ) -> DrawableTileMap:
        """Attach a map, with its picture's top left at the entity. `layer_z` lifts named layers."""
        drawable = DrawableTileMap(map, **options)
        for layer in layer_z or {}:
            map.find_layers(layer)
        self.add_drawable(name, drawable)
        for layer, z in (layer_z or {}).items():
            drawable.set_layer_z(layer, z)
        return drawable

    def get_drawable(self, name: str) -> Drawable:
        """Return the drawable attached under a name."""
        drawables = record_of(self).drawables
        if name not in drawables:
            raise not_attached(record_of(self), "drawable", name, list(drawables))
        return drawables[name]

    def remove_drawable(self, name: str) -> None:
        """Detach the drawable with this name."""
        drawable = self.get_drawable(name)
        if isinstance(drawable, DrawableTileMap):
            drawable._detach_layers()
        record_of(self).detach_drawable(name)

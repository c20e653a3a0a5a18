"""How a render operation's mesh is painted."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.graphics.blends import check_blend
from bge_core.graphics.graphics import check_image
from bge_core.math.color import WHITE, Color

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.color import ColorLike

_SAMPLINGS = ["nearest", "smooth"]


class Material:
    """A colour, a texture, a sampling and a blend. Each is a keyword, and an attribute after."""

    __slots__ = ("_blend", "_color", "_sampling", "_texture")

    def __init__(
        self,
        color: ColorLike = WHITE,
        *,
        texture: Bitmap | Region | None = None,
        sampling: str = "nearest",
        blend: str = "normal",
    ) -> None:
        self.color = color
        self.texture = texture
        self.sampling = sampling
        self.blend = blend

    def __repr__(self) -> str:
        return f"<Material {self._color!r} {self._texture!r} {self._sampling} {self._blend}>"

    @property
    def color(self) -> Color:
        """The fill, or the tint that multiplies a texture. Its alpha is the opacity."""
        return self._color

    @color.setter
    def color(self, value: ColorLike) -> None:
        self._color = Color.of(value)

    @property
    def texture(self) -> Bitmap | Region | None:
        """The picture on the mesh, or None for flat colour."""
        return self._texture

    @texture.setter
    def texture(self, value: Bitmap | Region | None) -> None:
        if value is not None:
            check_image(value)
        self._texture = value

    @property
    def sampling(self) -> str:
        """How the texture is read: "nearest" keeps texels crisp, and "smooth" blends them."""
        return self._sampling

    @sampling.setter
    def sampling(self, value: str) -> None:
        self._sampling = checks.choice("sampling", value, _SAMPLINGS)

    @property
    def blend(self) -> str:
        """How it combines with what is under it: "normal", "additive" or "multiply"."""
        return self._blend

    @blend.setter
    def blend(self, value: str) -> None:
        self._blend = check_blend(value)

    def copy(self) -> Material:
        """Return a material that is the same, and can be changed apart from this one."""
        return Material(
            self._color, texture=self._texture, sampling=self._sampling, blend=self._blend
        )

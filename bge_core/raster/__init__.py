"""The software compositor: draw lists to pixels, with compiled kernels. Desktop only."""

from bge_core.raster.bitmap import SoftwareBitmap
from bge_core.raster.blending import premultiply, unpremultiply
from bge_core.raster.compositor import SoftwareCompositor

__all__ = ["SoftwareBitmap", "SoftwareCompositor", "premultiply", "unpremultiply"]

"""What the model readers share: the data that they fill, and the checks on what they read."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from bge_core import AssetError, MissingAssetError, find_beside, limits
from bge_core.decoding import check_count

Rgba = tuple[int, int, int, int]

_MOST_WARNINGS = 100
_SIMPLIFY = "Simplify it."


@dataclass
class ModelData:
    """The entries of the dict that a model loader returns. `Loader.load` describes them."""

    vertices: list[Sequence[float]] = field(default_factory=list)
    faces: list[Sequence[int]] = field(default_factory=list)
    colors: list[Rgba | None] = field(default_factory=list)
    textures: list[int | None] = field(default_factory=list)
    texture_points: list[Sequence[Sequence[float]] | None] = field(default_factory=list)
    images: list[Path | tuple[int, int, bytes]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add_face(
        self,
        corners: Sequence[int],
        color: Rgba | None = None,
        texture: int | None = None,
        texture_points: Sequence[Sequence[float]] | None = None,
    ) -> None:
        """Add a face by its indexes in `vertices`. `texture` is an index in `images`."""
        self.faces.append(corners)
        self.colors.append(color)
        self.textures.append(texture)
        self.texture_points.append(texture_points)

    def warn(self, message: str) -> None:
        """Note a flaw that does not stop the model from loading, once."""
        if len(self.warnings) < _MOST_WARNINGS and message not in self.warnings:
            self.warnings.append(message)

    def find_file(self, folder: Path, name: str) -> Path | None:
        """Find a file that a model names, perhaps as its author's machine knew it."""
        try:
            return find_beside(folder / "model", name.strip('"'))
        except AssetError as error:
            if not isinstance(error, MissingAssetError):
                self.warn(str(error))
            return None

    def add_image_file(self, folder: Path, name: str) -> int | None:
        """Return a texture's index in `images`, or warn that it is missing."""
        file = self.find_file(folder, name)
        if file is None:
            self.warn(f"Its texture {name} is missing. Put it in {folder}.")
            return None
        if file not in self.images:
            self.images.append(file)
        return self.images.index(file)


def check_size(vertices: int, triangles: int) -> None:
    """Refuse a model that is known to have at least this many of each."""
    check_count(triangles, "or more triangles", limits.MOST_TRIANGLES, _SIMPLIFY)
    check_count(vertices, "or more vertices", limits.MOST_VERTICES, _SIMPLIFY)


def check_corners(count: int, owner: str) -> None:
    """Refuse a face with too many corners."""
    check_count(count, "corners", limits.MOST_CORNERS, "Export it as triangles.", owner)


def mean_color(colors: Sequence[Sequence[float]]) -> Rgba:
    """Return the mean, from 0 to 255, of RGB or RGBA colours whose channels run from 0 to 1."""
    means = [sum(channel) / len(colors) for channel in zip(*colors, strict=False)]
    red, green, blue, alpha = (round(255 * max(0, min(each, 1))) for each in [*means, 1][:4])
    return red, green, blue, alpha


def numbers(words: Sequence[str], least: int) -> list[float]:
    """Return words as finite numbers. Raises ValueError, with a sentence for the user."""
    try:
        values = [float(word) for word in words]
    except ValueError:
        values = []
    if len(values) < least or not all(map(math.isfinite, values)):
        raise ValueError(
            f"It needs {least} or more numbers such as -1.5, not {' '.join(words)[:80]!r}."
        )
    return values


def bad_line(number: int, error: ValueError) -> AssetError:
    """Return the error for a line, counted from 1."""
    return AssetError(f"Line {number} is wrong. {error} Correct it, or export the model again.")

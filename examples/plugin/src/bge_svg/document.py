"""Writes a picture as SVG."""

import base64
import io
from itertools import groupby

import numpy as np
from PIL import Image

from bge_core.graphics import draw_list as dl
from bge_svg import raster
from bge_svg.picture import Picture
from bge_svg.shapes import Box, Floats, Pixels, Shape

_BLENDS = {dl.BLEND_ADD: "plus-lighter", dl.BLEND_MULTIPLY: "multiply"}
# Viewers work in single precision, which loses pixels beyond this.
_FARTHEST = 1e5


def to_svg(picture: Picture) -> str:
    """Return a document that needs no other file, with one unit to a pixel."""
    width, height = picture.width, picture.height
    writer = _Writer()
    lines = [] if picture.backdrop is None else [writer.image(picture.backdrop, 0, 0)]
    for clip, shapes in groupby(picture.shapes, lambda shape: shape.clip):
        port = None if clip == (0, 0, width, height) else clip
        lines += filter(None, (writer.element(shape, port) for shape in shapes))
    definitions = [f'<{tag} id="{name}" {rest}' for (tag, rest), name in writer.names.items()]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" shape-rendering="crispEdges">'
    )
    return "\n".join([opening, "<defs>", *definitions, "</defs>", *lines, "</svg>\n"])


class _Writer:
    """Makes elements, and keeps one definition of each image and clip that they refer to."""

    def __init__(self) -> None:
        self.names: dict[tuple[str, str], str] = {}

    def element(self, shape: Shape, port: Box | None) -> str:
        fill = f'fill="#{shape.rgb:06x}" fill-opacity="{shape.alpha / 255:.4g}"'
        if shape.operation == dl.OP_CLEAR:
            return f"<rect {_box(shape.clip)} {fill}/>"
        is_near = np.abs(shape.vertices[:, :2]).max() < _FARTHEST
        points = " ".join(f"{x:.3f},{y:.3f}" for x, y in shape.vertices[:, :2])
        if is_near and shape.texels is None:
            body = f'<polygon points="{points}" {fill}/>'
        elif is_near and shape.texels is not None and (matrix := _affine(shape, shape.texels)):
            is_smooth = bool(shape.sampling & dl.SAMPLE_SMOOTH)
            image = self._define_image(shape.texels * shape.color, is_smooth)
            outline = self._clip(f'<polygon points="{points}"/>')
            body = f'<g {outline}><use href="#{image}" transform="matrix({matrix})"/></g>'
        else:
            body = self._patch(shape)
        # On one group for each shape: inside a clipped group, it would have nothing to blend with.
        group = [] if port is None else [self._clip(f"<rect {_box(port)}/>")]
        if shape.blend in _BLENDS:
            group.append(f'style="mix-blend-mode:{_BLENDS[shape.blend]}"')
        return f"<g {' '.join(group)}>{body}</g>" if group and body else body

    def image(self, pixels: Pixels, x: int, y: int) -> str:
        return f'<use href="#{self._define_image(pixels, False)}" x="{x}" y="{y}"/>'

    def _patch(self, shape: Shape) -> str:
        """Embed the finished pixels of a shape that SVG cannot describe, as in perspective."""
        pieces = [piece for piece in raster.fragments(shape) if len(piece[0])]
        if not pieces:
            return ""
        rows, columns = (np.concatenate([piece[axis] for piece in pieces]) for axis in (0, 1))
        top, left = rows.min(), columns.min()
        pixels = np.zeros((rows.max() - top + 1, columns.max() - left + 1, 4), np.float32)
        for ys, xs, colors in pieces:
            pixels[ys - top, xs - left] = colors
        return self.image(pixels, left, top)

    def _define_image(self, pixels: Pixels, is_smooth: bool) -> str:
        file = io.BytesIO()
        Image.fromarray(raster.straight(pixels)).save(file, "PNG", compress_level=3)
        data = base64.b64encode(file.getvalue()).decode()
        size = f'width="{pixels.shape[1]}" height="{pixels.shape[0]}"'
        style = "" if is_smooth else 'style="image-rendering:pixelated" '
        return self._define("image", f'{size} {style}href="data:image/png;base64,{data}"/>')

    def _clip(self, outline: str) -> str:
        name = self._define("clipPath", f">{outline}</clipPath>")
        return f'clip-path="url(#{name})"'

    def _define(self, tag: str, rest: str) -> str:
        return self.names.setdefault((tag, rest), f"d{len(self.names)}")


def _affine(shape: Shape, texels: Pixels) -> str | None:
    """Return the SVG matrix that puts the texels where the fan has them, if there is one."""
    vertices = shape.vertices
    uv: Floats = vertices[:, [dl.U, dl.V]]
    is_flat = (vertices[:, dl.INVERSE_W] == vertices[0, dl.INVERSE_W]).all()
    if not (is_flat and ((uv > -1e-9) & (uv < 1 + 1e-9)).all()):
        return None
    source = np.column_stack([uv * texels.shape[1::-1], np.ones(len(uv))])
    matrix, _, rank, _ = np.linalg.lstsq(source, vertices[:, :2])
    if rank < 3 or np.abs(source @ matrix - vertices[:, :2]).max() > 0.01:
        return None
    return " ".join(f"{value:.7g}" for value in matrix.round(9).flat)


def _box(box: Box) -> str:
    left, top, right, bottom = box
    return f'x="{left}" y="{top}" width="{right - left}" height="{bottom - top}"'

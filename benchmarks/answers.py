"""What each scene should come to after some frames, worked out without the engine."""

import math
from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from benchmarks import labels
from benchmarks.scenes import (
    BACKGROUND,
    HEIGHT,
    WIDTH,
    movers,
    sprite_image,
)
from benchmarks.scenes_3d import FOCAL, Surfaces, Torus

# Pillow turns images in fixed point, so a pixel on the edge of two texels may take the other.
STRAY_PIXELS_WHEN_TURNED = WIDTH * HEIGHT // 1000
# Of 255, between two rasterisers' blurred text.
MOST_TEXT_DIFFERENCE = 30
# Room for layers that hang over the canvas's edge.
MARGIN = 128

Layer = tuple[Image.Image, int, int]


class WrongAnswerError(Exception):
    """The engine's frame is not the scene's."""


def positions(count: int, frames: int, shift: float = 0) -> np.ndarray:
    start = movers(count)
    return (start[:, :2] + shift + start[:, 2:] * frames) % (WIDTH, HEIGHT)


def check_sprites(drawn: Image.Image, corners: np.ndarray, size: int) -> None:
    """Check every pixel of upright sprites, given their top left corners."""
    image = sprite_image(size)
    # A pixel is covered when its centre is.
    layers = ((image, x, y) for x, y in np.ceil(corners - 0.5).astype(int).tolist())
    _check_layers(drawn, layers, 0)


def check_spinners(drawn: Image.Image, count: int, size: int, frames: int) -> None:
    # Every sprite brings texel edges of its own. The allowance is for a thousand.
    stray_pixels = STRAY_PIXELS_WHEN_TURNED * count // 1000
    _check_layers(drawn, _spinner_layers(count, size, frames), stray_pixels)


def check_surfaces(drawn: Image.Image, scene: Surfaces, frames: int) -> None:
    """Check the picture of a scene that has not stepped yet."""
    for _ in range(frames - 1):
        scene.step()
    image = Image.fromarray(np.tile(scene.image, (9, 9, 1))) if scene.plane else scene.image
    layers = (
        (image.transform(tuple(size), Image.Transform.PERSPECTIVE, m.ravel()[:8].tolist()), x, y)
        for (x, y), size, m in scene.patches()
    )
    _check_layers(drawn, layers, STRAY_PIXELS_WHEN_TURNED)


def check_torus(drawn: Image.Image, torus: Torus, frames: int) -> None:
    """Check a lattice of pixels against the nearest triangle that holds each one's centre."""
    corners, colors = _torus_faces(torus, frames)
    edges = np.roll(corners, -1, 1) - corners
    pixels, wrong, checked = np.asarray(drawn, int)[..., :3], 0, 0
    for y in range(0, HEIGHT, 13):
        for x in range(0, WIDTH, 13):
            sides = edges[..., 0] * (y + 0.5 - corners[..., 1])
            sides -= edges[..., 1] * (x + 0.5 - corners[..., 0])
            hits = np.flatnonzero((sides >= 0).all(1) | (sides <= 0).all(1))
            expected = colors[hits[-1], :3] if len(hits) else BACKGROUND[:3]
            wrong += abs(pixels[y, x] - expected).max() > 2
            checked += 1
    # Ordering whole faces can differ from true depth where they graze.
    if wrong > checked // 500:
        raise WrongAnswerError(f"{wrong} of {checked} pixels show the wrong face or shade.")


def check_labels(drawn: Image.Image, count: int, frames: int) -> None:
    """Compare with FreeType's text, drawn large so that its hinting has no effect."""
    zoom, size = 4, labels.FONT_SIZE
    ascent, _ = ImageFont.truetype(labels.FONT_FILE, size).getmetrics()
    font = ImageFont.truetype(labels.FONT_FILE, zoom * size)
    large = Image.new("RGB", (zoom * WIDTH, zoom * HEIGHT), BACKGROUND[:3])
    pen = ImageDraw.Draw(large)
    for index, (x, y) in enumerate(labels.corners(count)):
        start = zoom * x, zoom * (y + ascent)
        pen.text(start, labels.wording(index, frames), labels.COLOR, font, "ls")
    expected = large.reduce(zoom)
    blur = ImageFilter.GaussianBlur(1)
    ours, theirs = (np.asarray(each.convert("RGB").filter(blur), int) for each in (drawn, expected))
    wrong = int((abs(ours - theirs).max(axis=2) > MOST_TEXT_DIFFERENCE).sum())
    if wrong > count:
        raise WrongAnswerError(f"{wrong} pixels are not those of the labels' text.")


def pair_count(count: int, size: float, frames: int, is_round: bool) -> int:
    """Test every pair."""
    x, y = positions(count, frames).T
    pairs = 0
    for index in range(count):
        dx, dy = abs(x[:index] - x[index]), abs(y[:index] - y[index])
        distance = np.sqrt(dx * dx + dy * dy) if is_round else np.maximum(dx, dy)
        pairs += int((distance < size).sum())
    return pairs


def _torus_faces(torus: Torus, frames: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the front faces' pixels and colours, far to near.

    The engine's light is at the eye, where the peers' shines along the line of sight.
    """
    tilt, spin = [torus.turn() for _ in range(frames)][-1]
    x, y, z = torus.points.T
    flat = (x + 1j * y) * np.exp(1j * spin)
    tilted = (flat.imag + 1j * z) * np.exp(1j * tilt)
    faces = np.c_[flat.real, tilted.real, tilted.imag + 3.2][torus.faces]
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    middles = faces.mean(1)
    cosines = -(normals * middles).sum(1)
    cosines /= np.linalg.norm(normals, axis=1) * np.linalg.norm(middles, axis=1)
    order = np.argsort(-middles[:, 2])
    order = order[cosines[order] > 0]
    corners = faces[order, :, :2] / faces[order, :, 2:] * FOCAL + (WIDTH / 2, HEIGHT / 2)
    return corners, (0.2 + 0.8 * cosines[order, None]) * (240, 160, 80)


def _spinner_layers(count: int, size: int, frames: int) -> Iterator[Layer]:
    image, reach = sprite_image(size), 2 * size
    angles = movers(count)[:, 0] + 2 * frames
    for (x, y), angle in zip(positions(count, frames, size / 2), angles, strict=True):
        scale = 1.25 + 0.5 * math.sin(angle * 0.02)
        cos, sin = math.cos(math.radians(angle)) / scale, math.sin(math.radians(angle)) / scale
        left, top = int(x) - reach, int(y) - reach
        dx, dy = left - x, top - y
        to_u = (cos, -sin, size / 2 + cos * dx - sin * dy)
        to_v = (sin, cos, size / 2 + sin * dx + cos * dy)
        patch = image.transform((2 * reach, 2 * reach), Image.Transform.AFFINE, to_u + to_v)
        yield patch, left, top


def _check_layers(drawn: Image.Image, layers: Iterable[Layer], stray_pixels: int) -> None:
    """Blend without rounding, and allow each pixel just what 8-bit blending can lose there."""
    shape = (HEIGHT + 2 * MARGIN, WIDTH + 2 * MARGIN)
    exact, slack = np.full((*shape, 3), BACKGROUND[:3], float), np.zeros((*shape, 1))
    for image, x, y in layers:
        texels = np.asarray(image, float)
        alpha = texels[..., 3:] / 255
        left, top = x + MARGIN, y + MARGIN
        box = np.s_[top : top + image.height, left : left + image.width]
        exact[box] = texels[..., :3] * alpha + exact[box] * (1 - alpha)
        # Half a level for premultiplying the texel, and half for fading what lies under it.
        slack[box] = (alpha > 0) + slack[box] * (1 - alpha)
    canvas = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
    is_wrong = abs(np.asarray(drawn)[..., :3] - exact[canvas]) > slack[canvas]
    wrong = int(is_wrong.any(axis=2).sum())
    if wrong > stray_pixels:
        raise WrongAnswerError(f"{wrong} pixels are off by more than rounding can explain.")

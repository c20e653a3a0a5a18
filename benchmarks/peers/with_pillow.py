"""Pillow, used directly."""

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, bodies, sprite_image
from benchmarks.scenes_3d import Surfaces, Torus
from benchmarks.trial import Trial


def paste(count: int, size: int, spin: bool = False) -> Trial:
    canvas, source, items = Image.new("RGB", (WIDTH, HEIGHT)), sprite_image(size), bodies(count)

    def frame() -> None:
        canvas.paste(BACKGROUND, (0, 0, WIDTH, HEIGHT))
        for body in items:
            body.move()
            image = source
            if spin:
                body.spin()
                scaled = source.resize((int(size * body.scale),) * 2, Image.Resampling.NEAREST)
                image = scaled.rotate(body.angle, expand=True)
            canvas.paste(image, (int(body.x), int(body.y)), image)

    return Trial(frame, lambda: canvas)


def composite(count: int, size: int) -> Trial:
    canvas, image, items = Image.new("RGBA", (WIDTH, HEIGHT)), sprite_image(size), bodies(count)

    def frame() -> None:
        canvas.paste(BACKGROUND, (0, 0, WIDTH, HEIGHT))
        for body in items:
            body.move()
            canvas.alpha_composite(image, (int(body.x), int(body.y)))

    return Trial(frame, lambda: canvas)


def polygon() -> Trial:
    canvas, torus = Image.new("RGB", (WIDTH, HEIGHT)), Torus()
    draw = ImageDraw.Draw(canvas)

    def frame():
        xy, rgba = torus.step()
        canvas.paste(BACKGROUND, (0, 0, WIDTH, HEIGHT))
        for points, colour in zip(xy.reshape(-1, 6).tolist(), rgba.tolist(), strict=True):
            draw.polygon(points, tuple(colour))

    return Trial(frame, lambda: canvas)


def perspective(kind: str) -> Trial:
    """Image.transform does not wrap, so the plane's texture is tiled in advance."""
    canvas, scene = Image.new("RGB", (WIDTH, HEIGHT)), Surfaces(kind)
    image = (
        Image.fromarray(np.tile(scene.image, (9, 9, 1))).convert("RGB")
        if scene.plane
        else scene.image
    )

    def frame():
        canvas.paste(BACKGROUND, (0, 0, WIDTH, HEIGHT))
        for corner, size, m in scene.patches():
            patch = image.transform(
                tuple(size), Image.Transform.PERSPECTIVE, m.ravel()[:8].tolist()
            )
            canvas.paste(patch, tuple(corner), None if scene.plane else patch)

    return Trial(frame, lambda: canvas)

"""Pillow, used directly."""

from PIL import Image

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, bodies, sprite_image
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

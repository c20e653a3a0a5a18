"""Draws the pictures in `art`: a starry sky, and an atlas in TexturePacker's format."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

ART = Path(__file__).with_name("art")
FINE = 4  # Shapes are drawn this many times too large, and shrunk to soften their edges.
random = np.random.default_rng(11)


def grid(size: int) -> tuple[Any, Any, Any]:
    """Return x, y and the distance from the centre for each pixel, where the edges are at 1."""
    x, y = np.meshgrid(*[(np.arange(size) + 0.5) * 2 / size - 1] * 2)
    return x, y, np.hypot(x, y)


def lumps(x: Any, y: Any, waves: tuple[int, ...]) -> Any:
    """Return a bumpy level round the centre, from about -1 to 1."""
    angle = np.arctan2(y, x)
    return sum(np.sin(angle * n + random.uniform(0, 7)) / n for n in waves) * waves[0] / 2


def picture(red: Any, green: Any, blue: Any, alpha: Any) -> Image.Image:
    return Image.fromarray(np.dstack([red, green, blue, alpha]).clip(0, 255).astype(np.uint8))


def rock(size: int) -> Image.Image:
    x, y, distance = grid(size * FINE)
    reach = distance / (0.86 + 0.12 * lumps(x, y, (3, 4, 5, 7, 11)))
    height = np.sqrt(np.clip(1 - reach**2, 0, 1))
    for _ in range(3 + size // 16):
        across = np.hypot(x - random.uniform(-0.6, 0.6), y - random.uniform(-0.6, 0.6))
        across /= random.uniform(0.12, 0.26)
        height += 0.03 * np.exp(-((across - 1) ** 2) * 9) - 0.08 * np.exp(-(across**4))
    down, right = np.gradient(height, 2 / (size * FINE))
    light = np.clip((0.5 * right + 0.5 * down + 0.7) / np.sqrt(1 + right**2 + down**2), 0, 1)
    light = np.round(light * 6) / 6
    return picture(50 + 150 * light, 44 + 135 * light, 62 + 105 * light, 255 * (reach < 1)).reduce(
        FINE
    )


def ship(flame: int) -> Image.Image:
    """Return the ship, facing right, with a flame of this many pixels."""
    image = Image.new("RGBA", (64 * FINE, 64 * FINE))
    pen = ImageDraw.Draw(image)
    parts: list[tuple[str, list[tuple[float, float]]]] = [
        ("#ff7a2f", [(-11, 6), (-11 - flame, 0)] if flame else []),
        ("#ffe9a0", [(-11, 3), (-11 - flame * 0.6, 0)] if flame else []),
        ("#3d8fd1", [(10, 3), (-17, 17), (-13, 5)]),
        ("#e8f1ff", [(23, 0), (6, 6), (-12, 7)]),
        ("#18324f", [(13, 0), (4, 3), (-1, 2)]),
    ]
    for color, half in parts:
        if half:
            outline = half + [(x, -y) for x, y in reversed(half)]
            pen.polygon([((32 + x) * FINE, (32 + y) * FINE) for x, y in outline], color)
    return image.reduce(FINE)


def shot() -> Image.Image:
    _, _, distance = grid(12)
    core = np.clip(1.6 - 2.4 * distance, 0, 1)
    return picture(120 + 135 * core, 255 + 0 * core, 210 + 45 * core, 420 * (1 - distance))


def blasts(count: int) -> list[Image.Image]:
    x, y, distance = grid(64)
    distance = distance / (0.88 + 0.11 * lumps(x, y, (5, 7, 9, 13)))
    frames = []
    for age in np.linspace(0.1, 0.95, count):
        size = 0.3 + 0.7 * age**0.6
        heat = np.clip(1.25 - age - 0.5 * distance / size, 0, 1)
        cover = np.clip((size - distance) * 9, 0, 1) * np.clip(
            (distance - 1.5 * age + 0.6) * 4, 0, 1
        )
        alpha = np.round(cover * (1.15 - age) * 8) * 32
        frames.append(picture(190 + 200 * heat, 50 + 260 * heat, 20 + 260 * heat**3, alpha))
    return frames


def sky() -> Image.Image:
    image = Image.new("RGB", (1280, 720), (7, 8, 20))
    pen = ImageDraw.Draw(image)
    for _ in range(320):
        x, y = int(random.integers(1280)), int(random.integers(720))
        level = int(random.choice([60, 60, 90, 90, 130, 220]))
        pen.rectangle((x, y, x + level // 130, y + level // 130), (level, level, level + 30))
    return image


def save_atlas(pictures: dict[str, Image.Image], animations: dict[str, list[str]]) -> None:
    sheet = Image.new("RGBA", (448, 256))
    frames = {}
    x = y = row_height = 0
    for name, image in sorted(pictures.items(), key=lambda item: -item[1].height):
        if x + image.width > sheet.width:
            x, y, row_height = 0, y + row_height, 0
        sheet.paste(image, (x, y))
        place = {"x": x, "y": y, "w": image.width, "h": image.height}
        frames[name] = {"frame": place, "pivot": {"x": 0.5, "y": 0.5}}
        x, row_height = x + image.width, max(row_height, image.height)
    assert y + row_height <= sheet.height
    sheet.quantize(255).save(ART / "sprites.png", optimize=True)
    atlas = {"frames": frames, "animations": animations, "meta": {"image": "sprites.png"}}
    (ART / "sprites.json").write_text(json.dumps(atlas) + "\n")


if __name__ == "__main__":
    pictures = {"ship": ship(0), "burn_0": ship(13), "burn_1": ship(19), "shot": shot()}
    for size, pixels in enumerate((36, 68, 124)):
        pictures |= {f"rock_{size}_{look}": rock(pixels) for look in range(2)}
    pictures |= {f"blast_{index}": image for index, image in enumerate(blasts(7))}
    save_atlas(pictures, {"coast": ["ship"], "burn": ["burn_0", "burn_1"]})
    sky().save(ART / "sky.png", optimize=True)

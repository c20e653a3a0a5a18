"""Draws the backdrops, the tiles and the logo in `art`. Run it after changing them."""

import math
import random
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

ART = Path(__file__).parent / "art"
TILE = 16
SHEET_COLUMNS = 8
INK = "#2b1b35"
LEAVES = ["#1f6350", "#2f8a4f", "#5cb84e", "#a6e05a"]
SOIL = ["#5a3540", "#7a4a44", "#94604c"]
WAVES = 4
TREE_COLUMNS, TREE_ROWS = 3, 4


def blank(width: int = TILE, height: int = TILE) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def ridge(x: int, width: int, waves: list[tuple[int, float]]) -> float:
    """A height that joins up where a picture of this width repeats."""
    return sum(size * math.sin(math.tau * count * x / width + count) for count, size in waves)


def sky() -> Image.Image:
    image, pen = blank(320, 180)
    bands = ["#4f8fdc", "#62a3e6", "#7bb8ec", "#9bcdf0", "#c0e0ee", "#e6ecdc", "#fdeec4"]
    for y in range(180):
        for x in range(320):
            dither = 2 * ((x + y) % 2)
            pen.point((x, y), bands[min((y + dither) // 17, len(bands) - 1)])
    pen.circle((252, 44), 19, "#cfe6ee")
    pen.circle((252, 44), 15, "#fff8d8")
    return image


def mountains() -> Image.Image:
    image, pen = blank(480, 190)
    for left, top in [(20, 40), (150, 32), (265, 56), (390, 32)]:
        for drop, color in [(2, "#d3e4f5"), (0, "white")]:
            for x, radius in [(0, 5), (9, 8), (21, 11), (33, 7), (42, 4)]:
                pen.circle((left + x, top + drop - radius), radius, color)
    peaks = [(40, 74), (130, 56), (205, 80), (300, 62), (365, 78), (425, 66)]
    for x, y in sorted(peaks, key=lambda peak: peak[1]):
        for at in (x - 480, x, x + 480):
            reach = (190 - y) * 1.2
            pen.polygon([(at, y), (at + reach, 190), (at - reach, 190)], "#8c9fd2")
            pen.polygon([(at, y), (at + reach, 190), (at + 14, 190), (at - 4, y + 22)], "#a3b5de")
            snow = [(0, 0), (16, 13), (8, 11), (4, 17), (-2, 11), (-8, 16), (-10, 11), (-15, 13)]
            pen.polygon([(at + dx, y + dy) for dx, dy in snow], "#f1f4fb")
    return image


def forest() -> Image.Image:
    image, pen = blank(384, 110)
    rng = random.Random(2)
    for base, color, waves in [(30, "#6aaab4", [(2, 7.0)]), (52, "#4a9096", [(1, 5.0), (3, 4.0)])]:
        for x in range(384):
            pen.line([(x, base + ridge(x, 384, waves)), (x, 110)], color)
        for x in rng.sample(range(8, 376), 34):
            top = base + ridge(x, 384, waves) - rng.randint(9, 18)
            for tier in range(4):
                y, half = top + tier * 4, 3 + tier
                pen.polygon([(x, y), (x + half, y + 8), (x - half, y + 8)], color)
    return image


def earth(surface: list[int] | None, left: bool = False, right: bool = False) -> Image.Image:
    """Soil under grass whose top is `surface` in each column, with a cliff at either side."""
    image, pen = blank()
    rng = random.Random(5)
    pen.rectangle((0, 0, 15, 15), SOIL[1])
    for x, y in [(2, 9), (10, 12), (7, 3), (12, 6), (4, 14)]:
        pen.line([(x, y), (x + rng.randint(1, 2), y)], SOIL[2])
        pen.line([(x, y + 1), (x + 1, y + 1)], SOIL[0])
    for x in [0] * left + [15] * right:
        pen.line([(x, 0), (x, 15)], INK)
        pen.line([(abs(x - 1), 0), (abs(x - 1), 15)], SOIL[0])
    for x, top in enumerate(surface or []):
        turf = [LEAVES[3], LEAVES[2], LEAVES[2], *[LEAVES[1]] * (1, 2, 3, 2)[x % 4], SOIL[0]]
        for y in range(top):
            pen.point((x, y), (0, 0, 0, 0))
        for depth, color in enumerate(turf):
            pen.point((x, top + depth), color)
    return image


def plank() -> Image.Image:
    image, pen = blank()
    pen.rectangle((0, 0, 15, 5), INK)
    pen.rectangle((0, 0, 14, 4), "#c98a4b")
    pen.line([(0, 0), (14, 0)], "#f2c078")
    pen.line([(0, 4), (14, 4)], SOIL[2])
    pen.point([(2, 2), (12, 2)], SOIL[0])
    return image


def thorns() -> Image.Image:
    image, pen = blank()
    for x, top in [(3, 7), (12, 7), (8, 4)]:
        pen.polygon([(x, top), (x + 3, 16), (x - 3, 16)], "#c2458a", INK)
        pen.line([(x, top + 1), (x, top + 4)], "#ffe0ee")
    return image


def water(phase: int | None) -> Image.Image:
    image, pen = blank()
    pen.rectangle((0, 0, 15, 15), "#2f6fc4")
    if phase is not None:
        for x in range(TILE):
            top = round(5 + 1.4 * math.sin(math.tau * (x / TILE + phase / WAVES)))
            pen.line([(x, 0), (x, top)], (0, 0, 0, 0))
            pen.line([(x, top), (x, top + 4)], "#4fa4e8")
            pen.point((x, top), "#e8f8ff")
    return image


def foliage(pen: ImageDraw.ImageDraw, clumps: list[tuple[int, int, int]]) -> None:
    for shade, (shift, shrink) in enumerate([(0, 0), (1, 2), (2, 4)]):
        for x, y, radius in clumps:
            pen.circle((x + shift // 2, y - shift), radius - shrink, LEAVES[shade])
    for x, y, radius in clumps:
        pen.line([(x + 1, y - radius // 2), (x + 3, y - radius // 2)], LEAVES[3])


def bush() -> Image.Image:
    image, pen = blank()
    foliage(pen, [(4, 14, 4), (11, 14, 4), (8, 12, 6)])
    return image


def flowers() -> Image.Image:
    image, pen = blank()
    for x, y, color in [(3, 10, "white"), (8, 8, "#ff8fb3"), (13, 11, "#ffd84a")]:
        pen.line([(x, y), (x, 15)], LEAVES[1])
        pen.point([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], color)
        pen.point((x, y), "#f08a2c")
    return image


def tree() -> Image.Image:
    image, pen = blank(TREE_COLUMNS * TILE, TREE_ROWS * TILE)
    pen.polygon([(21, 30), (27, 30), (27, 58), (31, 64), (17, 64), (21, 58)], SOIL[0])
    pen.line([(25, 36), (25, 63)], SOIL[1], 2)
    foliage(pen, [(24, 13, 12), (12, 24, 11), (36, 24, 11), (17, 32, 9), (30, 31, 10)])
    return image


def tiles() -> dict[str, Image.Image]:
    """Every tile by name, in the order of the sheet."""
    made = {}
    for name, surface in [("grass", [0] * TILE), ("soil", None)]:
        made[name] = earth(surface)
        made[f"{name} left"] = earth(surface, left=True)
        made[f"{name} right"] = earth(surface, right=True)
    made["slope"] = earth([15 - x for x in range(TILE)])
    made["slope foot"] = earth([-1 - x for x in range(TILE)])
    made |= {"plank": plank(), "thorns": thorns(), "bush": bush(), "flowers": flowers()}
    made |= {f"wave {phase}": water(phase) for phase in range(WAVES)} | {"deep": water(None)}
    for row in range(TREE_ROWS):
        for column in range(TREE_COLUMNS):
            x, y = column * TILE, row * TILE
            made[f"tree {column} {row}"] = tree().crop((x, y, x + TILE, y + TILE))
    return made


def sheet(pictures: list[Image.Image]) -> Image.Image:
    image, _ = blank(SHEET_COLUMNS * TILE, math.ceil(len(pictures) / SHEET_COLUMNS) * TILE)
    for index, picture in enumerate(pictures):
        image.paste(picture, (index % SHEET_COLUMNS * TILE, index // SHEET_COLUMNS * TILE))
    return image


def logo() -> Image.Image:
    image, pen = blank(200, 40)
    pen.fontmode = "1"
    font = ImageFont.load_default(31)
    for y, stroke, color in [(20, 2, INK), (17, 2, INK), (19, 0, "#e8642c"), (17, 0, "#ffd84a")]:
        for x in (99, 100, 101):
            pen.text((x, y), "Bramble Run", color, font, "mm", stroke_width=stroke)
    return image


def main() -> None:
    ART.mkdir(exist_ok=True)
    for draw in (sky, mountains, forest, logo):
        draw().save(ART / f"{draw.__name__}.png", optimize=True)
    sheet(list(tiles().values())).save(ART / "tiles.png", optimize=True)


if __name__ == "__main__":
    main()

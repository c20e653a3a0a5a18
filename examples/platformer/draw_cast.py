"""Draws all that moves, as an atlas in Aseprite's format. Run it after changing them."""

import json

from PIL import Image, ImageFilter

from draw_art import ART, INK, SHEET_COLUMNS, TILE, blank, sheet

FUR, DARK_FUR, CREAM, GOLD = "#f08a2c", "#b8502a", "#fff4dc", "#ffd84a"
PALETTE = {"f": FUR, "d": DARK_FUR, "c": CREAM, "k": INK, "s": "#2fb5c4"}
FOX = """
.d....d..
.fd..fd..
.ffffff..
ffffffff.
fffkffkf.
cffkffkfk
.cccccccc
.ssssss..
.fffcc...
.fffcc...
"""


def outlined(image: Image.Image) -> Image.Image:
    cross = ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], scale=1)
    padded = image.getchannel("A").crop((-2, -2, TILE + 2, TILE + 2))
    result, _ = blank()
    result.paste(INK, mask=padded.filter(cross).crop((2, 2, TILE + 2, TILE + 2)))
    result.alpha_composite(image)
    return result


def fox(bob: int, stride: int, tail: int, lift: int = 0, blink: bool = False) -> Image.Image:
    image, pen = blank()
    pen.line([(6, 11 + bob), (2, 10 + tail)], FUR, 3)
    pen.rectangle((1, 9 + tail, 2, 10 + tail), CREAM)
    for hip, swing in [(6, -stride), (9, stride)]:
        pen.line([(hip, 12), (hip + swing, 14 - lift)], DARK_FUR, 2)
    for y, row in enumerate(FOX.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                is_lid = blink and (letter, y) == ("k", 4)
                pen.point((5 + x, 2 + y + bob), FUR if is_lid else PALETTE[letter])
    return outlined(image)


def beetle(step: int, height: int = 9) -> Image.Image:
    image, pen = blank()
    for x in (3, 6, 9):
        pen.line([(x, 13), (x + step, 15)], INK)
    pen.ellipse((9, 14 - height * 2 // 3, 14, 13), "#5b4a7a")
    pen.pieslice((1, 13 - height, 11, 12 + height), 180, 360, "#e0403c")
    pen.point([(4, 13 - height // 3), (8, 13 - height // 2), (6, 12)], INK)
    pen.point([(5, 15 - height), (6, 15 - height), (12, 10), (13, 10)], CREAM)
    return outlined(image)


def wasp(wing: int) -> Image.Image:
    image, pen = blank()
    pen.ellipse((4, 2 + wing, 9, 7), "#e8f8ff")
    pen.ellipse((3, 7, 14, 13), GOLD)
    pen.line([(1, 10), (3, 10)], CREAM)
    for x in (5, 8):
        pen.line([(x, 7), (x, 13)], INK, 2)
    pen.line([(12, 9), (12, 10)], INK)
    return outlined(image)


def coin(half_width: int) -> Image.Image:
    image, pen = blank()
    pen.ellipse((8 - half_width, 3, 7 + half_width, 12), GOLD, "#e89a2c")
    pen.line([(7, 5), (7, 10)], CREAM)
    return outlined(image)


def flag(color: str, top: int, ripple: int) -> Image.Image:
    image, pen = blank()
    pen.polygon([(4, top), (13, top + 2 + ripple), (4, top + 5)], color)
    pen.line([(3, 1), (3, 15)], CREAM)
    return outlined(image)


def mushroom(top: int) -> Image.Image:
    image, pen = blank()
    pen.rectangle((6, 11, 9, 15), CREAM)
    pen.pieslice((1, top, 14, 23 - top), 180, 360, "#2fb5c4")
    pen.point([(4, 10), (7, top + 1), (8, top + 1), (11, 10)], "white")
    return outlined(image)


def star() -> Image.Image:
    image, pen = blank()
    left = [(7, 1), (5, 5), (1, 6), (4, 9), (3, 14), (7, 11)]
    pen.polygon(left + [(15 - x, y) for x, y in reversed(left)], GOLD)
    pen.polygon([(8, 4), (9, 7), (11, 7), (9, 9), (8, 9)], CREAM)
    return outlined(image)


def heart() -> Image.Image:
    image, pen = blank()
    left = [(7, 5), (5, 3), (3, 3), (2, 4), (2, 7), (7, 12)]
    pen.polygon(left + [(15 - x, y) for x, y in reversed(left)], "#f0486c")
    pen.point([(4, 5), (5, 5), (4, 6)], CREAM)
    return outlined(image)


def puff(age: int) -> Image.Image:
    image, pen = blank()
    for dx, dy in [(-1, -1), (1, -1), (-1, 1), (1, 1)]:
        pen.circle((8 + dx * (2 + age), 8 + dy * (2 + age)), 3 - age * 0.8, CREAM)
    return image


def animations() -> dict[str, tuple[int, list[Image.Image]]]:
    """Each one's milliseconds a frame, and its frames."""
    return {
        "idle": (350, [fox(0, 0, 0), fox(1, 0, 1), fox(0, 0, 0), fox(1, 0, 1, blink=True)]),
        "run": (80, [fox(0, 2, -1), fox(-1, 1, 0, 1), fox(0, -2, 1), fox(1, 0, 0)]),
        "jump": (1000, [fox(-1, 2, 2, 1)]),
        "fall": (1000, [fox(0, 1, -3)]),
        "hurt": (1000, [fox(0, 3, -3, 2, blink=True)]),
        "beetle": (160, [beetle(1), beetle(-1)]),
        "wasp": (80, [wasp(0), wasp(3)]),
        "coin": (140, [coin(5), coin(3), coin(1), coin(3)]),
        "furled": (1000, [flag("#a9a4bd", 8, 1)]),
        "flying": (200, [flag("#f0486c", 1, 0), flag("#f0486c", 1, 2)]),
        "mushroom": (1000, [mushroom(5)]),
        "star": (1000, [star()]),
        "heart": (1000, [heart()]),
        "puff": (60, [puff(age) for age in range(4)]),
    }


def main() -> None:
    pictures: list[Image.Image] = []
    frames, tags = {}, []
    for name, (duration, series) in animations().items():
        tags.append({"name": name, "from": len(pictures), "to": len(pictures) + len(series) - 1})
        for number, picture in enumerate(series):
            row, column = divmod(len(pictures), SHEET_COLUMNS)
            box = {"x": column * TILE, "y": row * TILE, "w": TILE, "h": TILE}
            frames[f"{name}_{number}"] = {"frame": box, "duration": duration}
            pictures.append(picture)
    sheet(pictures).save(ART / "cast.png", optimize=True)
    atlas = {"frames": frames, "meta": {"image": "cast.png", "frameTags": tags}}
    (ART / "cast.json").write_text(json.dumps(atlas, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()

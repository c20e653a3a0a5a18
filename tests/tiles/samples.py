"""Writes maps that use each of Tiled's features.

Run this file to render them again into renders/, with Tiled's own `tmxrasterizer`.
"""

import base64
import gzip
import os
import random
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

RENDERS = Path(__file__).with_name("renders")
FLIP_X, FLIP_Y, DIAGONAL, TURN = (1 << bit for bit in (31, 30, 29, 28))
FLIPS = [step << 29 for step in range(8)]
COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
ANIMATED_MILLISECONDS = 250


def tag(kind, /, *children, **attributes):
    fields = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items())
    return f"<{kind}{fields}>{''.join(children)}</{kind}>"


def properties(**values):
    """Each value is a (type, text)."""
    entries = [tag("property", name=name, type=kind, value=v) for name, (kind, v) in values.items()]
    return tag("properties", *entries)


def tile_picture(number, width, height, has_hole=True):
    """Four colours, so that every flip and turn shows."""
    chance = random.Random(number)
    pixels = np.zeros((height, width, 4), np.uint8)
    for rows in (slice(0, height // 3), slice(height // 3, height)):
        for columns in (slice(0, width // 2), slice(width // 2, width)):
            pixels[rows, columns] = [*(40 + int(200 * chance.random()) for _ in "rgb"), 255]
    if has_hole:
        pixels[: height // 4, : width // 4] = 0
    return Image.fromarray(pixels)


def sheet(
    folder, width=16, height=16, *more, count=8, margin=0, spacing=0, key=None, first=1, **to
):
    name = f"sheet{width}x{height}_{count}_{margin}_{key}.png"
    size = (
        2 * margin + 4 * (width + spacing) - spacing,
        2 * margin + count // 4 * (height + spacing) - spacing,
    )
    image = Image.new("RGBA", size, f"#{key}" if key else "red" if margin else (0, 0, 0, 0))
    for number in range(count):
        picture = tile_picture(number, width, height)
        at = (margin + number % 4 * (width + spacing), margin + number // 4 * (height + spacing))
        image.paste(picture, at, picture if key else None)
    image.save(folder / name)
    source = tag("image", source=name, **({"trans": key} if key else {}))
    sizes = {"tilewidth": width, "tileheight": height, "margin": margin, "spacing": spacing}
    return tag("tileset", source, *more, firstgid=first, name="sheet", **sizes, **to)


def collection(folder, first=1, *more, **to):
    tiles = []
    for number, size in zip((0, 1, 5), ((16, 16), (40, 24), (12, 36)), strict=True):
        tile_picture(20 + number, *size).save(folder / f"single{number}.png")
        tiles.append(tag("tile", tag("image", source=f"single{number}.png"), id=number))
    return tag(
        "tileset", *more, *tiles, firstgid=first, name="singles", tilewidth=40, tileheight=36, **to
    )


def scatter(seed, columns=7, rows=6, gids=range(9), flips=(0,)):
    chance = random.Random(seed)

    def pick(choices):
        return choices[int(chance.random() * len(choices))]

    return [
        [(gid := pick(gids)) and gid | pick(flips) for _ in range(columns)] for _ in range(rows)
    ]


def encoded(cells, encoding):
    flat = [gid for row in cells for gid in row]
    if encoding == "xml":
        return "".join(tag("tile", gid=gid) if gid else "<tile/>" for gid in flat)
    if encoding == "csv":
        return "\n" + ",\n".join(",".join(map(str, row)) for row in cells) + "\n"
    return base64.b64encode(COMPRESSORS[encoding](struct.pack(f"<{len(flat)}I", *flat))).decode()


def layer(cells, *more, encoding="csv", chunks=None, name="tiles", **settings):
    how = {"xml": {}, "csv": {"encoding": "csv"}, "": {"encoding": "base64"}}
    data = encoded(cells, encoding)
    size = {"width": len(cells[0]), "height": len(cells)}
    if chunks:
        data = "".join(tag("chunk", data, x=x, y=y, **size) for x, y in chunks)
    data = tag("data", data, **how.get(encoding, {"encoding": "base64", "compression": encoding}))
    return tag("layer", *more, data, name=name, **size, **settings)


def tmx(*children, **settings):
    defaults = {
        "orientation": "orthogonal",
        "width": 7,
        "height": 6,
        "tilewidth": 16,
        "tileheight": 16,
    }
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tag("map", *children, **defaults | settings)


def animation(tile, *frames):
    steps = [tag("frame", tileid=frame, duration=time) for frame, time in frames]
    return tag("tile", tag("animation", *steps), id=tile)


def tile_objects(**settings):
    objects = [
        tag("object", id=1, gid=2, x=30, y=60),
        tag("object", id=2, gid=1 | FLIP_X, x=40, y=50, width=32, height=48),
        tag("object", id=3, gid=6 | FLIP_Y, x=70, y=40, width=12, height=36, rotation=90),
        tag("object", id=4, gid=2, x=60, y=70, width=40, height=24, rotation=-30),
        tag("object", id=5, gid=1, x=20, y=20, visible=0),
    ]
    return tag("objectgroup", *objects, name="things", **settings)


def write_samples(folder):
    """Return each map's path by its name."""
    plain, tall, singles = sheet(folder), sheet(folder, 24, 32), collection(folder)
    flipped = layer(scatter(1, flips=FLIPS))
    offset = tag("tileoffset", x=3, y=-5)
    tile_picture(30, 50, 30).save(folder / "picture.png")
    picture = tag("image", source="picture.png")
    moving = [animation(0, (1, 100), (2, 100), (3, 100)), animation(4, (5, 200), (6, 400))]
    chunked = layer(scatter(2, 16, 16, flips=FLIPS), chunks=[(-16, -16), (0, 0)], encoding="zlib")
    iso = {"orientation": "isometric", "tilewidth": 24, "tileheight": 12}
    maps = {
        "encodings": tmx(
            plain,
            *(
                layer(scatter(i, gids=[0] * 3 + [i + 1], flips=FLIPS), encoding=each)
                for i, each in enumerate(["xml", "csv", *COMPRESSORS])
            ),
        ),
        "margins_and_key": tmx(sheet(folder, margin=1, spacing=2, key="ff00ff"), flipped),
        "many_tiles": tmx(
            sheet(folder, 6, 6, count=120),
            layer(scatter(3, 20, 18, range(121))),
            width=20,
            height=18,
            tilewidth=6,
            tileheight=6,
        ),
        "collection": tmx(
            plain,
            collection(folder, 9, offset),
            layer(scatter(4, gids=[0, 0, 1, 9, 10, 14], flips=FLIPS)),
        ),
        "groups": tmx(
            tall,
            layer(scatter(5), tintcolor="#80ff40"),
            tag(
                "group",
                tag(
                    "group",
                    layer(scatter(6, gids=[0, 0, 3]), offsetx=-4, opacity=0.8, tintcolor="#ffc0c0"),
                    offsety=9,
                ),
                offsetx=-7,
                offsety=-2,
                opacity=0.5,
                tintcolor="#c0c0ff",
            ),
            tag("group", layer(scatter(7)), visible=0),
        ),
        "images": tmx(
            plain,
            tag("imagelayer", picture, repeatx=1, offsetx=10, offsety=4),
            layer(scatter(8, gids=[0, 0, 2])),
            tag("imagelayer", picture, offsetx=30, offsety=50, opacity=0.5, tintcolor="#ff8080"),
        ),
        "image_outside": tmx(plain, flipped, tag("imagelayer", picture, offsetx=100, offsety=-8)),
        "hidden_offset": tmx(plain, flipped, layer(scatter(8), offsetx=20, offsety=-8, visible=0)),
        "animated": tmx(
            sheet(folder, 16, 16, *moving),
            layer(scatter(9, gids=[0, 1, 5, *[8] * 12], flips=FLIPS)),
        ),
        "animated_overlaps": tmx(sheet(folder, 24, 32, *moving), flipped),
        "objects": tmx(singles, tile_objects()),
        "objects_in_order": tmx(
            collection(folder, 1, offset, objectalignment="center"),
            tile_objects(draworder="index", opacity=0.7, offsetx=5),
        ),
        "infinite": tmx(plain, chunked, infinite=1),
        "isometric": tmx(tall, flipped, **iso),
        "isometric_odd": tmx(tall, flipped, **iso | {"tilewidth": 25, "tileheight": 13}),
        "isometric_objects": tmx(singles, tile_objects(), **iso),
        # Tiled 1.8 misplaces this kind's picture, unless its cells have the map's own rows.
        "isometric_infinite": tmx(
            plain,
            layer(scatter(2, 16, 16), chunks=[(-16, 0), (0, 16)]),
            infinite=1,
            height=32,
            **iso | {"tilewidth": 12, "tileheight": 6},
        ),
        "staggered_infinite": tmx(
            plain,
            chunked,
            infinite=1,
            **iso | {"orientation": "staggered", "tilewidth": 12},
            staggeraxis="y",
            staggerindex="odd",
        ),
        "hexagonal_turns": tmx(
            plain,
            layer(scatter(10, flips=[step << 28 for step in range(16)])),
            orientation="hexagonal",
            tilewidth=24,
            tileheight=24,
            hexsidelength=12,
            staggeraxis="y",
            staggerindex="odd",
        ),
    }
    for order in ("right-down", "right-up", "left-down", "left-up"):
        maps[order] = tmx(tall, flipped, renderorder=order)
    for axis, index in (("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")):
        stagger = {"staggeraxis": axis, "staggerindex": index, "tilewidth": 24}
        maps[f"staggered_{axis}_{index}"] = tmx(tall, flipped, orientation="staggered", **stagger)
        mirrored = layer(scatter(11, flips=[0, FLIP_X, FLIP_Y]))
        side = 7 if (axis, index) == ("y", "even") else 8
        maps[f"hexagonal_{axis}_{index}"] = tmx(
            tall, mirrored, orientation="hexagonal", hexsidelength=side, **stagger
        )
    for name, text in maps.items():
        (folder / f"{name}.tmx").write_text(text, "utf-8")
    return {name: folder / f"{name}.tmx" for name in maps}


def render_samples():
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with tempfile.TemporaryDirectory() as folder:
        for name, path in write_samples(Path(folder)).items():
            render = RENDERS / f"{name}.png"
            command = ["tmxrasterizer", "--no-smoothing", path, render]
            command += ["--advance-animations", str(ANIMATED_MILLISECONDS)]
            subprocess.run(command, check=True, env=variables)
            Image.open(render).copy().save(render, optimize=True)


if __name__ == "__main__":
    render_samples()

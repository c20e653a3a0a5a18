"""docs/limits.md against the engine: each case is built from the number that the page states."""

import io
import itertools
import json
import math
import os
import random
import re
import struct
import wave
import zlib
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from bge_core import (
    AssetError,
    BadValueError,
    Game,
    GameEntity,
    Mesh,
    SaveError,
    SaveWarning,
    limits,
)
from bge_roku.packaging.settings import read_settings
from limits.test_model_parsers import data_uri, gltf_header
from tiles.samples import layer, properties, sheet, tag, tmx

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text("utf-8")
STATED = {
    name: int(number.replace(",", ""))
    for number, name in re.findall(r"^\| ([\d,]+) \| `(\w+)` \|", PAGE, re.MULTILINE)
}
TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
LOADERS = {"png": "bitmap", "tmx": "map", "tmj": "map", "json": "atlas", "wav": "sound"}
LOADERS |= {"flac": "sound", "ttf": "font"}


@pytest.fixture
def game(tmp_path):
    with Game(8, 8, backend="pillow", root=tmp_path, save_dir=tmp_path) as game:
        yield game


def load(game, name):
    return getattr(game, f"load_{LOADERS.get(name.partition('.')[2], 'model')}")(name)


def png(width, height):
    """One bit a pixel, and only the first row is there."""

    def chunk(kind, data):
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    row = chunk(b"IDAT", zlib.compress(bytes(1 + (width + 7) // 8)))
    return b"\x89PNG\r\n\x1a\n" + header + row + chunk(b"IEND", b"")


def square_past(pixels):
    return png(math.isqrt(pixels - 1) + 1, math.isqrt(pixels - 1) + 1)


def ply(vertices=3, faces=1, corners=3):
    return (
        f"ply\nformat ascii 1.0\nelement vertex {vertices}\nproperty float x\nproperty float y\n"
        f"property float z\nelement face {faces}\nproperty list int int vertex_indices\n"
        f"end_header\n0 0 0\n1 0 0\n0 1 0\n{corners}{' 0' * corners}\n"
    )


def gltf(**changes):
    return json.dumps(gltf_header(TRIANGLE, [(0, 1, 2)], random.Random(1)) | changes)


def gltf_instances(triangles):
    accessors = json.loads(gltf())["accessors"]
    accessors[1]["count"] = 3 * math.ceil(triangles / 100)
    return gltf(accessors=accessors, nodes=[{"mesh": 0}] * 100, scenes=[{"nodes": [*range(100)]}])


def gltf_chain(depth):
    return gltf(nodes=[{"children": [n]} for n in range(1, depth)] + [{"mesh": 0}])


def gltf_unbacked(size):
    spare = {"componentType": 5121, "count": 4 * size, "type": "SCALAR"}
    return gltf(accessors=[*json.loads(gltf())["accessors"], spare])


def atlas(count=1, meta=(), **frame):
    frames = [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, **frame}] * count
    return json.dumps({"frames": frames, "meta": {"image": "dot.png", **dict(meta)}})


def trimmed(width, height):
    kept = {"x": 0, "y": 0, "w": 1, "h": 1}
    return atlas(spriteSourceSize=kept, sourceSize={"w": width, "h": height})


def groups(depth):
    return tmx("<group>" * (depth - 1) + "</group>" * (depth - 1))


def nested(text, depth):
    return text[:-1] + ', "extra": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def json_map(depth):
    grid = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": []}
    return nested(json.dumps(grid), depth)


def many_images(pixels):
    pictures = [tag("image", source=f"big{n}.png") for n in range(math.ceil(pixels / 8192**2))]
    return tmx(*(tag("imagelayer", each) for each in pictures))


def many_texts(pixels):
    text = tag("text", "x" * math.ceil(pixels / 2048**2), pixelsize=2048)
    return tmx(tag("objectgroup", tag("object", text)))


def polygon_map(corners):
    return tmx(tag("objectgroup", tag("object", tag("polygon", points="0,0 " * corners))))


def slow_wav(seconds):
    stream = io.BytesIO()
    with wave.open(stream, "wb") as file:
        file.setparams((1, 2, 1, 0, "NONE", ""))
        file.writeframes(bytes(2 * seconds))
    return stream.getvalue()


def flac_header(samples):
    """Eight channels of 16 bits at 192 kHz."""
    facts = 192000 << 44 | 7 << 41 | 15 << 36 | math.ceil(samples / 8)
    return b"fLaC\x80\0\0\x22" + struct.pack(">HH6xQ16x", 4096, 4096, facts)


# A limit, a file's name, its content for a size, and whether one of just that size is cheap.
FILES = [
    ("LARGEST_BITMAP", "wide.png", lambda n: png(n, 1), True),
    ("LARGEST_BITMAP", "bomb.png", lambda n: png(n, n), False),
    ("LARGEST_BITMAP", "frame.json", lambda n: trimmed(n, 1), True),
    ("LARGEST_BITMAP", "wide.gltf", lambda n: gltf(images=[{"uri": data_uri(png(n, 1))}]), True),
    ("MOST_PIXELS", "square.png", square_past, False),
    ("MOST_PIXELS", "bomb.gltf", lambda n: gltf(images=[{"uri": data_uri(png(n, 9))}]), False),
    ("MOST_PIXELS", "square.json", lambda n: trimmed(16384, math.ceil(n / 16384)), False),
    ("MOST_PIXELS_TOGETHER", "images.tmx", many_images, False),
    ("MOST_PIXELS_TOGETHER", "texts.tmx", many_texts, False),
    ("MOST_TRIANGLES", "faces.ply", lambda n: ply(faces=n), False),
    ("MOST_TRIANGLES", "faces.obj", lambda n: "\nf " * n, False),
    ("MOST_TRIANGLES", "faces.stl", lambda n: "solid\n" + "endloop\n" * n, False),
    ("MOST_TRIANGLES", "instances.gltf", gltf_instances, False),
    ("MOST_VERTICES", "vertices.ply", lambda n: ply(vertices=n), False),
    ("MOST_CORNERS", "corners.ply", lambda n: ply(corners=n), True),
    ("MOST_CORNERS", "corners.obj", lambda n: "v 0 0 0\nf" + " 1" * n, True),
    ("MOST_CORNERS", "corners.stl", lambda n: "facet\n" + "vertex 0 0 0\n" * n + "endloop", True),
    ("MOST_CORNERS", "corners.tmx", polygon_map, True),
    ("MOST_CELLS", "thin.tmx", lambda n: tmx(tag("layer", width=1, height=-(-n // 16))), False),
    (
        "MOST_CELLS",
        "layers.tmx",
        lambda n: tmx(tag("group", tag("layer", width=1024, height=1024)) * -(-n // 1024**2)),
        False,
    ),
    ("LARGEST_NUMBER", "far.tmx", lambda n: tmx(layer([[0]], chunks=[(-n, n)]), infinite=1), True),
    ("LARGEST_NUMBER", "long.json", lambda n: atlas(duration=n), True),
    (
        "MOST_ITEMS",
        "template.tmx",
        lambda n: tmx(tag("objectgroup", tag("object", template="a.tx") * -(-n // 1000))),
        False,
    ),
    ("MOST_ITEMS", "slices.json", lambda n: atlas(200, {"slices": [{}] * -(-n // 200)}), False),
    ("MOST_SAMPLES", "long.flac", flac_header, False),
    ("LONGEST_SOUND", "slow.wav", slow_wav, True),
    ("LARGEST_FILE", "unbacked.gltf", gltf_unbacked, False),
    ("LONGEST_PATH", "name.json", lambda n: atlas(1, {"image": "dot.png".rjust(n, "/")}), True),
    ("DEEPEST_FILE", "groups.tmx", groups, True),
    ("DEEPEST_FILE", "deep.tmj", json_map, True),
    ("DEEPEST_FILE", "deep.json", lambda n: nested(atlas(), n), True),
    ("DEEPEST_FILE", "deep.gltf", lambda n: nested(gltf(), n), True),
    ("DEEPEST_FILE", "chain.gltf", gltf_chain, True),
]


def test_the_page_states_every_limit():
    assert STATED == {name: value for name, value in vars(limits).items() if name.isupper()}


@pytest.mark.parametrize(("limit", "name", "make", "is_cheap"), FILES, ids=[f[1] for f in FILES])
def test_a_file_loads_at_its_limit_and_not_past_it(game, tmp_path, limit, name, make, is_cheap):
    def write(size):
        content = make(size)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)

    Image.new("RGBA", (1, 1)).save(tmp_path / "dot.png")
    for number in range(9):
        (tmp_path / f"big{number}.png").write_bytes(png(8192, 8192))
    outline = tag("object", tag("polygon", points="0,0 " * 1000))
    (tmp_path / "a.tx").write_text(tag("template", outline))
    most = STATED[limit]
    write(most + 1)
    named = 4 * most if make is gltf_unbacked else most
    with pytest.raises(AssetError, match=rf"{name}.*limit.*\b{named}\b"):
        load(game, name)
    if is_cheap:
        write(most)
        load(game, name)


def deep_list(depth):
    return json.loads("[" * depth + "]" * depth)


def show(game, text, **options):
    entity = game.add_entity(GameEntity())
    try:
        entity.add_text("a", text, **options)
        game.step()
    finally:
        entity.destroy()


CALLS = [
    ("LARGEST_BITMAP", lambda game, n: game.create_bitmap(1, n), True),
    ("LARGEST_BITMAP", lambda game, n: Game(n, 1, backend="pillow").close(), True),
    ("LARGEST_BITMAP", lambda game, n: show(game, "x\n" * (n // 8)), False),
    ("MOST_PIXELS", lambda game, n: show(game, "mmmmmmm\n" * 5, size=2048), False),
    ("LARGEST_FONT", lambda game, n: game.load_font(None, n), True),
    ("LARGEST_FONT", lambda game, n: game.load_font(None, 9).with_size(n), True),
    ("LONGEST_TEXT", lambda game, n: game.load_font(None, 9).text_width("\0" * n), True),
    ("LONGEST_TEXT", lambda game, n: show(game, "\n" * n), False),
    ("MOST_TRIANGLES", lambda game, n: Mesh(TRIANGLE, [(0, 1, 2)] * n), False),
    ("MOST_TRIANGLES", lambda game, n: Mesh(TRIANGLE, [[0] * 1002] * -(-n // 1000)), False),
    ("MOST_VERTICES", lambda game, n: Mesh([(0, 0, 0)] * n, []), False),
    ("MOST_CORNERS", lambda game, n: Mesh(TRIANGLE, [[0] * n]), True),
    ("MOST_CORNERS", lambda game, n: Mesh(TRIANGLE, [itertools.repeat(0)]), False),
    ("MOST_ITEMS", lambda game, n: game.save_value("a", [[], [0] * (n - 2)]), False),
    ("DEEPEST_SAVE", lambda game, n: game.save_value("a", deep_list(n)), True),
]


@pytest.mark.parametrize(("limit", "call", "is_cheap"), CALLS, ids=[each[0] for each in CALLS])
def test_a_call_works_at_its_limit_and_not_past_it(game, limit, call, is_cheap):
    with pytest.raises(BadValueError, match=rf"\b{STATED[limit]}\b"):
        call(game, STATED[limit] + 1)
    if is_cheap:
        call(game, STATED[limit])


@pytest.mark.parametrize("name", ["a.obj", "a.stl", "a.ply", "a.glb", "a.tmx", "a.json", "a.ttf"])
def test_a_huge_file_is_not_read(game, tmp_path, name):
    (tmp_path / name).write_text("x")
    os.truncate(tmp_path / name, STATED["LARGEST_FILE"] + 1)
    with pytest.raises(AssetError, match=rf"{name} has \d+ bytes.* {STATED['LARGEST_FILE']}\."):
        load(game, name)
    (tmp_path / name).unlink()


def test_nesting_beyond_the_interpreters_own_limit(game, tmp_path):
    for name, text in [("a.tmx", groups(20_000)), ("a.tmj", json_map(200_000))]:
        (tmp_path / name).write_text(text)
        with pytest.raises(AssetError, match=r"levels of nesting.* 128\."):
            load(game, name)
    document = '{"format": "bge-saves", "version": 1, "values": {"a": 1}}'
    (tmp_path / "saves.json").write_text(nested(document, 129))
    with pytest.warns(SaveWarning, match="129 deep, and the limit is 128"):
        assert game.load_value("a") is None


@pytest.mark.parametrize("children", [[0], [1, 1]], ids=["cycle", "doubling"])
def test_gltf_nodes_must_be_a_tree(game, tmp_path, children):
    (tmp_path / "a.gltf").write_text(gltf(nodes=[{"children": children}, {"mesh": 0}]))
    with pytest.raises(AssetError, match="two parents, or is inside itself"):
        load(game, "a.gltf")


def test_the_largest_face_is_cut_up_even_if_it_is_a_tangle(rng):
    corners = [(rng.random(), rng.random(), 0) for _ in range(STATED["MOST_CORNERS"])]
    assert len(Mesh(corners, [range(len(corners))]).faces) == len(corners) - 2


def test_a_glyph_far_larger_than_its_em(game, tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 30000))
    pen.lineTo((30000, 0))
    pen.closePath()
    builder = FontBuilder(16)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupGlyf(dict.fromkeys([".notdef", "A"], pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "A"], (8, 0)))
    builder.setupHorizontalHeader(ascent=12, descent=-4)
    builder.save(tmp_path / "a.ttf")
    with pytest.raises(AssetError, match="is 60000x60000, and the limit is 16384"):
        show(game, "A", font=game.load_font("a.ttf", 32))


def test_the_space_between_chunks_costs_nothing(game, tmp_path):
    far = STATED["LARGEST_NUMBER"] // 100
    tiles = layer([[1]], properties(), chunks=[(0, 0), (far, 0), (0, far), (far, far)])
    picture = tag("imagelayer", tag("image", source="dot.png"), repeatx=1, repeaty=1, visible=0)
    Image.new("RGBA", (1, 1), "red").save(tmp_path / "dot.png")
    (tmp_path / "a.tmx").write_text(tmx(sheet(tmp_path), tiles, picture, infinite=1))
    level = game.load_map("a.tmx")
    entity = game.add_entity(GameEntity())
    entity.add_tile_collider("solid", level)
    assert len(level.layers[0].stamps_in(-1e12, -1e12, 1e12, 1e12)) == 4
    assert len(level.layers[1].stamps_in(0, 0, 1e9, 1e3)) <= 65536
    found = game.query_circle((0, 0), 32 * far)
    assert {(each.column, each.row) for each in found[0].tiles} == {
        *itertools.product((0, far), repeat=2)
    }


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_never_opened(game, tmp_path):
    for name in ("a.png", "a.obj", "a.wav", "saves.json", "pyproject.toml"):
        os.mkfifo(tmp_path / name)
    (tmp_path / "a.json").write_text(atlas(1, {"image": "a.png"}))
    for name in ("a.png", "a.obj", "a.wav", "a.json"):
        with pytest.raises(AssetError, match=rf"{name}.*a pipe or a device"):
            load(game, name)
    with pytest.raises(SaveError, match="a pipe or a device"):
        game.load_value("a")
    with pytest.raises(BadValueError, match="a pipe or a device"):
        read_settings(tmp_path / "main.py")

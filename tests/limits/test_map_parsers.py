"""Random maps and atlases come back as they were written, and damaged ones load or are refused."""

import json

import pytest

from atlases import art, as_array, pack, save
from limits.damage import ROUNDS, check_each, damaged, reshaped
from tiles.samples import FLIPS, animation, encoded, layer, properties, scatter, sheet, tag, tmx

ENCODINGS = ["csv", "", "zlib", "gzip", "zstd"]
CLASS = tag("property", properties(deep=("float", 1.5)), name="c", type="class")
TYPED = [
    {"name": "i", "type": "int", "value": 1},
    {"name": "f", "type": "file", "value": "a.png"},
    {"name": "t", "type": "color", "value": "#ff102030"},
    {"name": "o", "type": "object", "value": 1},
    {"name": "c", "type": "class", "value": {"deep": 1.5}},
]


def json_tileset(folder):
    sheet(folder)
    outline = {"objects": [{"x": 0, "y": 0, "width": 4, "height": 4}]}
    tile = {"id": 0, "animation": [{"tileid": 1, "duration": 9}], "objectgroup": outline}
    return {
        "name": "sheet",
        "tilewidth": 16,
        "tileheight": 16,
        "image": next(folder.glob("sheet*.png")).name,
        "transparentcolor": "#ff00ff",
        "tileoffset": {"x": 1, "y": 1},
        "tiles": [tile | {"properties": TYPED[:2]}],
    }


def json_layer(cells, encoding, chunks=None):
    part = {"width": len(cells[0]), "height": len(cells), "data": encoded(cells, encoding)}
    how = {"encoding": "base64", "compression": encoding}
    if encoding == "csv":
        how, part["data"] = {}, [gid for row in cells for gid in row]
    if chunks:
        part = {"chunks": [part | {"x": x, "y": y} for x, y in chunks]}
    return {"type": "tilelayer", "name": "tiles", **how, **part}


def tmj(tileset, *layers, **settings):
    grid = {"type": "map", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16}
    return grid | {"tilesets": [tileset | {"firstgid": 1}], "layers": list(layers)} | settings


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
def test_a_random_map_comes_back(graphics, tmp_path, rng, name):
    xml_tileset, tileset = sheet(tmp_path), json_tileset(tmp_path)
    for seed in range(15 * ROUNDS):
        cells = scatter(seed, rng.randint(1, 20), rng.randint(1, 20), flips=FLIPS)
        chunks = rng.choice([None, [(rng.randint(-(10**6), 10**6), rng.randint(-99, 99))]])
        encoding, worth = rng.choice(ENCODINGS), rng.randint(-99, 99)
        settings = {"width": len(cells[0]), "height": len(cells), "infinite": int(bool(chunks))}
        if name == "a.tmx":
            tiles = layer(cells, encoding=rng.choice([encoding, "xml"]), chunks=chunks)
            group = tag("group", properties(worth=("int", worth)), tiles)
            text = tmx(xml_tileset, group, **settings)
        else:
            group = {"type": "group", "layers": [json_layer(cells, encoding, chunks)]}
            group["properties"] = [{"name": "worth", "type": "int", "value": worth}]
            text = json.dumps(tmj(tileset, group, **settings))
        (tmp_path / name).write_text(text)
        loaded = graphics.load_map(name).get_tile_layer("tiles")
        left, top = chunks[0] if chunks else (0, 0)
        assert {at: loaded.get_tile(*at).id + 1 for at in loaded.find_cells()} == {
            (left + x, top + y): gid & 0xFF
            for y, row in enumerate(cells)
            for x, gid in enumerate(row)
            if gid
        }
        assert loaded.properties == {"worth": worth}


@pytest.mark.parametrize("name", ["a.tmx", "a.tsx", "a.tx"])
def test_damaged_xml_loads_or_is_refused(graphics, tmp_path, rng, name):
    cells = scatter(1, 3, 2)
    reference = tag("tileset", firstgid=1, source="a.tsx")
    objects = [
        tag("object", template="a.tx", x=1, y=2, id=1),
        tag("object", tag("polygon", points="0,0 4,0 0,4"), rotation=9),
        tag("object", tag("text", "Hi", pixelsize=9, color="#102030"), width=9, height=9),
    ]
    layers = [layer(cells, encoding=each) for each in ("xml", "csv")]
    layers += [tag("group", layer(cells, encoding="zlib", chunks=[(-3, 0)]), offsetx=1)]
    files = {
        "a.tmx": tmx(reference, *layers, tag("objectgroup", *objects), width=3, height=2),
        "a.tsx": sheet(tmp_path, 16, 16, animation(0, (1, 9)), tag("properties", CLASS)),
        "a.tx": tag("template", reference, tag("object", tag("properties", CLASS), gid=2)),
    }
    for each, text in files.items():
        (tmp_path / each).write_text(text)
    assert len(graphics.load_map("a.tmx").layers) == 4
    versions = (damaged(files[name].encode(), rng) for _ in range(80 * ROUNDS))
    check_each(lambda _: graphics.load_map("a.tmx"), tmp_path / name, versions, "a.tmx")


def test_json_of_the_wrong_shape_loads_or_is_refused(graphics, tmp_path, rng):
    cells, tileset = scatter(1, 3, 2), json_tileset(tmp_path)
    template = {"type": "template", "object": {"ellipse": True, "properties": TYPED[:1]}}
    (tmp_path / "a.tj").write_text(json.dumps(template))
    objects = [
        {"id": 1, "gid": 1, "name": "a", "x": 1},
        {"template": "a.tj"},
        {"polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 0, "y": 4}]},
        {"text": {"text": "Hi", "halign": "center", "valign": "top"}, "width": 9},
    ]
    inner = [json_layer(cells, "zlib", [(0, 0)]), {"type": "imagelayer", "image": tileset["image"]}]
    document = tmj(
        tileset,
        json_layer(cells, "csv"),
        {"type": "objectgroup", "objects": objects, "tintcolor": "#102030"},
        {"type": "group", "name": "g", "layers": inner, "opacity": 0.5},
        properties=TYPED,
        orientation="hexagonal",
        hexsidelength=8,
    )
    assert len(graphics.load_map(save(tmp_path / "a.tmj", **document)).layers) == 4
    versions = (reshaped(document, rng) for _ in range(250 * ROUNDS))
    check_each(graphics.load_map, tmp_path / "a.tmj", versions)


def test_a_random_atlas_comes_back(graphics, tmp_path, rng):
    for _ in range(10 * ROUNDS):
        pictures = {}
        for name in "abcde"[: rng.randint(1, 5)]:
            size = rng.randint(1, 12), rng.randint(1, 12)
            (left, right), (top, bottom) = (sorted(rng.sample(range(n + 1), 2)) for n in size)
            pictures[name] = art(rng.randrange(99), size, (left, top, right, bottom))
        frames = pack(
            tmp_path / "a.png", pictures, trim=rng.random() < 0.7, rotate=rng.random() < 0.5
        )
        file = save(tmp_path / "a.json", frames=rng.choice([frames, as_array(frames)]))
        atlas = graphics.load_atlas(file)
        for name, picture in pictures.items():
            at = atlas[name]
            box = (at.x, at.y, at.x + at.width, at.y + at.height)
            assert at.bitmap.to_image().crop(box).tobytes() == picture.tobytes()


def test_a_damaged_atlas_loads_or_is_refused(graphics, tmp_path, rng):
    extras = {"a": {"pivot": {"x": 0.5, "y": 1}, "duration": 50}}
    frames = pack(tmp_path / "a.png", {"a": art(1), "b": art(2)}, extras=extras)
    key = {"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 1}}
    meta = {
        "image": "a.png",
        "scale": "1",
        "frameTags": [{"name": "go", "from": 0, "to": 1, "direction": "forward", "repeat": "2"}],
        "slices": [{"name": "s", "keys": [key]}],
        "related_multi_packs": ["a.json"],
    }
    document = {"frames": frames, "meta": meta, "animations": {"x": ["b"]}}
    file = save(tmp_path / "a.json", **document)
    graphics.load_atlas(file)
    versions = [reshaped(document, rng) for _ in range(200 * ROUNDS)]
    versions += [file.read_bytes().replace(b'"2"', b"1000000000")]
    versions += [damaged(file.read_bytes(), rng) for _ in range(50 * ROUNDS)]
    check_each(graphics.load_atlas, file, versions)

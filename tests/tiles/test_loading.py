import base64
import json
import zlib

import numpy as np
import pytest

from bge_core import AssetError, BadTypeError, Color, Graphics, NotFoundError
from pictures import frame, put
from tiles.level import GROUND, load_text, show, write_level
from tiles.samples import collection, encoded, layer, properties, sheet, tag, tmx


@pytest.fixture
def graphics():
    with Graphics("pillow") as graphics:
        yield graphics


def gids(level, name="Ground"):
    cells = level.get_tile_layer(name)
    tiles = [[cells.get_tile(x, y) for x in range(level.columns)] for y in range(level.rows)]
    return [[0 if tile is None else tile.id + 1 for tile in row] for row in tiles]


def test_objects_have_typed_properties_and_world_places(game, tmp_path):
    level = game.load_map(write_level(tmp_path))
    start, door = level.get_object("start"), level.get_object("door")
    assert tuple(start.position) == (8, -40, 0)
    put(game, 100, 500, 3).add_tile_map("map", level, scale=2)
    assert tuple(start.position) == (116, 420, 3)
    assert (tuple(door.center), door.width, door.height) == ((302, 360, 3), 20, 40)
    assert [tuple(each)[:2] for each in level.get_object("wire").points] == [(100, 460), (120, 460)]
    expected = {"speed": 2.0, "lives": 3, "brave": False, "hue": Color(255, 0, 0, 128)}
    expected |= {"goal": door, "nothing": None, "motto": "señor <3"}
    assert start.properties == expected
    assert [type(each) for each in start.properties.values()] == [
        type(e) for e in expected.values()
    ]
    assert level.find_objects(class_name="exit", layer="Front") == [door]
    assert level.find_objects(layer="Ground") == []
    shapes = [each.shape for each in level.find_objects()]
    assert shapes == ["point", "tile", "polygon", "polyline", "rectangle", "ellipse"]
    assert level.background_color == Color(16, 32, 48)


def test_an_instance_inherits_from_its_template_and_its_tile(graphics, tmp_path):
    level = graphics.load_map(write_level(tmp_path))
    gem = level.get_object("gem")
    assert (gem.class_name, gem.tile, gem.width) == ("coin", level.find_tile("coin"), 16)
    assert gem.properties == {"worth": 5, "shiny": True, "sound": "kit/ding.wav"}
    assert len(level.tilesets) == 1


def test_class_properties_and_lines_of_text(graphics, tmp_path):
    inner = tag("property", properties(hits=("int", 2)), name="stats", type="class")
    text = tmx(tag("properties", inner, tag("property", "one\ntwo", name="story")))
    assert load_text(graphics, tmp_path, text).properties == {
        "stats": {"hits": 2},
        "story": "one\ntwo",
    }


def test_json_draws_as_tmx_does(make_game, tmp_path):
    path = write_level(tmp_path)
    image = next(tmp_path.glob("sheet*.png")).name
    sizes = {"tilewidth": 16, "tileheight": 16}
    template = {
        "type": "template",
        "object": {"gid": 4},
        "tileset": {"firstgid": 1, "source": "set.tsj"},
    }
    stats = [{"name": "stats", "type": "class", "value": {"hits": 2, "inner": {"on": True}}}]
    cells = {"type": "tilelayer", "encoding": "base64", "compression": "zstd"}
    cells["chunks"] = [{"x": 0, "y": 0, "width": 7, "height": 6, "data": encoded(GROUND, "zstd")}]
    things = {"type": "objectgroup", "objects": [{"template": "gem.tj", "x": 32, "y": 32}]}
    level = {"width": 7, "height": 6, "infinite": True, "properties": stats, **sizes}
    level["tilesets"] = [{"firstgid": 1, "source": "set.tsj"}]
    level["layers"] = [cells, {"type": "group", "layers": [things]}]
    for name, data in {
        "set.tsj": {"image": image, **sizes},
        "gem.tj": template,
        "a.json": level,
    }.items():
        (tmp_path / name).write_text(json.dumps(data))
    first, second = make_game(), make_game()
    show(first, first.load_map(path))
    loaded = show(second, second.load_map(tmp_path / "a.json")).map
    assert np.array_equal(frame(first), frame(second))
    assert loaded.properties == {"stats": {"hits": 2, "inner": {"on": True}}}


def test_an_image_inside_the_file(graphics, tmp_path):
    sheet(tmp_path)
    data = base64.b64encode(next(tmp_path.glob("*.png")).read_bytes()).decode()
    inside = tag("imagelayer", tag("image", tag("data", data, encoding="base64"), format="png"))
    assert load_text(graphics, tmp_path, tmx(inside)).layers[0].image.width == 64


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(graphics, tmp_path, encoding):
    text = write_level(tmp_path).read_text("utf-8").replace("kit/gem", "Kit\\GEM")
    path = tmp_path / "Niveau é 1.TMX"
    path.write_bytes(text.replace("\n", "\r\n\t").encode(encoding))
    level = graphics.load_map(path)
    assert gids(level) == [[gid & 0xFF for gid in row] for row in GROUND]
    assert level.get_object("start").properties["motto"] == "señor <3"


def test_a_missing_image_matters_only_if_it_is_used(graphics, tmp_path):
    tiles = collection(tmp_path)
    (tmp_path / "single5.png").unlink()
    with pytest.warns(UserWarning, match=r"single5\.png"):
        assert gids(load_text(graphics, tmp_path, tmx(tiles, layer([[2]]))), "tiles")[0][0] == 2
    with pytest.raises(AssetError, match=r"single5\.png"):
        load_text(graphics, tmp_path, tmx(tiles, layer([[6]])))


def raw_layer(data, **how):
    return tag("layer", tag("data", data, **how), name="bad", width=2, height=1)


BOMB = base64.b64encode(zlib.compress(bytes(10**7))).decode()
MISTAKES = {
    "not well-formed": "<map><layer></map>",
    "declares XML entities": '<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>',
    "is a Tiled tileset, not a map": "<tileset/>",
    "is not a Tiled map": "[1]",
    "orientation is 'round'": tmx(orientation="round"),
    "'tilewidth' is 0": tmx(tilewidth=0),
    "'width' is 'wide'": tmx(width="wide"),
    "'height' is missing": "<map/>",
    "'blue' is not a colour": tmx(backgroundcolor="blue"),
    "property 'n' is 'x'": tmx(properties(n=("int", "x"))),
    "'bad'.*2 cells, but has only 1": tmx(raw_layer("0", encoding="csv")),
    "2 cells, but has more": tmx(raw_layer(BOMB, encoding="base64", compression="zlib")),
    "cells are damaged": tmx(raw_layer("AAAA", encoding="base64", compression="gzip")),
    "compression is 'rar'": tmx(raw_layer("AAAA", encoding="base64", compression="rar")),
    "encoding is 'hex'": tmx(raw_layer("00", encoding="hex")),
    "1000000000000 cells in its layers, and the limit is 67108864": tmx(
        tag("layer", width=10**6, height=10**6)
    ),
    "tile 3, which is in no tileset": tmx(raw_layer("0,3", encoding="csv")),
    "gone.tsx.*missing": tmx(tag("tileset", firstgid=1, source="gone.tsx")),
    "loop.tx cannot be read": tmx(tag("imagelayer", tag("image", source="loop.tx"))),
    "uses no template itself": tmx(tag("objectgroup", tag("object", template="loop.tx"))),
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_bad_file_is_named_with_the_cause(graphics, tmp_path, cause):
    (tmp_path / "loop.tx").write_text(tag("template", tag("object", template="loop.tx")))
    with pytest.raises(AssetError, match=rf"map\.tmx.*{cause}"):
        load_text(graphics, tmp_path, MISTAKES[cause])


def test_a_wrong_name_suggests_the_right_one(graphics, tmp_path):
    level = graphics.load_map(write_level(tmp_path))
    for find, name, remedy in [
        (level.get_layer, "ground", "Ground"),
        (level.get_tile_layer, "Things", "Ground"),
        (level.get_object, "strat", "start"),
        (level.get_tileset, "shet", "sheet"),
        (level.find_tile, "coins", "coin"),
        (level.tilesets[0].get_tile, 8, "no tile 8"),
    ]:
        with pytest.raises(NotFoundError, match=remedy):
            find(name)
    with pytest.raises(BadTypeError, match="must be a Tile"):
        level.get_tile_layer("Ground").set_tile(0, 0, 3)

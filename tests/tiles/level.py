"""A small platform level, 7 by 6 cells of 16 pixels, with shapes, objects and properties."""

from pictures import put
from tiles.samples import FLIP_X, layer, properties, sheet, tag, tmx

BLOCK, SLOPE, LEDGE, COIN = 1, 2, 3, 4
GROUND = [
    [0] * 7,
    [0] * 7,
    [0, 0, 0, 0, 0, LEDGE, 0],
    [0] * 7,
    [0, SLOPE, BLOCK, SLOPE | FLIP_X, 0, 0, 0],
    [BLOCK] * 7,
]


def write_level(folder):
    slope = tag("object", tag("polygon", points="0,0 16,-16 16,0"), x=0, y=16)
    ledge = tag("object", x=0, y=0, width=16, height=4)
    tiles = [
        tag("tile", tag("objectgroup", slope), id=SLOPE - 1, type="slope"),
        tag("tile", properties(one_way=("bool", "true")), tag("objectgroup", ledge), id=LEDGE - 1),
        tag(
            "tile", properties(worth=("int", 1), shiny=("bool", "true")), id=COIN - 1, class_="coin"
        ),
    ]
    tileset = sheet(folder, 16, 16, *tiles).replace(' firstgid="1"', "")
    (folder / "level.tsx").write_text(tileset, "utf-8")
    (folder / "kit").mkdir(exist_ok=True)
    coin = tag(
        "object",
        properties(worth=("int", 5), sound=("file", "ding.wav")),
        name="gem",
        gid=COIN + 10,
    )
    template = tag("template", tag("tileset", firstgid=11, source="../level.tsx"), coin)
    (folder / "kit/gem.tx").write_text(template, "utf-8")
    typed = properties(
        speed=("float", 2),
        lives=("int", 3),
        brave=("bool", "false"),
        hue=("color", "#80ff0000"),
        goal=("object", 5),
        nothing=("object", 0),
        motto=("string", "señor &lt;3"),
    )
    things = [
        tag("object", typed, tag("point"), id=1, name="start", x=8, y=40),
        tag("object", id=2, template="kit/gem.tx", x=32, y=32),
        tag(
            "object",
            tag("polygon", points="0,0 20,0 20,20 10,5 0,20"),
            id=3,
            name="arch",
            x=60,
            y=2,
        ),
        tag("object", tag("polyline", points="0,0 10,0"), id=4, name="wire", x=0, y=20),
        tag("object", id=5, name="door", type="exit", x=96, y=60, width=10, height=20),
        tag("object", tag("ellipse"), id=6, name="ball", x=90, y=4, width=20, height=10),
    ]
    text = tmx(
        tag("tileset", firstgid=1, source="level.tsx"),
        layer(GROUND, name="Ground"),
        tag("group", tag("objectgroup", *things, name="Things"), name="Front"),
        backgroundcolor="#102030",
    )
    (folder / "level.tmx").write_text(text, "utf-8")
    return folder / "level.tmx"


def load_text(game, folder, text):
    (folder / "map.tmx").write_text(text, "utf-8")
    return game.load_map(folder / "map.tmx")


def show(game, level, **options):
    """Put a map's top left at the canvas's, and return its drawable."""
    return put(game, 0, game.height).add_tile_map("map", level, **options)

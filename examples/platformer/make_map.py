"""Writes `level.tmx` and its tileset from the plan below. Both can also be edited in Tiled."""

from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from PIL import Image

import draw_art
from draw_art import TILE

# Four stretches, which join from left to right. Capitals and `o` are objects.
STRETCHES = r"""
..............................
..............................
..............................
..............................
..............................
................ooo...........
..........................t.oo
.........o......---......./###
........o.o............../####
.t.S.'o..^...*..'.B..'../#####
##############################
##############################
##############################

..............................
..............................
...................ooo........
..............................
...................---........
.......o......ooo.......W.....
'.....o.o.....................
#\............---.............
##\...........................
###\.'....*C'......B...t..'...
######~~~###################~~
######~~~###################~~
######~~~###################~~

..............................
.........oooo.................
..............................
........'.t..*..oo............
........######..--...oo.......
......o.######.......--.......
........######................
......o.######................
........######.......W........
..'*..M.######.^^..'.....C.*..
~#############################
~#############################
~#############################

..............................
..............................
..............................
..............................
..............................
......o....o...............G..
........................o.....
....................o...'.t.*.
.....---..---........../######
.t'...........'..B..../#######
####~~~~~~~~~#################
####~~~~~~~~~#################
####~~~~~~~~~#################
"""
PLAN = ["".join(parts) for parts in zip(*map(str.split, STRETCHES.split("\n\n")), strict=True)]
COLUMNS, ROWS = len(PLAN[0]), len(PLAN)
IDS = {name: index for index, name in enumerate(draw_art.tiles())}
FLIPPED = 0x80000000
# Each letter's class and properties.
THINGS: dict[str, tuple[str, dict[str, int]]] = {
    "S": ("start", {}),
    "o": ("coin", {}),
    "B": ("beetle", {"reach": 48}),
    "W": ("wasp", {"reach": 22}),
    "M": ("mushroom", {}),
    "C": ("checkpoint", {}),
    "G": ("goal", {}),
}
# Each picture's top, and its parallax.
BACKDROPS = [("sky", 0, 0.0), ("mountains", 0, 0.15), ("forest", 80, 0.4)]


def add(parent: Element, tag: str, /, **values: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in values.items()})


def add_image(parent: Element, name: str, folder: str) -> None:
    with Image.open(draw_art.ART / name) as image:
        add(parent, "image", source=folder + name, width=image.width, height=image.height)


def tileset() -> Element:
    root = add(Element("file"), "tileset", version="1.10", name="meadow", tilecount=len(IDS))
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE)}
    root.set("columns", str(draw_art.SHEET_COLUMNS))
    add_image(root, "tiles.png", "")
    entries = {
        name: add(root, "tile", id=IDS[name]) for name in ("slope", "plank", "thorns", "wave 0")
    }
    shapes = {name: add(entry, "objectgroup") for name, entry in entries.items()}
    add(add(shapes["slope"], "object", id=1, x=0, y=16), "polygon", points="0,0 16,-16 16,0")
    add(shapes["plank"], "object", id=1, x=0, y=0, width=16, height=5)
    add(shapes["thorns"], "object", id=1, x=4, y=9, width=8, height=7)
    add(shapes["wave 0"], "object", id=1, x=0, y=10, width=16, height=6)
    add(add(entries["plank"], "properties"), "property", name="one_way", type="bool", value="true")
    waves = add(entries["wave 0"], "animation")
    for phase in range(draw_art.WAVES):
        add(waves, "frame", tileid=IDS[f"wave {phase}"], duration=180)
    return root


def at(column: int, row: int) -> str:
    return PLAN[min(max(row, 0), ROWS - 1)][min(max(column, 0), COLUMNS - 1)]


def gid(name: str) -> int:
    return IDS[name] + 1


def ground(column: int, row: int) -> int:
    letter, above = at(column, row), at(column, row - 1)
    if letter != "#":
        return {"/": gid("slope"), "\\": gid("slope") | FLIPPED, "-": gid("plank")}.get(letter, 0)
    if above in "/\\":
        return gid("slope foot") | (FLIPPED if above == "\\" else 0)
    name = "soil" if above == "#" else "grass"
    if at(column - 1, row) not in "#/":
        return gid(f"{name} left")
    return gid(name if at(column + 1, row) in "#\\" else f"{name} right")


def hazard(column: int, row: int) -> int:
    if at(column, row) == "~":
        return gid("deep" if at(column, row - 1) == "~" else "wave 0")
    return gid("thorns") if at(column, row) == "^" else 0


def scenery(column: int, row: int) -> int:
    for across in range(draw_art.TREE_COLUMNS):
        for down in range(draw_art.TREE_ROWS):
            if at(column + 1 - across, row + draw_art.TREE_ROWS - 1 - down) == "t":
                return gid(f"tree {across} {down}")
    return {"*": gid("bush"), "'": gid("flowers")}.get(at(column, row), 0)


def level() -> Element:
    root = add(Element("file"), "map", version="1.10", orientation="orthogonal")
    sizes = {"width": COLUMNS, "height": ROWS, "tilewidth": TILE, "tileheight": TILE}
    origin = {"parallaxoriginx": 160, "parallaxoriginy": 90}
    root.attrib |= {key: str(value) for key, value in (sizes | origin).items()}
    add(root, "tileset", firstgid=1, source="art/meadow.tsx")
    for name, top, parallax in BACKDROPS:
        layer = add(root, "imagelayer", id=len(root), name=name.title(), offsetx=0, offsety=top)
        layer.set("repeatx", "1")
        layer.attrib |= {"parallaxx": str(parallax), "parallaxy": str(parallax)}
        add_image(layer, f"{name}.png", "art/")
    for name, choose in [("Scenery", scenery), ("Ground", ground), ("Hazards", hazard)]:
        layer = add(root, "layer", id=len(root), name=name, width=COLUMNS, height=ROWS)
        rows = [",".join(str(choose(x, y)) for x in range(COLUMNS)) for y in range(ROWS)]
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    walls = add(root, "objectgroup", id=len(root), name="Walls")
    for x in (-TILE, COLUMNS * TILE):
        add(walls, "object", id=len(walls) + 1, x=x, y=-100, width=TILE, height=ROWS * TILE + 100)
    things = add(root, "objectgroup", id=len(root), name="Things")
    for column in range(COLUMNS):
        for row in range(ROWS):
            if at(column, row) in THINGS:
                kind, properties = THINGS[at(column, row)]
                x, y = column * TILE + TILE // 2, (row + 1) * TILE
                spot = add(things, "object", id=len(walls) + len(things) + 1, type=kind, x=x, y=y)
                for key, value in properties.items():
                    add(add(spot, "properties"), "property", name=key, type="int", value=value)
                add(spot, "point")
    root.set("nextlayerid", str(len(root)))
    root.set("nextobjectid", str(len(walls) + len(things) + 1))
    return root


def main() -> None:
    for root, name in [(tileset(), "art/meadow.tsx"), (level(), "level.tmx")]:
        indent(root, " ")
        ElementTree(root).write(Path(__file__).parent / name, "UTF-8", xml_declaration=True)


if __name__ == "__main__":
    main()

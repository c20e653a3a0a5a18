import math
import random

import pytest

from bge_core import BadTypeError, BgeError, GameEntity
from pictures import put
from tiles.level import load_text, write_level
from tiles.samples import FLIP_X, layer, sheet, tag, tmx


@pytest.fixture
def level(game, tmp_path):
    return game.load_map(write_level(tmp_path))


def shapes_of(holder, level, *layers, **options):
    solids = holder.add_tile_collider("solid", level, *layers, **options).shapes
    return solids.shapes_in(*solids.bounds)


def by_cell(shapes):
    return {(shape.tile.column, shape.tile.row): shape for shape in shapes}


def box(shape):
    return shape.left, shape.bottom, shape.right, shape.top


def area(shape):
    """Positive if its points run anticlockwise."""
    points = shape.points
    if points is None:
        return (shape.right - shape.left) * (shape.top - shape.bottom)
    return sum(points[i - 1][0] * y - points[i - 1][1] * x for i, (x, y) in enumerate(points)) / 2


def test_tiles_have_their_own_shapes_flipped_with_them(game, level):
    cells = by_cell(shapes_of(put(game), level))
    assert len(cells) == 11
    assert set(cells[1, 4].points) == {(16, -80), (32, -80), (32, -64)}
    assert set(cells[3, 4].points) == {(48, -80), (64, -80), (48, -64)}
    assert area(cells[1, 4]) == area(cells[3, 4]) == 128
    assert (box(cells[2, 4]), cells[2, 4].points) == ((32, -80, 48, -64), None)
    assert box(cells[5, 2]) == (80, -36, 96, -32)
    assert [cell for cell, shape in cells.items() if shape.one_way] == [(5, 2)]


def test_the_choice_of_shapes(game, level):
    assert [area(each) for each in shapes_of(put(game), level, shapes="cells")] == [256] * 11
    assert set(by_cell(shapes_of(put(game), level, shapes="tileset"))) == {(5, 2), (1, 4), (3, 4)}


def test_a_collider_takes_its_drawables_size_and_place(game, level):
    holder = put(game, 500, 500, scale=2)
    holder.add_tile_map("map", level, scale=1.5, anchor=(0, 1))
    assert box(by_cell(shapes_of(holder, level))[0, 5]) == (0, 0, 48, 48)


def test_objects_are_cut_into_convex_shapes(game, level):
    areas = {}
    for shape in shapes_of(put(game), level, "Front"):
        assert area(shape) > 0
        areas[shape.tile.name] = areas.get(shape.tile.name, 0) + area(shape)
    ball = pytest.approx(3.1416 * 50, rel=0.03)
    assert areas == {"gem": 256, "arch": 250, "wire": 10, "door": 200, "ball": ball}


def test_isometric_cells_are_diamonds(game, tmp_path):
    text = tmx(
        sheet(tmp_path), layer([[1]]), orientation="isometric", tilewidth=32, width=1, height=1
    )
    (shape,) = shapes_of(put(game), load_text(game, tmp_path, text))
    assert set(shape.points) == {(16, 0), (32, -8), (16, -16), (0, -8)}


def test_hits_name_the_cell_and_follow_edits(game, level):
    hits = []

    class Feeler(GameEntity):
        def on_collision(self, hit):
            hits.append((hit.tile.column, hit.tile.row))

    put(game, 0, 96).add_tile_collider("ground", level, layer="Ground")
    game.add_entity(Feeler(position=(8, 88))).add_circle_collider("body", 4)
    ground = level.get_tile_layer("Ground")
    for tile, expected in [(None, []), (ground.get_tile(0, 5), [(0, 0)]), (None, [])]:
        ground.set_tile(0, 0, tile)
        hits.clear()
        game.step()
        assert hits == expected


def test_a_path_is_not_a_map(game):
    with pytest.raises(BadTypeError, match="load_map"):
        put(game).add_tile_collider("ground", "level.tmx")


@pytest.mark.parametrize(
    "options", [{}, {"scale": 1.5, "flip_x": True}, {"rotation": math.pi / 2}, {"flip_y": True}]
)
def test_a_creeping_box_is_given_every_shape_that_it_touches(game, level, options):
    holder = put(game)
    holder.add_tile_map("map", level, **options)
    solids = holder.add_tile_collider("solid", level).shapes
    every = solids.shapes_in(*solids.bounds)
    rng = random.Random(1)
    met = 0
    for start in every:
        x, y = start.left - 12, start.top + 2
        for _ in range(120):
            x, y = x + rng.choice([0, 0.5]), y - rng.choice([0, 0.25])
            touched = [
                each
                for each in every
                if each.left <= x + 9 and each.right >= x and each.bottom <= y + 9 and each.top >= y
            ]
            met += len(touched)
            assert {box(each) for each in touched} <= {
                box(each) for each in solids.shapes_in(x, y, x + 9, y + 9)
            }
    assert met > 500


@pytest.mark.parametrize("flips", [0, FLIP_X])
def test_a_shape_that_overhangs_its_tile_is_solid_there_too(game, tmp_path, flips):
    shape = tag("object", x=-3, y=-2, width=19, height=18)
    tileset = sheet(tmp_path, 16, 16, tag("tile", tag("objectgroup", shape), id=0))
    level = load_text(game, tmp_path, tmx(tileset, layer([[1 | flips]]), width=1, height=1))
    put(game).add_tile_collider("solid", level)
    beside = (18, -8) if flips else (-2, -8)
    assert game.query_point(beside)
    assert game.query_point((8, 1))

    class Faller(GameEntity):
        def on_update(self, dt):
            self.move_and_slide(dt)

    faller = game.add_entity(Faller(position=(8, 6), acceleration=(0, -200)))
    faller.add_rectangle_collider("body", 4, 4, anchor=(0.5, 1))
    for tick in range(30):
        game.step()
        assert faller.position.y >= 2
        assert faller.is_on_floor() or tick < 20


@pytest.mark.parametrize("tile_id", [1.5, "1"])
def test_a_tiles_id_is_a_whole_number(level, tile_id):
    with pytest.raises(BgeError, match="A tile's ID must be"):
        level.tilesets[0].get_tile(tile_id)

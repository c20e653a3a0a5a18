import math

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, Drawable, Renderer, StateError
from pictures import (
    BLACK,
    BLUE,
    LIME,
    RED,
    WHITE,
    YELLOW,
    bitmap_of,
    box_of,
    color_at,
    frame,
    mask_of,
    put,
    world_centres,
)

QUARTERS = [[RED, LIME], [BLUE, YELLOW]]


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({}, (100, 50, 120, 60)),
        ({"anchor": (0.5, 0.5)}, (90, 45, 110, 55)),
        ({"anchor": (1, 1)}, (80, 40, 100, 50)),
        ({"offset": (5, 7)}, (105, 43, 125, 53)),
        ({"scale": 2}, (100, 50, 140, 70)),
        ({"scale": (-1, 3)}, (80, 50, 100, 80)),
        ({"rotation": (0, 0, math.pi / 2)}, (100, 30, 110, 50)),
        ({"flip_x": True, "flip_y": True}, (100, 50, 120, 60)),
        ({"enabled": False}, None),
        ({"filled": False}, None),
        ({"alpha": 0}, None),
    ],
)
def test_options_place_a_rectangle_as_keywords_and_as_attributes(make_game, options, box):
    game = make_game()
    put(game, 100, 50).add_rectangle("body", 20, 10, **options)
    assert box_of(frame(game)) == box

    game = make_game()
    body = put(game, 100, 50).add_rectangle("body", 20, 10)
    game.step()
    for name, value in options.items():
        setattr(body, name, value)
    assert box_of(frame(game)) == box


def test_the_drawables_transform_applies_before_the_entitys(game):
    entity = put(game, 100, 20, rotation=math.pi / 2, scale=(2, 1))
    entity.add_rectangle("body", 10, 4, offset=(5, 0), scale=(1, 2))
    assert box_of(frame(game)) == (100, 50, 108, 70)


def test_a_drawables_vectors_are_live(game):
    body = put(game, 100, 50).add_rectangle("body", 20, 10)
    offset = body.offset
    for step in range(1, 4):
        offset.x += 1
        body.scale.y += 1
        assert box_of(frame(game)) == (100 + step, 50, 120 + step, 60 + 10 * step)


def test_a_circle_covers_the_pixel_centres_inside_it(game):
    put(game, 80.3, 49.6).add_circle("body", 30.2)
    xs, ys = world_centres(game)
    assert (mask_of(frame(game)) == (np.hypot(xs - 80.3, ys - 49.6) < 30.2)).all()


def test_a_concave_polygon_leaves_its_notch_empty(game):
    points = [(0, 0), (40, 0), (40, 20), (20, 20), (20, 40), (0, 40)]
    put(game, 10, 10).add_polygon("body", points, alpha=128)
    xs, ys = world_centres(game)
    inside = (xs > 10) & (ys > 10) & (((xs < 50) & (ys < 30)) | ((xs < 30) & (ys < 50)))
    assert (frame(game)[..., 0] == 128 * inside).all()


def test_a_polygon_flips_about_its_origin_and_anchors_by_its_box(game):
    shape = put(game, 100, 50).add_polygon("body", [(10, 0), (30, 0), (30, 10), (10, 10)])
    shape.flip_x = True
    assert box_of(frame(game)) == (70, 40, 90, 50)
    shape.set_anchor(0, 0)
    assert box_of(frame(game)) == (100, 50, 120, 60)


def test_a_line_follows_its_ends_and_width(game):
    line = put(game, 10, 50).add_line("body", (0, 0), (30, 0))
    assert box_of(frame(game)) == (10, 49, 40, 50)
    line.end.x = 50
    line.outline_width = 4
    assert box_of(frame(game)) == (10, 48, 60, 52)


def test_a_thick_line_just_outside_the_view_shows_its_edge(game):
    put(game, 0, -2).add_line("body", (0, 0), (200, 0), outline_width=10)
    assert box_of(frame(game)) == (0, 97, 200, 100)


@pytest.mark.parametrize("zoom", [1, 2])
def test_outlines_grow_inward_at_a_constant_width(game, zoom):
    game.camera.zoom = zoom
    put(game, 100, 50).add_rectangle(
        "body", 40, 20, anchor=(0.5, 0.5), color="lime", outline_color="red", outline_width=3
    )
    pixels = frame(game)
    left, top, right, bottom = 100 - 20 * zoom, 50 - 10 * zoom, 100 + 20 * zoom, 50 + 10 * zoom
    assert box_of(pixels, RED) == box_of(pixels) == (left, top, right, bottom)
    assert box_of(pixels, LIME) == (left + 3, top + 3, right - 3, bottom - 3)


def test_an_unfilled_circle_is_a_ring(game):
    put(game, 100, 50).add_circle("body", 30, filled=False, outline_color="red", outline_width=4)
    xs, ys = world_centres(game)
    distance = np.hypot(xs - 100, ys - 50)
    assert (mask_of(frame(game), RED) == ((distance < 30) & (distance > 26))).all()


@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, QUARTERS),
        ({"flip_x": True}, [[LIME, RED], [YELLOW, BLUE]]),
        ({"flip_y": True}, [[BLUE, YELLOW], [RED, LIME]]),
        ({"rotation": math.pi / 2}, [[LIME, YELLOW], [RED, BLUE]]),
        ({"color": "red"}, [[RED, BLACK], [BLACK, RED]]),
    ],
)
def test_images_flip_turn_and_tint(game, options, rows):
    put(game, 100, 50).add_image("body", bitmap_of(game, QUARTERS), anchor=(0.5, 0.5), **options)
    assert (frame(game)[49:51, 99:101] == rows).all()


def test_a_region_never_samples_its_neighbours(game):
    sheet = bitmap_of(game, QUARTERS)
    put(game, 100, 50).add_image("body", sheet.grid(1, 1)[1], scale=33, rotation=0.4, smooth=True)
    pixels = frame(game)
    assert mask_of(pixels).sum() == mask_of(pixels, LIME).sum() == pytest.approx(33 * 33, abs=9)


def test_the_anchor_applies_afresh_to_each_frame(game):
    sheet = bitmap_of(game, np.full((30, 40, 3), 255))
    image = put(game, 100, 50).add_image("body", sheet.region(0, 0, 20, 10), anchor=(0.5, 1))
    assert box_of(frame(game))[:2] == (100 - 10, 50 - 10)
    image.image = sheet
    assert box_of(frame(game))[:2] == (100 - 20, 50 - 30)


@pytest.mark.parametrize("kind", ["rectangle", "circle", "image", "polygon"])
def test_set_size_resizes_any_drawable(game, kind):
    arguments = {
        "rectangle": (3, 3),
        "circle": (3,),
        "image": (bitmap_of(game, QUARTERS),),
        "polygon": ([(0, 0), (1, 0), (1, 1), (0, 1)],),
    }
    body = getattr(put(game, 100, 50), f"add_{kind}")("body", *arguments[kind], anchor=(0.5, 0.5))
    game.step()
    body.set_size(40, 20)
    assert box_of(frame(game)) == (80, 40, 120, 60)


def test_drawing_on_a_bitmap_shows_in_its_drawables(game):
    bitmap = game.create_bitmap(4, 4)
    put(game, 0, 100).add_image("body", bitmap)
    assert box_of(frame(game)) is None
    Renderer(bitmap).draw_rectangle(1, 1, 2, 2, "white")
    assert box_of(frame(game), WHITE) == (1, 1, 3, 3)


def test_alpha_multiplies_the_colours_own(game):
    put(game, 0, 100).add_rectangle("body", 9, 9, color="#ffffff80", alpha=128)
    assert color_at(frame(game), 0, 0) == (64, 64, 64)


@pytest.mark.parametrize("wild", [math.nan, math.inf, -math.inf, 1e300, -1e18, 3e9])
def test_wild_numbers_harm_nothing_else_and_can_be_undone(game, wild):
    put(game, 0, 100, 1e308).add_rectangle("marker", 2, 2, color="lime")
    entity = put(game, 100, 50)
    image = bitmap_of(game, QUARTERS)
    drawables = [
        entity.add_rectangle("a", 9, 9, outline_color="red"),
        entity.add_circle("b", 9, outline_color="red"),
        entity.add_polygon("c", [(0, 0), (9, 1), (3, 9)], draw_mode="oriented", is_shaded=True),
        entity.add_line("d", (0, 0), (9, 9)),
        entity.add_image("e", image, smooth=True),
        entity.add_text("f", "hi"),
    ]
    expected = frame(game)
    vectors = [entity.position, entity.rotation, entity.scale]
    vectors += [getattr(d, name) for d in drawables for name in ("offset", "rotation", "scale")]
    for vector in vectors:
        for axis in "xyz":
            before = getattr(vector, axis)
            setattr(vector, axis, wild)
            pixels = frame(game)
            assert color_at(pixels, 0, 0) == LIME
            setattr(vector, axis, before)
    for axis in "xy":
        before = game.camera.position.copy()
        setattr(game.camera.position, axis, wild)
        assert box_of(frame(game)) is None
        game.camera.position = before
    assert (frame(game) == expected).all()

    size = abs(wild)
    entity.add_rectangle("g", size, size, outline_color="red")
    entity.add_circle("h", size, outline_color="red")
    entity.add_polygon("i", [(0, 0), (wild, 1), (3, wild)], outline_color="red")
    entity.add_line("j", (wild, 0), (0, wild))
    assert color_at(frame(game), 0, 0) == LIME


class Forgetful(Drawable):
    def __init__(self):
        self.sides = 5


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda e: e.add_circle("c", 1, colour="red"), BadTypeError, "'colour'.*mean 'color'"),
        (lambda e: e.add_text("t", "", algnment="left"), BadTypeError, "mean 'alignment'"),
        (lambda e: e.add_text("t", "", alignment="lefft"), BadValueError, "mean 'left'"),
        (lambda e: e.add_text("t", "", font="Arial"), BadTypeError, "load_font"),
        (lambda e: e.add_circle("c", 1, color="bleu"), BadValueError, "'bleu'.*mean 'blue'"),
        (lambda e: e.add_circle("c", 1, draw_mode="solud"), BadValueError, "'solud'.*mean 'solid'"),
        (lambda e: e.add_circle("c", -1), BadValueError, "radius cannot be negative"),
        (lambda e: e.add_rectangle("r", "9", 9), BadTypeError, "width must be a number"),
        (lambda e: e.add_polygon("p", [(0, 0), (1, 1)]), BadValueError, "at least 3 points"),
        (lambda e: e.add_image("i", "hero.png"), BadTypeError, "load_bitmap"),
        (lambda e: e.add_circle("body", 1), BadValueError, "already has a drawable named 'body'"),
        (lambda e: e.add_drawable("d", e.get_drawable("body")), StateError, "already attached"),
        (lambda e: e.add_drawable("d", Forgetful()), BadTypeError, r"Forgetful.*super\(\)"),
        (lambda e: e.game.create_bitmap(4, 4).region(2, 2, 3, 1), BadValueError, "does not fit"),
        (lambda e: e.game.create_bitmap(99999, 1), BadValueError, "16384"),
    ],
)
def test_mistakes_name_the_thing_and_the_remedy(game, mistake, error, message):
    entity = put(game)
    entity.add_circle("body", 1)
    with pytest.raises(error, match=message):
        mistake(entity)
    game.step()
    assert game.renderer.object_count == 1

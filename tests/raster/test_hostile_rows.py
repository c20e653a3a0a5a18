"""Numbers and indexes that make no sense. Most telling under BGE_KERNELS=checked."""

import math

import numpy as np
import pytest

from bge_core.graphics import draw_list as dl
from bge_core.graphics.lowering.rewriting import Lowering
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    box,
    centres,
    channels,
    covered,
    noise,
    random_picture,
    textured,
)

WILD = [1e300, -1e300, 1.7e308, -1.7e308, 1e18, -1e18, 1e9, -1e9, 2.0**31, 0.0, 5e-324, 0.5, 1e-200]
SHAPES = [operation for operation in dl.ALL_OPERATIONS if operation != dl.OP_CLEAR]


@pytest.fixture(params=["direct", "lowered"])
def draw(request):
    def run(picture, target=None):
        if request.param == "direct":
            return picture.draw(target)
        return picture.draw(target, Lowering(dl.REQUIRED_OPERATIONS).rewrite(picture.list))

    return run


def sound_points(operation):
    points = [list(point) for point in textured(box(5, 5, 40, 40))]
    return points[::2] if operation == dl.OP_LINE else points


@pytest.mark.parametrize("seed", range(6))
def test_wild_numbers_stay_inside_the_clip_rectangle(draw, seed):
    picture = random_picture(seed, 200, values=WILD + [math.nan, math.inf] * (seed % 2))
    picture.list.set_clip(10, 12, 70, 60)
    target = noise(WIDTH, HEIGHT)
    before = channels(target)
    changed = (draw(picture, target) != before).any(axis=2)
    assert changed.sum() == changed[12:60, 10:70].sum() > 0


@pytest.mark.parametrize("operation", SHAPES)
@pytest.mark.parametrize("value", [math.nan, math.inf])
def test_a_row_that_is_not_finite_draws_nothing(draw, operation, value):
    assert draw(Picture().add(operation, sound_points(operation), bitmap=noise(4, 4))).any()
    columns = dl.VERTEX_SIZE if operation == dl.OP_TEXTURED_FAN else 2
    for vertex, column in np.ndindex(len(sound_points(operation)), columns):
        points = sound_points(operation)
        points[vertex][column] = value
        assert not draw(Picture().add(operation, points, bitmap=noise(4, 4))).any()


@pytest.mark.parametrize("far", [1e9, 1e18])
class TestHugeShapes:
    @pytest.mark.parametrize(
        "operation",
        [dl.OP_FAN, dl.OP_TEXTURED_FAN, dl.OP_RECTANGLE, dl.OP_POLYGON, dl.OP_ELLIPSE, dl.OP_IMAGE],
    )
    def test_one_that_surrounds_the_target_fills_it(self, draw, far, operation):
        corners = textured(box(-far, -far, 2 * far, 2 * far))
        drawn = draw(Picture().add(operation, corners, bitmap=noise(4, 4), alpha=100))
        assert (drawn[..., 3] == 100).all()

    @pytest.mark.parametrize("operation", [dl.OP_FAN, dl.OP_POLYGON])
    def test_a_diagonal_edge(self, draw, far, operation):
        x, y = centres()
        drawn = draw(Picture().add(operation, [(-far, -far), (far, -far), (far, far)]))
        assert (drawn.any(axis=2) == (x >= y)).all()

    def test_an_outline(self, draw, far):
        x, y = centres()
        points = [(-far, -far), (far, -far), (far, far)]
        drawn = draw(Picture().add(dl.OP_POLYGON_OUTLINE, points, stroke=3))
        assert (drawn.any(axis=2) == (x >= y) & (x - y < 3 * math.sqrt(2))).all()

    def test_lines(self, draw, far):
        x, y = centres()
        drawn = draw(Picture().add(dl.OP_LINE, [(-far, -far), (far, far)]))
        assert (drawn.any(axis=2) == (x == y)).all()
        drawn = draw(Picture().add(dl.OP_LINE, [(far, 20), (30, 20)], stroke=4))
        assert (drawn.any(axis=2) == (x > 30) & (abs(y - 20) < 2)).all()


def test_the_rim_of_a_huge_ellipse(draw):
    x, _ = centres()
    picture = Picture().add(dl.OP_ELLIPSE_OUTLINE, box(20, 40 - 1e9, 4e9, 2e9), stroke=3)
    assert (draw(picture).any(axis=2) == (x > 20) & (x < 23)).all()


@pytest.mark.parametrize("operation", [dl.OP_IMAGE, dl.OP_TEXTURED_FAN])
@pytest.mark.parametrize(
    ("column", "values"),
    [
        (dl.OPERATION, [-1, 11]),
        (dl.FIRST_VERTEX, [-1, 62, 2**31 - 1]),
        (dl.VERTEX_COUNT, [-1, 0, 2, 65, 2**31 - 1]),
        (dl.BITMAP, [-1, 1, 2, 2**31 - 1]),
        (dl.SOURCE_X, [-1, 1, 2**31 - 1]),
        (dl.SOURCE_Y, [-1, 1, 2**31 - 1]),
        (dl.SOURCE_WIDTH, [-1, 0, 41, 2**31 - 1]),
        (dl.SOURCE_HEIGHT, [-1, 0, 41, 2**31 - 1]),
    ],
)
def test_a_row_with_a_bad_index_is_skipped(draw, operation, column, values):
    for value in values:
        picture = Picture().add(operation, sound_points(operation), bitmap=noise(40, 40))
        picture.list.bitmaps.slots.append(None)
        picture.list.rows[column] = value
        assert not draw(picture).any()


@pytest.mark.parametrize("row", [-1, 16, 2**31 - 1])
def test_an_order_that_names_no_row_is_skipped(draw, row):
    picture = Picture().add(dl.OP_CLEAR).add(dl.OP_RECTANGLE, box(0, 0, 2, 3))
    picture.list.order[0] = row
    assert draw(picture).any(axis=2).sum() == 6


def test_a_clip_rectangle_is_clamped_to_the_target():
    picture = Picture().add(dl.OP_POLYGON, box(-500, -500, 1000, 1000))
    picture.list.set_clip(-50, -50, 2**31 - 1, 2**31 - 1)
    assert (picture.draw() == 255).all()
    picture.list.set_clip(50, 50, 10, 10)
    assert not picture.draw().any()


def test_the_widest_stroke_fills_the_shape():
    corners = box(5, 5, 60, 40)
    outline = covered(dl.OP_ELLIPSE_OUTLINE, corners, stroke=2**31 - 1)
    assert (outline == covered(dl.OP_ELLIPSE, corners)).all()

"""A rewritten list draws what the original does, with fewer operations."""

import numpy as np
import pytest

from bge_core.graphics import draw_list as dl
from bge_core.graphics.lowering.rewriting import Lowering
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    box,
    edge_distance,
    ellipse_points,
    noise,
    random_corners,
    random_picture,
    random_polygon,
)


def rows_of(draw_list):
    return np.reshape(draw_list.rows, (-1, dl.ROW_SIZE))[draw_list.order[: draw_list.count]]


def lower(picture):
    """Rewrite a picture, and check that it is all required operations on convex shapes."""
    lowered = Lowering(dl.REQUIRED_OPERATIONS).rewrite(picture.list)
    vertices = np.reshape(lowered.vertices, (-1, dl.VERTEX_SIZE))[:, :2]
    for operation, first, count in rows_of(lowered)[:, :3]:
        assert operation in dl.REQUIRED_OPERATIONS
        points = vertices[first : first + count]
        sides = np.roll(points, -1, 0) - points
        following = np.roll(sides, -1, 0)
        turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
        assert (turns > -1e-6).all() or (turns < 1e-6).all()
    return lowered


def differences(operation, points, **options):
    picture = Picture().add(operation, points, alpha=100, **options)
    drawn = picture.draw(None, lower(picture))
    assert drawn[..., 3].max() <= 100
    return (drawn != picture.draw()).any(axis=2)


def test_rectangles_lines_and_images_are_unchanged():
    random = np.random.default_rng(1)
    for index in range(40):
        corners = random_corners(random)
        upright = box(*np.round(corners[0]) / 2, 31, 22)
        assert not differences(dl.OP_RECTANGLE, upright).any()
        assert not differences(dl.OP_RECTANGLE_OUTLINE, upright, stroke=1 + index % 14).any()
        assert not differences(dl.OP_LINE, corners[:2], stroke=1 + index % 3).any()
        assert not differences(dl.OP_IMAGE, corners, bitmap=noise(5, 7), sampling=index % 4).any()


@pytest.mark.parametrize("snap", [1e-6, 0.5, 10])
def test_polygons_are_unchanged(snap):
    random = np.random.default_rng(2)
    for _ in range(80):
        points = np.round(np.array(random_polygon(random)) / snap) * snap
        assert not differences(dl.OP_POLYGON, points).any()


def test_a_polygon_with_hundreds_of_crossing_edges_is_unchanged():
    points = np.random.default_rng(3).uniform(0, (WIDTH, HEIGHT), (400, 2))
    assert not differences(dl.OP_POLYGON, points).any()


def test_a_star_that_always_turns_one_way_is_not_taken_for_convex():
    star = ellipse_points(box(5, 5, 70, 70), 5)[[0, 2, 4, 1, 3]]
    assert not differences(dl.OP_POLYGON, star).any()


@pytest.mark.parametrize("stroke", [1, 4, 15])
def test_polygon_outlines_differ_only_on_their_inner_rim(stroke):
    random = np.random.default_rng(stroke)
    for index in range(30):
        points = random_polygon(random) if index % 3 else random_corners(random)
        wrong = differences(dl.OP_POLYGON_OUTLINE, points, stroke=stroke)
        assert (abs(edge_distance(points)[wrong] - stroke) <= 0.1).all()


@pytest.mark.parametrize("stroke", [0, 1, 9])
def test_ellipses_differ_only_on_their_rims(stroke):
    random = np.random.default_rng(stroke)
    operation = dl.OP_ELLIPSE_OUTLINE if stroke else dl.OP_ELLIPSE
    for corners in [box(-900, 20, 2000, 1500)] + [random_corners(random) for _ in range(8)]:
        wrong = differences(operation, corners, stroke=stroke)
        depth = edge_distance(ellipse_points(corners))[wrong]
        assert (np.minimum(depth, abs(depth - stroke)) < 0.12).all()


def test_simple_shapes_take_few_rows():
    corner = [(5, 5), (60, 5), (60, 20), (20, 20), (20, 70), (5, 70)]
    assert lower(Picture().add(dl.OP_ELLIPSE, box(5, 5, 60, 40))).count == 1
    assert lower(Picture().add(dl.OP_POLYGON, corner)).count == 2
    assert lower(Picture().add(dl.OP_RECTANGLE_OUTLINE, box(5, 5, 60, 40))).count == 4


def test_supported_rows_are_copied_in_order():
    picture = random_picture(4).add(dl.OP_CLEAR, rgb=0x123456)
    picture.list.order[: picture.list.count] = picture.list.order[: picture.list.count][::-1]
    picture.list.set_clip(5, 6, 70, 60)
    lowered = Lowering(dl.ALL_OPERATIONS).rewrite(picture.list)
    assert (picture.draw(None, lowered) == picture.draw()).all()
    assert (rows_of(lowered)[:, dl.OPERATION] == rows_of(picture.list)[:, dl.OPERATION]).all()


def test_only_the_missing_operations_are_rewritten():
    operations = (*dl.REQUIRED_OPERATIONS, dl.OP_IMAGE, dl.OP_LINE)
    lowered = Lowering(operations).rewrite(random_picture(5).list)
    assert set(rows_of(lowered)[:, dl.OPERATION]) == set(operations) - {dl.OP_CLEAR}


def test_the_result_is_reused_and_keeps_nothing_of_the_last_frame():
    lowering = Lowering(dl.REQUIRED_OPERATIONS)
    first = lowering.rewrite(Picture().list)
    for seed, count in enumerate([5, 120, 20, 0]):
        picture = random_picture(seed, count)
        assert lowering.rewrite(picture.list) is first
        fresh = Lowering(dl.REQUIRED_OPERATIONS).rewrite(picture.list)
        assert (picture.draw(None, first) == picture.draw(None, fresh)).all()

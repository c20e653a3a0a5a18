"""Which pixels flat shapes, lines and outlines cover."""

import math

import numpy as np
import pytest

from bge_core.graphics import draw_list as dl
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    box,
    centres,
    corner_coordinates,
    covered,
    edge_distance,
    ellipse_points,
    inside_polygon,
    random_corners,
    random_polygon,
    turned,
)


def block(left, top, right, bottom):
    mask = np.zeros((HEIGHT, WIDTH), bool)
    mask[top:bottom, left:right] = True
    return mask


def inside_ellipse(corners):
    u, v = corner_coordinates(corners)
    return np.hypot(u - 0.5, v - 0.5) < 0.5


@pytest.mark.parametrize("operation", [dl.OP_RECTANGLE, dl.OP_FAN, dl.OP_POLYGON])
@pytest.mark.parametrize("noise", [0, 1e-13, -1e-13])
def test_a_centre_on_an_edge_belongs_to_the_right_and_below(operation, noise):
    corners = box(2.5 + noise, 3.5 + noise, 4, 5)
    assert (covered(operation, corners) == block(2, 3, 6, 8)).all()
    assert (covered(operation, corners[::-1]) == block(2, 3, 6, 8)).all()


def test_fans_cover_the_centres_inside_them():
    random = np.random.default_rng(1)
    for index in range(90):
        points = ellipse_points(random_corners(random), 3 + index % 9).tolist()
        assert (covered(dl.OP_FAN, points) == inside_polygon(points)).all()


def test_a_mesh_with_corners_on_centres_is_watertight():
    random = np.random.default_rng(2)
    grid = np.stack(np.mgrid[-1:11, -1:10], -1) * 12 + random.integers(-2, 3, (12, 11, 2)) + 0.5
    picture = Picture()
    for x, y in np.ndindex(11, 10):
        for corner in (grid[x + 1, y], grid[x, y + 1]):
            points = random.normal([grid[x, y], corner, grid[x + 1, y + 1]], 1e-13)
            picture.add(dl.OP_FAN, points, alpha=100)
    assert (picture.draw()[..., 3] == 100).all()


def test_polygons_follow_the_non_zero_rule():
    random = np.random.default_rng(3)
    for _ in range(80):
        points = random_polygon(random)
        assert (covered(dl.OP_POLYGON, points) == inside_polygon(points)).all()


def test_a_polygon_with_thousands_of_crossing_edges():
    points = np.random.default_rng(4).uniform(0, (WIDTH, HEIGHT), (3000, 2)).tolist()
    assert (covered(dl.OP_POLYGON, points) == inside_polygon(points)).all()


def test_a_comb_with_a_span_for_every_other_pixel():
    points = [
        (x + dx, y) for x in range(0, WIDTH, 2) for dx, y in [(0, 99), (0, -9), (1, -9), (1, 99)]
    ]
    assert (covered(dl.OP_POLYGON, points) == (centres()[0] % 2 < 1)).all()


def test_ellipses_cover_the_centres_inside_them():
    random = np.random.default_rng(5)
    for _ in range(80):
        corners = random_corners(random)
        assert (covered(dl.OP_ELLIPSE, corners) == inside_ellipse(corners)).all()


@pytest.mark.parametrize("stroke", [1, 2, 7, 10, 50])
@pytest.mark.parametrize("offset", [0, 0.3, 0.5])
def test_a_rectangle_outline_is_exactly_its_stroke_wide(stroke, offset):
    drawn = covered(dl.OP_RECTANGLE_OUTLINE, box(5 + offset, 6 + offset, 40, 20), stroke=stroke)
    hole = block(5 + stroke, 6 + stroke, 45 - stroke, 26 - stroke)
    assert (drawn == block(5, 6, 45, 26) & ~hole).all()


@pytest.mark.parametrize("stroke", [1, 3, 12])
def test_a_polygon_outline_is_the_inside_near_an_edge(stroke):
    random = np.random.default_rng(stroke)
    for index in range(40):
        points = random_polygon(random) if index % 2 else random_corners(random)
        points.append(points[0])
        expected = inside_polygon(points) & (edge_distance(points) < stroke)
        assert (covered(dl.OP_POLYGON_OUTLINE, points, stroke=stroke) == expected).all()


@pytest.mark.parametrize("stroke", [1, 4, 11])
def test_an_ellipse_outline_has_a_constant_width(stroke):
    random = np.random.default_rng(stroke)
    special = [box(8, 4, 70, 70), box(3.5, 20.5, 90, 26), box(30.5, 0.5, 26, 78)]
    for corners in special + [random_corners(random) for _ in range(8)]:
        depth = edge_distance(ellipse_points(corners))
        drawn = covered(dl.OP_ELLIPSE_OUTLINE, corners, stroke=stroke)
        wrong = drawn != inside_ellipse(corners) & (depth < stroke)
        is_on_edge = abs(np.hypot(*corner_coordinates(corners) - 0.5) - 0.5) < 1e-9
        assert (abs(depth - stroke)[wrong & ~is_on_edge] < 0.003).all()


@pytest.mark.parametrize("snap", [0.5, 1e-3])
def test_a_thin_line_has_one_pixel_for_each_step(snap):
    random = np.random.default_rng(6)
    for _ in range(150):
        ends = np.round(random.uniform(2, HEIGHT - 2, (2, 2)) / snap) * snap
        drawn = covered(dl.OP_LINE, ends)
        if abs(ends[1, 1] - ends[0, 1]) > abs(ends[1, 0] - ends[0, 0]):
            drawn, ends = drawn.T, ends[:, ::-1]
        (x0, y0), (x1, y1) = sorted(ends.tolist())
        y, x = np.nonzero(drawn)
        assert sorted(x) == list(range(math.ceil(x0 - 0.5), math.ceil(x1 - 0.5)))
        assert (abs(y + 0.5 - np.interp(x + 0.5, [x0, x1], [y0, y1])) < 0.5001).all()


def test_a_thick_line_is_a_centred_bar():
    for angle in np.arange(0.1, 6.3, 0.37):
        middle, reach = np.array([45.2, 40.1]), 30 * np.array([math.cos(angle), math.sin(angle)])
        drawn = covered(dl.OP_LINE, [middle - reach, middle + reach], stroke=6)
        assert (drawn == inside_polygon(turned(45.2, 40.1, 60, 6, angle))).all()


@pytest.mark.parametrize("operation", [op for op in dl.ALL_OPERATIONS if op != dl.OP_CLEAR])
def test_a_shape_that_is_one_point_draws_nothing(operation):
    points = [(9.5, 9.5)] * (2 if operation == dl.OP_LINE else 4)
    assert not covered(operation, points, stroke=5).any()

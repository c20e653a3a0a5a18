import colorsys
import math
import random

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, Color, Matrix4, Plane, Rect, Vec3
from bge_core import math as maths


def near(*values):
    return pytest.approx(values, abs=1e-9)


def test_numbers():
    assert [maths.clamp(n, 0, 5) for n in (-1, 3, 9)] == [0, 3, 5]
    assert (maths.lerp(2, 6, 1.5), maths.inverse_lerp(2, 6, 8)) == (8, 1.5)
    assert maths.inverse_lerp(2, 2, 8) == 0
    assert [maths.move_toward(n, 5, 2) for n in (0, 4, 9)] == [2, 5, 7]
    assert [maths.wrap(n, 0, 10) for n in (-1, 3, 10, 25, -1e-20)] == [9, 3, 0, 5, 0]
    assert maths.wrap_angle(math.radians(350) - math.radians(10)) == pytest.approx(-math.pi / 9)


def test_vectors():
    assert Vec3(2).angle_between((0, -1, 1)) == pytest.approx(math.pi / 2)
    assert (Vec3(6, 8).limited(5), Vec3(3, 4).limited(9)) == ((3, 4), (3, 4))
    assert (Vec3().moved_toward((0, 9), 2), Vec3().moved_toward((0, 1), 2)) == ((0, 2), (0, 1))
    assert (Vec3(3, 4).projected((9, 0)), Vec3(3, 4).midpoint((5, 0))) == ((3, 0), (4, 2))
    assert tuple(Vec3(2, 1).rotated_about_point((1, 1), math.pi / 2)) == near(1, 2, 0)
    assert tuple(Vec3(1, 2, 3).rotated_about_axis((2, 2, 2), math.tau / 3)) == near(3, 1, 2)


def test_rectangles():
    rect = Rect.from_center((2, 1), 4, 2)
    assert {rect} == {Rect(0, 0, 4, 2), Rect.around([(4, 0), (0, 2), (1, 1)])}
    assert (rect.right, rect.top, rect.width, rect.height, rect.center) == (4, 2, 4, 2, (2, 1))
    assert [rect.contains(each) for each in [(4, 2), (4.1, 2), (1, -1)]] == [True, False, False]
    assert rect.closest_point((9, -9, 3)) == (4, 0, 3)
    assert rect.intersection((3, 1, 5, 5)) == Rect(3, 1, 1, 1)
    assert not rect.overlaps(rect.moved((4, 0)))
    assert rect.union((3, -1, 5, 2)) == Rect(0, -1, 8, 3)
    assert repr(rect.grown(-1.5)) == "Rect(1.5, 1.0, 1.0, 0.0)"


def test_lines_and_polygons():
    assert maths.line_intersection((0, 0), (1, 1), (6, 0), (5, 1)) == (3, 3)
    assert maths.line_intersection((0, 0), (1, 1), (1, 0), (2, 1)) is None
    assert maths.segment_intersection((0, 0), (4, 4), (6, 0), (5, 1)) is None
    assert maths.segment_intersection((0, 0), (4, 4), (6, 0), (3, 3)) == (3, 3)
    assert maths.closest_point_on_segment((1, 5), (0, 0), (4, 0)) == (1, 0)
    assert maths.closest_point_on_segment((9, 5), (0, 0), (4, 0)) == (4, 0)
    ell = [(2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 0)]
    assert (maths.polygon_area(ell), maths.polygon_area(ell[::-1])) == (3, -3)
    points = [(0.5, 1), (1.5, 0.5), (1.5, 1.5), (-1, 1)]
    assert [maths.polygon_contains(ell, each) for each in points] == [True, True, False, False]
    assert maths.convex_hull([*ell, (1, 0), (0, 0)]) == [(0, 0), (2, 0), (2, 1), (1, 2), (0, 2)]
    assert maths.convex_hull([(1, 1), (1, 1)]) == [(1, 1)]


def test_planes():
    ground = Plane.from_points((0, 2, 0), (0, 2, 5), (5, 2, 0))
    assert (ground.normal, ground.distance_to((9, -1, 9))) == ((0, 1, 0), -3)
    assert ground.closest_point((9, -1, 9)) == (9, 2, 9)
    assert tuple(ground.intersect_ray((0, 5, 0), (2, -1, 0))) == near(6, 2, 0)
    assert ground.intersect_ray((0, 5, 0), (2, 1, 0)) is None
    assert ground.intersect_ray((0, 5, 0), (2, 0, 0)) is None


def test_matrices_agree_with_numpy():
    a, b = np.random.default_rng(1).normal(size=(2, 4, 4))
    a[0, 0] = 0
    first, second = Matrix4(a.flat), Matrix4(b.flat)
    assert tuple(first @ second) == near(*(a @ b).flat)
    assert tuple(first.inverse()) == near(*np.linalg.inv(a).flat)
    assert {first.transposed()} == {Matrix4(a.T.flat)}
    pose = Matrix4.from_pose((1, 2, 3), math.pi / 2, (2, 1, 1))
    assert tuple(pose.transform_point((1, 1, 0))) == near(0, 4, 3)
    assert tuple(pose.transform_direction((1, 1, 0))) == near(-1, 2, 0)
    view = Matrix4.look_at((5, 0, 0), (0, 0, 0)).inverse()
    assert tuple(view.transform_point((0, 1, -2))) == near(2, 1, -5)


def test_colours():
    random.seed(1)
    colors = [Color.random() for _ in range(50)]
    assert len(set(colors)) == 50
    for color in [*colors, Color(9, 9, 9)]:
        hue, saturation, value = colorsys.rgb_to_hsv(color.r / 255, color.g / 255, color.b / 255)
        assert color.to_hsv() == near(hue * 360, saturation * 100, value * 100)
        assert Color.of(color.to_hex()) == color
    assert Color(200, 100, 0, 7).brightened(1.5).to_hex() == "#ff960007"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: maths.clamp(1, 5, 0), "Swap"),
        (lambda: maths.wrap(1, 5, 5), "low < high"),
        (lambda: Vec3(1).rotated_about_axis((0, 0), 1), "cannot be zero"),
        (lambda: Rect(0, 0, -1, 1), "negative"),
        (lambda: Rect.around([]), "at least one"),
        (lambda: Plane.from_points((0, 0), (1, 1), (2, 2)), "not in line"),
        (lambda: Matrix4([1]), "16 numbers"),
        (lambda: Matrix4() @ Vec3(), "transform_point"),
        (lambda: Matrix4.from_pose(scale=(1, 0)).inverse(), "no inverse"),
        (lambda: Matrix4.look_at((0, 5), (0, 0)), "not along"),
    ],
)
def test_mistakes(call, words):
    with pytest.raises((BadValueError, BadTypeError), match=words):
        call()

import copy
import math
import random

import numpy as np
import pytest

from bge_core import BadTypeError, GameEntity, Vec3


def test_arithmetic_agrees_with_numpy():
    rng = random.Random(1)
    for _ in range(50):
        a, b = (np.array([rng.uniform(-9, 9) for _ in range(3)]) for _ in range(2))
        u, v = Vec3(*a.tolist()), Vec3(*b.tolist())
        assert tuple(u + v) == pytest.approx(a + b)
        assert tuple(u - v) == pytest.approx(a - b)
        assert tuple(2 * u * 3 / 4) == pytest.approx(a * 1.5)
        assert tuple(u * v) == pytest.approx(a * b)
        assert tuple(-u) == pytest.approx(-a)
        assert tuple(u.cross(v)) == pytest.approx(np.cross(a, b))
        assert tuple(u.normalized()) == pytest.approx(a / np.linalg.norm(a))
        assert tuple(u.lerp(v, 0.25)) == pytest.approx(0.75 * a + 0.25 * b)
        assert u.dot(v) == pytest.approx(a @ b)
        assert u.distance_to(v) == pytest.approx(np.linalg.norm(a - b))


def test_compares_by_value_and_unpacks():
    x, y, z = Vec3(1, 2)
    assert (x, y, z) == (1, 2, 0)
    assert Vec3(1, 2) == Vec3(1.0, 2.0, 0.0) == (1, 2, 0)
    assert Vec3(1, 2) == (1, 2)
    assert Vec3(1, 2, 3) != (1, 2)
    assert Vec3(1, 2, 3)[:2] == (1, 2)
    assert Vec3() != "text"


def test_tuples_work_beside_vectors():
    pair = (1, 2)
    assert Vec3(1, 1, 1) + pair == Vec3(2, 3, 1)
    assert pair + Vec3(1, 1, 1) == Vec3(2, 3, 1)
    assert pair - Vec3(1, 1, 1) == Vec3(0, 1, -1)


def test_in_place_operators_keep_the_vector():
    first = second = Vec3(1, 2, 3)
    second += (1, 1, 1)
    second *= 3
    second -= Vec3(2, 1, 0)
    second /= 4
    assert first is second
    assert first == Vec3(1, 2, 3)


@pytest.mark.parametrize(
    ("rotation", "start", "end"),
    [
        ((math.pi / 2, 0, 0), (0, 1, 0), (0, 0, 1)),
        ((0, math.pi / 2, 0), (0, 0, 1), (1, 0, 0)),
        (math.pi / 2, (1, 0, 0), (0, 1, 0)),
        ((math.pi / 2, math.pi / 2, 0), (0, 1, 0), (1, 0, 0)),
    ],
)
def test_rotation_follows_the_right_hand_rule_x_first(rotation, start, end):
    assert tuple(Vec3(*start).rotated(rotation)) == pytest.approx(end)


def test_angles_and_bounces():
    assert Vec3.from_angle(2.0, 5).angle() == pytest.approx(2.0)
    assert Vec3.from_angle(2.0, 5).length() == pytest.approx(5)
    assert Vec3(3, -4).reflected((0, 1)) == Vec3(3, 4)
    assert Vec3().normalized() == Vec3()


@pytest.mark.parametrize("duplicate", [Vec3.copy, copy.copy, copy.deepcopy])
def test_a_copy_of_a_live_vector_is_only_a_value(duplicate):
    entity = GameEntity(position=(1, 2, 3))
    kept = duplicate(entity.position)
    kept.x = 9
    entity.position.y = 7
    assert (kept, entity.position) == (Vec3(9, 2, 3), Vec3(1, 7, 3))


@pytest.mark.parametrize("bad", [5, "12", (1,), (1, 2, 3, 4), ("a", "b"), None, {1: 2, 3: 4}])
def test_what_is_not_a_vector_is_refused_by_name(bad):
    with pytest.raises(BadTypeError, match="position must be"):
        GameEntity().position = bad


def test_numpy_values_are_accepted():
    entity = GameEntity(position=np.array([1, 2]), scale=np.float32(2), rotation=np.int64(1))
    assert (entity.position, entity.scale, entity.rotation) == ((1, 2, 0), (2, 2, 2), (0, 0, 1))


def test_a_tuple_scales_axis_by_axis():
    assert Vec3(1, 2, 3) * (2, 3, 4) == Vec3(2, 6, 12)
    assert (-1, 1) * Vec3(1.0, 2.0, 3.0) == Vec3(-1, 2, 3)


def test_adding_a_number_names_the_remedy():
    rotation = Vec3()
    with pytest.raises(TypeError, match=r"rotation\.z \+="):
        rotation += 0.1

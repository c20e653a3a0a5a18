"""The public overlap algorithms, against brute force."""

import itertools
import math
import random
from types import SimpleNamespace

import pytest

from bge_core import Vec3
from bge_core.render import depth_sort as ds
from bge_core.render.depth_sort import ScreenBounds

DIAGONAL = [(-2, 2), (2, -2), (102, 98), (98, 102)]


def square(x, y, side=10):
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


def cross(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def triangles_meet(first, second):
    """A corner of one is inside the other, or two edges cross."""

    def holds(t, point):
        return len({cross(t[i - 1], t[i], point) > 0 for i in range(3)}) == 1

    def parts(a, b, c, d):
        return cross(a, b, c) * cross(a, b, d) < 0

    edges = itertools.product(itertools.combinations(first, 2), itertools.combinations(second, 2))
    return (
        holds(first, second[0])
        or holds(second, first[0])
        or any(parts(*e, *f) and parts(*f, *e) for e, f in edges)
    )


def triangle(rng, spread):
    x, y = rng.uniform(0, spread), rng.uniform(0, spread)
    return [(x + rng.uniform(0, 40), y + rng.uniform(0, 40), rng.uniform(0, 9)) for _ in range(3)]


def thing(name, points=()):
    return SimpleNamespace(id=name, get_bounding_points=lambda camera: points)


def test_boxes_can_overlap_where_hulls_do_not():
    assert not ds.hulls_overlap(DIAGONAL, square(85, 5))
    assert ds.hulls_overlap(DIAGONAL[::-1], [Vec3(*point) for point in square(45, 45)])
    axes = ds.get_edge_normals(DIAGONAL)
    assert any(ds.is_separating_axis(axis, DIAGONAL, square(85, 5)) for axis in axes)
    assert not any(ds.is_separating_axis(axis, DIAGONAL, square(45, 45)) for axis in axes)
    assert ds.project_hull((1, 0), DIAGONAL) == (-2, 102)


@pytest.mark.parametrize("last", [[], [None], [(math.nan, 0)], [(0, math.inf)], [(1e300, 0)]])
def test_a_hull_that_cannot_be_measured_overlaps_nothing(last):
    hull = [(1, 1), (5, 1), *last]
    assert not ds.is_valid_hull(hull)
    assert not ds.hulls_overlap(hull, square(0, 0))
    assert not ds.hulls_overlap(square(0, 0), hull)


def test_bounds_must_meet_in_depth_too():
    near = ScreenBounds(0, 10, 0, 10, 0, 10)
    assert ds.bounds_overlap(near, ScreenBounds(5, 15, 5, 15, 10, 10))
    assert not ds.bounds_overlap(near, ScreenBounds(0, 10, 0, 10, 100, 110))
    assert not ds.bounds_overlap(near, ScreenBounds(0, 10, math.nan, 10, 0, 10))
    everything = ScreenBounds(*[-math.inf, math.inf] * 3)
    assert not ds.bounds_overlap(everything, ds.get_empty_screen_bounds())


def test_convex_hulls_hold_every_point_and_have_only_corners():
    rng = random.Random(1)
    for _ in range(60):
        points = [(rng.randrange(6), rng.randrange(6)) for _ in range(rng.randrange(8, 30))]
        hull = [(point.x, point.y) for point in ds.convex_hull(points)]
        assert set(hull) <= set(points)
        for i in range(len(hull)):
            assert cross(hull[i - 2], hull[i - 1], hull[i]) > 0
            assert all(cross(hull[i - 1], hull[i], point) >= 0 for point in points)
    assert ds.convex_hull([]) == []
    assert ds.convex_hull([(1, 2)] * 4) == [Vec3(1, 2)]
    assert ds.convex_hull([(1, 1), (3, 3), (2, 2)]) == [Vec3(1, 1), Vec3(3, 3)]


def test_sorting_starts_from_the_last_order():
    bounds = {name: ScreenBounds(int(name == "d"), 9, 0, 0, 0, 0) for name in "abcd"}
    ordered = ds.sort_by_min_x_incremental([thing(n) for n in "abcd"], ["d", "x", "c", "a"], bounds)
    assert [each.id for each in ordered] == ["c", "a", "b", "d"]


@pytest.mark.parametrize("seed", range(5))
def test_the_sweep_equals_brute_force(seed):
    rng = random.Random(seed)
    lefts = [rng.randrange(100) for _ in range(40)] + [math.nan]
    rng.shuffle(lefts)
    bounds = {i: ScreenBounds(x, x + rng.randrange(20), 0, 0, 0, 0) for i, x in enumerate(lefts)}
    ordered = ds.sort_by_min_x_incremental([thing(i) for i in bounds], [], bounds)
    boxes = [bounds[each.id] for each in ordered]
    assert sorted(ds.sweep_for_candidate_pair_indexes(ordered, bounds)) == [
        [i, j]
        for i, j in itertools.combinations(range(len(boxes)), 2)
        if boxes[i].min_x <= boxes[j].max_x and boxes[j].min_x <= boxes[i].max_x
    ]


@pytest.mark.parametrize("spread", [10, 40, 80, 120, 200])
def test_clusters_equal_brute_force(game, spread):
    rng = random.Random(spread)
    previous = []
    for _ in range(4):
        shapes = [triangle(rng, spread) for _ in range(40)]
        labels = list(range(40))
        for i, j in itertools.combinations(range(40), 2):
            first, second = ([point[2] for point in shapes[k]] for k in (i, j))
            is_level = min(first) <= max(second) and min(second) <= max(first)
            if is_level and triangles_meet(shapes[i], shapes[j]):
                labels = [labels[i] if label == labels[j] else label for label in labels]
        things = [thing(i, shape) for i, shape in enumerate(shapes)]
        result = ds.group_into_clusters(things, game.renderer, previous)
        assert sorted([each.id for each in cluster] for cluster in result.clusters) == sorted(
            [i for i in range(40) if labels[i] == label] for label in set(labels)
        )
        previous = result.sorted_ids
        assert previous == sorted(range(40), key=lambda i: min(point[0] for point in shapes[i]))


def test_what_has_no_hull_is_a_cluster_of_one(game):
    shapes = [square(0, 0), [(5, 5)], [], [(1, 1), (9, 9)], [*square(0, 0), (math.nan, 0)]]
    things = [thing(i, shape) for i, shape in enumerate(shapes)]
    assert ds.group_into_clusters(things, game.renderer, []).clusters == [[t] for t in things]
    assert ds.group_into_clusters([], game.renderer, []).clusters == []


def test_union_find():
    parent = list(range(4))
    ds.union(parent, 0, 1)
    ds.union(parent, 3, 0)
    assert ds.find(parent, 1) == ds.find(parent, 3) != ds.find(parent, 2)

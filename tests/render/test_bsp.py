"""The public tree of whole items."""

import itertools
import sys

import pytest

from bge_core import Vec3
from bge_core.errors import BadTypeError
from bge_core.render import bsp


def wall(z):
    return bsp.StaticItem(z, Vec3(0, 0, z), Vec3(0, 0, 1))


def order(tree, eye_z, movers=()):
    result = []
    bsp.collect_draw_order(tree, Vec3(0, 0, eye_z), movers, result)
    return result


def test_no_items_make_no_tree():
    assert bsp.build_tree([]) is None
    assert order(None, 0) == []


def test_the_first_item_divides_the_rest():
    items = [wall(0), wall(5), wall(-5), wall(0)]
    tree = bsp.build_tree(items)
    assert [tree.item, tree.front.item, tree.back.item, tree.front.back.item] == items
    assert tree.back.front is None
    assert tree.back.back is None


@pytest.mark.parametrize("depths", list(itertools.permutations([-10, 0, 10])))
def test_walls_and_movers_come_far_to_near_from_either_end(depths):
    tree = bsp.build_tree([wall(z) for z in depths])
    movers = [bsp.DynamicItem(z, (0, 0, z), 0) for z in (5, -15, 15, -5)]
    assert order(tree, 99, movers) == [-15, -10, -5, 0, 5, 10, 15]
    assert order(tree, -99, movers) == [15, 10, 5, 0, -5, -10, -15]


def test_a_leaf_is_appended_by_depth_key_and_its_input_is_left_alone():
    movers = [bsp.DynamicItem(name, Vec3(), key) for name, key in [("b", -1), ("c", -1), ("a", -9)]]
    result = ["earlier"]
    bsp.append_leaf_dynamic_items(movers, result)
    assert result == ["earlier", "a", "b", "c"]
    assert [mover.scene_obj for mover in movers] == ["b", "c", "a"]


def test_a_tree_may_be_deeper_than_the_recursion_limit():
    depths = list(range(sys.getrecursionlimit() + 100))
    assert order(bsp.build_tree([wall(z) for z in depths]), 1e9) == depths


def test_an_item_of_the_wrong_kind_is_named():
    with pytest.raises(BadTypeError, match="StaticItem"):
        bsp.build_tree([wall(0), "wall"])

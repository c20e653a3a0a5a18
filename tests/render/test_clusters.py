"""Objects that overlap under a 3D camera, and the order of their faces."""

import itertools
import math
import random
import subprocess
import sys

import pytest

from bge_core import Camera2d, Camera3d, Drawable, SceneObject
from bge_core.render import depth_sort
from pictures import BLUE, LIME, RED, YELLOW, color_at, frame, put


class Cards(Drawable):
    """Polygons that face +z, each as (corners, z, colour)."""

    def __init__(self, *cards):
        super().__init__()
        self.cards = cards


class Declared(SceneObject):
    def build_geometry(self, geometry):
        for corners, z, color in self.drawable.cards:
            geometry.add_polygon([(x, y, z) for x, y in corners], color=color)


class Pieces(SceneObject):
    """The same picture from the three primitive methods alone."""

    def get_primitive_count(self, view):
        return len(self.drawable.cards)

    def get_primitive_depth(self, view, index):
        return self.to_world((0, 0, self.drawable.cards[index][1])).z - view.camera.position.z

    def draw_primitive(self, view, index):
        corners, z, color = self.drawable.cards[index]
        view.draw_polygon([view.world_to_canvas(self.to_world((*c, z))) for c in corners], color)


def card(left, right, z, color, half_height=8):
    low, high = -half_height, half_height
    return ([(left, low), (right, low), (right, high), (left, high)], z, color)


@pytest.fixture
def game(make_game):
    """At z = 0 a unit is a pixel, and the origin is at the pixel (40, 10)."""
    made = make_game(80, 20)
    made.camera = Camera3d((0, 0, 1000), math.degrees(2 * math.atan(0.04)))
    made.register_scene_object(Cards, Declared)
    return made


def add(game, name, *cards):
    entity = put(game)
    entity.add_drawable(name, Cards(*cards))
    return entity


def colors(game, *xs):
    pixels = frame(game)
    return [color_at(pixels, 40 + x, 10) for x in xs]


def names(game):
    clusters = game.renderer.get_overlap_clusters()
    return sorted("".join(sorted(each.name for each in cluster)) for cluster in clusters)


def weave(game):
    """Two objects, each in front of the other at one end."""
    add(game, "a", card(-30, -10, 10, RED), card(10, 30, -10, RED))
    return add(game, "b", card(-30, -10, -10, BLUE), card(10, 30, 10, BLUE))


@pytest.mark.parametrize("kind", [Declared, Pieces])
def test_faces_interleave_while_the_flag_is_on(game, kind):
    game.register_scene_object(Cards, kind)
    weave(game)
    assert colors(game, -20, 20) == [RED, BLUE]
    assert names(game) == ["ab"]
    game.renderer.compute_overlap_clusters = False
    assert colors(game, -20, 20) == [BLUE, BLUE]
    assert names(game) == []
    game.renderer.compute_overlap_clusters = True
    assert colors(game, -20, 20) == [RED, BLUE]


@pytest.mark.parametrize("kind", [Declared, Pieces])
def test_a_flat_object_goes_between_the_pieces_of_another(game, kind):
    game.register_scene_object(Cards, kind)
    add(game, "a", card(10, 30, 10, RED), card(-30, 30, -10, LIME))
    put(game, 0, 0, 3).add_rectangle("b", 50, 10, color=BLUE, anchor=(0.5, 0.5))
    assert colors(game, -28, 0, 20) == [LIME, BLUE, RED]


def test_a_cluster_keeps_its_place_among_other_objects(game):
    add(game, "n", card(-18, -12, 50, LIME))
    add(game, "f", card(-38, 38, -50, YELLOW))
    second = weave(game)
    assert colors(game, -25, -15, 0, 20) == [RED, LIME, YELLOW, BLUE]
    assert names(game) == ["ab", "f", "n"]
    everyone = [each for cluster in game.renderer.get_overlap_clusters() for each in cluster]
    assert [each.cluster_member_count for each in everyone] == [1, 2, 2, 1]
    assert len({each.id for each in everyone}) == 4
    assert everyone[0].neg_distance_from_camera == -1000
    result = depth_sort.group_into_clusters(everyone, game.renderer, [])
    assert result.clusters == game.renderer.get_overlap_clusters()
    second.position.x = 5000
    game.step()
    assert names(game) == ["a", "f", "n"]
    assert [each.cluster_member_count for each in everyone] == [1, 1, 1, 1]


def test_an_object_between_the_ends_of_a_long_cluster_is_right_against_both(game):
    add(game, "a", card(-30, 0, -60, RED), card(-30, -20, -40, RED))
    add(game, "b", card(-30, -25, -50, YELLOW), card(25, 30, 50, YELLOW, 1))
    add(game, "c", card(0, 30, 60, BLUE), card(20, 30, 40, BLUE))
    add(game, "x", ([(-12, 6), (12, 6), (12, 7.9), (-12, 7.9)], 0, LIME))
    pixels = frame(game)
    assert (color_at(pixels, 34, 3), color_at(pixels, 46, 3)) == (LIME, BLUE)


def test_what_is_inside_a_solid_is_hidden_though_its_far_side_is_culled(game):
    corners, _, _ = card(-20, 20, 0, RED)
    add(game, "a", (corners, 20, RED), (corners[::-1], -20, RED))
    add(game, "b", card(-30, 30, 10, BLUE))
    assert colors(game, -26, 0) == [BLUE, RED]


@pytest.mark.parametrize("kind", [Declared, Pieces])
def test_an_object_can_stay_out_of_clusters(game, kind):
    class Aloof(kind):
        def participates_in_overlap_detection(self):
            return False

    game.register_scene_object(Cards, Aloof)
    weave(game)
    assert colors(game, -20, 20) == [BLUE, BLUE]
    assert names(game) == ["a", "b"]


def test_lines_and_other_layers_stay_alone(game):
    class Backdrop(Pieces):
        layer = -1

    weave(game)
    put(game).add_line("l", (-30, -5, -20), (30, 5, 20))
    game.register_scene_object(Cards, Backdrop)
    add(game, "s", card(-38, 38, 20, LIME), card(-38, 38, -20, LIME))
    assert color_at(frame(game), 20, 4) == RED
    assert names(game) == ["ab", "l", "s"]


def test_clusters_and_higher_layers_among_static_faces(game):
    class Overlay(Pieces):
        layer = 1

    weave(game)
    for z, width, color in ((-50, 76, YELLOW), (50, 30, LIME)):
        put(game, 0, 0, z).add_rectangle(
            "w", width, 16, color=color, anchor=(0.5, 0.5), is_static=True
        )
    game.register_scene_object(Cards, Overlay)
    add(game, "o", card(-3, 3, 0, RED)).position.z = -200
    assert colors(game, -34, -20, -13, 0, 20) == [YELLOW, RED, LIME, RED, BLUE]


@pytest.mark.parametrize("is_solid", [False, True])
def test_ties_hold_under_jitter(game, is_solid):
    entities = []
    for color in (RED, LIME, BLUE):
        behind = [card(-9, 9, -20, color)] if is_solid else []
        entities.append(add(game, "a", card(-9, 9, 0, color), *behind))
    assert colors(game, 0) == [BLUE]
    rng = random.Random(1)
    for _ in range(12):
        for entity in entities:
            entity.position.z = rng.uniform(-0.1, 0.1)
        assert colors(game, 0) == [BLUE]
    entities[0].position.z = 5
    assert colors(game, 0) == [RED]


def test_a_decal_on_a_solid_holds_under_jitter(game):
    decal = add(game, "d", card(-5, 5, 0, BLUE))
    add(game, "a", card(-9, 9, 0, RED), card(-9, 9, -20, RED))
    for z in (0, 0.05, -0.05, 0):
        decal.position.z = z
        assert colors(game, 0) == [BLUE]


def test_clusters_follow_moving_objects_as_brute_force_does(game):
    rng = random.Random(2)
    letters = "abcdefghijklmnop"
    entities = [add(game, letter, card(-4, 4, 0, RED, 1)) for letter in letters]
    for _ in range(6):
        for entity in entities:
            entity.position = (rng.uniform(-30, 30), rng.uniform(-2, 2), rng.choice([0, 0, 30]))
        groups = [{letter} for letter in letters]
        for i, j in itertools.combinations(range(len(letters)), 2):
            gap = entities[i].position - entities[j].position
            if abs(gap.x) < 8 and abs(gap.y) < 2 and gap.z == 0:
                joined = groups[i] | groups[j]
                groups = [joined if group <= joined else group for group in groups]
        game.step()
        assert names(game) == sorted({"".join(sorted(group)) for group in groups})


def test_hulls_part_what_boxes_cannot(game):
    add(game, "a", ([(-30, -8), (30, 7), (30, 8), (-30, -7)], 0, RED))
    add(game, "b", ([(20, -8), (28, -8), (28, -2)], 0, BLUE))
    game.step()
    assert names(game) == ["a", "b"]


@pytest.mark.parametrize(("x", "y", "count"), [(8, 4, 1), (15, 0, 1), (15, 7.5, 2)])
def test_an_object_of_many_faces_clusters_by_its_whole_hull(game, x, y, count):
    rim = [(16 * math.cos(i * math.pi / 8), 8 * math.sin(i * math.pi / 8)) for i in range(17)]
    add(game, "oval", *[([(0, 0), a, b], 0, RED) for a, b in itertools.pairwise(rim)])
    add(game, "speck", ([(x, y), (x + 0.4, y), (x, y + 0.4)], 0, BLUE))
    add(game, "dot", ([(11, -5), (11.4, -5), (11, -4.6)], 0, BLUE))
    frame(game)
    assert len(names(game)) == count


def test_a_thousand_objects_in_one_spot(game):
    for i in range(1000):
        color = BLUE if i == 999 else RED
        add(game, "a", card(0, 1, 0, color, 1), card(0, 1, -5, color, 1))
    assert colors(game, 0) == [BLUE]
    assert names(game) == ["a" * 1000]


@pytest.mark.parametrize("kind", [Declared, Pieces])
@pytest.mark.parametrize("wild", [math.nan, math.inf, -1e300, 1e30])
def test_wild_numbers_spoil_nothing_else(game, kind, wild):
    class Lost(kind):
        def get_primitive_depth(self, view, index):
            return wild

    weave(game)
    game.register_scene_object(Cards, Lost)
    add(game, "w", card(-2, 2, 5, LIME), card(-2, 2, -5, LIME))
    add(game, "x", card(0, 2, 5, LIME)).position.y = wild if kind is Declared else 0
    assert colors(game, -20, 20) == [RED, BLUE]


def test_a_2d_camera_has_no_clusters_and_draws_pieces_far_to_near(game):
    game.camera = Camera2d()
    game.register_scene_object(Cards, Pieces)
    add(game, "a", card(-9, 9, 10, RED), card(-20, 20, -10, BLUE))
    assert colors(game, -15, 0) == [BLUE, RED]
    assert names(game) == []


def test_a_2d_game_does_not_import_the_kernels():
    code = "import sys, bge_core; sys.exit('bge_core.render.overlap.sweeping' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

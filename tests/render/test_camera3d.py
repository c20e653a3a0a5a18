"""The perspective camera, against arithmetic and a ray caster."""

import math
import random

import numpy as np
import pytest

from bge_core import BadValueError, Camera2d, Camera3d, Vec3, get_draw_mode_name
from pictures import LIME, RED, bitmap_of, box_of, color_at, frame, mask_of, put

MIDDLE = (0.5, 0.5)


@pytest.fixture
def game(make_game):
    """200 by 200 from the origin, so a unit at a depth of 100 is a pixel."""
    game = make_game(200, 200)
    game.camera = Camera3d(position=(0, 0, 0))
    return game


def cast(game, entity):
    """For each pixel, where its ray meets an entity's xy plane, and at what depth."""
    camera = game.camera
    forward = np.array(tuple(camera.orientation.normalized()))
    right = np.cross(forward, (0, 1, 0))
    right /= np.linalg.norm(right)
    up = np.cross(right, forward)
    cos, sin = (
        math.cos(math.radians(camera.roll_degrees)),
        math.sin(math.radians(camera.roll_degrees)),
    )
    right, up = right * cos - up * sin, up * cos + right * sin
    focal = 100 / math.tan(math.radians(camera.field_of_view_degrees) / 2)
    ys, xs = np.mgrid[:200, :200] + 0.5
    rays = forward + (xs[..., None] - 100) / focal * right + (100 - ys[..., None]) / focal * up
    axes = np.array([tuple(Vec3(*axis).rotated(entity.rotation)) for axis in np.eye(3)])
    eye = axes @ np.array(tuple(camera.position - entity.position))
    rays = rays @ axes.T
    depth = -eye[2] / rays[..., 2]
    return eye[0] + depth * rays[..., 0], eye[1] + depth * rays[..., 1], depth


def test_it_projects_and_rolls(game):
    assert tuple(game.camera.world_to_canvas((0, 10, -100)))[:2] == pytest.approx((100, 90))
    put(game, 0, 10, -100).add_rectangle("dot", 2, 2, anchor=MIDDLE)
    assert box_of(frame(game)) == (99, 89, 101, 91)
    game.camera.roll_degrees = 90
    assert tuple(game.camera.world_to_canvas((0, 10, -100)))[:2] == pytest.approx((90, 100))
    assert tuple(game.camera.up) == pytest.approx((1, 0, 0))
    assert box_of(frame(game)) == (89, 99, 91, 101)
    assert game.camera.world_to_canvas((0, 0, 5)) is None


def test_a_culled_still_object_appears_when_the_view_widens(game):
    game.camera = Camera3d(position=(0, 0, 1000), field_of_view_degrees=20)
    square = put(game, 1500).add_rectangle("square", 200, 200, anchor=MIDDLE)
    assert box_of(frame(game)) is None
    assert not square.is_on_screen()
    game.camera.field_of_view_degrees = 160
    assert color_at(frame(game), 126, 100) == (255, 255, 255)
    assert square.is_on_screen()


def test_a_culled_still_object_appears_when_the_port_grows(game):
    game.renderer.ports[0].viewport = (0, 0, 200, 40)
    put(game, 0, 80, -100).add_rectangle("square", 10, 10, anchor=MIDDLE)
    assert box_of(frame(game)) is None
    game.renderer.ports[0].viewport = (0, 0, 200, 200)
    assert box_of(frame(game)) == (95, 15, 105, 25)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("shape", ["rectangle", "circle"])
def test_clipped_shapes_cover_what_rays_hit(game, shape, seed):
    pick = random.Random(seed).uniform
    entity = put(game, pick(-20, 20), pick(-20, 20), rotation=[pick(-3, 3) for _ in range(3)])
    if shape == "circle":
        entity.add_circle("it", 80, draw_mode="oriented_draw_back_face")
    else:
        entity.add_rectangle("it", 300, 160, anchor=MIDDLE, draw_mode="oriented_draw_back_face")
    game.camera = Camera3d([pick(-70, 70) for _ in range(3)], pick(40, 130), near=9, far=140)
    game.camera.set_target(entity.position)
    game.camera.roll_degrees = pick(-180, 180)
    x, y, depth = cast(game, entity)
    inside = np.hypot(x, y) < 80 if shape == "circle" else (abs(x) < 150) & (abs(y) < 80)
    expected = inside & (depth > 9) & (depth < 140)
    assert expected.sum() > 100
    assert (mask_of(frame(game)) != expected).sum() <= (120 if shape == "circle" else 2)


def test_a_textured_floor_with_corners_behind_the_camera(game):
    texels = np.random.default_rng(1).integers(1, 256, (8, 8, 3))
    floor = put(game, 3, -20, rotation=(-math.pi / 2, 0.4, 0))
    floor.add_image("floor", bitmap_of(game, texels), anchor=MIDDLE, scale=40)
    x, y, depth = cast(game, floor)
    is_hit = (abs(x) < 160) & (abs(y) < 160) & (depth > 0)
    rows, columns = (np.clip(4 + along / 40, 0, 7).astype(int) for along in (-y, x))
    expected = texels[rows, columns] * is_hit[..., None]
    assert (frame(game) != expected).any(axis=-1).mean() < 0.002


def test_a_line_from_behind_the_camera_keeps_its_width(game):
    put(game).add_line("rail", (0, -20, 50), (0, -20, -100), outline_width=4)
    assert box_of(frame(game)) == (98, 120, 102, 200)


def test_outlines_keep_their_width_at_any_distance(game):
    entity = put(game, 0, 0, -100)
    entity.add_rectangle("it", 80, 80, anchor=MIDDLE, outline_color=RED, outline_width=3)
    for z in (-100, -200):
        entity.position.z = z
        assert mask_of(frame(game), RED)[100].sum() == 6


@pytest.mark.parametrize(
    ("mode", "size"),
    [
        ("match_camera", None),
        ("oriented", None),
        ("solid", None),
        ("wire_frame", None),
        ("oriented_draw_back_face", 20),
        ("solid_draw_back_face", 20),
        ("wire_frame_draw_back_face", 20),
        ("direct_scaled", 20),
        ("direct_to_camera", 40),
    ],
)
def test_a_quad_seen_from_behind(game, mode, size):
    entity = put(game, 0, 0, -200, rotation=(0, math.pi, 0))
    quad = entity.add_rectangle("it", 40, 40, anchor=MIDDLE, draw_mode=mode)
    box = None if size is None else (100 - size // 2,) * 2 + (100 + size // 2,) * 2
    assert box_of(frame(game)) == box
    assert get_draw_mode_name(quad.draw_mode) == mode


def test_a_billboard_reaches_into_the_view_from_outside(game):
    put(game, 1100, 0, -1000).add_circle("it", 30, draw_mode="direct_to_camera")
    assert box_of(frame(game))[0] == 180


def test_a_sphere_is_the_same_from_every_side(game):
    put(game).add_sphere("ball", 40)
    for eye in [(0, 0, 200), (200, 0, 0), (0, 200, 0), (0, -120, -160)]:
        game.camera.position = eye
        game.camera.set_target((0, 0, 0))
        assert box_of(frame(game)) == (80, 80, 120, 120)


def test_shading_follows_the_angle_to_the_camera(game):
    entity = put(game, 0, 0, -100, rotation=(0, math.pi / 3, 0))
    entity.add_rectangle("it", 40, 40, anchor=MIDDLE, is_shaded=True)
    assert color_at(frame(game), 100, 100)[0] == pytest.approx(255 * (0.2 + 0.8 * 0.5), abs=1)


def test_the_nearer_is_on_top_from_either_side(game):
    put(game, 0, 0, 20).add_sphere("it", 20, color=RED)
    put(game, 0, 0, -20).add_sphere("it", 20, color=LIME)
    for z, color in [(200, RED), (-200, LIME), (200, RED)]:
        game.camera.position = (0, 0, z)
        game.camera.set_target((0, 0, 0))
        assert color_at(frame(game), 100, 100) == color


def test_a_tie_never_flickers(game):
    pick = random.Random(3).uniform
    squares = [put(game, 0, 0, -100) for _ in range(2)]
    for square, color in zip(squares, [RED, LIME], strict=True):
        square.add_rectangle("it", 40, 40, anchor=MIDDLE, color=color)
    for _ in range(40):
        assert color_at(frame(game), 100, 100) == LIME
        for square in squares:
            square.position.z = -100 + pick(-0.01, 0.01)


def test_a_ray_returns_to_its_pixel(game):
    game.camera = Camera3d((30, 40, 50), 70, orientation=(-1, -2, -3), roll_degrees=25)
    origin, direction = game.camera.canvas_to_ray((31, 170))
    assert direction.length() == pytest.approx(1)
    pixel = game.camera.world_to_canvas(origin + direction * 77)
    assert (pixel.x, pixel.y) == pytest.approx((31, 170))
    assert game.camera.canvas_to_world((31, 170)).z == pytest.approx(0)


def test_changing_the_orientation_in_place_turns_the_view(game):
    put(game, 100).add_sphere("ball", 10)
    assert box_of(frame(game)) is None
    game.camera.orientation.set(1, 0, 0)
    assert box_of(frame(game)) == (90, 90, 110, 110)


def test_a_port_changes_between_2d_and_3d(game):
    put(game, 0, 0, -200).add_rectangle("it", 40, 40, anchor=MIDDLE)
    for camera, left in [(game.camera, 90), (Camera2d(), 80), (game.camera, 90)]:
        game.camera = camera
        assert box_of(frame(game))[0] == left


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"field_of_view_degrees": 180}, "between 0 and 180"),
        ({"orientation": (0, 0, 0)}, "cannot be zero"),
        ({"near": 0}, "near < far"),
        ({"near": 10, "far": 5}, "near < far"),
        ({"roll_degrees": math.inf}, "finite"),
    ],
)
def test_impossible_cameras_are_refused(options, cause):
    with pytest.raises(BadValueError, match=cause):
        Camera3d(**options)

"""Planes, against a ray cast through each pixel."""

import math

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, Camera3d, Renderer
from pictures import BLACK, BLUE, LIME, RED, bitmap_of, box_of, color_at, frame, mask_of, put

TEXELS = np.random.default_rng(1).integers(1, 256, (12, 16, 3))


def look(game, position, target, roll=0):
    game.camera = Camera3d(position=position, field_of_view_degrees=90)
    game.camera.set_target(target)
    game.camera.roll_degrees = roll
    return game.camera


def cast(game):
    """Where each pixel's ray meets y = 0: x, z, depth, and whether the camera sees that far."""
    camera = game.camera
    ys, xs = np.mgrid[: game.height, : game.width] + 0.5
    half = game.width / 2
    rays = (
        np.array([*camera.orientation])
        + ((xs - half) / half)[..., None] * np.array([*camera.right])
        + ((game.height / 2 - ys) / half)[..., None] * np.array([*camera.up])
    )
    depth = -camera.position.y / rays[..., 1]
    x, z = camera.position.x + rays[..., 0] * depth, camera.position.z + rays[..., 2] * depth
    return x, z, depth, (depth >= camera.near) & (depth <= camera.far)


@pytest.mark.parametrize("tiled", [False, True])
@pytest.mark.parametrize(
    ("position", "target", "roll"),
    [
        ((0.3, 9, 40.1), (0.3, 9, 0), 0),
        ((11, 14, 23), (0, 0, 0), 0),
        ((-7, 6, 3), (20, -3, -9), 25),
        ((5, -12, 21), (1, 0, 2), -140),
        ((0.37, 60, 0.21), (0.37, 0, 0.2), 0),
        ((3, 5, -10), (9, 0, -40), 0),
    ],
)
def test_each_pixel_shows_the_texel_that_its_ray_hits(game, position, target, roll, tiled):
    ground = put(game, 2, 0, -3, rotation=(0, 0.4, 0))
    ground.add_plane("ground", bitmap_of(game, TEXELS), scale=(3, 1, 4), tiled=tiled)
    camera = look(game, position, target, roll)
    camera.near, camera.far = 7, 300
    pixels = frame(game)
    x, z, _, seen = cast(game)
    cos, sin = math.cos(0.4), math.sin(0.4)
    u = np.floor(((x - 2) * cos - (z + 3) * sin) / 3 + 8).astype(int)
    v = np.floor(((x - 2) * sin + (z + 3) * cos) / 4 + 6).astype(int)
    if not tiled:
        seen &= (u >= 0) & (u < 16) & (v >= 0) & (v < 12)
    expected = TEXELS[v % 12, u % 16] * seen[..., None]
    assert seen.sum() > 500
    assert (mask_of(pixels) == seen).all()
    assert (pixels != expected).any(axis=-1).sum() <= 10


@pytest.mark.parametrize(
    ("centre", "point", "texel"), [(0, (100, 50), (612, 562)), (50, (0, 0), (462, 512))]
)
def test_the_image_is_centred_on_the_entity(game, centre, point, texel):
    texels = np.zeros((1024, 1024, 3))
    texels[texel[1], texel[0]] = RED
    put(game, centre).add_plane("ground", bitmap_of(game, texels))
    x, z = point[0] + 0.5, point[1] + 0.5
    look(game, (x, 10, z + 10), (x, 0, z))
    assert color_at(frame(game), 100, 50) == RED


def test_driving_off_the_edge_leaves_only_background(game):
    put(game).add_plane("ground", bitmap_of(game, TEXELS), scale=10)
    camera = look(game, (0, 5, 50), (0, 5, 0))
    assert mask_of(frame(game)).any()
    camera.position.z = -61
    assert not mask_of(frame(game)).any()


@pytest.mark.parametrize("roll", [0, 17])
def test_fog_grows_with_depth_without_seams(game, roll):
    put(game).add_plane("ground", color=RED, fog_color=BLUE, fog_start=20, fog_end=80)
    look(game, (0, 10, 0), (0, 0, -60), roll).far = 500
    pixels = frame(game)
    _, _, depth, seen = cast(game)
    fog = np.clip((depth - 20) / 60, 0, 1)[..., None]
    expected = (np.array(RED) * (1 - fog) + np.array(BLUE) * fog) * seen[..., None]
    is_right = np.abs(pixels - expected).max(axis=-1) <= 7
    if game.backend == "pyglet":
        # OpenGL rounds vertices to 1/256 of a pixel, so a centre that near the edge may be out.
        slope = np.hypot(*np.gradient(1 / depth))
        is_on_edge = np.abs(1 / depth - 1 / 500) < slope / 256
        is_right |= is_on_edge & (~mask_of(pixels) | mask_of(pixels, BLUE))
    assert is_right.all()


def test_it_is_behind_things_that_are_farther_than_its_centre(game):
    put(game, 0, 0, -50).add_rectangle("wall", 20, 20, color=LIME, anchor=(0.5, 0.5))
    put(game).add_plane("ground", color=RED)
    look(game, (0, 10, 20), (0, 0, -50))
    pixels = frame(game)
    assert (color_at(pixels, 100, 55), color_at(pixels, 10, 90)) == (LIME, RED)


def test_it_fills_only_its_port(game):
    put(game).add_plane("ground", color=RED)
    game.renderer.add_port(Camera3d(position=(0, 1, 0)), viewport=(120, 20, 60, 40))
    assert box_of(frame(game)) == (120, 40, 180, 60)


@pytest.mark.parametrize("value", [0, 1e-300, 1e18, 1e300, math.inf, math.nan])
def test_extreme_values_do_not_raise(game, value):
    image = bitmap_of(game, TEXELS)
    for tiled in (False, True):
        put(game).add_plane("ground", image, tiled=tiled, scale=value, fog_color=RED)
        put(game, value, 0, value).add_plane("ground", image, tiled=tiled)
        put(game, 0, value).add_plane("ground", image, tiled=tiled, fog_color=RED, fog_end=0)
    look(game, (0, 10, 20), (0, 0, 0))
    frame(game)


def test_bad_options_are_named(game):
    with pytest.raises(BadValueError, match="fog_end"):
        put(game).add_plane("ground", fog_end=math.nan)
    with pytest.raises(BadTypeError, match="'tiled'"):
        put(game).add_plane("ground", tield=True)


def test_an_image_polygon_repeats(game):
    target = game.create_bitmap(8, 2)
    square = [(0, 0), (8, 0), (8, 2), (0, 2)]
    image = bitmap_of(game, [[RED, BLACK]])
    Renderer(target).draw_image_polygon(image, square, square, repeat=True)
    assert np.asarray(target.to_image())[1, :, 0].tolist() == [255, 0] * 4
    with pytest.raises(BadValueError, match="each of the 4 corners"):
        Renderer(target).draw_image_polygon(image, square, square, inverse_depths=[1])

"""Parallax layers, as backdrops and as skies."""

import math

import numpy as np
import pytest

from bge_core import BadValueError, Camera2d, Camera3d, Vec3
from pictures import LIME, RED, bitmap_of, box_of, color_at, frame, mask_of, put

TEXELS = np.random.default_rng(2).integers(1, 256, (30, 40, 3))


def block(game, width=10, height=10):
    return bitmap_of(game, [[RED] * width] * height)


@pytest.mark.parametrize("zoom", [1, 2])
@pytest.mark.parametrize(("factor", "shift"), [(1, -20), (0, 0), (0.5, -10), (1.5, -30)])
def test_it_shifts_by_its_share_of_the_camera_movement(game, factor, shift, zoom):
    put(game, 100, 50).add_parallax_layer(
        "hill", block(game), parallax_factor=(factor, 0), repeat_x=False, offset=(5, 3)
    )
    game.camera.zoom = zoom
    left, top = 100 + 5 * zoom, 50 - 3 * zoom
    assert box_of(frame(game)) == (left, top, left + 10 * zoom, top + 10 * zoom)
    game.camera.position += (20, 7)
    assert box_of(frame(game))[:2] == (left + shift * zoom, top)


@pytest.mark.parametrize(("zoom", "turn"), [(1, 0), (1.37, 0), (0.073, 0), (1.37, 0.5)])
@pytest.mark.parametrize("flip", [False, True])
def test_tiles_fill_the_view_far_from_the_entity(game, zoom, turn, flip):
    put(game, 10, 20).add_parallax_layer(
        "wall", bitmap_of(game, TEXELS), parallax_factor=0.5, repeat_y=True, scale=2, flip_x=flip
    )
    game.camera = Camera2d((-90001.3, 7000.7), zoom=zoom, rotation=turn)
    pixels = frame(game)
    ys, xs = np.mgrid[:100, :200] + 0.5
    right, up = (xs - 100) / zoom, (50 - ys) / zoom
    x = right * math.cos(turn) - up * math.sin(turn) + (-90001.3 - 10) * 0.5
    y = right * math.sin(turn) + up * math.cos(turn) + (7000.7 - 20) * 0.5
    texels = TEXELS[:, ::-1] if flip else TEXELS
    expected = texels[np.floor(-y / 2).astype(int) % 30, np.floor(x / 2).astype(int) % 40]
    assert mask_of(pixels).all()
    assert (pixels != expected).any(axis=-1).mean() < 0.02


def test_moving_the_entity_moves_it_in_full(game):
    entity = put(game, 100, 50)
    layer = entity.add_parallax_layer("hill", block(game), parallax_factor=0, repeat_x=False)
    frame(game)
    entity.position.x += 30
    assert box_of(frame(game)) == (130, 50, 140, 60)
    entity.position.x += 300
    assert box_of(frame(game)) is None
    assert not layer.is_on_screen()


def test_order_comes_from_z(game):
    put(game, 0, 100, 1).add_parallax_layer("front", block(game))
    put(game, 0, 100).add_rectangle("wall", 200, 100, color=LIME)
    put(game, 0, 50, -1).add_parallax_layer("back", block(game))
    assert box_of(frame(game), RED) == (0, 0, 200, 10)


@pytest.mark.parametrize(("pitch", "roll"), [(0, 0), (0.2, 0), (-0.15, 20)])
def test_a_sky_stands_on_the_horizon(game, pitch, roll):
    put(game, 0, 0, 500).add_parallax_layer("sky", block(game), scale=40)
    camera = game.camera = Camera3d(position=(0, 10, 0))
    camera.orientation = Vec3(0.3, pitch, -1).normalized()
    camera.roll_degrees = roll
    pixels = frame(game)
    ys, xs = np.mgrid[:100, :200] + 0.5
    rise = camera.orientation.y + camera.right.y * (xs - 100) / 100 + camera.up.y * (50 - ys) / 100
    assert (mask_of(pixels) == (rise > 0)).all()


def test_a_sky_scrolls_with_yaw_alone(game):
    put(game).add_parallax_layer("sun", block(game), repeat_x=False)
    camera = game.camera = Camera3d()
    camera.position = (500, 20, -900)
    assert box_of(frame(game)) == (95, 40, 105, 50)
    camera.orientation = (math.sin(0.2), 0, -math.cos(0.2))
    assert box_of(frame(game)) == (75, 40, 85, 50)


def test_a_sky_does_not_jump_where_the_yaw_wraps(game):
    put(game).add_parallax_layer("sky", bitmap_of(game, TEXELS), parallax_factor=0.8)
    game.camera = Camera3d()
    game.camera.orientation = (1e-6, 0, 1)
    before = frame(game)
    game.camera.orientation = (-1e-6, 0, 1)
    assert before.any()
    assert (frame(game) == before).all()


def test_a_sky_is_behind_planes(game):
    put(game, 0, 0, -90).add_plane("ground", color=LIME)
    put(game, 0, 0, -5).add_parallax_layer("sky", block(game), repeat_y=True)
    game.camera = Camera3d(position=(0, 10, 0))
    pixels = frame(game)
    assert (color_at(pixels, 9, 9), color_at(pixels, 9, 90)) == (RED, LIME)


@pytest.mark.parametrize("camera", [Camera2d, Camera3d])
@pytest.mark.parametrize("value", [0, 1e-300, 1e-5, 1e18, 1e300, math.inf, math.nan])
def test_extreme_values_neither_raise_nor_hang(game, value, camera):
    put(game).add_parallax_layer("a", block(game), repeat_y=True, scale=value)
    put(game, value, value).add_parallax_layer("a", block(game), offset=(value, value))
    game.camera = camera()
    frame(game)


def test_a_factor_must_be_finite(game):
    with pytest.raises(BadValueError, match="parallax_factor must be finite"):
        put(game).add_parallax_layer("a", block(game), parallax_factor=math.nan)

"""Which texels images and textured fans show."""

import math

import numpy as np
import pytest

from bge_core.graphics import draw_list as dl
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    bitmap_of,
    box,
    centres,
    channels,
    corner_coordinates,
    covered,
    inside_polygon,
    noise,
    random_corners,
    textured,
    turned,
)

TEXTURED = [dl.OP_IMAGE, dl.OP_TEXTURED_FAN]


def bilinear(texels, u, v, mode):
    height, width = texels.shape[:2]
    padded = np.pad(texels, [(1, 1), (1, 1), (0, 0)], mode)
    x, y = u * width + 0.5, v * height + 0.5
    column, row = x.astype(int), y.astype(int)
    across, down = (x - column)[..., None], (y - row)[..., None]
    upper = padded[row, column] * (1 - across) + padded[row, column + 1] * across
    lower = padded[row + 1, column] * (1 - across) + padded[row + 1, column + 1] * across
    return upper * (1 - down) + lower * down


@pytest.mark.parametrize("operation", TEXTURED)
@pytest.mark.parametrize("scale", [1, 3, 50])
@pytest.mark.parametrize("offset", [0, 0.25, 0.5])
def test_whole_scales_flips_and_quarter_turns_are_exact(operation, scale, offset):
    bitmap, size = noise(4, 4), 4 * scale
    blocks = channels(bitmap).repeat(scale, 0).repeat(scale, 1)
    middle = 2 + offset + size / 2
    for quarters, flip in np.ndindex(4, 2):
        corners = turned(middle, middle, -size if flip else size, size, quarters * math.pi / 2)
        drawn = Picture(size + 4, size + 4).add(operation, textured(corners), bitmap=bitmap).draw()
        expected = np.rot90(blocks[:, ::-1] if flip else blocks, -quarters)
        assert (drawn == np.pad(expected, [(2, 2), (2, 2), (0, 0)])).all()


@pytest.mark.parametrize("operation", TEXTURED)
@pytest.mark.parametrize("flip", [1, -1])
def test_an_unscaled_smooth_image_on_whole_pixels_is_a_copy(operation, flip):
    bitmap = noise(20, 10, opaque=False)
    corners = textured(box(30, 7, 20 * flip, 10))
    drawn = Picture().add(operation, corners, bitmap=bitmap, sampling=dl.SAMPLE_SMOOTH).draw()
    left = min(30, 30 + 20 * flip)
    assert (drawn[7:17, left : left + 20] == channels(bitmap)[:, ::flip]).all()


@pytest.mark.parametrize("operation", TEXTURED)
@pytest.mark.parametrize("sampling", [0, dl.SAMPLE_SMOOTH])
def test_any_placement_samples_only_its_region(operation, sampling):
    random = np.random.default_rng(1)
    bitmap = noise(16, 12, opaque=False)
    texels = channels(bitmap)[2:9, 3:14]
    upright = [box(-4.3, -2.8, 11, 7), box(90.3, 76.8, 11, 7), box(80.2, 9.1, -70.63, 5.2)]
    for corners in upright + [random_corners(random) for _ in range(30)]:
        picture = Picture().add(
            operation, textured(corners), bitmap=bitmap, source=(3, 2, 11, 7), sampling=sampling
        )
        drawn, inside = picture.draw(), inside_polygon(corners)
        u, v = corner_coordinates(corners)[:, inside]
        assert not drawn[~inside].any()
        if sampling:
            assert abs(drawn[inside] - bilinear(texels, u, v, "edge")).max() <= 2
        else:
            assert (drawn[inside] == texels[(v * 7).astype(int), (u * 11).astype(int)]).all()


def test_a_tinted_image_wider_than_a_batch():
    bitmap = noise(700, 3)
    drawn = (
        Picture(1400, 9).add(dl.OP_IMAGE, box(0, 0, 1400, 9), bitmap=bitmap, rgb=0xFF00FF).draw()
    )
    assert (drawn == channels(bitmap).repeat(3, 0).repeat(2, 1) * [1, 0, 1, 1]).all()


@pytest.mark.parametrize("corners", [box(10, 10, 60, 60), turned(40, 40, 40, 40, 0.5)])
def test_tint_and_alpha_apply_when_scaled_or_turned(corners):
    white = bitmap_of(np.full((40, 40, 4), 255))
    drawn = Picture().add(dl.OP_IMAGE, corners, bitmap=white, rgb=0xFF0000, alpha=128).draw()
    assert (drawn[inside_polygon(corners)] == [128, 0, 0, 128]).all()


def test_smoothing_leaves_no_dark_fringe():
    bitmap = bitmap_of([[[255, 255, 255, 255], [0, 0, 0, 0]]])
    picture = Picture().add(dl.OP_CLEAR)
    picture.add(dl.OP_IMAGE, box(4, 4, 16, 8), bitmap=bitmap, sampling=dl.SAMPLE_SMOOTH)
    assert (picture.draw() == 255).all()


@pytest.mark.parametrize("zoom", [0.07, 1, 1.37, 0.703125])
def test_tiles_leave_no_gap_and_do_not_overlap(zoom):
    tile, step = bitmap_of(np.full((32, 32, 4), [255, 255, 255, 100])), 32 * zoom
    size = int(20 * step)
    picture = Picture(size, size)
    for x, y in np.ndindex(20, 20):
        picture.add(dl.OP_IMAGE, box(0.5 + x * step, 0.5 + y * step, step, step), bitmap=tile)
    assert (picture.draw() == 100).all()


@pytest.mark.parametrize("size", [31, 32])
def test_a_turning_disc_stays_on_its_pivot(size):
    x, y = centres(size, size)
    disc = bitmap_of(np.dstack([(np.hypot(x - size / 2, y - size / 2) < 14) * 255] * 4))
    for degrees in range(0, 360, 9):
        corners = turned(48, 40, size, size, math.radians(degrees))
        alpha = Picture().add(dl.OP_IMAGE, corners, bitmap=disc).draw()[..., 3]
        centroid = [np.average(axis, weights=alpha) for axis in centres()]
        assert np.allclose(centroid, (48, 40), rtol=0, atol=0.5 + 1e-9)


def test_the_inner_edges_of_a_textured_fan_are_drawn_once():
    white = bitmap_of(np.full((2, 2, 4), 255))
    ring = [(10.5, 10.5), (40.5, 0.5), (70.5, 10.5), (80.5, 45.5), (70.5, 70.5), (10.5, 70.5)]
    drawn = covered(dl.OP_TEXTURED_FAN, [(x, y, 1, 0, 0) for x, y in ring], bitmap=white)
    assert (drawn == inside_polygon(ring)).all()


@pytest.mark.parametrize("sampling", [0, dl.SAMPLE_REPEAT, dl.SAMPLE_REPEAT | dl.SAMPLE_SMOOTH])
def test_a_floor_shows_the_texel_that_each_ray_hits(sampling):
    focal, drop, horizon, tile = 61.3, 1.07, 3.2, 2.9
    floor = [(-40, 0.1), (40, 0.1), (40, 30), (-40, 30)]
    points = [
        (WIDTH / 2 + focal * x / z, horizon + focal * drop / z, 1 / z, x / tile, z / tile)
        for x, z in floor
    ]
    bitmap = noise(12, 12)
    picture = Picture().add(
        dl.OP_TEXTURED_FAN, points, bitmap=bitmap, source=(1, 2, 7, 5), sampling=sampling
    )
    x, y = (axis[8:HEIGHT] for axis in centres())
    z = focal * drop / (y - horizon)
    u, v = (x - WIDTH / 2) * z / focal / tile, z / tile
    u, v = (u % 1, v % 1) if sampling else (u.clip(0, 0.99), v.clip(0, 0.99))
    texels, drawn = channels(bitmap)[2:7, 1:8], picture.draw()[8:]
    if sampling & dl.SAMPLE_SMOOTH:
        assert abs(drawn - bilinear(texels, u, v, "wrap")).max() <= 2
    else:
        assert (drawn == texels[(v * 5).astype(int), (u * 7).astype(int)]).all()

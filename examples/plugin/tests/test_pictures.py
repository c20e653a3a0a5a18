"""The panels, on each backend, against pictures that are worked out here by arithmetic."""

import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

BLACK, RED, BLUE = (0, 0, 0), (255, 0, 0), (0, 0, 255)
# Each pixel's centre, from the middle of its panel, +y up.
X, Y = np.meshgrid(np.arange(160) - 79.5, 59.5 - np.arange(120))
FOCAL_LENGTH = EYE_Z = 80


@pytest.fixture(
    scope="module",
    params=[
        "pillow",
        "svg",
        pytest.param("pygame", marks=pytest.mark.pygame),
        pytest.param("pyglet", marks=pytest.mark.pyglet),
        pytest.param("roku", marks=pytest.mark.roku),
    ],
)
def panels(request, bge, tmp_path_factory):
    file = tmp_path_factory.mktemp("panels") / f"{request.param}.png"
    game = Path(__file__).with_name("panels")
    bge("run", game, "--backend", request.param, "--frames", 12, "--screenshot", file)
    with Image.open(file) as image:
        pixels = np.asarray(image.convert("RGB"), int)
    return [panel for row in np.vsplit(pixels, 2) for panel in np.hsplit(row, 4)]


def assert_shows(panel, *layers):
    """Each layer is a mask and its colour. Pixels beside an edge may go either way."""
    expected = np.zeros_like(panel)
    for mask, color in layers:
        expected[mask] = color
    padded = np.pad(expected, ((1, 1), (1, 1), (0, 0)), "edge")
    around = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (0, 1))
    is_sure = (around == expected[..., None, None]).all(axis=(2, 3, 4))
    assert all((mask & is_sure).sum() > 100 for mask, _ in layers)
    is_wrong = np.abs(panel - expected).max(axis=2) > 2
    assert np.argwhere(is_wrong & is_sure).tolist() == []


def inside(corners):
    mask = np.zeros(X.shape, bool)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        mask ^= ((y0 > Y) != (y1 > Y)) & (
            ((X - x0) * (y1 - y0) < (Y - y0) * (x1 - x0)) == (y1 > y0)
        )
    return mask


def star(radius, tips=5, waist=0.5):
    reaches = [radius, radius * waist] * tips
    turn = math.pi / tips
    return [(r * math.sin(i * turn), r * math.cos(i * turn)) for i, r in enumerate(reaches)]


def seen_strip(head, travel, width):
    """Cast a ray through each pixel at the triangle that a straight ribbon makes.

    Returns where it hits, and the z that it hits at.
    """
    head, travel = np.array(head) - (0, 0, EYE_Z), np.array(travel)
    side = np.cross(head, travel)
    side = side / np.linalg.norm(side)
    normal = np.cross(side, travel)
    rays = np.dstack([X, Y, np.full(X.shape, -FOCAL_LENGTH)])
    with np.errstate(all="ignore"):
        reach = head @ normal / (rays @ normal)
        hits = rays * reach[..., None]
        life = 1 + (hits - head) @ travel / (travel @ travel)
        is_hit = (reach > 0) & (life <= 1) & (np.abs((hits - head) @ side) < life * width / 2)
    return is_hit, hits[..., 2] + EYE_Z


def test_a_star(panels):
    assert_shows(panels[0], (inside(star(50)), RED))


def test_a_star_turned_in_perspective(panels):
    corners = []
    for x, y in star(100, 7, 0.6):
        scale = FOCAL_LENGTH / (EYE_Z + 100 + x * math.sin(0.5))
        corners.append((x * math.cos(0.5) * scale, y * scale))
    assert_shows(panels[1], (inside(corners), RED))


def test_a_ribbon_narrows_along_its_last_half_second_and_zooms(panels):
    head, travel = np.array([30, 10]), np.array([60, 25])
    side = np.array([-25, 60]) / 65 * 15
    corners = [tuple(2 * point) for point in (head - travel, head - side, head + side)]
    assert_shows(panels[2], (inside(corners), RED))


def test_a_ribbon_fades_a_segment_at_a_time(panels):
    strip = inside([(-60, 0), (60, -50), (60, 50)])
    steps = [(strip & (X > 30 * i - 60), (round(255 * (i + 1) / 4), 0, 0)) for i in range(4)]
    assert_shows(panels[3], *steps)


def test_a_ribbon_faces_a_3d_camera_and_is_cut_where_it_passes_behind(panels):
    assert_shows(panels[4], (seen_strip((12, -9, 105), (0, 0, 210), 16)[0], RED))


def test_a_wall_hides_only_the_part_of_a_ribbon_that_is_behind_it(panels):
    strip, z = seen_strip((30, 0, 20), (90, 0, 60), 30)
    assert (strip & (z < 0)).sum() > 100
    assert_shows(panels[5], (np.ones(X.shape, bool), BLUE), (strip & (z > 0), RED))


@pytest.mark.parametrize("number", [6, 7], ids=["2d", "3d"])
def test_ripple_sways_corners_with_time_and_tints(panels, number):
    corners = [(x + 6 * math.sin(2 * math.pi * ((180 - y) / 80 + 8 / 12)), y) for x, y in star(50)]
    assert_shows(panels[number], (inside(corners), (191, 32, 64)))

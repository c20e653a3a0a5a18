"""Meshes, and the pixels of models."""

import math
import random

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, Camera3d, GameEntity, Mesh
from pictures import bitmap_of, color_at, frame, put

SQUARE = [(0, 0, 0), (40, 0, 0), (40, 40, 0), (0, 40, 0)]
RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


def show(game, mesh, draw_mode="oriented", **options):
    entity = game.add_entity(GameEntity(position=(10, 10)))
    return entity.add_model("model", mesh, draw_mode=draw_mode, **options)


def picture(game):
    """The next frame, indexed by world y and then x."""
    game.step()
    return np.array(game.screenshot().convert("RGB"))[::-1]


def count(pixels, color):
    return int((pixels == color).all(axis=2).sum())


@pytest.mark.parametrize("seed", range(30))
def test_a_star_is_cut_into_triangles_that_cover_it_once(seed):
    chance = random.Random(seed)
    corners = chance.randint(4, 30)
    radii = np.array([chance.uniform(1, 9) for _ in range(corners)])
    angles = np.arange(corners) * math.tau / corners
    flat = np.stack([radii * np.cos(angles), radii * np.sin(angles), 0 * radii], axis=1)
    points = flat @ np.linalg.qr(np.random.default_rng(seed).normal(size=(3, 3)))[0]
    mesh = Mesh(points, [np.arange(corners)])
    a, b, c = points[np.array(mesh.faces)].transpose(1, 0, 2)
    expected = (radii * np.roll(radii, 1)).sum() * math.sin(math.tau / corners)
    assert len(mesh.faces) == corners - 2
    assert np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("faces", "options", "error", "cause"),
    [
        ([(0, 1, 4)], {}, BadValueError, "face 0 .* 0 to 3, not 4"),
        ([(0, 1, -1)], {}, BadValueError, "not -1"),
        ([(0, 1)], {}, BadValueError, "3 corners"),
        ([0, 1, 2], {}, BadTypeError, "Face 0"),
        ([(0, 1, 2)], {"colors": ["red", "blue"]}, BadValueError, "1, not 2"),
        ([(0, 1, 2)], {"texture_points": [[(0, 0)]]}, BadValueError, "1 texture points"),
    ],
)
def test_a_bad_mesh(faces, options, error, cause):
    with pytest.raises(error, match=cause):
        Mesh(SQUARE, faces, **options)


def test_a_concave_face_covers_its_own_pixels(game):
    ell = [(40, 0), (40, 20), (20, 20), (20, 40), (0, 40), (0, 0)]
    assert show(game, Mesh(ell, [range(6)], colors=["red"])).is_shaded
    assert count(picture(game), RED) == 1200


def test_back_faces_are_hidden(game):
    model = show(game, Mesh(SQUARE, [(3, 2, 1, 0)]), color="red")
    assert count(picture(game), RED) == 0
    model.mesh = Mesh(SQUARE, [(0, 1, 2, 3)])
    assert count(picture(game), RED) == 1600


def test_only_a_wire_frame_has_edges(game):
    model = show(game, Mesh(SQUARE, [range(4)]), color="red", outline_color="blue")
    assert count(picture(game), RED) == 1600
    model.draw_mode = "wire_frame"
    pixels = picture(game)
    assert count(pixels, RED) == 0
    assert tuple(pixels[10, 30]) == BLUE
    assert tuple(pixels[15, 35]) == BLACK


@pytest.mark.parametrize(("left", "right"), [(0, 1), (-1, 1), (3, 7)])
def test_a_texture_repeats(game, left, right):
    stripes = game.create_bitmap(2, 1, bytes([*RED, 255, *BLUE, 255]))
    texels = [(left, 1), (right, 1), (right, 0), (left, 0)]
    show(game, Mesh(SQUARE, [range(4)], textures=stripes, texture_points=[texels]))
    tiles = right - left
    row = ([RED] * (20 // tiles) + [BLUE] * (20 // tiles)) * tiles
    assert (picture(game)[10:50, 10:50] == np.array(row)).all()


def test_there_is_no_face_limit(game):
    points = [(x, y, 0) for y in range(51) for x in range(51)]
    corners = [51 * y + x for y in range(50) for x in range(50)]
    mesh = Mesh(points, [(i, i + 1, i + 52, i + 51) for i in corners])
    show(game, mesh, color="red")
    assert (len(mesh.faces), count(picture(game), RED)) == (5000, 2500)


@pytest.mark.parametrize("is_static", [False, True])
def test_the_solid_modes_keep_a_models_texture(game, is_static):
    corners = [(-9, -9, 0), (9, -9, 0), (0, 9, 0)]
    points = [[(0, 1), (1, 1), (0.5, 0)]]
    mesh = Mesh(corners, [(0, 1, 2)], textures=bitmap_of(game, [[RED]]), texture_points=points)
    put(game).add_model("it", mesh, draw_mode="solid", is_shaded=False, is_static=is_static)
    game.camera = Camera3d((0, 0, 100))
    assert color_at(frame(game), 100, 50) == RED

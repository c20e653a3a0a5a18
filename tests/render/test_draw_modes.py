import math

import pytest

from bge_core import DrawMode
from pictures import LIME, RED, WHITE, bitmap_of, box_of, color_at, frame, mask_of, put


def panel(game, **options):
    return put(game, 100, 50).add_rectangle("body", 40, 20, anchor=(0.5, 0.5), **options)


@pytest.mark.parametrize("mode", ["oriented", "solid", "wire_frame"])
def test_a_quad_turned_away_shows_only_in_back_face_modes(game, mode):
    body = panel(game, draw_mode=mode)
    assert box_of(frame(game)) == (80, 40, 120, 60)
    body.rotation.y = math.pi
    assert box_of(frame(game)) is None
    assert not body.is_on_screen()
    body.draw_mode = f"{mode}_draw_back_face"
    assert box_of(frame(game)) == (80, 40, 120, 60)


@pytest.mark.parametrize("options", [{"flip_x": True}, {"scale": (-1, 1)}])
def test_mirroring_does_not_turn_a_face_away(game, options):
    panel(game, draw_mode="oriented", **options)
    assert box_of(frame(game)) == (80, 40, 120, 60)


@pytest.mark.parametrize(
    ("mode", "box"),
    [
        ("match_camera", (90, 30, 110, 70)),
        ("direct_to_camera", (90, 30, 110, 70)),
        ("direct_scaled", (80, 40, 120, 60)),
        ("oriented", (90, 40, 110, 60)),
    ],
)
def test_each_facing_obeys_its_own_rotations(game, mode, box):
    panel(game, draw_mode=mode, rotation=(0, math.pi / 3, math.pi / 2))
    assert box_of(frame(game)) == box


def test_wire_frames_use_the_outline_colour_or_else_the_fill(game):
    body = panel(game, draw_mode="wire_frame", color="lime")
    assert mask_of(frame(game), LIME).sum() == 40 * 20 - 38 * 18
    body.outline_color = "red"
    pixels = frame(game)
    assert mask_of(pixels, RED).sum() == mask_of(pixels).sum() == 40 * 20 - 38 * 18


def test_solid_drops_the_texture(game):
    put(game, 0, 100).add_image("body", bitmap_of(game, [[RED]]), scale=5, draw_mode="solid")
    assert box_of(frame(game), WHITE) == (0, 0, 5, 5)


def test_shading_follows_the_cosine_above_an_ambient_floor(game):
    body = panel(game, draw_mode="oriented", is_shaded=True)
    assert color_at(frame(game), 100, 50) == WHITE
    body.rotation.y = math.pi / 3
    assert color_at(frame(game), 100, 50) == (153, 153, 153)


def test_a_mode_of_ones_own_is_resolved_again_as_the_camera_changes(game):
    near, far = DrawMode("near"), DrawMode("far", fill="none", draws_edges=True)
    panel(game, draw_mode=DrawMode("detail", resolve=lambda c: near if c.position.z < 9 else far))
    assert color_at(frame(game), 100, 50) != WHITE
    game.camera.position.z = 0
    assert color_at(frame(game), 100, 50) == WHITE

"""Pictures that other engines are known to get wrong."""

import math

import numpy as np
import pytest

from bge_core import Renderer
from pictures import LIME, WHITE, bitmap_of, box_of, color_at, frame, mask_of, put


def test_equal_depths_keep_their_order_while_others_come_and_go(game):
    put(game, 10, 90).add_rectangle("body", 20, 20, color="red")
    put(game, 10, 90).add_rectangle("body", 20, 20, color="lime")
    third = None
    for tick in range(60):
        if third is None:
            third = put(game, 100, 50, tick % 3 - 1)
            third.add_circle("body", 5)
        else:
            third = third.destroy()
        assert color_at(frame(game), 15, 15) == LIME


@pytest.mark.parametrize("rotation", [0, 0.3])
@pytest.mark.parametrize("zoom", [0.07, 1.37])
def test_tiles_leave_no_seams_and_do_not_overlap(make_game, zoom, rotation):
    game = make_game(900, 900)
    tile = bitmap_of(game, np.full((32, 32, 3), 255))
    for column in range(20):
        for row in range(20):
            put(game, 32 * column, 32 * row + 32).add_image("tile", tile, alpha=128)
    game.camera.zoom = zoom
    game.camera.rotation = rotation
    ys, xs = np.mgrid[:900, :900] + 0.5 - 450
    for shift in (0, 0.5 / zoom, 0.37):
        game.camera.set_target((320 + shift, 320 + shift))
        across = (xs * math.cos(rotation) + ys * math.sin(rotation)) / zoom + shift
        up = (xs * math.sin(rotation) - ys * math.cos(rotation)) / zoom + shift
        inside = (abs(across) < 319.99) & (abs(up) < 319.99)
        assert (frame(game)[inside] == 128).all()


def test_a_scaled_checker_has_exact_blocks(make_game):
    game = make_game(200, 200)
    checker = (np.indices((4, 4)).sum(axis=0) % 2 * 255)[..., None].repeat(3, axis=2)
    put(game, 0, 200).add_image("body", bitmap_of(game, checker), scale=50)
    assert (frame(game) == checker.repeat(50, axis=0).repeat(50, axis=1)).all()


@pytest.mark.parametrize("size", [31, 32])
def test_a_centred_disc_does_not_wobble_as_it_turns(game, size):
    ys, xs = np.indices((size, size)) + 0.5 - size / 2
    disc = ((np.hypot(xs, ys) < 14) * 255)[..., None].repeat(4, axis=2)
    entity = put(game, 100, 50)
    entity.add_image("body", bitmap_of(game, disc), anchor=(0.5, 0.5))
    for degrees in range(0, 360, 5):
        entity.rotation.z = math.radians(degrees)
        ys, xs = np.nonzero(mask_of(frame(game)))
        assert (xs.mean() + 0.5, ys.mean() + 0.5) == pytest.approx((100, 50), abs=0.5)


def test_smoothing_next_to_transparent_black_leaves_no_dark_fringe(make_game):
    game = make_game(background="white")
    image = bitmap_of(game, [[(255, 255, 255, 255), (0, 0, 0, 0)]])
    put(game, 50, 50).add_image("body", image, scale=8, smooth=True)
    assert frame(game).min() >= 254


def test_alpha_is_not_applied_twice_through_a_bitmap(game):
    layer = game.create_bitmap(10, 10)
    Renderer(layer).draw_rectangle(0, 0, 10, 10, (255, 255, 255, 128))
    put(game, 0, 100).add_image("body", layer)
    assert color_at(frame(game), 5, 5) == pytest.approx((128, 128, 128), abs=1)


@pytest.mark.parametrize("options", [{}, {"scale": 2}, {"rotation": 0.5}])
def test_tint_and_alpha_apply_however_an_image_is_transformed(game, options):
    image = bitmap_of(game, np.full((10, 10, 3), 255))
    put(game, 100, 50).add_image(
        "body", image, anchor=(0.5, 0.5), color=(255, 128, 0), alpha=128, **options
    )
    assert color_at(frame(game), 100, 50) == pytest.approx((128, 64, 0), abs=1)


@pytest.mark.parametrize("reach", [500, 1e9])
def test_shapes_with_every_vertex_off_screen_still_show(game, reach):
    entity = put(game, 100, 50.5)
    entity.add_line("body", (-reach, 0), (reach, 0))
    assert box_of(frame(game)) == (0, 49, 200, 50)
    entity.remove_drawable("body")
    entity.add_rectangle("body", reach, reach, anchor=(0.5, 0.5), rotation=0.7)
    assert mask_of(frame(game), WHITE).all()


def test_a_culled_still_object_appears_when_the_view_widens(game):
    body = put(game, 250, 50).add_rectangle("body", 10, 10)
    port = game.renderer.ports[0]
    for _ in range(3):
        assert box_of(frame(game)) is None
    assert not body.is_on_screen()
    game.camera.zoom = 0.5
    assert box_of(frame(game)) == (175, 50, 180, 55)
    assert body.is_on_screen()
    port.viewport = (0, 0, 100, 100)
    assert box_of(frame(game)) is None
    port.viewport = (0, 0, 200, 100)
    assert box_of(frame(game)) == (175, 50, 180, 55)

"""Particles, against arithmetic done by hand. The canvas is 200x100, at ten ticks a second."""

import math
import random

import pytest

from bge_core import Camera3d
from tests.pictures import BLUE, RED, box_of, color_at, frame, put


@pytest.fixture
def game(make_game):
    return make_game(tick_rate=10)


def emit(game, x=100, y=50, z=0, shape="rectangle", n=1, **options):
    emitter = put(game, x, y, z).add_particles("p", shape, **options)
    emitter.burst(n)
    return emitter


def states(emitter):
    return [list(emitter.pool.values[8 * i : 8 * i + 8]) for i in range(emitter.count)]


def test_velocity_updates_before_position_and_the_emitter_leaves_them_behind(game):
    emitter = emit(game, velocity=(100, 0), acceleration=(0, 100))
    emitter.entity.position = (-5000, 0)
    game.step()
    assert box_of(frame(game)) == (118, 45, 122, 49)  # Up by 1, and then by 2.


def test_fractions_of_the_rate_carry_over_and_live_ones_finish(game):
    emitter = emit(game, n=0, spawn_rate=4)
    game.step()
    emitter.start()
    counts = []
    for tick in range(15):
        if tick == 5:
            emitter.stop()
        game.step()
        counts.append(emitter.count)
    assert counts == [0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 0]


def test_colour_alpha_and_size_are_linear_over_life(game):
    emit(
        game,
        lifetime=0.2,
        start_color=(200, 0, 0),
        end_color=(0, 0, 100),
        end_size=16,
        end_alpha=51,
    )
    pixels = frame(game)
    assert box_of(pixels) == (95, 45, 105, 55)
    assert color_at(pixels, 100, 50) == (60, 0, 30)


def test_they_pause_with_their_entity(game):
    still, moving = emit(game, velocity=(10, 0)), emit(game, velocity=(10, 0))
    moving.entity.pauseable = False
    game.pause()
    game.step()
    game.step()
    assert (states(still)[0][0], states(moving)[0][0]) == (100, 102)
    moving.entity.destroy()
    game.step()
    assert states(moving)[0][0] == 102


def test_the_offset_turns_and_scales_with_the_entity(game):
    entity = put(game, 100, 50, rotation=math.pi / 2, scale=2)
    entity.add_particles("p", "rectangle", offset=(10, 0)).burst(1)
    assert box_of(frame(game)) == (98, 28, 102, 32)


def test_a_seed_repeats_and_spreads_fill_their_limits(game):
    before = random.getstate()
    options = {"velocity_spread_angle_degrees": 30, "velocity_spread_magnitude": 20}
    a, b, c = (
        states(emit(game, n=10**30, seed=seed, velocity=(100, 0), lifetime_spread=0.5, **options))
        for seed in (1, 1, 2)
    )
    assert a == b != c
    assert len(a) == 100
    assert random.getstate() == before
    for values, middle, spread in (
        ([math.degrees(math.atan2(p[4], p[3])) for p in a], 0, 30),
        ([math.hypot(p[3], p[4]) for p in a], 100, 20),
        ([p[7] for p in a], 1, 0.5),
    ):
        assert 0.8 * spread < max(values) - middle <= spread
        assert 0.8 * spread < middle - min(values) <= spread


def test_a_sheet_plays_once_a_life_and_turns(game):
    sheet = game.create_bitmap(8, 2, (bytes([*RED, 255] * 4 + [*BLUE, 255] * 4)) * 2)
    emit(game, shape="image", image=sheet, cell_width=4, lifetime=0.4, rotation_speed=5 * math.pi)
    assert box_of(frame(game), RED) == (99, 48, 101, 52)
    assert box_of(frame(game), BLUE) == (98, 49, 102, 51)


def test_a_line_follows_its_velocity_under_a_turned_and_zoomed_camera(game):
    emit(game, shape="line", velocity=(50, 0), start_size=10, outline_width=2)
    game.camera.zoom = 2
    game.camera.rotation = math.pi / 2
    assert box_of(frame(game)) == (99, 60, 101, 80)


def test_in_3d_they_shrink_with_distance_unless_the_mode_says_not(game):
    game.camera = Camera3d(position=(0, 0, 0))
    emitter = emit(game, 20, 10, -200, start_size=8)
    emit(game, 0, 0, 5)
    assert box_of(frame(game)) == (108, 43, 112, 47)
    emitter.draw_mode = "direct_to_camera"
    assert box_of(frame(game)) == (106, 41, 114, 49)


def test_a_line_is_cut_at_the_near_plane(game):
    game.camera = Camera3d(position=(0, 0, 0), near=10)
    emit(game, 5, 0, -51, shape="line", velocity=(0, 0, 10), start_size=100, outline_width=2)
    assert box_of(frame(game)) == (110, 49, 150, 51)


def test_wild_values_draw_nothing(game):
    emit(game, math.nan, shape="line")
    emit(game, velocity=(math.inf, 0), acceleration=(math.nan, 0), spawn_rate=math.inf).start()
    emit(game, 1e300, lifetime=math.inf)
    assert box_of(frame(game)) == (98, 48, 102, 52)  # Only the newborn.


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shape": "lines"}, "Did you mean 'line'"),
        ({"shape": "image"}, "Pass image="),
        ({"lifetime": math.nan}, "lifetime must be a number"),
        ({"spawn_rate": -1}, "cannot be negative"),
        ({"life_time": 1}, "Did you mean 'lifetime'"),
    ],
)
def test_mistakes_are_named(game, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        emit(game, **options)


@pytest.mark.parametrize(("z", "expected"), [(-50, RED), (-150, BLUE)])
def test_in_3d_they_are_ordered_at_the_emitters_depth(game, z, expected):
    game.camera = Camera3d(position=(0, 0, 0))
    emit(game, 0, 0, z, start_color=RED, start_size=20)
    put(game, 0, 0, -100).add_rectangle("wall", 50, 50, color=BLUE, anchor=(0.5, 0.5))
    assert color_at(frame(game), 100, 50) == expected


def test_an_entity_with_an_id_of_its_own_can_emit(game):
    boss = put(game)
    boss.id = "boss"
    sparks = boss.add_particles("sparks", "line")
    sparks.burst(3)
    assert sparks.count == 3

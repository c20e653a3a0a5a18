"""`game.debug`: switches, figures, overlays and the frame cap."""

import math
import random

import numpy as np
import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Camera2d,
    Camera3d,
    GameEntity,
    StateError,
    TileCollider,
    TileGrid,
    Window,
    platform,
)

RED = (255, 0, 0)
EVERY = ["timing", "counts", "colliders", "entities", "input", "log", "safe_zones"]


def frame(game):
    game.step()
    return np.asarray(game.screenshot().convert("RGB"))


def box_of(pixels, color=None):
    """Left, top, right and bottom of a colour, or of all that is not black."""
    rows, columns = np.nonzero(pixels.any(axis=2) if color is None else (pixels == color).all(2))
    return (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) if len(rows) else None


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when a test adds to `clock[0]`."""
    now = [100.0]
    monkeypatch.setattr(platform, "now", lambda: now[0])
    return now


def test_overlays_switch_alone_and_together(game):
    debug = game.debug
    assert debug is game.debug
    assert debug.shown == []
    debug.toggle()
    assert debug.shown == EVERY
    debug.hide()
    debug.show("log", "timing")
    debug.toggle("log", "input")
    assert debug.shown == ["timing", "input"]
    debug.toggle()
    assert debug.shown == []
    assert not frame(game).any()
    debug.toggle()
    assert debug.shown == ["timing", "input"]
    assert frame(game).any()


def test_mistakes_name_the_remedy_and_change_nothing(game):
    with pytest.raises(BadValueError, match="Did you mean 'colliders'"):
        game.debug.show("log", "collider")
    with pytest.raises(BadTypeError, match="a list of names"):
        game.debug.collider_names = 3
    for cap in (0, math.nan):
        with pytest.raises(BadValueError, match="5 or more"):
            game.debug.max_fps = cap
    with pytest.raises(StateError, match=r"debug\.show\(\)"):
        game.debug = True
    assert (game.debug.shown, game.debug.collider_names, game.debug.max_fps) == ([], None, None)


def test_an_unused_debug_never_reads_the_clock(game, monkeypatch):
    reads = []
    monkeypatch.setattr(platform, "now", lambda: reads.append(1) or 0.0)
    game.log("Logging measures nothing")
    game.step()
    assert not reads
    assert game.debug.stats.fps == 0
    game.step()
    assert reads


def test_time_goes_to_the_phase_that_spent_it(game, clock, monkeypatch):
    def spend(milliseconds):
        def call(*arguments):
            clock[0] += milliseconds / 1000

        return call

    class Slow(GameEntity):
        on_input = spend(1)
        on_update = spend(2)
        on_late_update = spend(4)
        on_collision = spend(8)
        on_draw_begin = spend(16)
        on_draw_end = spend(32)

    game.add_entity(Slow()).add_circle_collider("body", 5)
    game.add_entity(GameEntity()).add_circle_collider("body", 5)
    monkeypatch.setattr(game.window, "present", spend(64))
    monkeypatch.setattr(game.renderer, "draw_scene", spend(128))
    game.input.press("ok")
    game.step()
    debug = game.debug
    for _ in range(35):
        game.step()
        clock[0] += 0.245
    spent = {"input": 1, "update": 6, "movement": 0, "collisions": 8, "scene": 128, "draw": 48}
    spent |= {"overlays": 0, "present": 64}
    assert debug.stats.phases == pytest.approx({name: ms / 1000 for name, ms in spent.items()})
    assert (debug.stats.frame_time, debug.stats.fps) == pytest.approx((0.255, 2))


@pytest.mark.parametrize("shown", [[], EVERY])
def test_counts_leave_the_overlays_out(game, shown):
    for x in (10, 50, 1000, 2000):
        entity = game.add_entity(GameEntity(position=(x, 50)))
        entity.add_rectangle("body", 5, 5)
        entity.add_circle_collider("body", 5)
    entity.destroy()
    port = game.renderer.add_port(Camera2d((1000, 50, 10)), (0, 0, 50, 50))
    port.add_invocation()
    port.add_invocation().enabled = False
    debug = game.debug
    for name in shown:
        debug.show(name)
    game.step()
    game.step()
    stats = debug.stats
    assert (stats.objects, stats.in_view, stats.entities, stats.colliders) == (3, [2, 1], 3, 3)
    # The clear, two objects, and one object twice.
    assert (stats.passes, stats.rows) == (3, 5)
    assert stats.memory is None or stats.memory > 10_000_000


def test_overlays_do_not_change_the_game(make_game):
    class Wanderer(GameEntity):
        def on_create(self):
            self.add_rectangle("body", 8, 8)
            self.add_circle_collider("body", 9)

        def on_update(self, dt):
            if random.random() < 0.2:
                self.velocity = (random.uniform(-200, 200), random.uniform(-200, 200))

        def on_collision(self, hit):
            self.position += hit.normal * hit.depth * random.random()
            if random.random() < 0.02:
                self.destroy()

    def play(shown):
        random.seed(4)
        game = make_game()
        entities = [game.add_entity(Wanderer(position=(70 + 6 * i, 50))) for i in range(10)]
        if shown:
            game.debug.show()
        for _ in range(14):
            game.step()
        game.debug.hide()
        picture = frame(game).tobytes()
        return [tuple(each.position) for each in entities], random.getstate(), picture

    assert play(True) == play(False)


def test_safe_zones(game):
    game.debug.show("safe_zones")
    pixels = frame(game)
    assert box_of(pixels, (255, 160, 0)) == (7, 4, 193, 96)
    assert box_of(pixels, (0, 200, 255)) == (20, 5, 180, 95)


def test_colliders_are_outlined_by_name(game):
    entity = game.add_entity(GameEntity(position=(50, 60)))
    entity.add_rectangle_collider("box", 30, 20, anchor=(0, 0))
    entity.add_circle_collider("ring", 10, offset=(100, 0))
    entity.add_circle_collider("off", 40, enabled=False)
    entity.add_collider("tiles", TileCollider(TileGrid(["", "", "", " ##"], 10)))
    game.debug.show("colliders")
    for names, box in [
        ("box", (50, 40, 80, 60)),
        (["ring"], (140, 30, 160, 50)),
        ("tiles", (60, 70, 80, 80)),
        (None, (50, 30, 160, 80)),
    ]:
        game.debug.collider_names = names
        assert box_of(frame(game), RED) == box
    game.debug.collider_names = "box"
    game.camera.position = (50, 60)
    game.camera.rotation = math.pi / 2
    assert box_of(frame(game), RED) == pytest.approx((80, 50, 100, 80), abs=1)


def test_each_port_outlines_colliders_inside_itself(game):
    game.add_entity(GameEntity(position=(-500, 0))).add_rectangle_collider(
        "wide", 900, 10, anchor=(0.5, 0.5)
    )
    game.renderer.add_port(Camera2d((-500, 0, 10), zoom=2), (120, 20, 60, 60))
    game.debug.show("colliders")
    assert box_of(frame(game), RED) == (120, 40, 180, 60)


def test_3d_colliders_are_in_perspective_and_cut_at_the_camera(game):
    game.camera = Camera3d(position=(0, 0, 110))
    entity = game.add_entity(GameEntity())
    entity.add_box_collider("box", 40, 20, 20)
    entity.add_sphere_collider("behind", 10, offset=(0, 0, 200))
    game.debug.show("colliders")
    # The near face is one focal length away, and so life size.
    assert box_of(frame(game), RED) == pytest.approx((80, 40, 120, 60), abs=1)
    entity.remove_collider("box")
    entity.add_box_collider("rail", 2, 2, 400, offset=(0, -20, 0))
    _, top, _, bottom = box_of(frame(game), RED)
    assert (top, bottom) == pytest.approx((50 + 100 * 19 / 310, 100), abs=1)


def test_entities_have_axes_that_turn_and_labels_that_follow(game):
    entity = game.add_entity(GameEntity(position=(40, 70), rotation=math.pi / 2))
    entity.add_rectangle("body", 2, 2, color="black")
    game.debug.show("entities")
    for _ in range(3):
        pixels = frame(game)
    assert box_of(pixels, (255, 60, 60)) == pytest.approx((40, 15, 40, 30), abs=1)
    assert box_of(pixels, (60, 255, 60)) == pytest.approx((25, 30, 40, 30), abs=1)
    entity.position.z = 7
    assert box_of(frame(game))[2] > box_of(pixels)[2] > 70
    entity.destroy()
    assert not frame(game).any()


def test_entities_out_of_view_cost_nothing(game):
    read = []

    class Watched(GameEntity):
        @property
        def position(self):
            read.append(self.name)
            return super().position

    for name, x in (("near", 50), ("far", 5000)):
        game.add_entity(Watched(name=name, position=(x, 50))).add_rectangle("body", 2, 2)
    game.debug.show()
    game.step()
    assert set(read) == {"near"}


def test_values_that_are_not_finite_are_survived(game):
    for value in (math.nan, math.inf, 1e300):
        for option in ("position", "rotation", "velocity"):
            entity = game.add_entity(GameEntity(name="x\n" * 999, position=(100, 50)))
            entity.add_rectangle("body", 2, 2)
            entity.add_circle_collider("body", 5)
            getattr(entity, option).x = value
    game.debug.show()
    assert frame(game).any()
    game.camera = Camera3d(position=(100, 50, 100))
    assert frame(game).any()


def test_the_input_panel_has_a_row_for_each_thing(make_game):
    game = make_game(200, 150)
    game.debug.show("input")
    game.background = "white"
    tops = []
    for act in (
        lambda: game.input.press("ok"),
        lambda: game.input.player(1).press("back"),
        lambda: game.input.set_axis("right_x", 0.3),
        lambda: game.input.pointer.move_to(150, 20),
    ):
        act()
        pixels = frame(game)
        tops.append(box_of(255 - pixels[:, :100])[1])
    assert set(np.diff(tops)) == {-game.graphics.load_font(None, 10).line_height}
    assert box_of(pixels, (255, 0, 255)) == (145, 15, 155, 25)


def test_the_log_is_coloured_and_cut_to_fit(game):
    game.debug.show("log")
    assert not frame(game).any()
    game.log("Long " * 5000, "warning")
    pixels = frame(game)
    left, top, right, bottom = box_of(pixels)
    assert 7 <= left < 40
    assert 170 < right <= 193
    assert 75 < top < bottom <= 96
    assert pixels[..., 0].max() > 200
    assert pixels[..., 2].max() == 0


@pytest.mark.parametrize("size", [(1, 1), (64, 64), (30, 200), (200, 12)])
def test_any_canvas_can_be_drawn_on(make_game, size):
    game = make_game(*size, background="gray")
    game.log("Hello")
    plain = frame(game)
    game.debug.show()
    assert (frame(game) != plain).any()


def test_overlays_are_over_a_ui_of_another_size(make_game):
    game = make_game(100, 50, ui_size=(200, 120))
    game.add_entity(GameEntity(position=(10, 40))).add_rectangle_collider(
        "box", 30, 20, anchor=(0, 0)
    )
    game.debug.show("colliders", "safe_zones")
    pixels = frame(game)
    assert box_of(pixels, (255, 160, 0)) == (7, 4, 193, 116)
    game.debug.hide("safe_zones")
    assert box_of(frame(game), RED) == (20, 30, 80, 70)


@pytest.mark.parametrize(("cap", "frames"), [(None, 120), (20, 40), (5, 10), (25, 50), (500, 120)])
def test_a_cap_drops_frames_and_keeps_the_speed(game, clock, monkeypatch, cap, frames):
    shown = []

    def wait(seconds):
        clock[0] += seconds + 0.001

    def present(canvas):
        shown.append(clock[0])
        if game.tick > 120:
            game.end()

    game.window.close()
    game.window = Window()
    game.window.is_real_time, game.window.wait, game.window.present = True, wait, present
    game.debug.max_fps = cap
    game.play()
    assert len(shown) - 1 == pytest.approx(frames, abs=1)
    assert shown[-1] - shown[0] == pytest.approx((game.tick - 1) / 60, abs=1 / 60)

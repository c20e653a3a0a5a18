import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Camera3d,
    GameEntity,
    NotFoundError,
    SceneObject,
    Sprite,
)
from tests.pictures import bitmap_of, box_of, color_at, frame, put

COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]


@pytest.fixture
def game(make_game):
    return make_game(8, 8)


@pytest.fixture
def sheet(game):
    return bitmap_of(game, [COLORS[:2], COLORS[2:]])


@pytest.fixture
def sprite(game, sheet):
    return put(game, 0, 8).add_sprite("s", sheet, 1, 1, scale=8)


def watch(game, steps):
    """The number of the frame on the canvas after each step."""
    return "".join(str(COLORS.index(color_at(frame(game), 4, 4))) for _ in range(steps))


@pytest.mark.parametrize(
    ("mode", "repeat", "expected"),
    [
        ("loop", None, "01201201"),
        ("ping_pong", None, "01210121"),
        ("forward", None, "01222222"),
        ("reverse", None, "21000000"),
        ("loop", 2, "01201222"),
        ("reverse", 0, "21021021"),
        ("ping_pong", 2, "01210000"),
    ],
)
def test_each_mode_shows_each_frame_equally_long(game, sprite, mode, repeat, expected):
    class Starter(GameEntity):
        def on_update(self, dt):
            if not sprite.is_finished:
                sprite.play_animation("a")

    sprite.add_animation("a", range(3), 20, mode, repeat=repeat)
    game.add_entity(Starter())
    assert watch(game, 24) == "".join(digit * 3 for digit in expected)


def test_a_long_run_does_not_drift(sheet):
    sprite = Sprite(sheet, 1)
    sprite.add_animation("a", range(4), 7)
    sprite.play_animation("a")
    for tick in range(1, 20000):
        sprite.on_tick(1 / 60)
        assert sprite.frame == tick * 7 // 60 % 4


def test_durations_speed_pause_and_jumps(game, sprite):
    sprite.add_animation("a", [3, 1, 2], durations=[2 / 60, 1 / 60, 3 / 60])
    sprite.play_animation("a")
    assert watch(game, 6) == "312223"
    sprite.pause()
    assert (watch(game, 3), sprite.is_playing) == ("333", False)
    sprite.resume()
    game.pause()
    assert watch(game, 3) == "333"
    game.resume()
    sprite.speed = 2
    assert watch(game, 3) == "123"
    sprite.index = 2
    assert (sprite.frame, sprite.index, watch(game, 2)) == (2, 2, "23")
    sprite.speed = 6e6 + 2
    assert watch(game, 1) == "2"
    sprite.restart()
    assert sprite.frame == 3
    sprite.frame = 0
    sprite.resume()
    assert (watch(game, 3), sprite.animation) == ("000", None)


def test_callbacks_come_once_and_may_play_something_else(game, sprite):
    log = []
    sprite.add_animation("hit", [1, 2], 30, "forward")
    sprite.add_animation("idle", [3, 0], 30)
    sprite.on_frame = lambda: log.append(sprite.frame)
    sprite.on_complete = lambda: log.append("end")
    sprite.play_animation("hit", on_complete=lambda: sprite.play_animation("idle"))
    assert watch(game, 7) == "1223300"
    assert log == [2, "end", 0]
    sprite.play_animation("hit", on_complete=lambda: log.append("interrupted"))
    sprite.play_animation("hit", restart=True)
    assert (watch(game, 6), sprite.is_finished, log[3:]) == ("122222", True, [2, "end"])
    sprite.play_animation("hit")
    assert (sprite.frame, sprite.is_playing) == (1, True)


def test_an_explosion_can_destroy_its_entity(game, sheet):
    blast = put(game, 0, 8)
    blast.add_animated_image(
        "a", sheet.grid(1, 1), 4 / 60, mode="forward", scale=8, on_complete=blast.destroy
    )
    assert watch(game, 3) == "123"
    assert not frame(game).any()


def test_the_anchor_applies_afresh_to_each_frame(make_game):
    game = make_game()
    images = [bitmap_of(game, [[COLORS[0]] * w] * h) for w, h in ((20, 10), (40, 30))]
    put(game, 100, 50).add_animated_image("a", images, 4 / 60, anchor=(0.5, 1))
    assert box_of(frame(game)) == (90, 40, 110, 50)
    assert box_of(frame(game)) == (80, 20, 120, 50)


def test_an_animated_image_eases_and_can_be_driven_by_hand(game, sheet):
    image = put(game, 0, 8).add_animated_image(
        "a", sheet.grid(1, 1), 10 / 60, easing="quadratic_in", scale=8
    )
    assert watch(game, 15) == "".join(str((t % 10) ** 2 * 4 // 100) for t in range(1, 16))
    image.animation_duration = 20 / 60
    assert watch(game, 9) == "".join(str(t * t * 4 // 400) for t in range(11, 20))
    image.animation_duration = 0
    image.index = 2
    assert watch(game, 3) == "222"


def test_an_eased_image_goes_on_from_the_index_that_is_set(game, sheet):
    image = put(game, 0, 8).add_animated_image(
        "a", sheet.grid(1, 1), 1, easing="quartic_in", scale=8, index=2
    )
    assert watch(game, 7) == "2222233"
    assert image.index == 3


@pytest.mark.parametrize("is_3d", [False, True])
def test_separate_bitmaps_take_turns(game, is_3d):
    images = [bitmap_of(game, [[color]]) for color in COLORS]
    put(game, 0, 8).add_animated_image("a", images, 4 / 60, scale=8, is_static=is_3d)
    if is_3d:
        game.camera = Camera3d(position=(4, 4, 4))
    assert watch(game, 9) == "123012301"


def test_a_change_of_frame_builds_nothing_unless_a_scene_object_needs_it(game, sprite, sheet):
    builds = []

    class Plain(SceneObject):
        def build_geometry(self, geometry):
            builds.append(self.drawable)
            if self.drawable.layer == 1:
                geometry.add_rectangle(0, 0, 1, 1)
            geometry.add_image(self.drawable.image)

    game.register_scene_object(Sprite, Plain)
    for layer, expected in ((0, 1), (1, 4)):
        own = put(game, 0, 8).add_sprite("s", sheet, 1, scale=8, layer=layer)
        own.add_animation("a", frame_rate=60)
        own.play_animation("a")
        assert (watch(game, 4), builds.count(own)) == ("1230", expected)


def test_a_frame_that_changes_out_of_view_shows_on_return(game, sheet):
    image = put(game, 0, 8).add_animated_image("a", sheet.grid(1, 1), scale=8)
    assert watch(game, 1) == "0"
    game.camera.position.x += 100
    game.step()
    image.index = 2
    game.step()
    game.camera.position.x -= 100
    assert watch(game, 1) == "2"


def test_margin_and_spacing_are_skipped(game):
    sprite = Sprite(game.create_bitmap(12, 9), 2, 3, margin=1, spacing=2, frame=5)
    assert (sprite.frame_count, sprite.image.x, sprite.image.y) == (6, 9, 6)


@pytest.mark.parametrize(
    ("mistake", "error", "message"),
    [
        (lambda s: s.play_animation("wlak"), NotFoundError, "Did you mean 'walk'"),
        (lambda s: s.play_animation("walk", on_complete=3), BadTypeError, "a function"),
        (lambda s: s.add_animation("a", [4]), BadValueError, "from 0 to 3, not 4"),
        (lambda s: s.add_animation("a", []), BadValueError, "at least one frame"),
        (lambda s: s.add_animation("a", 3), BadTypeError, "a list, a range"),
        (lambda s: s.add_animation([0, 1]), BadTypeError, "name must be a string"),
        (lambda s: s.add_animation("a", ["x"]), BadValueError, "Only an atlas"),
        (lambda s: s.add_animation("a", [0], 0), BadValueError, "frame_rate must be"),
        (lambda s: s.add_animation("a", [0], 1, "pingpong"), BadValueError, "'ping_pong'"),
        (lambda s: s.add_animation("a", [0], 1, durations=[1]), BadValueError, "not both"),
        (lambda s: s.add_animation("a", [0], durations=[1, 1]), BadValueError, "each of the 1"),
        (lambda s: setattr(s, "speed", -1), BadValueError, "reverse"),
        (lambda s: setattr(s, "index", 0), BadValueError, "Play one first"),
        (lambda s: Sprite(s.image), BadValueError, "cells' size"),
        (lambda s: Sprite([s.image], 1), BadValueError, "Only a sheet"),
        (lambda s: Sprite([]), BadValueError, "list is empty"),
        (lambda s: Sprite("hero.png"), BadTypeError, "a list of images"),
        (lambda s: Sprite([s.image], sped=2), BadTypeError, "Did you mean 'speed'"),
    ],
)
def test_a_mistake_names_its_remedy(sprite, mistake, error, message):
    sprite.add_animation("walk")
    with pytest.raises(error, match=message):
        mistake(sprite)

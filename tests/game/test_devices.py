"""Keyboards, gamepads, remotes and the pointer, from injected raw events."""

import json
import math
import random

import pytest

from bge_core import (
    AXES,
    BUTTONS,
    BadValueError,
    Camera2d,
    Camera3d,
    GamepadHandler,
    KeyboardHandler,
    Vec3,
    letterbox,
)


def changes(game):
    game.step()
    return [
        f"{e.player}{'+' if e.press else '-'}{e.button}" for e in game.input.events if not e.held
    ]


def test_a_split_keyboard_serves_two(game):
    game.input.split_keyboard()
    game.input.split_keyboard()[0].reset_bindings()
    for key in ("w", "space", "escape", "left", "enter"):
        game.input.devices.key_down(key)
    assert changes(game) == ["0+up", "0+ok", "0+back", "1+left", "1+ok"]


def test_a_key_that_is_rebound_while_down_releases_what_it_pressed(game):
    devices = game.input.devices
    devices.key_down("space")
    game.input.keyboard.bind("Space", "up")
    devices.key_up("space")
    devices.key_down("space")
    assert changes(game) == ["0+ok", "0-ok", "0+up"]


def test_bindings_survive_json_and_bad_ones_change_nothing(make_game):
    first, second = make_game(), make_game()
    first.input.devices.key_down("j")
    assert changes(first) == []
    first.input.keyboard.bind(first.input.keyboard.pressed_controls[0], "ok")
    first.input.keyboard.unbind("enter")
    second.input.keyboard.bindings = json.loads(json.dumps(first.input.keyboard.bindings))
    for bad, message in (({"j": "jump"}, "no button 'jump'"), ({"spcae": "ok"}, "mean 'space'")):
        with pytest.raises(BadValueError, match=message):
            second.input.keyboard.bindings = bad
    second.input.devices.key_down("enter")
    assert changes(second) == []
    second.input.devices.key_down("j")
    assert changes(second) == ["0+ok"]


def test_a_second_keyboard_handler_hears_the_same_keys(game):
    game.input.add_handler(KeyboardHandler({"i": "up"}, player=2))
    game.input.devices.key_down("i")
    assert changes(game) == ["2+up"]


def test_the_remote_can_be_remapped_while_a_key_is_down(game):
    game.input.devices.remote_key("ok", True)
    assert changes(game) == ["0+ok"]
    game.input.remote.bind("ok", "play")
    assert changes(game) == []
    game.input.devices.remote_key("ok", False)
    game.input.devices.remote_key("ok", True)
    assert changes(game) == ["0-ok", "0+play"]


def test_a_gamepad_is_unplugged_and_returns(game):
    devices, pad = game.input.devices, game.input.gamepad(1)
    devices.gamepad_connected(10, "One")
    devices.gamepad_connected(11, "Two")
    devices.gamepad_button(11, "a", True)
    devices.gamepad_axis(11, "left_x", 1)
    devices.gamepad_axis(11, "right_trigger", 1)
    assert changes(game) == ["1+ok", "1+right"]
    assert (pad.was_connected, pad.name, game.input.axis("right_trigger")) == (True, "Two", 1)
    devices.gamepad_disconnected(10)
    devices.gamepad_disconnected(11)
    devices.gamepad_button(11, "b", True)
    assert sorted(changes(game)) == ["1-ok", "1-right"]
    assert (pad.was_connected, pad.was_disconnected, game.input.gamepads) == (False, True, [])
    assert [game.input.x, *map(game.input.axis, AXES)] == [0] * 7
    devices.gamepad_connected(12, "Two")
    devices.gamepad_button(12, "a", True)
    assert (changes(game), game.input.gamepads) == (["1+ok"], [pad])
    late = game.input.add_handler(GamepadHandler(1, player=None))
    game.step()
    assert late.is_connected


@pytest.mark.parametrize(
    ("length", "dead_zone", "expected"),
    [(0.19, 0.2, 0), (0.6, 0.2, 0.5), (1, 0.2, 1), (1.2, 0.2, 1), (0.6, 0.5, 0.2), (0.1, 0, 0.1)],
)
def test_the_dead_zone_is_round_and_keeps_the_direction(game, length, dead_zone, expected):
    devices = game.input.devices
    devices.gamepad_connected(0)
    for side in ("left", "right"):
        devices.gamepad_axis(0, f"{side}_x", length * 0.6)
        devices.gamepad_axis(0, f"{side}_y", length * -0.8)
    game.input.gamepad(0).dead_zone = dead_zone
    game.step()
    read = (game.input.x, game.input.y, game.input.axis("right_x"), game.input.axis("right_y"))
    assert read == pytest.approx((expected * 0.6, expected * -0.8) * 2)


def test_a_trembling_stick_presses_once(game):
    heard = []
    for value in (0.4, 0.55, 0.45, 0.55, 0.35, 0.25, 0.45, 1, -1):
        game.input.set_axis("left_y", value)
        heard.append(" ".join(changes(game)))
        assert game.input.y == value
    assert heard == ["", "0+up", "", "", "", "0-up", "", "0+up", "0-up 0+down"]


def test_a_trigger_can_be_a_button(game):
    game.input.devices.gamepad_connected(0)
    game.input.gamepad(0).bind("right_trigger", "ok")
    game.input.devices.gamepad_axis(0, "right_trigger", 0.9)
    game.input.devices.gamepad_axis(0, "right_trigger", 0)
    assert changes(game) == ["0+ok", "0-ok"]


def test_single_button_limits_devices_and_not_injection(make_game):
    game = make_game(single_button=True)
    devices = game.input.devices
    devices.key_down("right")
    devices.key_down("space")
    devices.key_up("space")
    assert changes(game) == ["0+right", "0-right", "0+ok", "0-ok"]
    game.input.press("up")
    game.input.press("ok")
    devices.gamepad_connected(0)
    devices.gamepad_axis(0, "left_x", -0.7)
    assert (changes(game), game.input.x) == (["0+up", "0+ok", "0+left"], -1)


@pytest.mark.parametrize("single_button", [False, True])
def test_whatever_devices_do_events_pair_up_and_nothing_sticks(make_game, single_button):
    game = make_game(single_button=single_button)
    devices, pick, down = game.input.devices, random.Random(6), set()
    keys, buttons = ["w", "up", "a", "space", "enter", "q"], ["a", "dpad_up", "guide", "start"]
    actions = [
        lambda pad: devices.key_down(pick.choice(keys)),
        lambda pad: devices.key_up(pick.choice(keys)),
        lambda pad: devices.gamepad_connected(pad),
        lambda pad: devices.gamepad_disconnected(pad) if pick.random() < 0.3 else None,
        lambda pad: devices.gamepad_button(pad, pick.choice(buttons), pick.random() < 0.5),
        lambda pad: devices.gamepad_axis(pad, pick.choice(AXES), pick.uniform(-1, 1)),
        lambda pad: game.input.keyboard.bind(pick.choice(keys), pick.choice(BUTTONS)),
        lambda pad: setattr(game.input.gamepad(pad), "player", pick.choice([0, 1, None])),
    ]

    def step():
        game.step()
        for event in game.input.events:
            key = (event.player, event.button)
            assert event.button in BUTTONS
            assert (key in down) != event.press
            (down.discard if event.release else down.add)(key)
        assert max(abs(game.input.x), abs(game.input.y)) <= 1
        assert not single_button or len({button for _, button in down}) <= 1

    for _ in range(300):
        for _ in range(4):
            pick.choice(actions)(pick.randrange(2))
        step()
    for key in keys:
        devices.key_up(key)
    for pad in range(2):
        devices.gamepad_disconnected(pad)
    step()
    assert (down, game.input.x, game.input.y) == (set(), 0, 0)


def test_the_pointer_is_scaled_from_the_framebuffer(make_game):
    game = make_game(400, 300)
    pointer = game.input.pointer
    assert (pointer.is_present, pointer.is_inside, pointer.world_position) == (False, False, None)
    pointer.move_to(250, 125, letterbox((400, 300), (500, 375)))
    game.step()
    assert (pointer.position, pointer.world_position) == (Vec3(200, 100), Vec3(200, 200))
    pointer.move_to(50, 0, letterbox((400, 300), (600, 300)))
    game.step()
    assert (pointer.x, pointer.is_present, pointer.is_inside) == (-50, True, False)
    with pytest.raises(BadValueError, match="finite"):
        pointer.move_to(math.nan, 0)


def test_the_pointer_looks_through_the_topmost_port(make_game):
    game = make_game(400, 300)
    camera = Camera2d()
    camera.position, camera.zoom = (1000, 1000), 2
    port = game.renderer.add_port(camera, viewport=(300, 0, 100, 100))
    game.input.pointer.move_to(370, 40)
    game.step()
    assert (game.input.pointer.port, game.input.pointer.world_position) == (port, Vec3(1010, 1005))
    port.camera = Camera3d(position=(0, 0, -5))
    assert game.input.pointer.world_position is None


def test_clicks_and_the_wheel_last_one_tick(game):
    pointer = game.input.pointer

    def state():
        game.step()
        left = (pointer.was_pressed(), pointer.was_released(), pointer.is_held())
        return (*left, pointer.is_held("right"), pointer.wheel)

    pointer.press()
    pointer.release()
    pointer.press("right")
    pointer.scroll(1)
    pointer.scroll(2)
    assert state() == (True, True, False, True, 3)
    assert game.input.events == []
    assert state() == (False, False, False, True, 0)

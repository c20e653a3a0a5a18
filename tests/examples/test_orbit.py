import math

import numpy as np
import pytest

from bge_core.host.command.examples import find_example


@pytest.fixture
def orbit(open_example):
    return open_example("orbit")


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def tap(game, button):
    game.input.press(button)
    game.input.release(button)
    game.step()


def place(ship, position):
    ship.position = (position[0], position[1], 1)
    ship.velocity = (0, 0)


def flat(vector):
    return np.array([vector.x, vector.y])


def play_script(game, script):
    while game.tick <= script[-1][0]:
        for tick, button, is_pressed in script:
            if tick == game.tick:
                (game.input.press if is_pressed else game.input.release)(button)
        game.step()


@pytest.mark.parametrize(("button", "thrust"), [("ok", (0, 0)), ("down", (0, -240))])
def test_a_ship_obeys_the_inverse_square_law_and_its_thrust(orbit, button, thrust):
    ship = orbit.room.pilots[0].ship
    start = np.array([-400.0, 300.0])
    place(ship, start)
    expected = np.array(thrust, float)
    for body, surface_gravity in zip(orbit.room.bodies, [1200, 170, 170, 170, 170], strict=True):
        toward = flat(body.position) - start
        expected += surface_gravity * body.radius**2 * toward / np.linalg.norm(toward) ** 3
    orbit.input.press(button)
    orbit.step()
    assert flat(ship.velocity) == pytest.approx(expected / 60)


def test_each_planet_shades_the_rays_between_its_tangents_and_nowhere_else(orbit):
    run(orbit, 4)
    sunlight = orbit.room.sunlight
    lit, shaded = (
        np.asarray(each.to_image().convert("RGB"), float).sum(axis=-1)
        for each in (sunlight.corona, sunlight.light.target)
    )
    steps = (np.arange(256) + 0.5) * 8 - 1024
    points = steps[None, :] - 1j * steps[:, None]
    is_clear = np.ones(points.shape, bool)
    for planet in orbit.room.bodies[1:]:
        centre = complex(planet.position.x, planet.position.y)
        aside = np.abs(np.angle(points / centre)) / math.asin(planet.radius / abs(centre))
        beyond = np.abs(points) / abs(centre)
        umbra = (aside < 0.6) & (beyond > 1.1) & (beyond < 3.5)
        assert umbra.sum() > 100
        assert (shaded[umbra] / lit[umbra]).max() < 0.4
        is_clear &= (aside > 1.5) | (beyond < 0.8)
    assert is_clear.mean() > 0.8
    assert np.abs(shaded - lit)[is_clear].max() <= 6


def test_the_shadow_reaches_the_screen_and_the_planet_keeps_its_colour(orbit):
    run(orbit, 4)
    planet = orbit.room.bodies[2]
    picture = orbit.screenshot()

    def brightness(outward, aside):
        point = complex(planet.position.x, planet.position.y) * complex(outward, aside)
        pixel = orbit.camera.world_to_canvas((point.real, point.imag))
        return sum(picture.getpixel((int(pixel.x), int(pixel.y)))[:3])

    assert 3 * brightness(1.2, 0) < min(brightness(1.2, 0.2), brightness(1.2, -0.2))
    assert brightness(0.93, 0) > 400


def test_the_demo_collects_prizes_with_one_button_at_a_time(orbit):
    script = find_example("orbit").demo_input()
    held = np.cumsum([1 if is_pressed else -1 for _, _, is_pressed in script])
    assert held.max() == 1
    play_script(orbit, script)
    pilot = orbit.room.pilots[0]
    assert (pilot.prizes, pilot.lives) == (2, 3)
    assert pilot.score > 500


def test_five_prizes_win_and_ok_starts_again(orbit):
    pilot = orbit.room.pilots[0]
    for count in range(5):
        assert (pilot.prizes, orbit.room.is_over) == (count, False)
        place(pilot.ship, flat(orbit.room.prize.position))
        orbit.step()
    assert pilot.hud.message.startswith("You win!\n1500 points")
    tap(orbit, "ok")
    assert (pilot.score, pilot.ship.enabled, orbit.room.is_over) == (0, True, False)


def test_three_crashes_hand_the_other_player_the_win(orbit):
    tap(orbit, "options")
    first, second = orbit.room.pilots
    for lives, body in zip([2, 1, 0], orbit.room.bodies, strict=False):
        assert first.ship.enabled
        place(first.ship, flat(body.position))
        orbit.step()
        assert (first.lives, first.ship.enabled) == (lives, False)
        run(orbit, 91 if lives else 0)
    assert [each.hud.message.split("\n")[0] for each in (first, second)] == [
        "Game over",
        "You win!",
    ]


def test_options_splits_the_screen_and_the_keyboard_and_joins_them_again(orbit):
    def burning_with(key):
        orbit.input.devices.key_down(key)
        run(orbit, 8)
        pilots = orbit.room.pilots
        burning = [each.ship.flame.enabled for each in pilots]
        assert [each.hud.gauge.level > 0.5 for each in pilots] == burning
        orbit.input.devices.key_up(key)
        run(orbit, 8)
        return burning

    assert burning_with("up") == [True]
    for _ in range(2):
        tap(orbit, "options")
        views = [port.viewport for port in orbit.renderer.ports[:-1]]
        assert views == [(0, 0, 638, 720), (642, 0, 638, 720)]
        assert (burning_with("up"), burning_with("space")) == ([False, True], [False, False])
        tap(orbit, "options")
        assert [port.viewport for port in orbit.renderer.ports[:-1]] == [(0, 0, 1280, 720)]
        assert orbit.entity_count("Ship") == 1
    assert burning_with("up") == [True]


@pytest.mark.pyglet
def test_pyglet_agrees_with_pillow_for_one_player_and_two(open_example):
    games = [open_example("orbit", backend) for backend in ("pyglet", "pillow")]
    assert [game.backend for game in games] == ["pyglet", "pillow"]
    for button in ("up", "options"):
        for game in games:
            game.input.press(button)
            run(game, 10)
        first, second = (np.asarray(game.screenshot(), int) for game in games)
        assert (np.abs(first - second).max(axis=-1) > 8).mean() < 0.005

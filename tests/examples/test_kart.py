import pytest

from bge_core.host.command.examples import find_example


@pytest.fixture
def game(open_example):
    return open_example("kart")


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def test_the_demo_drives_a_lap_on_the_road(game):
    script = find_example("kart").demo_input()
    while game.tick < script[-1][0]:
        for tick, button, is_pressed in script:
            if tick == game.tick:
                (game.input.press if is_pressed else game.input.release)(button)
        game.step()
        assert game.room.player.is_on_road()
    assert game.room.lap == 2
    assert 12 < game.room.best_time < 18
    assert all(rival.is_on_road() and rival.index > 90 for rival in game.room.rivals)


def test_without_steering_it_ends_slowly_on_the_grass(game):
    run(game, 330)
    assert not game.room.player.is_on_road()
    assert game.room.player.speed < 60
    assert game.room.lap == 1


def test_down_brakes(game):
    run(game, 30)
    game.input.press("down")
    run(game, 120)
    assert game.room.player.speed < 5


def test_the_view_has_sky_road_and_a_red_kart(game):
    run(game, 1)
    picture = game.screenshot()
    red, _, blue, _ = picture.getpixel((427, 4))
    assert blue > red + 80
    assert picture.getpixel((330, 440))[:3] == (0x50, 0x55, 0x63)
    kart = picture.crop((370, 300, 484, 480)).getcolors(100000)
    assert sum(count for count, (r, g, b, _) in kart if r > 3 * max(g, b)) > 1000

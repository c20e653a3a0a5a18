import numpy as np
import pytest


@pytest.fixture
def game(open_example):
    return open_example("gallery")


def tap(game, button):
    game.input.press(button)
    game.step()
    game.input.release(button)
    game.step()


def test_right_goes_round_the_nine_modes(game):
    titles = []
    for _ in range(10):
        titles.append(game.room.title)
        assert {drawable.draw_mode for drawable in game.room.shown} == {game.room.title}
        tap(game, "right")
    assert len(set(titles)) == 9
    assert titles[0] == titles[9]


def test_each_ring_shows_where_it_is_in_front(game):
    tap(game, "ok")
    game.room.angle = 0.0
    game.step()
    pixels = np.asarray(game.screenshot()).astype(int)

    def color_at(point):
        pixel = game.camera.world_to_canvas(point)
        red, green, blue = pixels[int(pixel.y), int(pixel.x), :3]
        return "blue" if blue > red else "yellow" if green > blue else "red"

    assert color_at((0, 0, 70)) == "yellow"
    assert color_at((60, 60, 0)) == "blue"
    assert color_at((-60, 60, 0)) == "red"


def test_the_walls_stop_a_walker(game):
    tap(game, "ok")
    tap(game, "ok")
    game.camera.orientation = (1, 0, 0)
    game.input.press("up")
    for _ in range(90):
        game.step()
    assert 280 < game.camera.position.x < 284

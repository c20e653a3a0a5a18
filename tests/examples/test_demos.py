"""Each example, played by the input that `bge demo` gives it when there is no display."""

import pytest

from bge_core.host.command.examples import find_example

NAMES = ["asteroids", "breakout", "gallery", "kart", "orbit", "platformer", "quickstart"]


def play_demo(game, name):
    """Return the pixels of every 40th frame."""
    script = find_example(name).demo_input()
    frames = []
    while game.tick < script[-1][0] + 60:
        for tick, button, is_pressed in script:
            if tick == game.tick:
                (game.input.press if is_pressed else game.input.release)(button)
        game.step()
        if game.tick % 40 == 0:
            frames.append(game.screenshot().tobytes())
    return frames


def differing_frames(first, second):
    assert len(set(first)) > 5, "The demo should be moving."
    return [index for index, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


@pytest.mark.parametrize("name", NAMES)
def test_the_same_input_gives_the_same_pixels(open_example, name):
    first, second = (play_demo(open_example(name), name) for _ in range(2))
    assert differing_frames(first, second) == []


@pytest.mark.pygame
@pytest.mark.parametrize("name", NAMES)
def test_pygame_and_pillow_give_the_same_pixels(open_example, name):
    games = [open_example(name, backend) for backend in ("pygame", "pillow")]
    assert [game.backend for game in games] == ["pygame", "pillow"]
    assert differing_frames(*(play_demo(game, name) for game in games)) == []


def test_the_quickstart_demo_collects_the_coins_on_its_way(open_example):
    game = open_example("quickstart")
    assert game.entity_count("Coin") == 6
    play_demo(game, "quickstart")
    assert game.entity_count("Coin") == 0
    assert tuple(game.get_entity_by_name("Player").position) == pytest.approx((340, 560, 0))
    assert game.screenshot().getpixel((340, 160)) == (0, 255, 0, 255)


def test_the_breakout_demo_breaks_bricks_without_a_miss(open_example):
    game = open_example("breakout")
    play_demo(game, "breakout")
    assert game.entity_count("Brick") <= 45
    assert game.room.lives == 3

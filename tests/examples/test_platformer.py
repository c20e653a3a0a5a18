import subprocess
import sys
from pathlib import Path

import pytest

from bge_core.host.command.examples import find_example
from bge_core.input.script import parse_input_script

WINNING = Path(__file__).with_name("platformer-win.txt")
FLOOR = 48
# Straight into the first thorns, three times.
TO_GAME_OVER = "0:ok, 2:+right"
GAME_OVER_TICK = 320


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def play_script(game, script, ticks):
    while game.tick < ticks:
        for tick, button, is_pressed in script:
            if tick == game.tick:
                (game.input.press if is_pressed else game.input.release)(button)
        game.step()


def tap(game, *buttons):
    for button in buttons:
        game.input.press(button)
        game.input.release(button)
        game.step()


def hold(game, button, ticks):
    game.input.press(button)
    run(game, ticks)
    game.input.release(button)


def place(game, x, y=FLOOR):
    hero = game.room.hero
    hero.position, hero.velocity = (x, y, 2), (0, 0)
    game.room.follow_hero()
    game.step()
    return hero


def heard(game):
    return [event.name for event in game.audio.history if event.action == "play"]


def ending(game):
    return [child.text for child in game.ui.find("ending").children]


@pytest.fixture
def level(open_example):
    game = open_example("platformer")
    tap(game, "ok")
    run(game, 2)
    return game


def test_it_plays_from_the_title_to_game_over(open_example):
    game = open_example("platformer")
    assert game.room.name == "Title"
    play_script(game, parse_input_script(TO_GAME_OVER), GAME_OVER_TICK)
    assert ending(game)[:3] == ["Game over", "1 coin", "A new best!"]
    names = ["theme.mp3", "coin.wav", "hurt.wav", "hurt.wav", "hurt.wav", "lose.wav"]
    assert [name.rpartition("/")[2] for name in heard(game)] == names
    assert (255, 216, 74, 255) in dict(map(reversed, game.screenshot().getcolors(1 << 20)))
    tap(game, "ok")
    assert (game.room.lives, game.room.coins, game.entity_count("Coin")) == (3, 0, 32)


def test_the_level_can_be_won_with_one_button_at_a_time_and_the_result_is_kept(open_example):
    script = parse_input_script(WINNING.read_text("utf-8"))
    held = set()
    for _, button, is_pressed in script:
        (held.add if is_pressed else held.remove)(button)
        assert len(held) <= 1
    game = open_example("platformer")
    play_script(game, script, script[-1][0] + 60)
    title, result = ending(game)[:2]
    assert (title, game.room.lives) == ("You win!", 3)
    assert result.startswith(f"{32 - game.entity_count('Coin')} coins and the star in ")

    program = "from main import game; print(game.ui.find('note').text)"
    restarted = subprocess.run(
        [sys.executable, "-B", "-c", program],
        cwd=find_example("platformer").script.parent,
        capture_output=True,
        text=True,
    )
    assert restarted.stdout.splitlines()[-1:] == [f"Best: {result}"], restarted.stderr


def test_the_rules_keep_a_better_result(level):
    best = {"won": True, "coins": 0, "seconds": 99.0}
    level.save_value("best", best)
    level.room.add_coin()
    level.room.finish(won=False)
    assert level.load_value("best") == best


@pytest.mark.parametrize(("ticks", "height"), [(30, 295**2 / 1560), (1, 5 + 140**2 / 1560)])
def test_the_rules_make_a_held_jump_higher(level, ticks, height):
    hero, heights = level.room.hero, []
    level.input.press("ok")
    for tick in range(25):
        if tick == ticks:
            level.input.release("ok")
        level.step()
        heights.append(hero.position.y - FLOOR)
    assert max(heights) == pytest.approx(height, abs=3)


@pytest.mark.parametrize(("wait", "jumps"), [(3, True), (9, False)])
def test_the_rules_allow_a_jump_just_after_an_edge(level, wait, jumps):
    hero = place(level, 300, 96)
    level.input.press("right")
    while hero.is_on_floor():
        level.step()
    run(level, wait)
    tap(level, "ok")
    assert (hero.velocity.y > 0) == jumps


@pytest.mark.parametrize(("height", "jumps"), [(15, True), (50, False)])
def test_the_rules_allow_a_jump_just_before_landing(level, height, jumps):
    hero = place(level, 60, FLOOR + 60)
    while hero.position.y > FLOOR + height:
        level.step()
    hold(level, "ok", 25)
    assert ("sounds/jump.wav" in heard(level)) == jumps


@pytest.mark.parametrize(("wait", "distance"), [(10, 45), (25, 0)])
def test_the_rules_carry_a_run_into_a_jump(level, wait, distance):
    hold(level, "right", 5)
    run(level, wait)
    start = level.room.hero.position.x
    hold(level, "ok", 30)
    assert level.room.hero.position.x - start == pytest.approx(distance, abs=3)


def test_the_rules_let_the_hero_up_and_down_through_a_plank(level):
    hero = place(level, 262)
    hold(level, "ok", 40)
    assert (hero.position.y, hero.is_on_floor()) == (pytest.approx(96, abs=0.01), True)
    hold(level, "down", 12)
    assert hero.position.y < 85


@pytest.mark.parametrize(("dx", "dy", "lives"), [(0, 16, 3), (8, 0, 2)])
def test_the_rules_let_a_beetle_be_stomped_only_from_above(level, dx, dy, lives):
    beetle = level.get_entity_by_name("Beetle")
    place(level, beetle.position.x + dx, FLOOR + dy)
    run(level, 12)
    assert (level.room.lives, beetle in level.entities) == (lives, lives == 2)


def test_the_rules_return_a_drowned_hero_to_the_checkpoint(level):
    flag = level.get_entity_by_name("Checkpoint").position
    place(level, flag.x)
    hero = place(level, 600)
    run(level, 70)
    assert (level.room.lives, hero.position.x) == (2, flag.x)


def test_the_pause_menu_stops_play_sets_the_volume_and_quits(level):
    hero = level.room.hero
    hold(level, "ok", 5)
    tap(level, "back")
    height = hero.position.y
    tap(level, "down", "left", "left", "up")
    assert (hero.position.y, level.audio.volume) == (height, pytest.approx(0.8))
    tap(level, "ok")
    level.step()
    assert hero.position.y > height
    assert level.load_value("volume") == pytest.approx(0.8)
    tap(level, "play", "down", "down", "ok")
    assert (level.room.name, level.is_paused) == ("Title", False)

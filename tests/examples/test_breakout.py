import pytest

from bge_core import GameEntity

LEFT, RIGHT, TOP, RADIUS = 120, 1160, 632, 9
WALL_BOTTOM = 380
TOP_SPEED = 780


@pytest.fixture
def game(open_example):
    """Breakout, waiting for the first serve."""
    game = open_example("breakout")
    tap(game, "ok")
    return game


def tap(game, button):
    game.input.press(button)
    game.input.release(button)
    game.step()


def run(game, ticks):
    for _ in range(ticks):
        game.step()


def phase(game):
    return game.room.phase.name


def pixels(game):
    return game.screenshot().tobytes()


def place_ball(game, position, velocity):
    if phase(game) == "SERVING":
        tap(game, "ok")
    ball = game.room.ball
    ball.position, ball.velocity = position, velocity
    ball.speed = ball.velocity.length()
    return ball


def keep_one_brick(game):
    """Leave only the last brick, and send the ball up into it."""
    *others, last = game.get_entities_by_name("Brick")
    for brick in others:
        brick.destroy()
    last.strength = 1
    place_ball(game, (last.position.x, last.position.y - 40), (0, 400))


def follow_ball(game, most_ticks):
    """Steer under the ball, one button at a time, checking its path, until the rally ends."""
    ball, paddle = game.room.ball, game.get_entity_by_name("Paddle")
    for _ in range(most_ticks):
        gap = ball.position.x + ball.velocity.x * 0.1 - paddle.position.x
        for button, is_wanted in (("left", gap < -20), ("right", gap > 20)):
            (game.input.press if is_wanted else game.input.release)(button)
        game.step()
        if phase(game) != "PLAYING":
            break
        assert LEFT + RADIUS <= ball.position.x <= RIGHT - RADIUS
        assert 0 < ball.position.y <= TOP - RADIUS
        assert ball.velocity.length() == pytest.approx(ball.speed)
        assert abs(ball.velocity.y) > ball.speed / 2


def test_the_first_wall_is_ten_by_five_and_worth_more_toward_the_top(game):
    rows = {}
    for brick in game.get_entities_by_name("Brick"):
        rows.setdefault(brick.position.y, []).append(brick.points)
    assert [rows[y] for y in sorted(rows)] == [[points] * 10 for points in (10, 20, 30, 40, 50)]


def test_a_bot_clears_the_first_level_and_reaches_the_second(game):
    tap(game, "ok")
    first_speed = game.room.ball.speed
    follow_ball(game, 20_000)
    assert phase(game) == "CLEARED"
    assert game.room.lives == 3
    assert game.room.scores.current == 10 * (50 + 40 + 30 + 20 + 10)
    assert game.room.hud.score.text == game.room.hud.best.text == "1500"
    tap(game, "ok")
    assert (game.room.level_number, phase(game)) == (2, "SERVING")
    assert game.room.ball.speed > first_speed
    assert {brick.strength for brick in game.get_entities_by_name("Brick")} == {1, 2}


def test_an_idle_player_loses_three_lives_and_can_start_again(game):
    for lives in (3, 2, 1):
        assert (game.room.lives, phase(game)) == (lives, "SERVING")
        tap(game, "ok")
        deadline = game.tick + 2000
        while phase(game) == "PLAYING" and game.tick < deadline:
            game.step()
    assert (game.room.lives, game.room.banner.heading.text) == (0, "Game over")
    score = game.room.scores.current
    assert score > 0
    tap(game, "ok")
    assert (game.room.lives, phase(game), game.entity_count("Brick")) == (3, "SERVING", 50)
    assert (game.room.scores.current, game.room.scores.best) == (0, score)


def test_clearing_the_last_level_wins(game):
    for level in range(1, 6):
        assert game.room.level_number == level
        keep_one_brick(game)
        run(game, 5)
        assert game.room.banner.heading.text == ("You win!" if level == 5 else "Cleared!")
        tap(game, "ok")
    assert (game.room.level_number, game.room.scores.current) == (1, 0)


@pytest.mark.parametrize("button", ["play", "options"])
def test_pause_freezes_the_picture(game, button):
    tap(game, "ok")
    while game.entity_count("Brick") == 50 and game.tick < 100:
        game.step()
    tap(game, button)
    assert any(shard.enabled for shard in game.get_entities_by_name("Shard"))
    frozen, position = pixels(game), game.room.ball.position.copy()
    game.input.press("left")
    run(game, 30)
    assert pixels(game) == frozen
    tap(game, button)
    game.step()
    assert game.room.ball.position != position
    assert not game.room.pause_banner.enabled


def test_back_leaves_a_paused_game_for_the_title_and_then_quits(game):
    tap(game, "play")
    assert game.is_paused
    tap(game, "back")
    assert (game.room.name, game.is_paused, game.entity_count("Brick")) == ("Title", False, 0)
    ticks = game.tick

    class Watchdog(GameEntity):
        def on_update(self, dt):
            assert game.tick < ticks + 10, "The title screen did not quit."

    game.add_entity(Watchdog())
    game.input.press("back")
    game.play()
    assert game.tick == ticks + 1


@pytest.mark.parametrize(("button", "edge"), [("left", LEFT + 72), ("right", RIGHT - 72)])
def test_the_paddle_carries_the_ball_and_stops_at_the_wall(game, button, edge):
    game.input.press(button)
    run(game, 60)
    assert game.get_entity_by_name("Paddle").position.x == game.room.ball.position.x == edge


def test_where_the_ball_lands_on_the_paddle_aims_it_even_at_top_speed(game):
    slants = []
    for offset in (-75, -40, -5, 5, 40, 75):
        ball = place_ball(game, (640 + offset, 102), (0, -TOP_SPEED))
        run(game, 4)
        assert ball.velocity.y > 0
        slants.append(ball.velocity.x / ball.velocity.y)
    assert slants == sorted(set(slants))
    assert slants == pytest.approx([-slant for slant in reversed(slants)])


@pytest.mark.parametrize("offset", [-6, 0, 6])
def test_two_bricks_struck_at_once_give_one_bounce(game, offset):
    ball = place_ball(game, (640 + offset, WALL_BOTTOM - RADIUS - 1), (30, 600))
    run(game, 3)
    assert (game.entity_count("Brick"), game.room.scores.current) == (48, 20)
    assert ball.velocity == (30, -600)


def test_a_tough_brick_takes_one_hit_a_bounce_and_pays_for_each(game):
    game.room.start_level(2)
    for expected in ((30, 0), (29, 20)):
        place_ball(game, (LEFT + 52, WALL_BOTTOM - RADIUS - 1), (0, TOP_SPEED))
        run(game, 5)
        assert (game.entity_count("Brick"), game.room.scores.current) == expected


@pytest.mark.parametrize(("x", "direction"), [(LEFT + 20, -1), (RIGHT - 20, 1)])
def test_the_ball_stays_in_the_field_at_a_corner(game, x, direction):
    ball = place_ball(game, (x, TOP - 20), (direction * 550, 550))
    follow_ball(game, 3)
    assert ball.velocity == (-direction * 550, -550)

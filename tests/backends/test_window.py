"""A real pygame window under Xvfb, with real key presses and captures of the screen."""

import subprocess
import sys
from contextlib import ExitStack

import numpy as np
import pytest

from bge_core import Game, GameEntity

pytestmark = pytest.mark.pygame

LEFT_COLOUR, RIGHT_COLOUR = (200, 30, 10), (10, 30, 200)

KEYS = {
    "up": "Up w",
    "down": "Down s",
    "left": "Left a",
    "right": "Right d",
    "ok": "Return KP_Enter space",
    "back": "Escape BackSpace",
    "play": "p Pause",
    "options": "o KP_Multiply",
    "replay": "r Home",
    "rewind": "comma Prior",
    "fastforward": "period Next",
}


class Listener(GameEntity):
    def on_create(self):
        self.heard = []

    def on_input(self, event):
        if not event.held:
            self.heard.append(("+" if event.press else "-") + event.button)


@pytest.fixture
def open_game(desktop):
    """Open a game whose halves have two colours, and wait until it has the keyboard."""
    with ExitStack() as stack:

        def open_game(width=200, height=100, title="Under test", **options):
            game = Game(width, height, title=title, background=RIGHT_COLOUR, **options)
            stack.enter_context(game)
            half = game.add_entity(GameEntity(position=(0, height)))
            half.add_rectangle("left", width / 2, height, color=LEFT_COLOUR)
            desktop.wait_for(desktop.active_title, title, game.step)
            return game

        yield open_game
        desktop.xdotool("keyup", "Left", "a", "F11")


def boxes(desktop):
    """Return the x, y, width and height on screen of each of the two colours."""
    pixels = np.asarray(desktop.capture())
    found = []
    for colour in (LEFT_COLOUR, RIGHT_COLOUR):
        rows, columns = np.nonzero((pixels == colour).all(axis=2))
        if len(rows):
            found.append((columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1))
    return found


def sizes(desktop):
    return [box[2:] for box in boxes(desktop)]


def expect_events(desktop, game, listener, events):
    desktop.wait_for(lambda: len(listener.heard) >= len(events), True, game.step)
    assert listener.heard == events


def test_with_a_display_the_default_is_a_window_that_shows_the_canvas(desktop, open_game):
    game = open_game()
    assert (game.backend, game.window.is_real_time) == ("pygame", True)
    assert desktop.window_size() == (200, 100)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)
    x, y, _, _ = boxes(desktop)[0]
    shown = desktop.capture().crop((x, y, x + 200, y + 100))
    assert shown.tobytes() == game.screenshot().convert("RGB").tobytes()


def test_every_key_works_its_button(desktop, open_game):
    game = open_game()
    listener = game.add_entity(Listener())
    desktop.xdotool("key", "F2", *" ".join(KEYS.values()).split())
    events = [sign + button for button in KEYS for _ in KEYS[button].split() for sign in "+-"]
    expect_events(desktop, game, listener, events)


def test_a_button_is_held_once_through_two_keys_and_auto_repeat(desktop, open_game):
    game = open_game()
    listener = game.add_entity(Listener())
    desktop.xdotool("keydown", "Left", "keydown", "a", "sleep", 1, "keyup", "Left", "key", "p")
    expect_events(desktop, game, listener, ["+left", "+play", "-play"])
    desktop.xdotool("keyup", "a")
    expect_events(desktop, game, listener, ["+left", "+play", "-play", "-left"])


def test_losing_focus_releases_every_button(desktop, open_game):
    game = open_game()
    desktop.xdotool("keydown", "Left")
    desktop.wait_for(lambda: game.input.is_held("left"), True, game.step)
    desktop.xdotool("getactivewindow", "windowminimize")
    desktop.wait_for(lambda: game.input.is_held("left"), False, game.step)


@pytest.mark.parametrize(
    ("window", "half", "margin"),
    [((400, 400), (200, 200), (0, 100)), ((500, 150), (150, 150), (100, 0))],
)
def test_a_resized_window_is_letterboxed(desktop, open_game, window, half, margin):
    game = open_game()
    desktop.xdotool("getactivewindow", "windowmove", 20, 20)
    desktop.wait_for(lambda: [box[0] < 40 for box in boxes(desktop)], [True, False], game.step)
    x, y, _, _ = boxes(desktop)[0]
    desktop.xdotool("getactivewindow", "windowsize", *window)
    left, top = x + margin[0], y + margin[1]
    expected = [(left, top, *half), (left + half[0], top, *half)]
    desktop.wait_for(lambda: boxes(desktop), expected, game.step)
    shown = desktop.capture().crop((x, y, x + window[0], y + window[1]))
    assert {colour for _, colour in shown.getcolors()} == {LEFT_COLOUR, RIGHT_COLOUR, (0, 0, 0)}
    assert game.screenshot().size == (200, 100)


def test_a_canvas_too_large_for_the_desktop_starts_smaller(desktop, open_game):
    game = open_game(1440, 720)
    assert desktop.window_size() == (720, 360)
    desktop.wait_for(lambda: sizes(desktop), [(360, 360)] * 2, game.step)


@pytest.mark.parametrize("key", ["F11", "alt+Return", None])
def test_fullscreen_goes_on_and_off(desktop, open_game, key):
    game = open_game()
    listener = game.add_entity(Listener())

    def switch(value):
        if key is None:
            game.window.fullscreen = value
        else:
            desktop.xdotool("key", key)

    switch(True)
    desktop.wait_for(lambda: boxes(desktop), [(0, 100, 400, 400), (400, 100, 400, 400)], game.step)
    assert game.window.fullscreen
    switch(False)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)
    assert (game.window.fullscreen, desktop.window_size()) == (False, (200, 100))
    desktop.xdotool("key", "p")
    expect_events(desktop, game, listener, ["+play", "-play"])


def test_holding_f11_switches_once(desktop, open_game):
    game = open_game()
    listener = game.add_entity(Listener())
    desktop.xdotool("keydown", "F11")
    states = [False]
    for _ in range(12):
        desktop.xdotool("sleep", 0.1)
        game.step()
        states.append(game.window.fullscreen)
    desktop.xdotool("keyup", "F11")
    desktop.wait_for(lambda: sizes(desktop), [(400, 400)] * 2, game.step)
    desktop.xdotool("key", "p")
    expect_events(desktop, game, listener, ["+play", "-play"])
    assert states == sorted(states)
    assert game.window.fullscreen


def test_an_earlier_game_gets_the_window_back(desktop, open_game):
    first = open_game(title="First")
    open_game(300, 200, title="Second").close()
    desktop.wait_for(desktop.active_title, "First", first.step)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, first.step)


def test_a_script_plays_quietly_until_its_window_is_closed(desktop, tmp_path):
    script = tmp_path / "main.py"
    script.write_text(
        "from bge_core import Game\n"
        f"Game(200, 100, title='Played', background={LEFT_COLOUR}).play()\n"
        "print('returned')\n"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as process:
        try:
            desktop.wait_for(desktop.active_title, "Played")
            desktop.wait_for(lambda: sizes(desktop), [(200, 100)])
            desktop.xdotool("key", "alt+F4")
            assert process.communicate(timeout=60)[0] == "returned\n"
            assert process.returncode == 0
        finally:
            process.kill()

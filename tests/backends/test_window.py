"""Real windows under Xvfb, with real key presses and captures of the screen."""

import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import numpy as np
import pytest

import gamepads
from windowed import LEFT_COLOUR, RIGHT_COLOUR, FarGame, process_on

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


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("pygame", "pyglet")],
)
def backend(request):
    return request.param


@pytest.fixture(scope="module")
def process(x_server, backend):
    with process_on(x_server.display) as process:
        # As on a real desktop, where reading gamepads also takes the window's events on pyglet.
        process.submit(gamepads.prepare, backend).result(60)
        yield process


@pytest.fixture
def open_game(desktop, process, backend):
    """Open a game whose halves have two colours, and wait until it has the keyboard."""
    with ExitStack() as stack:

        def open_game(width=200, height=100, title="Under test", **options):
            game = FarGame(process, width, height, title=title, backend=backend, **options)
            stack.callback(game.close)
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


def expect_events(desktop, game, events):
    desktop.wait_for(lambda: game.do("len(heard)") >= len(events), True, game.step)
    assert game.do("heard") == events


def test_a_window_shows_the_canvas(desktop, open_game, backend):
    game = open_game()
    assert game.do("game.backend, game.window.is_real_time") == (backend, True)
    assert desktop.window_size() == (200, 100)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)
    x, y, _, _ = boxes(desktop)[0]
    shown = desktop.capture().crop((x, y, x + 200, y + 100))
    assert shown.tobytes() == game.do("game.screenshot()").convert("RGB").tobytes()


def test_every_key_works_its_button(desktop, open_game):
    game = open_game()
    desktop.xdotool("key", "F2", *" ".join(KEYS.values()).split())
    events = [sign + button for button in KEYS for _ in KEYS[button].split() for sign in "+-"]
    expect_events(desktop, game, events)


def test_a_button_is_held_once_through_two_keys_and_auto_repeat(desktop, open_game):
    game = open_game()
    desktop.xdotool("keydown", "Left", "keydown", "a", "sleep", 1, "keyup", "Left", "key", "p")
    expect_events(desktop, game, ["+left", "+play", "-play"])
    desktop.xdotool("keyup", "a")
    expect_events(desktop, game, ["+left", "+play", "-play", "-left"])


def test_losing_focus_releases_every_button(desktop, open_game):
    game = open_game()
    desktop.xdotool("keydown", "Left")
    expect_events(desktop, game, ["+left"])
    window = desktop.xdotool("getactivewindow")
    desktop.xdotool("windowminimize", window)
    expect_events(desktop, game, ["+left", "-left"])
    desktop.xdotool("keyup", "Left", "windowactivate", window)
    desktop.wait_for(desktop.active_title, "Under test", game.step)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)
    desktop.xdotool("key", "Left")
    expect_events(desktop, game, ["+left", "-left"] * 2)


def test_shift_does_not_hide_a_release(desktop, open_game):
    game = open_game()
    comma, shift = 59, 50
    desktop.xdotool("keydown", comma, "keydown", shift, "keyup", comma, "keyup", shift)
    expect_events(desktop, game, ["+rewind", "-rewind"])


def test_the_cross_of_letters_stays_in_place_on_a_french_keyboard(desktop, backend):
    top_of_cross, w_in_french = 25, 52
    desktop.run("setxkbmap", "fr")
    try:
        with process_on(desktop.display) as process:
            game = FarGame(process, 200, 100, title="French", backend=backend)
            desktop.wait_for(desktop.active_title, "French", game.step)
            desktop.xdotool("key", w_in_french, top_of_cross, "p")
            expect_events(desktop, game, ["+up", "-up", "+play", "-play"])
    finally:
        desktop.run("setxkbmap", "us")


def test_other_keys_have_the_same_names_everywhere(desktop, open_game):
    game = open_game()
    names = {"q": "q", "7": "7", "slash": "/", "Tab": "tab", "Delete": "delete", "F3": "f3"}
    names |= {"Shift_L": "left_shift", "Control_L": "left_ctrl", "KP_Left": "keypad_4"}
    for key, name in names.items():
        game.do(f"setattr(game.input.keyboard, 'bindings', {{{name!r}: 'ok'}}), heard.clear()")
        desktop.xdotool("key", key)
        expect_events(desktop, game, ["+ok", "-ok"])


def test_the_pointer_is_found_through_the_letterbox(desktop, open_game):
    game = open_game()
    desktop.xdotool("getactivewindow", "windowmove", 20, 20, "windowsize", 400, 400)
    desktop.wait_for(lambda: sizes(desktop), [(200, 200)] * 2, game.step)
    x, y, _, _ = boxes(desktop)[0]

    def expect(names, values):
        expression = ", ".join(f"game.input.pointer.{name}" for name in names.split())
        desktop.wait_for(lambda: game.do(f"[{expression}]"), values, game.step)

    desktop.xdotool("mousemove", x + 100, y + 50)
    expect("x y is_inside", [50, 25, True])
    assert game.do("tuple(game.input.pointer.world_position)") == (50, 75, 0)
    desktop.xdotool("mousedown", 3, "mousemove", x + 300, y + 150)
    expect("x y is_held('right') is_held('left')", [150, 75, True, False])
    desktop.xdotool("mouseup", 3, "click", 4)
    expect("wheel is_held('right')", [1, False])
    desktop.xdotool("click", 7)
    expect("wheel wheel_x", [0, 1])
    desktop.xdotool("mousemove", x + 100, y - 20)
    expect("y is_inside", [-10, False])
    desktop.xdotool("mousemove", x + 100, y + 50)
    expect("is_inside", [True])
    desktop.xdotool("mousemove", 790, 590)
    expect("is_inside is_present", [False, True])
    assert game.do("heard") == []


def test_a_gamepad_is_plugged_played_unplugged_and_plugged_again(desktop, backend):
    with process_on(desktop.display) as process:
        process.submit(gamepads.prepare, backend).result(60)
        game = FarGame(process, 200, 100, title="Pad", backend=backend)
        desktop.wait_for(desktop.active_title, "Pad", game.step)

        def after(call, expression, value):
            game.do(f"__import__('gamepads').pad.{call}")
            desktop.wait_for(lambda: game.do(expression), value, game.step)

        after("plug()", "len(game.input.gamepads)", 1)
        after("button('a', 1)", "heard", ["+ok"])
        after("axis('y', -32767)", "round(game.input.y, 3)", 1)
        after("axis('trigger', 32767)", "round(game.input.axis('right_trigger'), 3)", 1)
        after("unplug()", "len(game.input.gamepads)", 0)
        assert game.do("game.input.y, game.input.axis('right_trigger')") == (0, 0)
        assert sorted(game.do("heard")) == ["+ok", "+up", "-ok", "-up"]
        after("plug()", "len(game.input.gamepads)", 1)
        game.do("setattr(game.window, 'fullscreen', True)")
        desktop.wait_for(lambda: sizes(desktop), [(400, 400)] * 2, game.step)
        after("button('dpleft', 1)", "game.input.x", -1)
        game.close()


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
    assert game.do("game.screenshot()").size == (200, 100)


def test_a_canvas_too_large_for_the_desktop_starts_smaller(desktop, open_game):
    game = open_game(1440, 720)
    assert desktop.window_size() == (720, 360)
    desktop.wait_for(lambda: sizes(desktop), [(360, 360)] * 2, game.step)


def test_shrinking_keeps_thin_lines(desktop, open_game):
    game = open_game(2160, 1080)
    game.do("corner.add_rectangle('line', 1, 1080, color='white').width")

    a_third_white = (2 * np.array(LEFT_COLOUR) + 255) / 3

    def length_of_line():
        return (abs(np.asarray(desktop.capture()) - a_third_white) <= 4).all(axis=2).sum()

    desktop.wait_for(length_of_line, 360, game.step)


@pytest.mark.parametrize("key", ["F11", "alt+Return", None])
def test_fullscreen_goes_on_and_off(desktop, open_game, key):
    game = open_game()

    def switch(value):
        if key is None:
            game.do(f"setattr(game.window, 'fullscreen', {value})")
        else:
            desktop.xdotool("key", key)

    switch(True)
    desktop.wait_for(lambda: boxes(desktop), [(0, 100, 400, 400), (400, 100, 400, 400)], game.step)
    assert game.do("game.window.fullscreen")
    switch(False)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)
    assert (game.do("game.window.fullscreen"), desktop.window_size()) == (False, (200, 100))
    desktop.xdotool("key", "p")
    expect_events(desktop, game, ["+play", "-play"])


def test_a_game_can_start_in_fullscreen(desktop, open_game):
    game = open_game(fullscreen=True)
    desktop.wait_for(lambda: sizes(desktop), [(400, 400)] * 2, game.step)
    desktop.xdotool("key", "F11")
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, game.step)


def test_holding_f11_switches_once(desktop, open_game):
    game = open_game()
    desktop.xdotool("keydown", "F11")
    states = [False]
    for _ in range(12):
        desktop.xdotool("sleep", 0.1)
        game.step()
        states.append(game.do("game.window.fullscreen"))
    desktop.xdotool("keyup", "F11")
    desktop.wait_for(lambda: sizes(desktop), [(400, 400)] * 2, game.step)
    desktop.xdotool("key", "p")
    expect_events(desktop, game, ["+play", "-play"])
    assert states == sorted(states)
    assert game.do("game.window.fullscreen")


def test_an_earlier_game_is_shown_again_when_a_later_one_closes(desktop, open_game):
    first = open_game(title="First")
    open_game(300, 200, title="Second").close()
    desktop.wait_for(desktop.active_title, "First", first.step)
    desktop.wait_for(lambda: sizes(desktop), [(100, 100)] * 2, first.step)


def test_a_closed_game_leaves_no_window(desktop, open_game):
    first, second = open_game(title="First"), open_game(title="Second")
    second.close()
    first.close()
    desktop.wait_for(lambda: desktop.xdotool("search", "--name", "^(First|Second)$"), "")


@pytest.mark.pyglet
def test_pyglet_doubles_its_window_on_a_dense_display(desktop):
    desktop.set_resources(b"Xft.dpi: 192")
    try:
        with process_on(desktop.display) as process:
            game = FarGame(process, 200, 100, backend="pyglet")
            desktop.wait_for(lambda: sizes(desktop), [(200, 200)] * 2, game.step)
            x, y, _, _ = boxes(desktop)[0]
            desktop.xdotool("mousemove", x + 100, y + 50)
            place = "game.input.pointer.x, game.input.pointer.y"
            desktop.wait_for(lambda: game.do(place), (50, 25), game.step)
    finally:
        desktop.set_resources(b"")


def test_by_default_a_script_plays_quietly_until_its_window_is_closed(desktop, backend, tmp_path):
    script = tmp_path / "main.py"
    script.write_text(
        "import sys\n"
        + ("sys.modules['pygame'] = None\n" if backend == "pyglet" else "")
        + "from bge_core import Game\n"
        f"game = Game(200, 100, title='Played', background={LEFT_COLOUR})\n"
        "game.play()\n"
        "print(game.backend, 'pyglet' in sys.modules)\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], text=True, **pipes) as process:
        try:
            desktop.wait_for(desktop.active_title, "Played")
            desktop.wait_for(lambda: sizes(desktop), [(200, 100)])
            desktop.xdotool("key", "alt+F4")
            assert process.communicate(timeout=60) == (f"{backend} {backend == 'pyglet'}\n", "")
            assert process.returncode == 0
        finally:
            process.kill()


def resize(desktop, game, width, height):
    desktop.xdotool("getactivewindow", "windowmove", 20, 30, "windowsize", width, height)
    desktop.wait_for(desktop.window_size, (width, height), game.step)


@pytest.mark.parametrize("ui_size", [None, (200, 100)])
def test_each_scaling_places_the_canvas_and_the_pointer(desktop, open_game, ui_size):
    game = open_game(100, 50, ui_size=ui_size)
    resize(desktop, game, 560, 400)
    centred = ui_size or (100, 50)
    shown = {"fill": (560, 400), "integer": (500, 250), "center": centred, "fit": (560, 280)}
    for scaling, (width, height) in shown.items():
        game.do(f"setattr(game.window, 'scaling', {scaling!r})")
        desktop.wait_for(lambda: sizes(desktop), [(width // 2, height)] * 2, game.step)
        x, y = boxes(desktop)[0][:2]
        for across, down in ((75, 10), (25, 40)):
            desktop.xdotool("mousemove", x + width * across // 100, y + height * down // 50)
            place = "round(game.input.pointer.x), round(game.input.pointer.y)"
            desktop.wait_for(partial(game.do, place), (across, down), game.step)


def test_a_centred_canvas_is_cut_off_by_a_smaller_window(desktop, open_game):
    game = open_game(400, 100)
    game.do("setattr(game.window, 'scaling', 'center')")
    resize(desktop, game, 300, 200)
    desktop.wait_for(lambda: sizes(desktop), [(150, 100)] * 2, game.step)


def test_a_field_is_clicked_and_typed_in(desktop, open_game):
    game = open_game(400, 200)
    row = "bge.Row(bge.Toggle(name='on'), bge.TextField(name='who'), offset=(0, 60))"
    game.do(f"game.ui.add({row}).name")
    game.step()
    left, top = boxes(desktop)[0][:2]

    def expect(on, who):
        desktop.wait_for(partial(game.do, "game.ui.get_value()"), {"on": on, "who": who}, game.step)

    for name in ("on", "who"):
        x, y, width, height = game.do(f"game.ui.find({name!r}).bounds")
        desktop.xdotool("mousemove", left + x + width // 2, top + y + height // 2, "click", 1)
        desktop.wait_for(partial(game.do, f"game.ui.find({name!r}).has_focus"), True, game.step)
    expect(True, "")
    desktop.xdotool("key", "W", "a", "s", "p", "space", "x", "BackSpace", "comma")
    expect(True, "Wasp ,")
    desktop.xdotool("keydown", "BackSpace")
    expect(True, "")
    desktop.xdotool("keyup", "BackSpace")
    desktop.run("setxkbmap", "de")
    try:
        game.step()
        desktop.xdotool("key", "adiaeresis", "dead_acute", "e", "ssharp")
        expect(True, "äéß")
    finally:
        desktop.run("setxkbmap", "us")
    assert game.do("heard") == []

"""Buttons, the pointer and typing, as widgets and the game behind them see these."""

import pytest

from bge_core import (
    BgeError,
    Button,
    Camera2d,
    Column,
    Keyboard,
    Label,
    Menu,
    Row,
    Slider,
    TextField,
    Toggle,
    letterbox,
)
from ui_kit import Box, Ear, click, hit_keys, point_at, tap


@pytest.fixture
def ear(game):
    return game.add_entity(Ear())


def buttons(names, log=None):
    return [Button(name, lambda name=name: log.append(name)) for name in names]


def walk(game, directions):
    seen = ""
    for direction in directions.split():
        tap(game, direction)
        seen += game.ui.focused.text
    return seen


def test_the_focus_moves_through_a_grid_and_wraps(game):
    game.ui.add(Column(Label("Title"), *[Row(*buttons(row)) for row in ("abc", "def", "ghi")]))
    assert game.ui.focused.text == "a"
    assert walk(game, "right down right down down right left up") == "beficaci"


def test_the_focus_keeps_to_its_column_and_skips_what_it_cannot_use(game):
    left, right = buttons("abcd"), buttons("xy")
    left[1].enabled, left[2].visible = False, False
    moves = []
    game.ui.on_focus = lambda widget: moves.append(widget.text)
    game.ui.add(Row(Column(*left), Column(*right, offset=(0, 9))))
    assert walk(game, "down up right down") == "".join(moves) == "daxy"


def test_a_held_direction_repeats_and_stops_at_the_end(game):
    game.ui.add(Column(*buttons("abcde")))
    ticks = []
    game.ui.on_focus = lambda widget: ticks.append(game.tick)
    game.input.press("down")
    for _ in range(50):
        game.step()
    assert (ticks, game.ui.focused.text) == ([0, 24, 30, 36], "e")


def test_what_the_ui_uses_does_not_reach_the_game(game, ear):
    log = []
    game.input.press("up")
    game.step()
    menu = game.ui.add(Menu(*buttons("ab", log)))
    for button in ("ok", "right", "play"):
        game.input.press(button)
    game.step()
    for controls in (game.input, game.input.player(0)):
        assert (controls.x, controls.y, controls.is_held("ok")) == (0, 1, False)
        assert [controls.was_pressed(each) for each in ("ok", "play")] == [False, True]
    menu.destroy()
    game.step()
    for button in ("up", "ok", "right", "play"):
        game.input.release(button)
    tap(game, "ok")
    assert log == ["a"]
    assert [each for each in ear.heard if each[0] != "="] == [
        "+up",
        "+play",
        "-up",
        "-play",
        "+ok",
        "-ok",
    ]
    assert "=right" not in ear.heard


def test_a_hud_takes_no_buttons(game, ear):
    game.ui.add(Row(Label("Score"), Button("Pause", focusable=False)))
    tap(game, "ok", "left", "back")
    assert [each for each in ear.heard if each[0] == "+"] == ["+ok", "+left", "+back"]


def test_a_modal_holds_the_focus_and_gives_it_back_during_a_pause(game):
    log = []
    game.pause()
    game.ui.on_back = lambda: log.append("root")
    game.ui.add(Column(*buttons("ab", log)))
    tap(game, "down")
    dialogue = game.ui.add(Menu(*buttons("yn", log)))
    assert walk(game, "back down down down ok") == "ynynn"
    dialogue.on_back = dialogue.destroy
    assert walk(game, "back ok back") == "bbb"
    assert log == ["n", "b", "root"]


def test_a_message_with_no_controls_still_stops_steering(game, ear):
    message = game.ui.add(Menu(Label("Saved")))
    message.on_back = message.destroy
    tap(game, "left", "ok", "back")
    assert (ear.heard, game.ui.children) == ([], [])


def test_each_player_works_a_port_of_their_own(game):
    log = []
    ports = [game.renderer.ports[0], game.renderer.add_port(Camera2d(), (100, 0, 100, 100))]
    for index, port in enumerate(ports):
        port.ui.player = index
        port.ui.add(Column(*buttons(["ab", "xy"][index], log)))
    tap(game, "down", "ok", player=1)
    tap(game, "ok")
    point_at(game, ports[1].ui.children[0].children[0], root=ports[1].ui)
    click(game)
    game.ui.add(Menu())
    tap(game, "ok")
    click(game)
    assert log == ["y", "a", "x"]


def test_toggles_and_sliders_report_only_the_players_changes(game):
    log = []
    toggle, slider = Toggle("t", True, log.append), Slider("s", 0.1, log.append)
    whole = Slider("w", 3, log.append, minimum=1, maximum=6, step=2)
    game.ui.add(Column(toggle, slider, whole))
    tap(game, "ok", "down", "right", "right", "left", "down", "right", "right", "right", "left")
    toggle.value, slider.value = True, -5
    assert str(log) == "[False, 0.2, 0.3, 0.2, 5, 6, 5]"
    assert (toggle.get_value(), slider.get_value()) == (True, 0)


def test_a_click_is_a_press_and_a_release_on_one_widget(make_game):
    game = make_game(50, 25, ui_size=(200, 100))
    pointer, log = game.input.pointer, []
    first, second, third = game.ui.add(Column(*buttons("abc", log))).children
    third.enabled = False
    point_at(game, second)
    assert (second.is_hovered, second.has_focus) == (True, True)
    pointer.press()
    game.step()
    assert (second.is_pressed, pointer.was_pressed(), pointer.is_held(), log) == (
        True,
        False,
        False,
        [],
    )
    point_at(game, first)
    pointer.release()
    game.step()
    assert (log, pointer.was_released()) == ([], False)
    click(game)
    point_at(game, third)
    click(game)
    point_at(game, second)
    pointer.press()
    game.step()
    second.destroy()
    pointer.release()
    game.step()
    assert log == ["a"]
    point_at(game, game.ui.add(Box(alignment="right")))
    pointer.press()
    game.step()
    assert (pointer.was_pressed(), pointer.is_held()) == (True, True)


def test_clicks_within_one_tick_land_where_they_were_made(game):
    pointer, log = game.input.pointer, []
    for button in game.ui.add(Column(*buttons("ab", log))).children:
        pointer.move_to(*button.bounds[:2])
        pointer.press()
        pointer.release()
    pointer.move_to(199, 99)
    game.step()
    assert log == ["a", "b"]


def test_a_slider_is_dragged_by_its_track(game):
    bare = Slider(maximum=100, step=5, padding=0, width=100)
    captioned = Slider("Volume", 0.5)
    game.ui.add(Column(bare, captioned))
    point_at(game, bare, 0.31)
    game.input.pointer.press()
    game.step()
    values = [bare.value]
    for across in (0.78, 1.5, -0.02):
        point_at(game, bare, across)
        values.append(bare.value)
    assert values == [30, 80, 100, 0]
    game.input.pointer.release()
    game.step()
    point_at(game, captioned, 0.05)
    click(game)
    assert (captioned.value, captioned.has_focus, bare.value) == (0.5, True, 0)


def test_entities_hear_each_character_once(game, ear):
    other = game.add_entity(Ear())
    game.input.type_text("é\n日\b")
    game.step()
    other.destroy()
    game.input.type_text("x")
    game.step()
    game.pause()
    game.input.type_text("y")
    game.step()
    assert (ear.typed, other.typed) == (["é", "日", "\b", "x"], ["é", "日", "\b"])
    with pytest.raises(BgeError, match="must be a string"):
        game.input.type_text(5)


def test_a_field_is_edited_at_its_caret(game, ear):
    changes, submitted = [], []
    field = game.ui.add(
        TextField("", "ac", changes.append, on_submit=submitted.append, max_length=4)
    )
    hit_keys(game, "left")
    game.input.type_text("bé!\b\x7f\x7f")
    hit_keys(game, "w", "p", "space", "backspace", "enter")
    assert (changes, submitted, field.value) == (["abc", "abéc", "abc", "ab"], ["ab"], "ab")
    assert (ear.heard, ear.typed) == ([], [])
    point_at(game, field, 0.01)
    click(game)
    game.input.type_text("_")
    hit_keys(game, "escape")
    assert (field.value, ear.heard) == ("_ab", ["+back", "-back"])


def test_a_long_line_scrolls_inside_its_field(game):
    field = game.ui.add(TextField(value="W" * 60 + "ii", width=100))
    game.step()
    x, y, width, height = field.bounds
    assert game.screenshot().convert("RGB").getbbox() == (x, y, x + width, y + height)
    point_at(game, field, 0.99)
    click(game)
    game.input.type_text("\b")
    game.step()
    assert field.value == "W" * 60 + "i"


def test_a_game_can_ask_for_keys_to_type(game, ear):
    game.input.is_typing = True
    hit_keys(game, "w", "backspace", "up")
    game.input.is_typing = False
    hit_keys(game, "s")
    assert ear.heard == ["+up", "-up", "+down", "-down"]


def test_the_key_that_moves_onto_a_field_does_not_repeat_into_it(game):
    field = game.ui.add(Column(Button("a"), TextField())).children[1]
    keyboard = Keyboard()
    for _ in range(2):
        keyboard.key_down(game.input, 1, "s", place="s")
        keyboard.type_text(game.input, "s")
        game.step()
    keyboard.key_up(game.input, 1)
    assert (field.has_focus, field.value) == (True, "")
    keyboard.key_down(game.input, 1, "s", place="s")
    keyboard.type_text(game.input, "s")
    game.step()
    assert field.value == "s"


def test_a_remote_types_on_the_screen(make_game):
    game, submitted = make_game(320, 180), []
    field = game.ui.add(TextField(on_submit=submitted.append))
    tap(game, "ok", "ok", "up", "ok", "down", "right", "ok")
    game.input.type_text("!?")
    tap(game, "up", "right", "ok", "right", "ok")
    assert (submitted, game.ui.focused) == (["Ac!"], field)
    tap(game, "ok")
    field.destroy()
    assert game.ui.children == []


@pytest.mark.parametrize(
    ("scaling", "window", "area"),
    [
        ("fit", (1000, 400), (144, 0, 711, 400)),
        ("fill", (1000, 400), (0, 0, 1000, 400)),
        ("centre", (1000, 400), (340, 110, 320, 180)),
        ("center", (300, 200), (-10, 10, 320, 180)),
        ("integer", (1000, 400), (180, 20, 640, 360)),
        ("integer", (160, 100), (0, 5, 160, 90)),
    ],
)
def test_scalings(make_game, scaling, window, area):
    game = make_game(320, 180)
    game.window.scaling = scaling
    assert game.window.place((320, 180), window) == letterbox((320, 180), window, scaling) == area


def test_whole_number_scaling_counts_the_canvas_and_not_the_ui(make_game):
    game = make_game(32, 18, ui_size=(128, 72))
    game.window.scaling = "integer"
    assert game.window.place((128, 72), (170, 100)) == (5, 5, 160, 90)
    with pytest.raises(BgeError, match="Did you mean 'integer'"):
        game.window.scaling = "intger"


def test_clearing_closes_the_keyboard_of_a_field(game):
    game.ui.add(Menu(TextField("Name")))
    tap(game, "ok")
    assert len(game.ui.children) == 2
    game.ui.clear()
    assert game.ui.children == []


@pytest.mark.parametrize("setting", ["visible", "enabled"])
def test_the_keyboard_closes_when_its_field_cannot_be_used(game, setting):
    field, other = TextField("Name"), Button("Back")
    menu = game.ui.add(Column(Row(field), other))
    tap(game, "ok", "ok")
    setattr(field.parent, setting, False)
    game.input.type_text("b")
    game.step()
    assert (game.ui.children, game.ui.focused, field.value) == ([menu], other, "A")


def test_the_screen_keyboard_follows_a_value_that_the_game_sets(game):
    field = game.ui.add(TextField("Name"))
    tap(game, "ok", "ok")
    line = game.ui.children[1].children[0]
    assert line.text == "A|"
    field.value = "Zed"
    assert line.text == "Zed|"


def test_filtering_a_field_keeps_the_caret(game):
    field = game.ui.add(TextField("Name", "AD"))

    def keep_capitals(value):
        field.value = "".join(filter(str.isalpha, value.upper()))

    field.on_change = keep_capitals
    tap(game, "left")
    game.input.type_text("b4c")
    game.step()
    assert field.value == "ABCD"


def test_a_disabled_menu_swallows_back(game, ear):
    backs = []
    menu = game.ui.add(Menu(Button("a"), on_back=lambda: backs.append(1), enabled=False))
    tap(game, "back")
    assert backs == ear.heard == []
    menu.enabled = True
    tap(game, "back")
    assert backs == [1]


def test_a_widget_animates_by_invalidating_as_it_draws(game):
    class Spinner(Box):
        def draw(self, painter):
            super().draw(painter)
            if self.draws < 4:
                self.invalidate()

    spinner = game.ui.add(Spinner())
    game.ui.add(Button("Drawn later"))
    for _ in range(6):
        game.step()
    assert spinner.draws == 4

"""Where widgets go, and what is drawn there."""

import random

import numpy as np
import pytest

from bge_core import (
    BgeError,
    Button,
    Camera2d,
    Column,
    Container,
    ImageWidget,
    Label,
    Menu,
    Renderer,
    Room,
    Row,
    Slider,
    TextField,
    Theme,
    Toggle,
    Widget,
)
from ui_kit import Box, tap


@pytest.fixture
def ui(game):
    game.ui.padding = 10
    return game.ui


def box_of(picture, color):
    rows, columns = np.nonzero((np.asarray(picture)[..., :3] == color).all(axis=2))
    return (columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1) if len(rows) else None


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (10, 10, 20, 10)),
        ({"margin": (1, 2, 3, 4)}, (14, 11, 20, 10)),
        (
            {"margin": (3, 2), "alignment": "right", "vertical_alignment": "bottom"},
            (168, 77, 20, 10),
        ),
        (
            {"margin": (0, 0, 9, 30), "alignment": "center", "vertical_alignment": "center"},
            (90, 45, 20, 10),
        ),
        ({"padding": 3, "offset": (-4, 5)}, (6, 15, 26, 16)),
        ({"width": "fill", "height": 33, "margin": 5}, (15, 15, 170, 33)),
    ],
)
def test_a_free_child_aligns_itself(game, ui, options, expected):
    box = ui.add(Box(**options))
    game.step()
    assert box.bounds == box_of(game.screenshot(), (255, 0, 0)) == expected


@pytest.mark.parametrize(
    ("justify", "starts"),
    [
        ("start", [0, 24, 48]),
        ("center", [16, 40, 64]),
        ("end", [32, 56, 80]),
        ("space_between", [0, 40, 80]),
    ],
)
def test_lines_are_justified(ui, justify, starts):
    row = ui.add(Row(*[Box() for _ in starts], gap=4, width=100, justify=justify))
    column = ui.add(Column(*[Box(5, 20) for _ in starts], gap=4, height=100, justify=justify))
    assert [each.bounds[0] - 10 for each in row.children] == starts
    assert [each.bounds[1] - 10 for each in column.children] == starts


def test_a_container_fits_what_is_visible(ui):
    first, second, third = Box(30, 10), Box(50, 5, margin=1), Box(10, 7, alignment="right")
    column = ui.add(Column(first, second, third, gap=2, padding=3))
    assert column.bounds == (10, 10, 58, 34)
    assert (first.bounds, third.bounds) == ((13, 13, 52, 10), (55, 34, 10, 7))
    second.visible = False
    column.align_children = "end"
    assert column.bounds == (10, 10, 36, 25)
    column.layout = "row"
    assert third.bounds == (45, 16, 10, 7)


def test_children_that_fill_share_the_rest_exactly(ui):
    row = ui.add(Row(Box(0, width="fill"), Box(), Box(0, width="fill"), gap=0, width=101))
    assert [each.bounds[::2] for each in row.children] == [(10, 40), (50, 20), (70, 41)]


def test_a_long_label_wraps_to_leave_its_row_room(ui):
    row = ui.add(Row(Label("many words " * 9), Box(), Box(width=30)))
    label, *_, last = row.children
    assert last.bounds[0] + last.bounds[2] <= 190
    assert label.bounds[3] > 2 * label.font.line_height


def test_wrapping_is_greedy(game, ui):
    dice = random.Random(1)
    for _ in range(10):
        words = ["".join(dice.choices("aWi", k=dice.randint(1, 4))) for _ in range(14)]
        width = dice.randint(45, 150)
        lines = [words[0]]
        for word in words[1:]:
            if ui.font.text_width(f"{lines[-1]} {word}") <= width:
                lines[-1] += " " + word
            else:
                lines.append(word)
        pictures = []
        for label in (Label(" ".join(words), width=width), Label("\n".join(lines), wrap=False)):
            ui.clear()
            ui.add(label)
            game.step()
            pictures.append(game.screenshot().tobytes())
        assert pictures[0] == pictures[1]


def test_a_long_word_is_broken_and_is_mended_with_more_room(game, ui):
    label = ui.add(Label("W" * 12, width=40))
    each_line = max(count for count in range(1, 12) if ui.font.text_width("W" * count) <= 40)
    assert label.bounds[3] == -(-12 // each_line) * ui.font.line_height
    label.width = None
    assert label.bounds[2:] == (ui.font.text_width("W" * 12), ui.font.line_height)


def test_an_image_keeps_its_shape(game, ui):
    bitmap = game.create_bitmap(8, 4)
    Renderer(bitmap).clear("white")
    image = ui.add(ImageWidget(bitmap, color="lime", height=20))
    assert (image.bounds, image.get_value()) == ((10, 10, 40, 20), bitmap)
    image.width, image.height = 16, None
    assert image.bounds == (10, 10, 16, 8)
    image.height = 20
    game.step()
    assert box_of(game.screenshot(), (0, 255, 0)) == (10, 16, 16, 8)


def test_it_is_drawn_again_only_after_a_change(game, ui):
    box, label = ui.add(Box()), ui.add(Label("1", alignment="right"))
    for _ in range(3):
        label.text, label.visible = 1, True
        game.camera.position.x += 50
        game.step()
    assert (box.draws, box_of(game.screenshot(), (255, 0, 0))) == (1, (10, 10, 20, 10))
    box.size = (5, 6)
    box.invalidate()
    game.step()
    assert (box.draws, box_of(game.screenshot(), (255, 0, 0))) == (2, (10, 10, 5, 6))
    ui.visible = False
    game.step()
    assert box_of(game.screenshot(), (255, 0, 0)) is None


@pytest.mark.parametrize(
    ("ui_size", "scaling", "frame", "canvas", "box"),
    [
        ((160, 80), "fit", (160, 80), (0, 0, 160, 80), (1, 1, 3, 3)),
        ((160, 40), "fit", (160, 40), (40, 0, 80, 40), (1, 1, 3, 3)),
        ((160, 40), "fill", (160, 40), (0, 0, 160, 40), (1, 1, 3, 3)),
        ((20, 10), "fit", (40, 20), (0, 0, 40, 20), (2, 2, 6, 6)),
    ],
)
def test_the_ui_has_a_size_of_its_own(make_game, ui_size, scaling, frame, canvas, box):
    game = make_game(40, 20, ui_size=ui_size)
    game.window.scaling = scaling
    game.renderer.ports[0].add_overlay(lambda painter: painter.clear("blue"))
    game.ui.padding = 1
    game.ui.add(Box(3, 3))
    game.step()
    picture = game.screenshot()
    assert (picture.size, game.ui.size) == (frame, ui_size)
    assert (box_of(picture, (0, 0, 255)), box_of(picture, (255, 0, 0))) == (canvas, box)
    corner = game.ui.canvas_to_ui((40, 20))
    assert corner.x * frame[0] / ui_size[0] == canvas[0] + canvas[2]
    game.input.pointer.move_to(
        2 * canvas[0] + canvas[2], canvas[3], (0, 0, 2 * frame[0], 2 * frame[1])
    )
    game.step()
    assert tuple(game.input.pointer.position) == (20, 10, 0)


def test_a_ports_ui_follows_its_viewport_and_stays_inside(game):
    port = game.renderer.add_port(Camera2d(), (100, 20, 50, 40))
    port.ui.padding = 0
    port.ui.add(Box(alignment="right", offset=(5, 0)))
    game.step()
    assert box_of(game.screenshot(), (255, 0, 0)) == (135, 20, 15, 10)
    port.viewport = (10, 30, 70, 40)
    game.step()
    assert box_of(game.screenshot(), (255, 0, 0)) == (65, 30, 15, 10)
    game.renderer.remove_port(port)
    game.step()
    assert box_of(game.screenshot(), (255, 0, 0)) is None


def test_a_rooms_widgets_go_with_it(game):
    class Place(Room):
        def on_create(self):
            self.label = self.game.ui.add(Label(self.name, name=self.name))
            self.game.renderer.ports[0].ui.add(Label(self.name, name=self.name))

        def on_destroy(self):
            assert self.label.parent is self.game.ui

    game.ui.add(Label("stays", name="hud", persistent=True))
    game.change_room(Place(name="first"))
    game.change_room(Place(name="second"))
    game.step()
    assert game.ui.get_value() == {"hud": "stays", "second": "second"}
    assert game.renderer.ports[0].ui.get_value() == {"second": "second"}


def test_values_are_gathered_by_name(ui):
    sound = Column(Slider(value=7, name="level"), name="sound")
    menu = ui.add(
        Menu(Row(Toggle(name="hints")), sound, TextField(value="a\nb", name="who"), title="T")
    )
    assert menu.get_value() == {"hints": False, "sound": {"level": 1}, "who": "ab"}
    assert ui.find("level").parent is sound


def test_the_theme_is_inherited_and_shows_the_focus(game, ui):
    ui.theme = Theme(focus="red", control="blue", font=game.load_font(None, 12))
    first, second = Button("a"), Button("b")
    third = Button("c", theme=Theme(control="lime", font=ui.font, font_size=14))
    ui.add(Column(first, second, third))
    tap(game, "down")
    picture = game.screenshot()
    assert [box_of(picture, each) for each in ((0, 0, 255), (255, 0, 0), (0, 255, 0))] == [
        each.bounds for each in (first, second, third)
    ]
    assert (second.font.size, third.font.size) == (12, 14)


class Forgetful(Widget):
    def __init__(self):
        pass


class Sizeless(Widget):
    def measure(self, max_width):
        pass


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda ui: Button("a", onclick=print), "Did you mean 'on_click'"),
        (lambda ui: Menu(titel="a"), "Did you mean 'title'"),
        (lambda ui: Slider(maximun=1), "Did you mean 'maximum'"),
        (lambda ui: Toggle(valeu=1), "Did you mean 'value'"),
        (lambda ui: TextField(maxlength=1), "Did you mean 'max_length'"),
        (lambda ui: Button("a", 5), "on_click must be a function"),
        (lambda ui: ui.add(Button("a"), Button("b")), "one widget at a time"),
        (lambda ui: Label(width="50%"), '"fill" or None'),
        (lambda ui: Label(height=float("nan")), "height must be from 0"),
        (lambda ui: Label(margin=(1, 2, 3)), "top, right, bottom, left"),
        (lambda ui: Label(alignment="middle"), "no alignment 'middle'"),
        (lambda ui: Label(theme="dark"), "must be a Theme"),
        (lambda ui: Label().focus(), "Add it to game.ui"),
        (lambda ui: Container(layout="grid"), "no layout 'grid'"),
        (lambda ui: Slider(minimum=1), "minimum below its maximum"),
        (lambda ui: Slider(step=0), "step must be above 0"),
        (lambda ui: Slider(value=float("nan")), "not nan"),
        (lambda ui: TextField(value=5), "must be a string"),
        (lambda ui: ImageWidget("a.png"), "load_bitmap"),
        (lambda ui: Theme(accent="bleu"), "bleu"),
        (lambda ui: ui.add(Label), "Write Label"),
        (lambda ui: ui.add(Forgetful()), "did not call super"),
        (lambda ui: ui.add(Sizeless()).bounds, "must return .width, height."),
        (lambda ui: ui.add(ui.add(Label())), "already in use"),
        (lambda ui: ui.add(Row()).add(ui), "inside itself"),
        (lambda ui: ui.remove(Label()), "not a child"),
        (lambda ui: ui.add(Row(Label(name="score"))).find("scor"), "Did you mean 'score'"),
        (lambda ui: ui.add(Label()).focus(), "cannot take the focus"),
    ],
)
def test_mistakes_are_named(ui, mistake, message):
    with pytest.raises(BgeError, match=message):
        mistake(ui)


@pytest.mark.parametrize("size", [720, (1, 2, 3), (0, 5), (16384, 1)])
def test_a_bad_ui_size_is_refused(make_game, size):
    with pytest.raises(BgeError, match=r"ui_size|UI's width"):
        make_game(ui_size=size)

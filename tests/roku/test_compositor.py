"""The hand-written BrightScript, fed with what the desktop's engine drew, without the compiler."""

import math
import random
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import Camera3d, DrawableCircle, Game, GameEntity, Graphics, Renderer
from bge_core.graphics import draw_list as dl
from bge_core.host.command.examples import find_example
from roku.recording import Recording
from roku.twins import strays

pytestmark = pytest.mark.roku

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture
def recording(monkeypatch, tmp_path):
    return Recording(monkeypatch, tmp_path)


@pytest.fixture
def compare(recording, simulator, tmp_path):
    """Returns how far each of the channel's last pixels is from the game's, out of 255."""

    def difference(game):
        run = simulator.run(recording.channel())
        assert not run.crashed, run.output
        expected = game.screenshot().convert("RGB")
        game.close()
        shown = run.screenshot.convert("RGB")
        expected.save(tmp_path / "desktop.png")
        shown.save(tmp_path / "roku.png")
        return np.abs(np.asarray(shown, int) - np.asarray(expected, int)).max(axis=2)

    return difference


def painted(draw, size=(1280, 720), frames=1):
    """Return a game that has called `draw(renderer, frame)` in each of its frames."""

    class Painter(GameEntity):
        def on_draw_end(self, renderer):
            draw(renderer, self.game.tick - 1)

    game = Game(*size, background="#203040")
    game.add_entity(Painter())
    for _ in range(frames):
        game.step()
    return game


def chequers(graphics):
    y, x = np.mgrid[:48, :64]
    light = (x // 8 + y // 8) % 2 * 255
    pixels = np.dstack([x * 4, y * 5, light, np.where(x + y < 12, 0, 255)])
    return graphics.create_bitmap(64, 48, pixels.astype(np.uint8).tobytes())


def star(x, y, radius, turn=0.0):
    reaches = [(radius if i % 2 else radius / 2, turn + i * math.pi / 5) for i in range(10)]
    return [(x + far * math.cos(angle), y + far * math.sin(angle)) for far, angle in reaches]


def play_example(name, ticks, monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLES / name)
    try:
        game = runpy.run_path(str(EXAMPLES / name / "main.py"))["game"]
    finally:
        for module in (EXAMPLES / name).glob("*.py"):
            sys.modules.pop(module.stem, None)
    game._options.script = find_example(name).demo_input()
    for _ in range(ticks):
        game.step()
    return game


def test_brighterscript_accepts_the_source(recording, bsc):
    assert bsc(recording.channel()) == []


@pytest.mark.parametrize(
    ("name", "ticks"), [("breakout", 60), ("breakout", 140), ("quickstart", 60)]
)
def test_examples_match_outside_text(recording, compare, monkeypatch, name, ticks):
    difference = compare(play_example(name, ticks, monkeypatch))
    for x, y, width, height in recording.text_boxes:
        assert difference[y : y + height, x : x + width].mean() < 10
        difference[y : y + height, x : x + width] = 0
    assert np.count_nonzero(difference) < 100


def test_still_shapes_are_exact(compare):
    def draw(renderer, frame):
        for column, (shift, color) in enumerate([(0, "gold"), (0.5, "#40c0ff80"), (0.3, "red")]):
            x, y = 20 + 420 * column + shift, 20 + shift
            renderer.draw_rectangle(x, y, 80.4, 50, color)
            renderer.draw_rectangle_outline(x + 100, y, 80, 50.6, color, 4)
            renderer.draw_rectangle_outline(x + 200, y, 8, 50, color, 5)
            renderer.draw_circle(x + 50, y + 130, 47, color)
            renderer.draw_circle_outline(x + 170, y + 130, 50, color, 6)
            renderer.draw_triangle((x + 240, y + 80), (x + 380, y + 100), (x + 270, y + 190), color)
            renderer.draw_polygon(star(x + 80, y + 290, 80), color)
            renderer.draw_polygon_outline(star(x + 260, y + 290, 80), color, 3)
            renderer.draw_polygon((star(x + 80, y + 460, 80)[1::2] * 2)[::2], color)
            for thickness in (1, 2, 7):
                renderer.draw_line(
                    x + 180, y + 400, x + 380, y + 390 + 25 * thickness, color, thickness
                )
            renderer.draw_line(x, y + 600, x + 300, y + 600, color)
        renderer.draw_circle(640, 2680, 2000, "white")

    assert np.count_nonzero(compare(painted(draw, frames=3)) > 2) < 20


def test_turning_polygons_of_many_corners_have_no_cracks(compare):
    game = Game(1280, 720, background="#203040")
    for x, tooth in [(200, 30), (600, 0)]:
        reaches = [(150 - tooth * (i // 2 % 2), i * math.pi / 20) for i in range(40)]
        corners = [(far * math.cos(angle), far * math.sin(angle)) for far, angle in reaches]
        game.add_entity(GameEntity(position=(x, 520))).add_polygon("wheel", corners, color="gold")
    for _ in range(4):
        for entity in game.entities:
            entity.rotation.z += 0.07
        game.step()
    difference = compare(game)
    y, x = np.mgrid[:720, :1280]
    assert difference[np.hypot(x - 200, y - 200) < 116].max() <= 2
    assert difference[np.hypot(x - 600, y - 200) < 146].max() <= 2


def test_changing_shapes_are_close(compare):
    def draw(renderer, frame):
        turn = 0.3 * frame
        renderer.draw_polygon(star(150, 150, 120, turn), "gold")
        renderer.draw_polygon_outline(star(450, 150, 120, turn), "lime", 3)
        renderer.draw_circle(750, 150, 60 + 10 * frame, "#ff000080")
        renderer.draw_circle_outline(1050, 150, 60 + 10 * frame, "white", 4)
        for i in range(5):
            renderer.draw_triangle(*star(130 + 240 * i, 420, 120, turn + i)[1::3], "orange")
            renderer.draw_line(
                100 + 240 * i, 600, 200 + 240 * i, 560 + 10 * frame * i, "cyan", i + 1
            )

    assert np.mean(compare(painted(draw, frames=4)) > 64) < 0.008


def test_upright_images_are_exact(compare):
    def draw(renderer, frame):
        image = chequers(renderer.target.graphics)
        for row, source in enumerate([image, image.region(8, 4, 30, 20)]):
            for column, scale in enumerate([1, 2, (-1, 1), (1, -1), (-2, -2), (2, 1)]):
                x, y = 140 + 190 * column, 100 + 320 * row
                renderer.draw_image(source, x, y, scale=scale)
                renderer.draw_image(source, x + 0.4, y + 110.5, scale=scale, color="#ff8040")
                renderer.draw_image(source, x, y + 220, scale=scale, color="#80ff4080")
        renderer.draw_image(image, 10, 700, rotation=math.pi / 2)

    assert np.count_nonzero(compare(painted(draw, frames=2)) > 3) == 0


def test_turned_images_and_textures_are_close(compare):
    def draw(renderer, frame):
        image = chequers(renderer.target.graphics)
        for i, scale in enumerate([2, (3, 1), (-2, 2), (2, -3)]):
            options = {"scale": scale, "rotation": 0.5 + i, "smooth": i == 3}
            renderer.draw_image(image, 150 + 300 * i, 120, anchor=(0.5, 0.5), **options)
        texels = [(0, 0), (64, 0), (20, 48)]
        renderer.draw_image_triangle(image, texels, [(30, 260), (300, 300), (200, 450)])
        renderer.draw_image_triangle(
            image, texels, [(300, 500), (40, 470), (100, 700)], color="red"
        )
        renderer.draw_pinned_corners(image, [(500, 300), (720, 300), (860, 650), (360, 650)])
        renderer.draw_pinned_corners(image, [(900, 300), (1200, 330), (1300, 630), (1000, 600)])

    assert np.mean(compare(painted(draw, frames=2)) > 64) < 0.015


def test_sheared_and_repeating_textures_are_close(compare):
    def draw(renderer, frame):
        image = chequers(renderer.target.graphics)
        for operation, x in ((dl.OP_IMAGE, 100), (dl.OP_TEXTURED_FAN, 700)):
            corners = [x, 100, 1, 0, 0, x + 400, 150, 1, 3, 0]
            corners += [x + 500, 550, 1, 3, 2, x + 100, 500, 1, 0, 2]
            renderer._add_textured(operation, corners, "white", image, False)
        renderer._draw_list.rows[dl.ROW_SIZE + dl.SAMPLING] = dl.SAMPLE_REPEAT

    assert np.mean(compare(painted(draw)) > 64) < 0.02


def test_planes_reach_the_horizon_from_any_angle(compare, tmp_path):
    game = Game(854, 480, background="#203040")
    image = chequers(game.renderer.target.graphics)
    ground = game.add_entity(GameEntity())
    ground.add_plane("tiles", image, tiled=True)
    ground.add_plane("patch", image, color="#ff8080").set_size(300, 300)
    views = [((0, 60, 200), 0), ((250, 90, 90), 25), ((40, -70, 260), 0), ((-90, 200, 120), -100)]
    for i, (eye, roll) in enumerate(views):
        camera = Camera3d(eye, roll_degrees=roll)
        camera.set_target((0, 0, 0))
        game.renderer.add_port(camera, (427 * (i % 2), 240 * (i // 2), 427, 240))
    game.step()
    compare(game)
    with Image.open(tmp_path / "desktop.png") as desktop, Image.open(tmp_path / "roku.png") as roku:
        assert strays(desktop, roku, 3, 24).mean() < 0.02


def test_kept_commands_follow_the_scene(compare):
    game = Game(1280, 720, background="#203040")
    image = chequers(game.graphics)
    chance = random.Random(1)
    things = []
    for i in range(60):
        entity = game.add_entity(GameEntity(position=(60 + 120 * (i % 10), 60 + 110 * (i // 10))))
        things.append(
            [
                lambda e=entity: e.add_rectangle("a", 50, 30, outline_color="red", outline_width=3),
                lambda e=entity: e.add_rectangle("a", 40, 40.5),
                lambda e=entity: e.add_circle("a", 20, outline_color="blue", outline_width=2),
                lambda e=entity: e.add_image("a", image),
            ][i % 4]()
        )
    for _ in range(12):
        for entity in chance.sample(game.entities, 20):
            entity.position.x += chance.randrange(-40, 40) / 4
        for thing in chance.sample(things, 5):
            thing.color = chance.choice(["gold", "#00ff0080", "white"])
            thing.outline_width = chance.choice([0, 2, 30])
        chance.choice(game.entities).enabled = False
        game.camera.position.y += chance.choice([0, 0, 1.25])
        game.step()
    for _ in range(3):
        game.step()
    assert np.count_nonzero(compare(game) > 3) < 20


@pytest.mark.parametrize("change", ["recolor", "move_first", "remove", "remove_last"])
def test_a_batch_of_still_rectangles_notices_a_change(compare, change):
    game = Game(854, 480)
    bricks = [game.add_entity(GameEntity(position=(20 * i, 100 + 5 * i))) for i in range(40)]
    faces = [
        each.add_rectangle("a", 30, 20, outline_color="red", outline_width=2) for each in bricks
    ]
    for _ in range(20):
        game.step()
    if change == "recolor":
        faces[7].color = "blue"
    elif change == "move_first":
        bricks[0].position.y += 50
    else:
        bricks[7 if change == "remove" else -1].destroy()
    game.step()
    assert np.count_nonzero(compare(game)) == 0


def test_ports_clip_and_bitmaps_change_within_a_frame(compare):
    def draw(renderer, frame):
        if frame == 0:
            sheets.append(Renderer(renderer.target.graphics.create_bitmap(50, 50)))
            renderer.ports[0].viewport = (100, 50, 300, 200)
            ball = DrawableCircle(140, color="lime", offset=(400, 300))
            renderer.add_drawable(ball)
        for index, color in enumerate(["red", "gold", "blue"]):
            sheets[0].draw_rectangle(10 * index, 10 * frame, 10, 10, color)
            renderer.draw_image(sheets[0].target, 500 + 60 * index, 400)

    sheets = []
    assert np.count_nonzero(compare(painted(draw, (800, 600), frames=3))) == 0


def test_the_canvas_can_be_drawn_from(compare):
    def draw(renderer, frame):
        renderer.draw_circle(50, 50, 20 + frame // 2 * 20, "gold")
        copy = renderer.target.graphics.create_bitmap(100, 100)
        Renderer(copy).draw_image(renderer.target, 0, 0)
        renderer.draw_image(copy, 300, 300)

    assert np.count_nonzero(compare(painted(draw, frames=4))) == 0


def test_wild_coordinates_are_harmless(compare):
    def draw(renderer, frame):
        image = chequers(renderer.target.graphics)
        renderer.draw_rectangle(-1e18, 100, 2e18, 50, "gold")
        renderer.draw_triangle((0, 300), (1e9, 300), (0, 400), "red")
        for wild in (math.nan, math.inf, -math.inf, 1e300, -1e15):
            renderer.draw_rectangle(wild, 10, 20, 20)
            renderer.draw_rectangle_outline(10, wild, 20, 20)
            renderer.draw_circle(wild, 10, 20)
            renderer.draw_image(image, 10, wild)
            renderer.draw_line(wild, -50, 10, -50)
            renderer.draw_polygon([(wild, -5), (wild, -9), (30, -20)])
        renderer.draw_triangle((0, 0), (math.nan, 300), (500, 700))

    assert np.count_nonzero(compare(painted(draw, frames=2))) == 0


def test_a_canvas_over_the_size_limit_is_fitted(compare):
    def draw(renderer, frame):
        renderer.draw_rectangle(1500, 0, 1500, 1000, "gold")
        renderer.draw_circle(600, 500, 300, "red")

    assert np.mean(compare(painted(draw, (3000, 1000))) > 64) < 0.005


def test_pictures_outlast_the_cache(compare):
    def draw(renderer, frame):
        renderer.draw_circle(200, 200, 100, "gold")
        renderer.draw_circle(500, 360, 340, (10 * (frame // 2), 0, 255))

    assert np.count_nonzero(compare(painted(draw, frames=24))) == 0


def test_text_measures_as_on_a_desktop(recording, simulator):
    chance = random.Random(2)
    letters = [chr(code) for code in (*range(32, 127), *range(0xC0, 0x100))]
    lines = ["", "AVATAR To Wo, 11.74", "a\tbc\td\x01", "Привет → Ω", "-> fi 😀", "OK  ·  Back"]
    lines += ["".join(chance.choices(letters, k=20)) for _ in range(300)]
    expected = []
    with Graphics() as graphics:
        for line in lines:
            font = graphics.load_font(None, chance.choice([chance.randrange(1, 100), 2048, 16]))
            recording.add(
                "measure", family=recording.assets.default_font, size=font.size, line=line
            )
            expected.append((line, [font.text_width(line), font.ascent, font.line_height]))
    output = simulator.run(recording.channel()).output
    found = [each.split()[1:] for each in output.splitlines() if each.startswith("measured")]
    assert [
        (line, list(map(int, each))) for line, each in zip(lines, found, strict=True)
    ] == expected

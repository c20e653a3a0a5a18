"""`bge view`, judged by its pictures."""

import json
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_viewer.atlas import AtlasViewer
from bge_viewer.image import ImageViewer
from bge_viewer.model import ModelViewer
from bge_viewer.viewer import BACKGROUND

pytestmark = pytest.mark.large

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
EMPTY = tuple(bytes.fromhex(BACKGROUND[1:]))
TOP, BOTTOM = 64, 656
TETRAHEDRON = [(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]


@pytest.fixture
def view(bge):
    """Returns the part of the last frame that is between the bars."""

    def view(file, script="", frames=None):
        options = [] if frames is None else ["--frames", str(frames)]
        result = bge("view", file, "--input", script, "--screenshot", "shot.png", *options)
        assert result.exit_code == 0, result.output
        view.output = result.output
        return stage_of(Image.open("shot.png"))

    return view


@pytest.fixture
def opened(workspace, make_game):
    """Returns a game that shows a file, for the mouse, which `--input` cannot move."""

    def opened(viewer, file):
        game = make_game(1280, 720, background=BACKGROUND)
        game.change_room(viewer(workspace / file))
        return game

    return opened


def stage_of(picture):
    return np.asarray(picture.convert("RGB"))[TOP:BOTTOM]


def box(mask):
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def where(stage, color):
    return (stage == color).all(axis=2)


def drawn(game):
    game.step()
    return stage_of(game.screenshot())


def drag(game, start, end, button="left"):
    pointer = game.input.pointer
    pointer.move_to(*start)
    pointer.press(button)
    game.step()
    pointer.move_to(*end)
    game.step()
    pointer.release(button)


def write_model(points=TETRAHEDRON, faces=("1 2 3", "1 4 2", "1 3 4", "2 4 3")):
    lines = [f"v {x!r} {y!r} {z!r}" for x, y, z in points] + [f"f {face}" for face in faces]
    Path("model.obj").write_text("\n".join(lines))
    return "model.obj"


def write_strip(*colors):
    picture = Image.new("RGBA", (8 * len(colors), 8))
    for index, color in enumerate(colors):
        picture.paste((*color, 255) if color else (0, 0, 0, 0), (8 * index, 0, 8 * index + 8, 8))
    picture.save("strip.png")
    return "strip.png"


def write_atlas():
    frames = [
        {"filename": name, "frame": {"x": 8 * index, "y": 0, "w": 8, "h": 8}, "duration": 100}
        for index, name in enumerate(["red", "green", "blue"])
    ]
    tags = [{"name": "blink", "from": 0, "to": 1, "direction": "forward"}]
    meta = {"image": write_strip(RED, GREEN, BLUE), "frameTags": tags}
    Path("atlas.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    return "atlas.json"


def write_map():
    frames = [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 100}]
    sizes = {"tilewidth": 8, "tileheight": 8}
    tileset = {"firstgid": 1, "name": "t", "image": write_strip(RED, GREEN, BLUE), "columns": 3}
    tileset |= {"tilecount": 3, "tiles": [{"id": 0, "animation": frames}], **sizes}
    layers = [
        {"type": "tilelayer", "name": name, "width": 2, "height": 1, "data": cells}
        for name, cells in {"back": [1, 0], "front": [0, 3]}.items()
    ]
    spot = {"id": 1, "name": "start", "x": 2, "y": 2, "width": 4, "height": 4}
    layers.append({"type": "objectgroup", "name": "spots", "objects": [spot]})
    level = {"type": "map", "orientation": "orthogonal", "width": 2, "height": 1, **sizes}
    Path("map.json").write_text(json.dumps(level | {"tilesets": [tileset], "layers": layers}))
    return "map.json"


@pytest.mark.parametrize(("size", "centre"), [(1e-9, 0), (1e12, 0), (1, 1e9)])
def test_a_model_is_framed_alike_whatever_its_size_and_place(view, size, centre):
    usual = ~where(view(write_model()), EMPTY)
    left, top, right, bottom = box(usual)
    assert 0 < top < bottom < BOTTOM - TOP
    assert min(right - left, bottom - top) > 300
    points = [[value * size + centre for value in point] for point in TETRAHEDRON]
    stray = [centre + 100 * size] * 3
    assert (~where(view(write_model([*points, stray])), EMPTY) != usual).sum() < 20
    assert f"{2 * size:.4g} x {2 * size:.4g} x {2 * size:.4g} units" in view.output


def test_the_keys_orbit_zoom_and_change_the_mode(view):
    file = write_model()
    first = view(file)
    area = (~where(first, EMPTY)).sum()
    for script in ("0:+left,10:-left", "0:+up,10:-up", "0:options", "0:play,9:play"):
        assert (view(file, script) != first).any()
    assert (~where(view(file, "0:+rewind,30:-rewind"), EMPTY)).sum() == pytest.approx(area / 4, 0.2)
    assert 0 < (~where(view(file, "0:ok,2:ok"), EMPTY)).sum() < area / 10
    assert (view(file, "0:left,2:rewind,4:replay") == first).all()


def test_a_flat_model_that_faces_away_is_seen(view):
    file = write_model([(0, 0, 0), (0, 1, 0), (1, 0, 0)], ["1 2 3"])
    assert (~where(view(file), EMPTY)).sum() > 10_000


@pytest.mark.long
def test_a_model_too_tangled_for_exact_order_is_seen(view):
    generator = random.Random(1)
    points = [[generator.gauss(0, 1) for _ in range(3)] for _ in range(6000)]
    file = write_model(points, [f"{at} {at + 1} {at + 2}" for at in range(1, 6000, 3)])
    assert (~where(view(file), EMPTY)).sum() > 10_000


def test_the_mouse_orbits_and_pans_a_model(opened):
    game = opened(ModelViewer, write_model())
    before = game.camera.position.copy()
    drag(game, (600, 300), (700, 300))
    assert game.camera.position.x < before.x
    assert game.camera.position.length() == pytest.approx(before.length())
    game.step()
    drag(game, (600, 300), (700, 350), "right")
    x, y, *_ = game.camera.world_to_canvas((0, 0, 0))
    assert (x, y) == pytest.approx((740, 410))


def test_an_image_is_shown_over_a_checkerboard_at_a_whole_zoom(view):
    stage = view(write_strip(RED, None))
    assert "16 x 8 pixels, with transparency" in view.output
    assert box(where(stage, RED)) == (384, 168, 640, 424)
    assert box(~where(stage, EMPTY)) == (384, 168, 896, 424)
    assert len(np.unique(stage[168:424, 640:896])) == 2
    assert box(where(view("strip.png", "0:ok,2:ok"), (255, 255, 255))) == (640, 168, 896, 424)


def test_the_wheel_zooms_about_the_mouse_and_a_drag_pans(opened):
    game = opened(ImageViewer, write_strip(RED, GREEN))
    game.input.pointer.move_to(384, TOP + 168)
    game.input.pointer.scroll(1)
    assert box(where(drawn(game), RED)) == (384, 168, 384 + 320, 168 + 320)
    drag(game, (500, 300), (470, 310))
    assert box(where(drawn(game), RED)) == (354, 178, 354 + 320, 178 + 320)
    assert "Pixel (2, 1) is #ff0000ff" in game.room.status()


def test_a_map_animates_pauses_and_shows_one_layer_at_a_time(view):
    def colors(*arguments):
        stage = view(write_map(), *arguments)
        return [color for color in (RED, GREEN, BLUE) if where(stage, color).any()]

    assert colors() == [RED, BLUE]
    assert "2 x 1 cells, tiles of 8 x 8, 3 layers, 1 tileset, 1 object" in view.output
    assert colors("", 9) == [GREEN, BLUE]
    assert colors("0:play", 9) == [RED, BLUE]
    assert colors("0:ok") == [RED]
    assert colors("0:ok,2:ok") == [BLUE]
    assert colors("0:play,0:ok,2:ok,4:ok,6:ok") == [RED, BLUE]
    outline = where(view("map.json", "0:options"), (255, 200, 87))
    assert box(outline)[2:] == pytest.approx((384 + 6 * 32, 168 + 6 * 32), abs=1)


def test_an_atlas_plays_its_animations_and_lists_its_frames(view, opened):
    def shown(*arguments):
        return tuple(view(write_atlas(), *arguments)[296, 830])

    assert shown() == RED
    assert "3 frames and 1 animation" in view.output
    assert shown("", 9) == GREEN
    assert shown("0:play", 9) == RED
    assert shown("0:right", 15) == GREEN
    assert shown("0:up") == BLUE

    game = opened(AtlasViewer, "atlas.json")
    assert "Animation blink" in game.room.status()
    drag(game, (100, TOP + 90), (100, TOP + 90))
    assert tuple(drawn(game)[296, 830]) == GREEN
    assert "Frame 1: green, 8 x 8" in game.room.status()


def test_a_plugin_adds_a_format_and_a_mode(view, install):
    install(
        "wedges",
        """
        def load(path):
            vertices = [(0, 0, 0), (1, 0, 0), (0, 1, 0)]
            return {"vertices": vertices, "faces": [(0, 1, 2)], "warnings": ["No paint."]}

        def redden(batch):
            batch.set_color(0, "red")

        @hookimpl
        def bge_register_loaders(registry):
            registry.add(Loader("wedge", kind="model", extensions=[".wedge"], load=load))

        @hookimpl
        def bge_register_draw_modes(registry):
            registry.add(DrawMode("red", process=redden))
        """,
    )
    Path("é 'a'.wedge").write_text("wedge")
    assert where(view("é 'a'.wedge", "0:ok,2:ok,4:ok,6:ok,8:ok,10:ok"), RED).sum() > 10_000
    assert "1 triangle" in view.output
    assert "No paint." in view.output


def test_with_no_window_it_prints_the_facts_and_returns(bge, workspace):
    result = bge("view", write_strip(RED))
    assert result.exit_code == 0
    assert result.stdout == "strip.png: Image of 8 x 8 pixels, opaque\n"
    assert "--screenshot" in result.stderr
    assert [file.name for file in workspace.iterdir()] == ["strip.png"]


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("strips.png", None, "Did you mean 'strip.png'"),
        ("nothing", None, "does not exist"),
        (".", None, "It is a folder"),
        ("empty.png", "", "The file is empty"),
        ("broken.obj", "v 1 2 x", "Line 1 is wrong"),
        ("broken.json", "{,", "Line 1 is not JSON"),
        ("notes.txt", "notes", ".obj"),
        ("tune.wav", "RIFF", "It is a sound"),
    ],
)
def test_a_bad_file_is_explained(bge, name, contents, cause):
    write_strip(RED)
    if contents is not None:
        Path(name).write_text(contents)
    result = bge("view", name)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr

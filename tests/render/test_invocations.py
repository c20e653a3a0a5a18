import gc
import random
import weakref

import numpy as np
import pytest

from bge_core import (
    BadValueError,
    Camera2d,
    Camera3d,
    Color,
    Material,
    Mesh,
    NotFoundError,
    RenderOperation,
    platform,
)
from pictures import BLACK, BLUE, LIME, RED, WHITE, bitmap_of, box_of, color_at, frame, put

CENTRED = {"anchor": (0.5, 0.5)}


@pytest.fixture
def port(game):
    return game.renderer.ports[0]


def pixels_of(bitmap):
    return np.asarray(bitmap.to_image())[..., :3].astype(int)


def paint(color):
    def listener(operation):
        operation.material.color = color

    return listener


def test_a_bitmap_pass_is_this_frames_texture(game, port):
    mirror = game.create_bitmap(200, 100)
    put(game, 10, 90, velocity=(600, 0)).add_rectangle("a", 20, 20, color="red")
    screen = put(game, 100, 50).add_image("screen", mirror, scale=0.5)
    port.add_invocation(mirror, include=lambda drawable: drawable is not screen)
    for x in (20, 30, 40):
        pixels = frame(game)
        assert box_of(pixels[:50]) == (x, 10, x + 20, 30)
        assert box_of(pixels[50:]) == (100 + x // 2, 5, 110 + x // 2, 15)
    assert mirror.to_image().getpixel((25, 15)) == (0, 0, 0, 0)


def test_the_view_is_stretched_over_a_bitmap_of_any_size(game, port):
    port.viewport = (100, 20, 100, 50)
    port.camera = Camera2d()
    put(game).add_rectangle("a", 20, 10, color="red", outline_color="blue", outline_width=2)
    large = game.create_bitmap(200, 100)
    port.add_invocation(large, background="white")
    game.step()
    pixels = pixels_of(large)
    assert box_of(pixels, BLUE) == (100, 50, 140, 70)
    assert box_of(pixels, RED) == (104, 54, 136, 66)
    assert color_at(pixels, 0, 0) == WHITE
    port.viewport = (0, 0, 200, 100)
    game.step()
    assert box_of(pixels_of(large), BLUE) == (100, 50, 120, 60)


def test_a_pass_can_keep_its_picture_or_be_switched_off(game, port):
    trail = game.create_bitmap(200, 100)
    invocation = port.add_invocation(trail)
    invocation.clears = False
    put(game, 0, 90, velocity=(600, 0)).add_rectangle("a", 10, 10)
    for _ in range(3):
        game.step()
    invocation.enabled = False
    game.step()
    assert box_of(pixels_of(trail)) == (10, 10, 40, 20)
    port.remove_invocation(port.invocations[0])
    assert box_of(frame(game)) is None
    port.remove_invocation(invocation)
    with pytest.raises(NotFoundError):
        port.remove_invocation(invocation)


def test_a_bitmap_drawn_into_itself_is_named_with_its_drawable(game, port):
    mirror = game.create_bitmap(200, 100)
    invocation = port.add_invocation(mirror)
    put(game, 10, 90, name="Telly").add_image("screen", mirror.region(0, 0, 9, 9))
    with pytest.raises(BadValueError, match=r"into itself.*'screen' of Telly.*include"):
        game.step()
    invocation.add_listener(lambda operation: operation.hide())
    game.step()


def test_a_listener_cannot_texture_a_pass_with_its_target(game, port):
    mirror = game.create_bitmap(200, 100)
    put(game, 10, 90).add_rectangle("a", 9, 9)
    port.add_invocation(mirror).add_listener(lambda op: setattr(op.material, "texture", mirror))
    with pytest.raises(BadValueError, match="into itself"):
        game.step()


def test_a_target_from_another_game_is_refused(port, make_game):
    with pytest.raises(BadValueError, match="another game"):
        port.add_invocation(make_game().create_bitmap(9, 9))
    assert len(port.invocations) == 1


def test_the_queue_hears_every_pass_and_an_invocation_only_its_own(game, port):
    heard = []
    put(game, 10, 50, 5, name="near").add_circle("a", 5, outline_color="red")
    put(game, 20, 50, 1, name="far").add_rectangle("a", 5, 5)
    put(game, 900, 50, name="culled").add_rectangle("a", 5, 5)
    extra = port.add_invocation(game.create_bitmap(9, 9))
    extra.add_listener(lambda op: heard.append(("own", op.entity.name, op.depth)))
    port.queue.add_listener(lambda op: heard.append((op.invocation is extra, op.entity.name)))
    game.step()
    assert heard == [
        (True, "far"),
        ("own", "far", 999),
        (True, "near"),
        ("own", "near", 995),
        (False, "far"),
        (False, "near"),
    ]


def test_listeners_outlast_a_change_of_camera(game, port):
    put(game).add_rectangle("a", 50, 50, **CENTRED)
    listener = paint("red")
    port.queue.add_listener(listener)
    game.camera = Camera3d(position=(0, 0, 100))
    assert color_at(frame(game), 100, 50) == RED
    port.queue.remove_listener(listener)
    assert color_at(frame(game), 100, 50) == WHITE


def test_no_operation_is_made_without_a_listener(game, port, monkeypatch):
    made = []
    make = RenderOperation.__init__
    monkeypatch.setattr(RenderOperation, "__init__", lambda *all: made.append(make(*all)))
    put(game, 50, 50).add_circle("a", 5)
    extra = port.add_invocation(game.create_bitmap(9, 9), include=lambda drawable: True)
    game.step()
    assert not made
    extra.add_listener(repr)
    game.step()
    assert len(made) == 1


def test_an_operation_describes_its_mesh_and_material(game, port):
    seen = {}
    sheet = bitmap_of(game, [[RED, BLUE]])
    thing = put(game, 50, 50)
    thing.add_image("image", sheet.region(1, 0, 1, 1), smooth=True, alpha=51, blend="additive")
    thing.add_rectangle("box", 4, 2, color="red", layer=3, **CENTRED)
    thing.add_particles("sparks", "rectangle").burst(1)
    port.queue.add_listener(lambda op: seen.update({op.scene_object.name: (op, op.material)}))
    game.step()
    _, image = seen["image"]
    assert (image.color, image.sampling, image.blend) == (
        Color(255, 255, 255, 51),
        "smooth",
        "additive",
    )
    assert (image.texture.bitmap, image.texture.x, image.texture.width) == (sheet, 1, 1)
    box, material = seen["box"]
    assert (material.color, material.texture, box.layer) == (Color.of("red"), None, 3)
    assert sorted(box.mesh.vertices) == [(-2, -1, 0), (-2, 1, 0), (2, -1, 0), (2, 1, 0)]
    assert seen["sparks"][0].mesh is None
    with pytest.raises(AttributeError):
        box.visible = False


def test_textures_come_and_go_and_are_not_kept(game, port):
    put(game, 0, 100).add_rectangle("plain", 20, 10)
    put(game, 0, 50).add_image("image", bitmap_of(game, [[RED]]), scale=20, color="lime")
    textures = [bitmap_of(game, [[RED, BLUE]])]

    def swap(operation):
        is_plain = operation.material.texture is None
        operation.material = Material(texture=textures[0]) if is_plain else Material("lime")

    port.queue.add_listener(swap)
    pixels = frame(game)
    assert [color_at(pixels, *at) for at in [(5, 5), (15, 5), (5, 55)]] == [RED, BLUE, LIME]
    first = weakref.ref(textures[0])
    textures[0] = bitmap_of(game, [[BLUE, RED]])
    assert color_at(frame(game), 5, 5) == BLUE
    game.step()
    gc.collect()
    assert first() is None


def test_a_listener_may_destroy_things_or_raise(game, port):
    first, second = put(game, 10, 50), put(game, 50, 50)
    for entity in (first, second, put(game, 90, 50)):
        entity.add_rectangle("a", 10, 10)
    problems = [KeyError("once")]

    def meddle(operation):
        if problems:
            operation.draw_mode = "wire_frame"
            raise problems.pop()
        first.destroy()
        second.destroy()

    port.queue.add_listener(meddle)
    with pytest.raises(KeyError):
        game.step()
    assert box_of(frame(game), WHITE) == (90, 50, 100, 60)


CUBE = Mesh(
    [(x, y, z) for x in (-9, 9) for y in (-9, 9) for z in (-9, 9)],
    [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)],
)
CHANGES = [
    # Hidden. Like a clear object, it still has its say in the order of faces that cross.
    ("alpha", 0),
    ("color", "black"),
    ("color", "orange"),
    ("alpha", 102),
    ("blend", "multiply"),
    ("smooth", True),
    ("draw_mode", "wire_frame_draw_back_face"),
    ("draw_mode", "solid"),
    ("draw_mode", "direct_scaled"),
]


def populate(game, is_3d):
    chance = random.Random(3)
    game.camera = Camera3d(position=(0, 0, 110)) if is_3d else Camera2d()
    checker = bitmap_of(game, [[RED, BLUE], [LIME, WHITE]])
    drawables = []
    for i in range(18):
        place = (chance.uniform(-90, 90), chance.uniform(-40, 40), i * 3 - 40)
        thing = put(
            game, *place, velocity=(chance.choice([0, 200]) * (i % 2), 0), rotation=(0.3, 0.4, i)
        )
        options = {"is_static": i % 2 == 0}
        if i % 3 == 0:
            drawables.append(thing.add_model("a", CUBE, **options))
        elif i % 3 == 1:
            drawables.append(thing.add_image("a", checker, scale=12, **options))
        else:
            drawables.append(thing.add_circle("a", 9, color="teal", **options))
    return drawables


@pytest.mark.parametrize("is_3d", [False, True])
def test_a_change_shows_as_the_drawables_own_would_and_never_leaks(make_game, is_3d):
    listened, untouched, edited = make_game(), make_game(), make_game()
    drawables = populate(listened, is_3d)
    populate(untouched, is_3d)
    twins = populate(edited, is_3d)
    wanted = {}

    def change(operation):
        name, value = wanted.get(operation.drawable, (None, None))
        material = operation.material
        if (name, value) == ("alpha", 0):
            operation.hide()
        elif name == "alpha":
            material.color = material.color.with_alpha(value)
        elif name == "smooth":
            material.sampling = "smooth"
        elif name:
            setattr(operation if name == "draw_mode" else material, name, value)

    target = listened.create_bitmap(200, 100)
    port = listened.renderer.ports[0]
    port.add_invocation(target, background=BLACK).add_listener(change)
    chance = random.Random(8)
    undo = []
    for step in range(24):
        if step % 2 == 0:
            for twin, name, value in undo:
                setattr(twin, name, value)
            wanted.clear()
            undo.clear()
            for i in chance.sample(range(18), chance.choice([0, 9, 9])):
                name, value = chance.choice(CHANGES)
                if name == "blend" and twins[i].is_static:
                    continue  # Its own blend would also give the tree other splitters.
                wanted[drawables[i]] = name, value
                undo.append((twins[i], name, getattr(twins[i], name)))
                setattr(twins[i], name, value)
        if step % 5 == 0:
            for game in (listened, untouched, edited):
                game.camera.position.x += 7
        assert (frame(listened) == frame(untouched)).all()
        assert np.abs(pixels_of(target) - frame(edited)).max() <= 1, step


def test_a_pass_that_changes_modes_takes_no_pictures_of_models(make_game, monkeypatch):
    """On Roku, a picture would stand in for the faces that the listener's edits are made to."""

    class Pictures:
        def find(self, scene, row, *rest):
            asked.append(row)

        def end_frame(self):
            pass

    def flatten(operation):
        operation.draw_mode = "solid"

    asked = []
    monkeypatch.setattr(platform, "model_pictures", lambda graphics: Pictures())
    game = make_game()
    game.camera = Camera3d(position=(0, 0, 100))
    entity = put(game, velocity=(1, 0, 0))
    entity.add_model("model", Mesh([(0, 0, 0), (20, 0, 0), (0, 20, 5)], [(0, 1, 2)] * 20))
    for _ in range(4):
        game.step()
    assert asked
    asked.clear()
    game.renderer.ports[0].queue.add_listener(flatten)
    for _ in range(4):
        assert box_of(frame(game)) is not None
    assert asked == []

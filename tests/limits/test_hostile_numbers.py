"""Numbers that make no sense, through the public API. Most telling under BGE_KERNELS=checked.

Each is refused with one of the engine's errors, or is drawn somehow and can be taken back.
"""

import math
import os
from contextlib import suppress

import pytest

from bge_core import BgeError, Camera3d, GameEntity, Mesh, TileCollider, TileGrid, Vec3, kernel
from bge_core.arrays import IntArray, ints
from limits.damage import ROUNDS
from tiles.samples import layer, scatter, sheet, tag, tmx

WILD = [math.nan, math.inf, -math.inf, 1e300, -1e300, 1.7e308, 1e18, -3e9, 1e-5, 5e-324, 0.0]
DRAWABLE = "offset rotation scale alpha"
ENTITY = "position rotation scale velocity"
FLAT_CAMERA = "position zoom rotation"
DEEP_CAMERA = "position orientation roll_degrees field_of_view_degrees near far"
PYRAMID = [(0, 9, 0), (-9, 0, 9), (9, 0, 9), (0, 0, -9)], [(0, 1, 2), (0, 2, 3), (0, 3, 1)]


def text(game, entity, image, folder):
    label = entity.add_text("a", "Hi\nthere", size=9)

    def relabel(value):
        label.text = f"{value:.0f}"[:40]

    return [(label, f"{DRAWABLE} size")], [relabel, lambda v: label.set_anchor(v, v)]


def plane(game, entity, image, folder):
    game.camera = Camera3d((24, 30, 60))
    ground = entity.add_plane("a", image, tiled=True, fog_color="red", fog_end=99)
    patch = entity.add_plane("b", image, smooth=True)
    return [(ground, f"{DRAWABLE} fog_start fog_end"), (patch, DRAWABLE)], [
        lambda v: patch.set_size(v, v)
    ]


def parallax(game, entity, image, folder):
    sky = entity.add_parallax_layer("a", image, parallax_factor=0.5, repeat_y=True)
    return [(sky, f"{DRAWABLE} parallax_factor")], [lambda v: sky.set_size(v, v)]


def sky(game, entity, image, folder):
    game.camera = Camera3d((24, 16, 60))
    return parallax(game, entity, image, folder)


def billboards(game, entity, image, folder):
    game.camera = Camera3d((24, 16, 60))
    modes = ("direct_to_camera", "direct_scaled", "oriented")
    shown = [entity.add_image(mode, image, draw_mode=mode) for mode in modes]
    shown += [entity.add_sphere("ball", 4), entity.add_text("label", "Hi", size=9)]
    return [(each, "offset scale") for each in shown], [lambda v: shown[1].set_size(v, v)]


def models(game, entity, image, folder):
    game.camera = Camera3d((24, 16, 60))
    texels = [[(0, 0), (1, 0), (0, 1)]] * 3
    moving = entity.add_model("a", Mesh(*PYRAMID, textures=image, texture_points=texels))
    still = entity.add_model("b", Mesh(*PYRAMID), is_static=True, is_shaded=True)

    def reshape(value):
        corners = [(value, 0, 0), *PYRAMID[0][1:]]
        far = [[(value, 0), (1, value), (0, 1)]] * 3
        moving.mesh = still.mesh = Mesh(corners, PYRAMID[1], textures=image, texture_points=far)

    return [(moving, DRAWABLE), (still, DRAWABLE)], [
        reshape,
        lambda v: game.camera.set_target((v, 0, v)),
    ]


def particles(game, entity, image, folder):
    dots = entity.add_particles("a", "image", image=image, spawn_rate=120, max_particles=6)
    dots.start()
    settings = "velocity acceleration spawn_rate lifetime lifetime_spread start_size end_size"
    settings += (
        " rotation_speed start_alpha velocity_spread_angle_degrees velocity_spread_magnitude"
    )
    return [(dots, f"{DRAWABLE} {settings} cell_width max_particles")], [dots.burst]


def deep_particles(game, entity, image, folder):
    game.camera = Camera3d((24, 16, 60))
    return particles(game, entity, image, folder)


def tile_map(game, entity, image, folder):
    far_apart = layer(scatter(1, 2, 2), chunks=[(0, 0), (10**8, 10**8)])
    objects = tag("objectgroup", tag("object", gid=1, x=0, y=16))
    tileset = sheet(folder)
    picture = tag("image", source=next(folder.glob("sheet*.png")).name)
    backdrop = tag("imagelayer", picture, repeatx=1)
    (folder / "a.tmx").write_text(tmx(tileset, far_apart, objects, backdrop, infinite=1))
    level = game.load_map(folder / "a.tmx")
    shown = entity.add_tile_map("a", level)
    entity.add_tile_collider("b", level)
    return [(shown, DRAWABLE), (level.layers[0], "opacity")], [
        lambda v: level.world_to_cell((v, v)),
        lambda v: level.layers[0].get_tile(v, v),
        lambda v: game.raycast_vector((0, 0), (v, 1)),
        lambda v: game.raycast_all((0, 0), (v, -v)),
        lambda v: game.query_circle((v, 0), 1),
        lambda v: game.query_circle((0, 0), v),
    ]


def colliders(game, entity, image, folder):
    class Slider(GameEntity):
        def on_update(self, dt):
            self.move_and_slide(dt)

        def on_collision(self, hit):
            pass

    ball = entity.add_circle_collider("a", 4, swept=True)
    slider = game.add_entity(Slider(position=(20, 16)))
    box = slider.add_rectangle_collider("b", 6, 6)
    wall = game.add_entity(GameEntity(position=(24, 20)))
    cube = wall.add_box_collider("c", 9, 9, 9, solid=True)
    wall.add_collider("d", TileCollider(TileGrid(["#/", "-#"], 8)))
    things = [(ball, "offset radius"), (box, "offset width"), (cube, "depth")]
    return [*things, (slider, "position velocity"), (wall, "position")], [
        lambda v: game.raycast_all((v, 0), (1, v)),
        lambda v: game.raycast_vector((0, 0), (v, v)),
        lambda v: game.query_point((v, v)),
        lambda v: game.query_circle((0, 0), v),
        lambda v: game.query_rectangle((v, 0), v, v),
        lambda v: game.query_sphere((0, 0, v), v),
    ]


SCENES = {
    each.__name__: each
    for each in (
        text,
        plane,
        parallax,
        sky,
        billboards,
        models,
        particles,
        deep_particles,
        tile_map,
        colliders,
    )
}


def stage(game, name, folder):
    """Return things with the names of their numbers, and calls that take a number."""
    entity = game.add_entity(GameEntity(position=(24, 16)))
    image = game.create_bitmap(4, 4, bytes(range(192, 256)))
    things, calls = SCENES[name](game, entity, image, folder)
    camera = DEEP_CAMERA if isinstance(game.camera, Camera3d) else FLAT_CAMERA
    game.step()
    game.step()
    return [*things, (entity, ENTITY), (game.camera, camera)], calls


def knobs(things):
    """Yield each number as its owner and its name there. A vector has three."""
    for thing, names in things:
        for name in names.split():
            if isinstance(getattr(thing, name), Vec3):
                yield from ((getattr(thing, name), axis) for axis in "xyz")
            else:
                yield thing, name


def disturb(game, things, owner, name, value):
    """Set one number for a frame, and put it back, with whatever it moved."""
    places = [(each, each.position.copy()) for each, _ in things if isinstance(each, GameEntity)]
    before = getattr(owner, name)
    with suppress(BgeError):
        setattr(owner, name, value)
        game.step()
    setattr(owner, name, before)
    for entity, position in places:
        entity.position, entity.velocity = position, (0, 0)


@pytest.mark.large
@pytest.mark.parametrize("name", SCENES)
def test_a_wild_number_is_refused_or_leaves_no_trace(make_game, tmp_path, rng, name):
    game = make_game(48, 32)
    things, calls = stage(game, name, tmp_path)
    expected = game.screenshot()
    assert name == "colliders" or len(expected.getcolors(9999)) > 1
    for owner, number in knobs(things):
        for value in [math.nan, *rng.sample(WILD, min(2 * ROUNDS, len(WILD)))]:
            disturb(game, things, owner, number, value)
    game.step()
    if "particles" not in name:
        assert game.screenshot() == expected
    if name == "colliders":
        found = {each.collider.name for each in game.query_circle((24, 16), 30)}
        assert found == set("abcd")
    for call in calls:
        for value in WILD:
            with suppress(BgeError):
                call(value)
                game.step()


@kernel
def _read(values: IntArray, index: int) -> int:
    return values[index]


@pytest.mark.skipif(os.environ.get("BGE_KERNELS") != "checked", reason="needs BGE_KERNELS=checked")
def test_the_checked_environment_really_checks_bounds():
    with pytest.raises(IndexError):
        _read(ints(4), 4)

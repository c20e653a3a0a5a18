"""The small scenes that illustrate docs/drawing.md, made of the examples' art."""

import math
from collections.abc import Callable

from PIL.Image import Image

from bge_core import Bitmap, Camera3d, Game, GameEntity, Mesh, Renderer, Vec3
from bge_core.inspection import drawing_plugins
from environments import CHECKOUT

_MIDDLE = (0.5, 0.5)
_CORNERS = [(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)]
_SIDES = [(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)]
_CUBE = Mesh(_CORNERS, _SIDES)

Scene = Callable[[Game, GameEntity], None]
DRAWABLES: dict[str, Scene] = {}
"""By the name of the entity's `add_` call."""


def built_in_modes() -> list[str]:
    plugins = [plugin for plugin in drawing_plugins() if plugin.is_built_in]
    return sorted(name for plugin in plugins for name in plugin.draw_mode_names)


def drawable_plate(name: str) -> Image:
    with _open(160, 90) as game:
        DRAWABLES[name](game, game.add_entity(GameEntity(position=(80, 45))))
        for _ in range(30):
            game.step()
        return game.screenshot()


def mode_plate(mode: str) -> Image:
    """One picture when turned, far off and facing away, and then a model."""
    with _open(400, 110) as game:
        game.camera = Camera3d((0, 0, 500), 44)
        card = game.create_bitmap(64, 64)
        _paint_card(card)
        for position, rotation in [
            ((-150, 8, 0), (0, 0.9, 0.3)),
            ((-100, 16, -500), (0, 0, 0)),
            ((50, 8, 0), (0, math.pi, 0)),
        ]:
            stand = game.add_entity(GameEntity(position=position, rotation=rotation))
            stand.add_image("card", card, anchor=_MIDDLE, draw_mode=mode)
        stand = game.add_entity(GameEntity(position=(150, 8, 0), rotation=(0.5, 0.4, 0)))
        stand.add_model("cube", _CUBE, scale=22, color="#4cc9f0", draw_mode=mode)
        game.step()
        for index, caption in enumerate(["turned", "far", "from behind", "model"]):
            font = game.load_font(None, 12)
            x = 50 + 100 * index
            game.renderer.draw_text(caption, x, 92, "#9fb0d0", font=font, alignment="center")
        return game.screenshot()


def _open(width: int, height: int) -> Game:
    return Game(width, height, background="#1b2130", backend="pillow", root=CHECKOUT / "examples")


def _paint_card(card: Bitmap) -> None:
    """Paint something that differs from its mirror image."""
    renderer = Renderer(card)
    renderer.clear("#ffd166")
    renderer.draw_polygon([(0, 64), (0, 34), (64, 64)], "#ef476f")
    renderer.draw_text("R", 34, 28, "#1b2130", alignment="center", vertical_alignment="center")


def _shows(scene: Scene) -> Scene:
    DRAWABLES[scene.__name__.lstrip("_")] = scene
    return scene


@_shows
def _rectangle(game: Game, entity: GameEntity) -> None:
    entity.add_rectangle(
        "it", 90, 50, anchor=_MIDDLE, color="#ff6b6b", outline_color="white", outline_width=3
    )


@_shows
def _circle(game: Game, entity: GameEntity) -> None:
    entity.add_circle("filled", 28, offset=(-34, 0), color="#ffd166")
    entity.add_circle(
        "ring", 28, offset=(34, 0), filled=False, outline_color="#ffd166", outline_width=4
    )


@_shows
def _sphere(game: Game, entity: GameEntity) -> None:
    game.camera = Camera3d((80, 45, 100))
    for index, color in enumerate(["#c77dff", "#9d4edd", "#7b2cbf"]):
        entity.add_sphere(color, 28, offset=(100 * index - 45, 0, -90 * index), color=color)


@_shows
def _polygon(game: Game, entity: GameEntity) -> None:
    points = [Vec3.from_angle(math.pi * (i / 5 + 0.5), 16 if i % 2 else 38) for i in range(10)]
    entity.add_polygon("it", points, offset=(0, -3), color="#06d6a0")


@_shows
def _line(game: Game, entity: GameEntity) -> None:
    for x, width in [(-40, 1), (0, 3), (40, 8)]:
        entity.add_line(str(x), (x - 20, -28), (x + 20, 28), color="#8ecae6", outline_width=width)


@_shows
def _text(game: Game, entity: GameEntity) -> None:
    entity.add_text("it", "Game\nover", offset=(0, 34), alignment="center")


@_shows
def _image(game: Game, entity: GameEntity) -> None:
    tree = game.load_bitmap("kart/art/maple.png")
    entity.add_image("it", tree, anchor=_MIDDLE, scale=76 / tree.height, smooth=True)


@_shows
def _sprite(game: Game, entity: GameEntity) -> None:
    cast = game.load_atlas("platformer/art/cast.json")
    for x, name in [(-48, "idle"), (0, "run"), (48, "jump")]:
        entity.add_sprite(name, cast, animation=name, offset=(x, 0), anchor=_MIDDLE, scale=2)


@_shows
def _animated_image(game: Game, entity: GameEntity) -> None:
    frames = game.load_atlas("asteroids/art/sprites.json").series("blast_")
    for x, seconds in [(-52, 3), (-6, 1.4), (48, 0.8)]:
        entity.add_animated_image(str(x), frames, seconds, offset=(x, 0), scale=0.8)


@_shows
def _particles(game: Game, entity: GameEntity) -> None:
    entity.add_particles(
        "it",
        "rectangle",
        offset=(0, -38),
        spawn_rate=200,
        velocity=(0, 220),
        velocity_spread_angle_degrees=30,
        acceleration=(0, -320),
        start_color="yellow",
        end_color="red",
        end_size=1,
        lifetime=0.6,
    ).start()


@_shows
def _tile_map(game: Game, entity: GameEntity) -> None:
    level = game.load_map("platformer/level.tmx")
    entity.position = (0, level.rows * level.tile_height)
    entity.add_tile_map("it", level)
    game.camera.zoom = 0.5
    game.camera.position = (480, 90)


@_shows
def _parallax_layer(game: Game, entity: GameEntity) -> None:
    game.background = "skyblue"
    game.camera = Camera3d(orientation=(0, 0.55, -1))
    for name in ["mountains", "hills"]:
        entity.add_parallax_layer(name, game.load_bitmap(f"kart/art/{name}.png"), scale=0.6)


@_shows
def _plane(game: Game, entity: GameEntity) -> None:
    game.camera = Camera3d((80, 135, 200), orientation=(0, -0.4, -1))
    grass = game.load_bitmap("kart/art/grass.png")
    entity.add_plane("grass", grass, tiled=True, fog_color="#1b2130", fog_end=700)
    entity.add_plane("road", game.load_bitmap("kart/art/road.png"), smooth=True).set_size(340, 340)


@_shows
def _model(game: Game, entity: GameEntity) -> None:
    game.camera = Camera3d((80, 45, 200), 45)
    entity.add_model("it", _CUBE, scale=24, rotation=(0.5, 0.6, 0), color="#4cc9f0")

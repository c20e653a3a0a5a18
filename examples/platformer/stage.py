"""What the title and the level share: the map, the atlas and the sounds."""

from functools import cache

from bge_core import Atlas, Camera2d, Game, GameEntity, Room, Sprite, TileMap, Vec3

FEET = (0.5, 1)
EFFECTS = ["jump", "coin", "stomp", "bounce", "hurt", "checkpoint", "win", "lose"]

# Collision flags. The hero detects the terrain, and things detect the hero.
HERO, TERRAIN = 1, 2


class Stage(Room):
    """A room that shows the map, with its bottom left at the origin."""

    def on_create(self) -> None:
        self.map: TileMap = self.game.load_map("level.tmx")
        # The backdrops' offsets make the map's picture taller than its cells.
        height = self.map.rows * self.map.tile_height
        self.position = Vec3(0, height)
        self.add_tile_map("map", self.map)
        self.start = self.map.find_objects(class_name="start")[0].position
        self.camera = Camera2d()
        self.camera.bounds = (0, 0, self.map.pixel_width, height)
        self.camera.snap_to_pixels = True
        self.game.camera = self.camera


@cache
def load_cast(game: Game) -> Atlas:
    """Every sprite shares this one, since `load_atlas` reads its file each time."""
    return game.load_atlas("art/cast.json")


def dress(entity: GameEntity, animation: str) -> Sprite:
    """Give an entity a sprite that stands on its position."""
    return entity.add_sprite("body", load_cast(entity.game), animation=animation, anchor=FEET)


def load_effects(game: Game) -> None:
    """Load them all now, so that none holds up play."""
    for name in EFFECTS:
        game.load_sound(f"sounds/{name}.wav")


def play_effect(game: Game, name: str) -> None:
    game.load_sound(f"sounds/{name}.wav").play()

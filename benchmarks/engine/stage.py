"""The game that every engine case starts from."""

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, sprite_image
from bge_core import Bitmap, Game


def new_game() -> Game:
    return Game(WIDTH, HEIGHT, backend="pillow", background=BACKGROUND)


def sprite_bitmap(game: Game, size: int) -> Bitmap:
    return game.create_bitmap(size, size, sprite_image(size).tobytes())

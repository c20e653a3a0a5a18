"""A camera that circles over the middle of a square tile map."""

import base64
import json
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks import answers
from benchmarks.engine.stage import new_game
from benchmarks.engine.still import pan
from benchmarks.scenes import HEIGHT, WIDTH
from benchmarks.trial import Trial
from bge_core import GameEntity

TILE, KINDS = 32, 16
SHEET = np.random.default_rng(5).integers(0, 256, (TILE, KINDS * TILE, 3), np.uint8)


def panned(side: int) -> Trial:
    """`side` cells each way, an even number. The view is the same whatever it is."""
    game = new_game()
    with tempfile.TemporaryDirectory() as folder:
        level = game.load_map(_save_map(Path(folder), side))
    reach = side // 2 * TILE
    game.add_entity(GameEntity(position=(-reach, reach))).add_tile_map("map", level)

    def frame() -> None:
        x, y = pan(game.tick + 1)
        game.camera.position = (round(x), -round(y))
        game.step()

    def check() -> None:
        centre_x, centre_y = map(round, pan(game.tick))
        y, x = np.ogrid[:HEIGHT, :WIDTH]
        x, y = x + centre_x - WIDTH // 2, y + centre_y - HEIGHT // 2
        expected = SHEET[y % TILE, _kind(x // TILE, y // TILE) * TILE + x % TILE]
        if wrong := (np.asarray(game.screenshot())[..., :3] != expected).any(axis=2).sum():
            raise answers.WrongAnswerError(f"{wrong} pixels are not those of their tiles.")

    return Trial(frame, game.screenshot, check)


def _kind(column: np.ndarray, row: np.ndarray) -> np.ndarray:
    """Which tile a cell has, counting cells from the middle of the map."""
    return (7 * column + 3 * row + column * row) % KINDS


def _save_map(folder: Path, side: int) -> Path:
    Image.fromarray(SHEET).save(folder / "tiles.png")
    row, column = np.mgrid[:side, :side] - side // 2
    cells = base64.b64encode((_kind(column, row) + 1).astype("<u4").tobytes()).decode()
    size, tile_size = {"width": side, "height": side}, {"tilewidth": TILE, "tileheight": TILE}
    tileset = {"firstgid": 1, "name": "tiles", "columns": KINDS, "tilecount": KINDS, **tile_size}
    tileset |= {"image": "tiles.png", "imagewidth": KINDS * TILE, "imageheight": TILE}
    layer = {"type": "tilelayer", "name": "ground", "encoding": "base64", "data": cells, **size}
    level = {"type": "map", "orientation": "orthogonal", "tilesets": [tileset], "layers": [layer]}
    file = folder / "level.tmj"
    file.write_text(json.dumps(level | size | tile_size), encoding="utf-8")
    return file

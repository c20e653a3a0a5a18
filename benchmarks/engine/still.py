"""Scene A1k in the middle of a large world of still sprites, none of them on screen."""

import math

import numpy as np

from benchmarks import answers
from benchmarks.engine.movers import Swarm
from benchmarks.engine.stage import new_game, sprite_bitmap
from benchmarks.scenes import HEIGHT, WIDTH
from benchmarks.trial import Trial
from bge_core import GameEntity

MOVER_COUNT, SIZE = 1000, 32
WORLD_REACH = 10_000
PAN_RADIUS = 64
CENTRE = np.array([WIDTH, HEIGHT]) / 2


def among_still_objects(still_count: int, is_panned: bool) -> Trial:
    game = new_game()
    bitmap = sprite_bitmap(game, SIZE)
    game.change_room(Swarm(MOVER_COUNT, bitmap))
    for position in _off_screen_positions(still_count).tolist():
        game.add_entity(GameEntity(position=position)).add_image("body", bitmap)

    def panned_frame() -> None:
        x, y = pan(game.tick + 1)
        game.camera.position = (WIDTH / 2 + x, HEIGHT / 2 - y)
        game.step()

    def check() -> None:
        if game.entity_count() != MOVER_COUNT + still_count:
            raise answers.WrongAnswerError(f"The game holds {game.entity_count()} entities.")
        corners = answers.positions(MOVER_COUNT, game.tick) - (pan(game.tick) if is_panned else 0)
        answers.check_sprites(game.screenshot(), corners, SIZE)

    return Trial(panned_frame if is_panned else game.step, game.screenshot, check)


def pan(frames: int) -> tuple[float, float]:
    """The camera circles, about three pixels a frame."""
    return PAN_RADIUS * math.cos(frames / 20), PAN_RADIUS * math.sin(frames / 20)


def _off_screen_positions(count: int) -> np.ndarray:
    """Scattered on every side, right up to the edge of what the camera ever sees."""
    offsets = np.random.default_rng(3).uniform(-WORLD_REACH, WORLD_REACH, (2 * count, 2))
    is_unseen = (abs(offsets) > CENTRE + PAN_RADIUS + SIZE).any(axis=1)
    return CENTRE + offsets[is_unseen][:count]

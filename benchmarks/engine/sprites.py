"""Scenes A, B and C."""

import math

from benchmarks import answers
from benchmarks.engine.movers import Mover, Swarm
from benchmarks.engine.stage import new_game, sprite_bitmap, trial_of
from benchmarks.scenes import movers
from benchmarks.trial import Trial
from bge_core import Game


class Spinner(Mover):
    def __init__(self, size: int, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(x + size / 2, y + size / 2, vx, vy)
        self.angle = x

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        self.angle += 2
        self.rotation = math.radians(self.angle)
        self.scale = 1.25 + 0.5 * math.sin(self.angle * 0.02)


def by_velocity(count: int, size: int) -> Trial:
    game = new_game()
    game.change_room(Swarm(count, sprite_bitmap(game, size)))
    return _sprite_trial(game, count, size)


def by_on_update(count: int, size: int) -> Trial:
    game = new_game()
    bitmap = sprite_bitmap(game, size)
    for row in movers(count).tolist():
        game.add_entity(Mover(*row)).add_image("body", bitmap)
    return _sprite_trial(game, count, size)


def spinning(count: int, size: int) -> Trial:
    game = new_game()
    bitmap = sprite_bitmap(game, size)
    for row in movers(count).tolist():
        game.add_entity(Spinner(size, *row)).add_image("body", bitmap, anchor=(0.5, 0.5))

    def check() -> None:
        answers.check_spinners(game.screenshot(), count, size, game.tick)

    return trial_of(game, check)


def _sprite_trial(game: Game, count: int, size: int) -> Trial:
    def check() -> None:
        answers.check_sprites(game.screenshot(), answers.positions(count, game.tick), size)

    return trial_of(game, check)

"""Each frame destroys the oldest sprites, and makes as many anew."""

from collections import deque

import numpy as np

from benchmarks import answers
from benchmarks.engine.movers import Mover
from benchmarks.engine.stage import new_game, sprite_bitmap, trial_of
from benchmarks.scenes import HEIGHT, WIDTH, movers
from benchmarks.trial import Trial
from bge_core import Room


def short_lives(count: int, size: int, frames_alive: int) -> Trial:
    game = new_game()
    bitmap = sprite_bitmap(game, size)
    starts = movers(count * frames_alive).reshape(frames_alive, count, 4)
    batches = starts.tolist()
    generations: deque[list[Mover]] = deque()

    class Nursery(Room):
        def on_late_update(self, dt: float) -> None:
            if len(generations) == frames_alive:
                for sprite in generations.popleft():
                    sprite.destroy()
            born = [game.add_entity(Mover(*row)) for row in batches[game.tick % frames_alive]]
            for sprite in born:
                sprite.add_image("body", bitmap)
            generations.append(born)

    game.change_room(Nursery())

    def check() -> None:
        corners = []
        for birth in range(max(0, game.tick - frames_alive), game.tick):
            start, age = starts[birth % frames_alive], game.tick - 1 - birth
            corners.append((start[:, :2] + start[:, 2:] * age) % (WIDTH, HEIGHT))
        answers.check_sprites(game.screenshot(), np.concatenate(corners), size)
        if game.entity_count() != count * len(corners):
            raise answers.WrongAnswerError(f"{game.entity_count()} entities are alive.")

    return trial_of(game, check)

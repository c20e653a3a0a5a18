"""Scene C, as one emitter."""

import numpy as np

from benchmarks import answers
from benchmarks.engine.stage import new_game, sprite_bitmap
from benchmarks.scenes import HEIGHT, WIDTH, movers
from benchmarks.trial import Trial
from bge_core import DrawableParticles, GameEntity
from bge_core.arrays import FloatArray
from bge_core.drawables.particle_pool import PARTICLE_SIZE, POSITION, VELOCITY
from bge_core.platform import kernel


@kernel
def wrap(values: FloatArray, count: int, half: float) -> None:
    """The scene wraps top left corners, and a particle's position is its centre."""
    for at in range(POSITION, count * PARTICLE_SIZE, PARTICLE_SIZE):
        if not half <= values[at] < WIDTH + half:
            values[at] = (values[at] - half) % WIDTH + half
        if not -half <= values[at + 1] < HEIGHT - half:
            values[at + 1] = (values[at + 1] + half) % HEIGHT - half


class Wrapping(DrawableParticles):
    def on_tick(self, dt: float) -> None:
        super().on_tick(dt)
        wrap(self.pool.values, self.count, self.image.width / 2)


def emitter(count: int, size: int) -> Trial:
    game = new_game()
    image = sprite_bitmap(game, size)
    particles = Wrapping("image", image=image, lifetime=1e9, max_particles=count)
    game.add_entity(GameEntity()).add_drawable("particles", particles).burst(count)
    start = movers(count) * (1, -1, game.tick_rate, -game.tick_rate)
    table = np.frombuffer(particles.pool.values).reshape(-1, PARTICLE_SIZE)[:count]
    table[:, POSITION : POSITION + 2] = start[:, :2] + (size / 2, HEIGHT - size / 2)
    table[:, VELOCITY : VELOCITY + 2] = start[:, 2:]

    def check() -> None:
        answers.check_sprites(game.screenshot(), answers.positions(count, game.tick), size)

    return Trial(game.step, game.screenshot, check)

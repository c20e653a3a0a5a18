"""Rocks, in three sizes."""

import math

from assets import Assets
from bge_core import Vec3
from blast import Blast
from space import ROCKS, Drifter

LARGE = 2
RADII = [15, 29, 53]
SPEEDS = [150, 100, 55]
POINTS = [100, 50, 20]


class Rock(Drifter):
    def __init__(self, assets: Assets, position: Vec3, size: int, heading: float) -> None:
        speed = SPEEDS[size] * assets.dice.uniform(0.7, 1.3)
        velocity = Vec3(math.cos(heading), math.sin(heading)) * speed
        super().__init__(position=position, velocity=velocity)
        self.assets = assets
        self.size = size
        self.radius = RADII[size] * 1.2

    def on_create(self) -> None:
        self.add_image(
            "body", self.assets.sprites[f"rock_{self.size}_{self.assets.dice.randrange(2)}"]
        )
        self.add_circle_collider("body", RADII[self.size], member_flags=ROCKS)

    def shatter(self) -> None:
        game = self.game
        game.add_entity(Blast(self.assets, self.position, self.radius, "wheat"))
        self.assets.burst.play(0.5 + 0.25 * self.size)
        if self.size > 0:
            heading = math.atan2(self.velocity.y, self.velocity.x)
            for side in (-1, 1):
                turned = heading + side * self.assets.dice.uniform(0.4, 1.2)
                game.add_entity(Rock(self.assets, self.position, self.size - 1, turned))
        self.destroy()
        game.post_game_event("rock_shattered", POINTS[self.size])

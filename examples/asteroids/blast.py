"""An explosion: a fireball from the atlas, and sparks."""

from assets import Assets
from bge_core import GameEntity, Vec3


class Blast(GameEntity):
    def __init__(self, assets: Assets, position: Vec3, radius: float, spark_color: str) -> None:
        super().__init__(position=(position.x, position.y, 5))
        self.assets = assets
        self.radius = radius
        self.spark_color = spark_color

    def on_create(self) -> None:
        fire = self.add_animated_image(
            "fire", self.assets.blast, 0.35, mode="forward", scale=self.radius / 22
        )
        fire.on_complete = lambda: self.remove_drawable("fire")
        sparks = self.add_particles(
            "sparks",
            "rectangle",
            lifetime=0.45,
            lifetime_spread=0.15,
            velocity_spread_magnitude=200 + 3 * self.radius,
            start_color=self.spark_color,
            end_alpha=0,
        )
        sparks.burst(6 + int(self.radius) // 5)
        self.game.after(0.6, self.destroy, owner=self)

"""The ship, and what falls on it. Distances are pixels, and times are seconds."""

import random

from bge_core import Bitmap, GameEntity, Hit

SHIP_SPEED = 760
SHIP_GRIP = 14  # The higher, the sooner it reaches its speed.
MARGIN = 60


class Ship(GameEntity):
    def on_create(self) -> None:
        image = self.game.load_bitmap("art/ship.png")
        self.body = self.add_image("body", image, anchor=(0.5, 0.5), smooth=True)
        self.add_rectangle_collider("body", 80, 36, anchor=(0.5, 0.5))
        self.sparks = self.add_particles(
            "sparks",
            "rectangle",
            lifetime=0.5,
            velocity_spread_magnitude=420,
            start_size=8,
            end_size=0,
        )

    def on_update(self, dt: float) -> None:
        wanted = self.game.input.x * SHIP_SPEED
        self.velocity.x += (wanted - self.velocity.x) * SHIP_GRIP * dt
        self.body.rotation.z = -0.25 * self.velocity.x / SHIP_SPEED

    def on_late_update(self, dt: float) -> None:
        self.position.x = min(max(self.position.x, MARGIN), self.game.width - MARGIN)

    def on_collision(self, hit: Hit) -> None:
        if isinstance(hit.entity, Faller):
            hit.entity.on_caught()
            hit.entity.destroy()

    def sparkle(self, color: str, count: int) -> None:
        self.sparks.color = color
        self.sparks.burst(count)


class Faller(GameEntity):
    """Spins down the screen, and is gone once it has passed the bottom."""

    def __init__(self, image: Bitmap, x: float, y: float, speed: float) -> None:
        super().__init__(position=(x, y), velocity=(0, -speed))
        self.spin = random.uniform(-3, 3)
        self.add_image("body", image, anchor=(0.5, 0.5), smooth=True)
        # The ship detects it, and it detects nothing.
        self.add_circle_collider("body", image.width * 0.4, collidable_flags=0)

    def on_update(self, dt: float) -> None:
        self.rotation.z += self.spin * dt
        if self.position.y < -MARGIN:
            self.on_missed()
            self.destroy()

    def on_caught(self) -> None:
        """Called when the ship touches it."""

    def on_missed(self) -> None:
        """Called when it has fallen past the ship."""


class Star(Faller):
    def on_caught(self) -> None:
        self.game.post_game_event("star_caught")

    def on_missed(self) -> None:
        self.game.post_game_event("star_missed")


class Rock(Faller):
    def on_caught(self) -> None:
        self.game.post_game_event("crashed")

"""The sun and its planets, and their pull. The sun is at the origin."""

import math

from bge_core import GameEntity, Vec3

EDGE = 1024
"""Space is a square that reaches this far from the sun."""
CENTRED = (0.5, 0.5)
STEERING_STEP = 0.015


class Body(GameEntity):
    """Something to crash into. `mass` is its pull at a distance of one unit."""

    def __init__(self, radius: float, surface_gravity: float) -> None:
        super().__init__()
        self.radius = radius
        self.mass = surface_gravity * radius * radius
        self.add_circle_collider("surface", radius)


class Sun(Body):
    def __init__(self) -> None:
        super().__init__(70, 1200)

    def on_create(self) -> None:
        glow = self.game.load_bitmap("art/glow.png")
        scale = 4 * self.radius / glow.width
        self.add_image("disc", glow, scale=scale, anchor=CENTRED, smooth=True)


class Planet(Body):
    """Goes round on rails, with its lit side to the sun."""

    def __init__(self, radius: float, distance: float, angle: float, color: str) -> None:
        super().__init__(radius, 170)
        self.distance = distance
        self.angle = angle
        self.steered_at = angle
        self.color = color
        self.turn_rate = 700 / distance**1.5

    def on_create(self) -> None:
        ball = self.game.load_bitmap("art/planet.png")
        scale = 2 * self.radius / ball.width
        self.add_image("ball", ball, color=self.color, scale=scale, anchor=CENTRED, smooth=True)
        self._steer()

    def on_update(self, dt: float) -> None:
        self.angle += self.turn_rate * dt
        if self.angle - self.steered_at > STEERING_STEP:
            self._steer()

    def _steer(self) -> None:
        """In between, it coasts: that costs less than placing and turning it on every tick."""
        self.steered_at = self.angle
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        speed = self.turn_rate * self.distance
        self.position = (self.distance * cos, self.distance * sin)
        self.velocity = (-speed * sin, speed * cos)
        self.rotation = self.angle


def solar_system() -> list[Body]:
    return [
        Sun(),
        Planet(32, 250, 3.5, "#ffc9a0"),
        Planet(52, 570, 2.7, "#7fd4ff"),
        Planet(42, 570, 5.6, "#a6f0a0"),
        Planet(66, 860, 0.7, "#d9b0ff"),
    ]


def gravity(bodies: list[Body], point: Vec3) -> tuple[float, float]:
    """Return the acceleration at a point, by the inverse square law."""
    x, y = point.x, point.y
    pull_x = pull_y = 0.0
    for body in bodies:
        centre = body.position
        dx, dy = centre.x - x, centre.y - y
        distance = max(math.sqrt(dx * dx + dy * dy), body.radius)
        strength = body.mass / (distance * distance * distance)
        pull_x += dx * strength
        pull_y += dy * strength
    return pull_x, pull_y

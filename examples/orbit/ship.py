"""The ship. It is a controllable, and so knows nothing of keys, pads or remotes."""

import math

from bge_core import Color, Controls, GameEntity, Hit
from bodies import CENTRED, EDGE, Body, gravity
from prize import Prize

THRUST = 240
TURN_RATE = 12
HOME_ORBIT = 410
"""No planet crosses it."""
FENCE = EDGE - 24
FLAME = [(-9, 5), (-34, 0), (-9, -5)]


class Ship(GameEntity):
    def __init__(self, bodies: list[Body], color: Color, home_angle: float) -> None:
        super().__init__()
        self.bodies = bodies
        self.color = color
        self.home_angle = home_angle
        self.heading = 0.0
        self.thrust_x = 0.0
        self.thrust_y = 0.0

    def on_create(self) -> None:
        self.flame = self.add_polygon("flame", FLAME, color="#fff3b0", enabled=False)
        hull = self.game.load_bitmap("art/ship.png")
        self.add_image("hull", hull, color=self.color, anchor=CENTRED, smooth=True)
        self.add_circle_collider("hull", 12)

    def launch(self) -> None:
        """Start in a circular orbit."""
        x, y = math.cos(self.home_angle), math.sin(self.home_angle)
        speed = math.sqrt(self.bodies[0].mass / HOME_ORBIT)
        self.position = (HOME_ORBIT * x, HOME_ORBIT * y, 1)
        self.velocity = (-speed * y, speed * x)
        self.heading = self.home_angle + math.pi / 2
        self.rotation = self.heading
        self.enabled = True

    def on_control(self, controls: Controls) -> None:
        # A diagonal is no stronger than the one direction that a remote can hold.
        share = THRUST / max(1, math.hypot(controls.x, controls.y))
        self.thrust_x = controls.x * share
        self.thrust_y = controls.y * share

    def on_update(self, dt: float) -> None:
        pull_x, pull_y = gravity(self.bodies, self.position)
        self.acceleration = (pull_x + self.thrust_x, pull_y + self.thrust_y)
        is_burning = self.thrust_x != 0 or self.thrust_y != 0
        self.flame.enabled = is_burning
        if is_burning:
            turn = math.atan2(self.thrust_y, self.thrust_x) - self.heading
            self.heading += ((turn + math.pi) % math.tau - math.pi) * min(1, TURN_RATE * dt)
            self.rotation = self.heading
        self._bounce_off_the_edge()

    def on_collision(self, hit: Hit) -> None:
        if isinstance(hit.entity, Prize):
            self.game.post_game_event("collected", self)
        elif isinstance(hit.entity, Body):
            self.enabled = False
            self.game.post_game_event("crashed", self)

    def _bounce_off_the_edge(self) -> None:
        position, velocity = self.position, self.velocity
        if abs(position.x) > FENCE and position.x * velocity.x > 0:
            velocity.x *= -0.5
        if abs(position.y) > FENCE and position.y * velocity.y > 0:
            velocity.y *= -0.5

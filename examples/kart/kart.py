"""The karts. They accelerate by themselves, since a remote holds one button at a time."""

import math

import track
from bge_core import GameEntity, Vec3
from chassis import kart_mesh

GRASS_SPEED = 55
TURN_RATE = 1.7
"""Radians a second."""
FENCE = 640
"""Units from the middle of the circuit that a kart can stray."""


class Kart(GameEntity):
    def __init__(self, paint: str, helmet: str, index: int, lane: float, top_speed: float) -> None:
        super().__init__(position=track.beside(index, lane))
        self.paint = paint
        self.helmet = helmet
        self.index = index
        """The nearest point of the track, counted over all laps."""
        self.lane = lane
        self.top_speed = top_speed
        self.speed = 0.0
        ahead = track.direction(index)
        self.heading = math.atan2(-ahead.x, -ahead.z)

    def on_create(self) -> None:
        self.rotation = (0, self.heading, 0)
        self.add_model("body", kart_mesh(self.paint), is_shaded=False)
        self.add_sphere("helmet", 1.25, color=self.helmet, offset=(0, 5.3, 0.2))

    def forward(self) -> Vec3:
        return Vec3(-math.sin(self.heading), 0, -math.cos(self.heading))

    def is_on_road(self) -> bool:
        return self.position.distance_to(track.point(self.index)) < track.HALF_WIDTH + 9

    def steering(self) -> float:
        """From -1, hard left, to 1. A rival aims at its lane, a little way ahead."""
        ahead = self.forward()
        to_aim = (track.beside(self.index + 3, self.lane) - self.position).normalized()
        return max(-1.0, min(4 * (ahead.x * to_aim.z - ahead.z * to_aim.x), 1.0))

    def wanted_speed(self) -> float:
        return self.top_speed if self.is_on_road() else GRASS_SPEED

    def on_update(self, dt: float) -> None:
        self.index = track.follow(self.index, self.position)
        self.speed += (self.wanted_speed() - self.speed) * min(1.6 * dt, 1.0)
        self.heading -= self.steering() * TURN_RATE * dt
        self.rotation = (0, self.heading, 0)
        self.velocity = self.forward() * self.speed
        if self.position.length() > FENCE:
            self.position = self.position.normalized() * FENCE


class Player(Kart):
    def __init__(self) -> None:
        super().__init__("#ff3b30", "#ffd93b", -3, 0, 160)

    def on_create(self) -> None:
        super().on_create()
        self.dust = [
            self.add_particles(
                f"dust {side}",
                "rectangle",
                offset=(3.1 * side, 0.4, 4.4),
                seed=side + 1,
                lifetime=0.3,
                lifetime_spread=0.1,
                velocity_spread_angle_degrees=6,
                velocity_spread_magnitude=10,
                acceleration=(0, 30, 0),
                start_color="#f3e7c4",
                end_color="#d9c795",
                start_alpha=190,
                end_alpha=0,
                start_size=0.4,
                end_size=1.3,
            )
            for side in (-1, 1)
        ]
        for emitter in self.dust:
            emitter.start()

    def steering(self) -> float:
        return self.game.input.x

    def wanted_speed(self) -> float:
        return 0.0 if self.game.input.is_held("down") else super().wanted_speed()

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        is_sliding = self.steering() != 0 or not self.is_on_road()
        for emitter in self.dust:
            emitter.spawn_rate = self.speed * (0.3 if is_sliding else 0.08)
            emitter.velocity = self.velocity * 0.82

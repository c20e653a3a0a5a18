"""An interior whose static walls cut through each other, and a ball that rolls among them."""

import math

import art
from bge_core import Camera3d, GameEntity, Vec3
from exhibit import Exhibit

HEIGHT = 120
REACH = 300
# Each wall's two ends, as x and z.
WALLS = [
    (-REACH, -REACH, REACH, -REACH),
    (REACH, -REACH, REACH, REACH),
    (REACH, REACH, -REACH, REACH),
    (-REACH, REACH, -REACH, -REACH),
    (-90, -90, 90, 90),
    (-90, 90, 90, -90),
]
ELBOW_ROOM = 16


def distance_to_walls(point: Vec3) -> float:
    nearest = math.inf
    for x1, z1, x2, z2 in WALLS:
        along = Vec3(x2 - x1, 0, z2 - z1)
        away = Vec3(point.x - x1, 0, point.z - z1)
        share = min(max(away.dot(along) / along.length_squared(), 0.0), 1.0)
        nearest = min(nearest, (away - along * share).length())
    return nearest


class House(Exhibit):
    title = "A static interior"
    hint = "Arrows: walk"
    next_room = "Modes"

    def on_create(self) -> None:
        super().on_create()
        game = self.game
        self.camera = Camera3d((150, 55, 260), 80, orientation=(-0.4, 0, -1))
        game.camera = self.camera
        self.time = 0.0
        house = game.add_entity(GameEntity())
        for name, y, color in [("floor", 0, "#55606e"), ("ceiling", HEIGHT, "#2c3446")]:
            house.add_rectangle(
                name,
                2 * REACH,
                2 * REACH,
                anchor=(0.5, 0.5),
                offset=(0, y, 0),
                rotation=(math.pi / 2, 0, 0),
                color=color,
                draw_mode="oriented_draw_back_face",
                is_static=True,
            )
        bricks = art.bricks(game)
        poster = art.poster(game)
        for i, (x1, z1, x2, z2) in enumerate(WALLS):
            house.add_image(
                f"wall {i}",
                bricks if i < 4 else poster,
                anchor=(0, 1),
                offset=(x1, 0, z1),
                rotation=(0, math.atan2(z1 - z2, x2 - x1), 0),
                draw_mode="oriented_draw_back_face",
                is_shaded=True,
                is_static=True,
            ).set_size(math.hypot(x2 - x1, z2 - z1), HEIGHT)
        self.ball = game.add_entity(GameEntity())
        self.ball.add_sphere("ball", 18, color="#06d6a0", outline_color="#04795b")

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        self.time += dt
        self.ball.position = (170 * math.sin(self.time), 19, 170 * math.cos(self.time))
        self.camera.rotate((0, -1.8 * self.game.input.x * dt, 0))
        stride = self.camera.orientation.normalized() * (150 * self.game.input.y * min(dt, 0.1))
        if distance_to_walls(self.camera.position + stride) > ELBOW_ROOM:
            self.camera.position += stride

"""Three linked rings: no order of whole objects draws them right."""

import math

import art
from bge_core import Camera3d, GameEntity
from exhibit import Exhibit


class Knot(Exhibit):
    title = "Interleaving models"
    hint = "Left, right: orbit    Up: wire frame"
    next_room = "House"

    def on_create(self) -> None:
        super().on_create()
        self.camera = Camera3d(field_of_view_degrees=60)
        self.game.camera = self.camera
        self.angle = 0.5
        mesh = art.ring(70, 14, 16, 6)
        for i, color in enumerate(["#ff6b6b", "#ffd166", "#4cc9f0"]):
            link = GameEntity(position=(i * 96 - 96, 0, 0), rotation=(i % 2 * math.pi / 2, 0, 0))
            self.game.add_entity(link).add_model("ring", mesh, color=color)

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        if self.game.input.was_pressed("up"):
            self.camera.toggle_wire_frame()
        self.angle += (0.4 + 2 * self.game.input.x) * dt
        self.camera.position = (400 * math.sin(self.angle), 190, 400 * math.cos(self.angle))
        self.camera.set_target((0, 10, 0))

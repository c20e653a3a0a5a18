"""The race: its camera, its laps and the figures over the view."""

import math

import track
from bge_core import Camera3d, Renderer, Room, Vec3
from kart import Kart, Player
from scenery import Landscape, plant_trees

PANEL = (16, 24, 48, 170)
PLACES = ["1st", "2nd", "3rd"]


class Race(Room):
    def on_create(self) -> None:
        game = self.game
        game.add_entity(Landscape())
        plant_trees(game)
        self.player = game.add_entity(Player())
        self.rivals = [
            game.add_entity(Kart("#2f7bff", "white", -1, -17, 138)),
            game.add_entity(Kart("#ffc629", "#7a3df0", 1, 17, 148)),
        ]
        self.lap = 1
        self.lap_time = 0.0
        self.best_time: float | None = None
        self.font = game.load_font(None, 24)
        self.camera = Camera3d(field_of_view_degrees=75)
        self.camera.far = 20000
        self.camera_heading = self.player.heading
        game.camera = self.camera
        self._chase()

    def on_update(self, dt: float) -> None:
        self.lap_time += dt
        if self.player.index >= self.lap * track.POINT_COUNT:
            if self.best_time is None or self.lap_time < self.best_time:
                self.best_time = self.lap_time
            self.lap += 1
            self.lap_time = 0.0

    def on_late_update(self, dt: float) -> None:
        # It swings round late, which shows the kart's side in a bend.
        self.camera_heading += (self.player.heading - self.camera_heading) * min(5 * dt, 1.0)
        self._chase()

    def on_draw_end(self, renderer: Renderer) -> None:
        place = sum(1 for rival in self.rivals if rival.index > self.player.index)
        self._label(renderer, f"LAP {self.lap}   {PLACES[place]}", 16, 16)
        self._label(renderer, f"TIME {self.lap_time:.1f}", renderer.width - 176, 16)
        if self.best_time is not None:
            self._label(renderer, f"BEST {self.best_time:.1f}", renderer.width - 176, 60)

    def _chase(self) -> None:
        ahead = Vec3(-math.sin(self.camera_heading), 0, -math.cos(self.camera_heading))
        self.camera.position = self.player.position - ahead * 36 + Vec3(0, 16, 0)
        self.camera.orientation = ahead + Vec3(0, -0.11, 0)

    def _label(self, renderer: Renderer, text: str, x: int, y: int) -> None:
        renderer.draw_rectangle(x, y, 160, 38, PANEL)
        renderer.draw_text(
            text, x + 80, y + 19, font=self.font, alignment="center", vertical_alignment="center"
        )

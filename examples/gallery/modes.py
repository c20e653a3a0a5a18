"""One of each drawable, turning, in one draw mode at a time."""

import math

import art
from bge_core import Camera3d, GameEntity, Renderer, get_draw_mode_name
from exhibit import Exhibit

MODES = [
    "match_camera",
    "direct_to_camera",
    "direct_scaled",
    "oriented",
    "oriented_draw_back_face",
    "wire_frame",
    "wire_frame_draw_back_face",
    "solid",
    "solid_draw_back_face",
]
KINDS = ["rectangle", "circle", "polygon", "line", "image", "text", "sphere", "model"]
MIDDLE = (0.5, 0.5)


class Modes(Exhibit):
    hint = "Left, right: draw mode"
    next_room = "Knot"

    def on_create(self) -> None:
        super().on_create()
        game = self.game
        game.camera = Camera3d((0, 0, 560), 70)
        self.stands = [game.add_entity(GameEntity()) for _ in KINDS]
        stands = self.stands
        self.shown = [
            stands[0].add_rectangle(
                "it", 110, 80, anchor=MIDDLE, color="#ff6b6b", outline_color="white"
            ),
            stands[1].add_circle("it", 48, color="#ffd166", is_shaded=True),
            stands[2].add_polygon("it", art.star(58, 24), color="#06d6a0", outline_color="white"),
            stands[3].add_line("it", (-50, -40), (50, 40), color="#8ecae6", outline_width=4),
            stands[4].add_image("it", art.poster(game), anchor=MIDDLE),
            stands[5].add_text("it", "BGE", size=56, anchor=MIDDLE),
            stands[6].add_sphere("it", 44, color="#c77dff"),
            stands[7].add_model("it", art.ring(38, 15, 12, 5), color="#4cc9f0"),
        ]
        self._choose(0)

    def on_update(self, dt: float) -> None:
        super().on_update(dt)
        if self.game.input.was_pressed("right"):
            self._choose(self.index + 1)
        if self.game.input.was_pressed("left"):
            self._choose(self.index - 1)
        self.time += 1.5 * dt
        for i, stand in enumerate(self.stands):
            stand.position = (i % 4 * 180 - 270, 80 - i // 4 * 180, 50 * math.sin(self.time))
            stand.rotation = (0, self.time, 0.25 * math.sin(2 * self.time))

    def on_draw_end(self, renderer: Renderer) -> None:
        super().on_draw_end(renderer)
        for i, kind in enumerate(KINDS):
            x = 133 + i % 4 * 196
            renderer.draw_text(kind, x, 232 + i // 4 * 204, font=self.small, alignment="center")

    def _choose(self, index: int) -> None:
        self.index = index % len(MODES)
        self.time = 0.0
        for drawable in self.shown:
            drawable.draw_mode = MODES[self.index]
        self.title = get_draw_mode_name(self.shown[0].draw_mode)

"""Scenes D, E and F."""

import math

from benchmarks import answers
from benchmarks.engine.stage import new_game
from benchmarks.scenes import HEIGHT, WIDTH
from benchmarks.scenes_3d import FOCAL, Surfaces, Torus
from benchmarks.trial import Trial
from bge_core import Camera3d, Game, GameEntity, Mesh, Renderer

FIELD_OF_VIEW_DEGREES = math.degrees(2 * math.atan(WIDTH / 2 / FOCAL))


class Ring(GameEntity):
    def on_create(self) -> None:
        self.torus = Torus()
        mesh = Mesh(self.torus.points.tolist(), self.torus.faces.tolist())
        self.model = self.add_model("body", mesh, color=(240, 160, 80))

    def on_update(self, dt: float) -> None:
        tilt, spin = self.torus.turn()
        # Half a turn about x takes the scene's axes to the engine's.
        self.rotation = (math.pi + tilt, 0, 0)
        self.model.rotation = spin


class Quads(GameEntity):
    """Each quad has a vanishing point of its own, so they are pinned, not seen by a camera."""

    def on_create(self) -> None:
        self.scene = Surfaces("quads")
        self.bitmap = self.game.create_bitmap(*self.scene.image.size, self.scene.image.tobytes())

    def on_draw_end(self, renderer: Renderer) -> None:
        for corners in self.scene.step()[..., :2].tolist():
            renderer.draw_pinned_corners(self.bitmap, corners)


class Ground(GameEntity):
    def on_create(self) -> None:
        image = Surfaces("plane").image
        bitmap = self.game.create_bitmap(*image.size, image.tobytes())
        # The scene's texture is mirrored, seen from above.
        self.add_plane("ground", bitmap, tiled=True, flip_x=True)
        self.game.camera = Camera3d((0, image.width * 300 / FOCAL, 0), FIELD_OF_VIEW_DEGREES)
        # Its camera is level, with the horizon 100 pixels above the canvas.
        reach = HEIGHT + 100
        self.game.renderer.ports[0].viewport = (0, -100 - reach, WIDTH, 2 * reach)
        self.angle = 0.0

    def on_update(self, dt: float) -> None:
        self.angle += 0.02
        self.game.camera.orientation = (math.sin(self.angle), 0, math.cos(self.angle))


def torus() -> Trial:
    game = new_game()
    game.camera = Camera3d((0, 0, 3.2), FIELD_OF_VIEW_DEGREES)
    game.add_entity(Ring())
    return Trial(
        game.step, game.screenshot, lambda: answers.check_torus(game.screenshot(), game.tick)
    )


def quads() -> Trial:
    game = new_game()
    game.add_entity(Quads())
    return _surface_trial(game, "quads")


def plane() -> Trial:
    game = new_game()
    game.add_entity(Ground())
    return _surface_trial(game, "plane")


def _surface_trial(game: Game, kind: str) -> Trial:
    def check() -> None:
        answers.check_surfaces(game.screenshot(), kind, game.tick)

    return Trial(game.step, game.screenshot, check)

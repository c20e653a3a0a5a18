"""Scenes D, E and F."""

import math

import numpy as np

from benchmarks import answers
from benchmarks.engine.stage import new_game
from benchmarks.scenes import HEIGHT, WIDTH
from benchmarks.scenes_3d import FIELD_OF_VIEW_DEGREES, FOCAL, QUAD_COUNT, Surfaces, Torus
from benchmarks.trial import Trial
from bge_core import Camera3d, Game, GameEntity, Mesh, Renderer


class Ring(GameEntity):
    def __init__(self, torus: Torus) -> None:
        super().__init__()
        self.torus = torus

    def on_create(self) -> None:
        mesh = Mesh(self.torus.points.tolist(), self.torus.faces.tolist())
        self.model = self.add_model("body", mesh, color=(240, 160, 80))

    def on_update(self, dt: float) -> None:
        tilt, spin = self.torus.turn()
        # Half a turn about x takes the scene's axes to the engine's.
        self.rotation = (math.pi + tilt, 0, 0)
        self.model.rotation = spin


class Quads(GameEntity):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.scene = Surfaces("quads", count)

    def on_create(self) -> None:
        self.bitmap = self.game.create_bitmap(*self.scene.image.size, self.scene.image.tobytes())


class PinnedQuads(Quads):
    """Draws the scene's corners as they are, as the peers do."""

    def on_draw_end(self, renderer: Renderer) -> None:
        for corners in self.scene.step()[..., :2].tolist():
            renderer.draw_pinned_corners(self.bitmap, corners)


class QuadsIn3d(Quads):
    """Poses an entity for each quad, so that a camera sees it at the scene's corners.

    Each has a vanishing point of its own, which in one camera's space is a shear: a turn, a
    stretch and another turn.
    """

    def on_create(self) -> None:
        super().on_create()
        self.game.camera = Camera3d((0, 0, 0), FIELD_OF_VIEW_DEGREES)
        count = len(self.scene.centres)
        self.game.camera.far = np.inf
        # Later quads are nearer, each by more than the camera takes for a tie.
        self.distances = 100 * 1.006 ** np.arange(count, 0, -1)[:, None, None]
        self.quads = [self.game.add_entity(GameEntity()) for _ in range(count)]
        self.images = [quad.add_image("face", self.bitmap, is_shaded=False) for quad in self.quads]

    def on_update(self, dt: float) -> None:
        x, y, w = np.moveaxis(self.scene.step()[..., :3], -1, 0)
        rays = np.stack([(x - WIDTH / 2) * w / FOCAL, (HEIGHT / 2 - y) * w / FOCAL, -w], -1)
        corners = rays * self.distances
        right, up = corners[:, 1] - corners[:, 0], corners[:, 0] - corners[:, 3]
        right, up = right / self.bitmap.width, up / self.bitmap.height
        # Turned by this much, the two edges are at right angles.
        twist = np.arctan2(-2 * (right * up).sum(1), (right * right - up * up).sum(1)) / 2
        cos, sin = np.cos(twist)[:, None], np.sin(twist)[:, None]
        axes = np.stack([right * cos - up * sin, right * sin + up * cos])
        scales = np.linalg.norm(axes, axis=2)
        a, b = axes / scales[..., None]
        normal_z = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
        turns = np.c_[
            np.arctan2(b[:, 2], normal_z), -np.arcsin(a[:, 2]), np.arctan2(a[:, 1], a[:, 0])
        ]
        poses = (each.tolist() for each in (corners[:, 0], turns, scales.T, twist))
        for quad, image, *pose in zip(self.quads, self.images, *poses, strict=True):
            quad.position, quad.rotation, quad.scale, image.rotation = pose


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


def torus(rings: int = 50, sides: int = 50) -> Trial:
    game = new_game()
    game.camera = Camera3d((0, 0, 3.2), FIELD_OF_VIEW_DEGREES)
    game.add_entity(Ring(Torus(rings, sides)))

    def check() -> None:
        answers.check_torus(game.screenshot(), Torus(rings, sides), game.tick)

    return Trial(game.step, game.screenshot, check)


def quads(count: int = QUAD_COUNT) -> Trial:
    game = new_game()
    game.add_entity(PinnedQuads(count))
    return _surface_trial(game, Surfaces("quads", count))


def quads_in_3d(count: int = QUAD_COUNT) -> Trial:
    game = new_game()
    game.add_entity(QuadsIn3d(count))
    return _surface_trial(game, Surfaces("quads", count))


def plane() -> Trial:
    game = new_game()
    game.add_entity(Ground())
    return _surface_trial(game, Surfaces("plane"))


def _surface_trial(game: Game, scene: Surfaces) -> Trial:
    def check() -> None:
        answers.check_surfaces(game.screenshot(), scene, game.tick)

    return Trial(game.step, game.screenshot, check)

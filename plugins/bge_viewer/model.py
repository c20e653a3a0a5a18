"""Shows a model."""

from __future__ import annotations

import math

from bge_core import BadValueError, Camera3d, Mesh, Vec3
from bge_core.inspection import draw_mode_names
from bge_viewer.viewer import Viewer, counted

_RADIUS = 100.0
"""Every model is resized to fill a sphere of this many units, whatever its own."""
_FIELD_OF_VIEW_DEGREES = 60
_FIRST_YAW = math.radians(30)
_FIRST_PITCH = math.radians(25)
_MOST_PITCH = math.radians(89)
_RADIANS_A_SECOND = 2.0
_RADIANS_A_PIXEL = 0.008
_SPIN_SECONDS = 4
_MOST_STATIC_FACES = 2000
# These show a model as another mode does, or flatten it.
_POINTLESS_MODES = ("match_camera", "direct_to_camera", "direct_scaled")


class ModelViewer(Viewer):
    """Orbits a model, in each of the installed draw modes."""

    keys = (
        ("Arrows or drag", "orbit"),
        ("Right drag", "pan"),
        ("Enter", "draw mode"),
        ("O", "up axis"),
        ("P", "spin"),
    )

    def load(self) -> None:
        mesh = self.game.load_model(self.file)
        extent = " x ".join(f"{side:.4g}" for side in _fit_to_sphere(mesh))
        textures = len({id(each) for each in mesh.textures if each is not None})
        self.facts = (
            f"Model of {counted(len(mesh.faces), 'triangle')} and "
            f"{counted(len(mesh.vertices), 'vertex', 'vertices')}, {extent} units, "
            f"{counted(textures, 'texture')}"
        )
        self.game.camera = Camera3d(field_of_view_degrees=_FIELD_OF_VIEW_DEGREES)
        self._modes = [name for name in draw_mode_names() if name not in _POINTLESS_MODES]
        self._is_z_up = False
        self._is_spinning = False
        self.reset()
        # A flat model that is turned away would otherwise open as an empty window.
        is_seen = _has_face_toward(mesh, self.game.camera.position)
        self._mode = "oriented" if is_seen else "oriented_draw_back_face"
        self._model = self.add_model("model", mesh, draw_mode=self._mode)
        if len(mesh.faces) <= _MOST_STATIC_FACES:
            self._try_exact_order()

    def reset(self) -> None:
        self._yaw, self._pitch = _FIRST_YAW, _FIRST_PITCH
        self._magnification = 1.0
        self._target = Vec3()
        self._place_camera()

    def zoom(self, factor: float, about: Vec3 | None) -> None:
        self._magnification = min(max(self._magnification * factor, 0.1), 100)
        self._place_camera()

    def drag(self, pixels: Vec3) -> None:
        if self.game.input.pointer.is_held("right"):
            camera = self.game.camera
            units_a_pixel = self._distance() / camera.focal_length(self.stage[2])
            self._target += (camera.up * pixels.y - camera.right * pixels.x) * units_a_pixel
            self._place_camera()
        else:
            self._orbit(-pixels.x * _RADIANS_A_PIXEL, pixels.y * _RADIANS_A_PIXEL)

    def steer(self, x: float, y: float) -> None:
        self._orbit(x * _RADIANS_A_SECOND, y * _RADIANS_A_SECOND)

    def press(self, button: str) -> None:
        if button == "ok":
            self._mode = self._modes[(self._modes.index(self._mode) + 1) % len(self._modes)]
            self._model.draw_mode = self._mode
        elif button == "options":
            self._is_z_up = not self._is_z_up
            self._model.rotation = Vec3(-math.pi / 2 if self._is_z_up else 0)
        elif button == "play":
            self._is_spinning = not self._is_spinning

    def on_late_update(self, dt: float) -> None:
        if self._is_spinning:
            self._orbit(math.tau * dt / _SPIN_SECONDS, 0)

    def status(self) -> str:
        up = "z" if self._is_z_up else "y"
        return f"Zoom {self._magnification:.0%}, draw mode {self._mode}, +{up} up"

    def _try_exact_order(self) -> None:
        """Only drawing static faces shows whether they are too tangled to put into a tree."""
        self._model.is_static = True
        try:
            self.game.renderer.draw_scene()
        except BadValueError:
            self._model.is_static = False

    def _orbit(self, yaw: float, pitch: float) -> None:
        self._yaw += yaw
        self._pitch = min(max(self._pitch + pitch, -_MOST_PITCH), _MOST_PITCH)
        self._place_camera()

    def _distance(self) -> float:
        """At 100%, the sphere nearly spans the stage's height."""
        _, _, width, height = self.stage
        half_angle = math.atan(height / 2 / self.game.camera.focal_length(width))
        return 1.05 * _RADIUS / math.sin(half_angle) / self._magnification

    def _place_camera(self) -> None:
        level = math.cos(self._pitch)
        away = Vec3(level * math.sin(self._yaw), math.sin(self._pitch), level * math.cos(self._yaw))
        self.game.camera.position = self._target + away * self._distance()
        self.game.camera.set_target(self._target)


def _fit_to_sphere(mesh: Mesh) -> list[float]:
    """Centre and resize the vertices, and return how far the faces reached along each axis."""
    used = {index: mesh.vertices[index] for face in mesh.faces for index in face}
    spans = [(min(axis), max(axis)) for axis in zip(*used.values(), strict=True)]
    x, y, z = centre = [low / 2 + high / 2 for low, high in spans]
    radius = max(math.dist(point, centre) for point in used.values()) or 1.0
    mesh.vertices = [(0.0, 0.0, 0.0)] * len(mesh.vertices)
    for index, (a, b, c) in used.items():
        a, b, c = (a - x) / radius, (b - y) / radius, (c - z) / radius
        mesh.vertices[index] = (a * _RADIUS, b * _RADIUS, c * _RADIUS)
    return [high - low for low, high in spans]


def _has_face_toward(mesh: Mesh, eye: Vec3) -> bool:
    for face in mesh.faces:
        a, b, c = (Vec3(*mesh.vertices[index]) for index in face)
        if (b - a).cross(c - a).dot(eye - a) > 0:
            return True
    return False

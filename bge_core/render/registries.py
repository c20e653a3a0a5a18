"""What the registration hooks fill: draw modes by name, and scene objects by drawable."""

from __future__ import annotations

from bge_core import checks
from bge_core.drawables.drawable import Drawable
from bge_core.errors import BadValueError, PluginError
from bge_core.render.draw_mode import DrawMode
from bge_core.render.scene_object import SceneObject


class DrawModeRegistry:
    """The draw modes, by name."""

    def __init__(self) -> None:
        self.entries: dict[str, DrawMode] = {}
        """The modes so far, by name."""

    def add(self, mode: DrawMode) -> None:
        """Make a mode available as `draw_mode=mode.name`."""
        if not isinstance(mode, DrawMode):
            raise PluginError(f"registry.add needs a DrawMode, not {mode!r}.")
        if mode.name in self.entries:
            raise PluginError(f"The draw mode {mode.name!r} is already registered.")
        self.entries[mode.name] = mode

    def get(self, name: str) -> DrawMode:
        """Return the mode with this name."""
        mode = self.entries.get(name) if isinstance(name, str) else None
        if mode is None:
            remedy = checks.suggestion(str(name), list(self.entries))
            raise BadValueError(f"There is no draw mode {name!r}. {remedy}")
        return mode


class SceneObjectRegistry:
    """Which SceneObject type draws each Drawable type."""

    def __init__(self) -> None:
        self.entries: dict[type[Drawable], type[SceneObject]] = {}
        """The scene-object type for each drawable type so far."""

    def add(self, drawable_type: type[Drawable], scene_object_type: type[SceneObject]) -> None:
        """Have a drawable type, and its subclasses, drawn by a scene-object type."""
        check_pair(drawable_type, scene_object_type)
        if drawable_type in self.entries:
            raise PluginError(f"{drawable_type.__name__} already has a scene object.")
        self.entries[drawable_type] = scene_object_type

    def _why_missing(self, drawable_type: type[Drawable]) -> str:
        """Return the message for a drawable type that nothing draws."""
        name = drawable_type.__name__
        return (
            f"No scene object draws {name}. {self._plugin_remedy(drawable_type)}, or first call "
            f"game.register_scene_object({name}, SceneObject{name})."
        )

    def _plugin_remedy(self, drawable_type: type[Drawable]) -> str:
        return "Install the plugin that does"


def check_pair(drawable_type: type[Drawable], scene_object_type: type[SceneObject]) -> None:
    """Raise unless these are a Drawable subclass and a SceneObject subclass."""
    if not (
        isinstance(drawable_type, type)
        and issubclass(drawable_type, Drawable)
        and isinstance(scene_object_type, type)
        and issubclass(scene_object_type, SceneObject)
    ):
        raise PluginError(
            "A scene object is registered as a Drawable subclass and then a SceneObject "
            f"subclass, not as {drawable_type!r} and {scene_object_type!r}."
        )

"""A gear and a draw mode. The engine calls these hooks once, as it starts."""

from bge_core import DrawModeRegistry, SceneObjectRegistry, hookimpl

from .gear import Gear, SceneObjectGear
from .wobble import WOBBLE

__all__ = ["WOBBLE", "Gear", "SceneObjectGear"]


@hookimpl
def bge_register_scene_objects(registry: SceneObjectRegistry) -> None:
    registry.add(Gear, SceneObjectGear)


@hookimpl
def bge_register_draw_modes(registry: DrawModeRegistry) -> None:
    registry.add(WOBBLE)

"""A star, a ribbon trail and the draw mode "ripple". All portable Python, so it runs on a Roku."""

from bge_core import DrawMode, DrawModeRegistry, SceneObjectRegistry, hookimpl
from bge_flair.ribbon import Ribbon, SceneObjectRibbon
from bge_flair.ripple import ripple
from bge_flair.star import SceneObjectStar, Star

__all__ = ["Ribbon", "Star"]


@hookimpl
def bge_register_scene_objects(registry: SceneObjectRegistry) -> None:
    registry.add(Star, SceneObjectStar)
    registry.add(Ribbon, SceneObjectRibbon)


@hookimpl
def bge_register_draw_modes(registry: DrawModeRegistry) -> None:
    registry.add(DrawMode("ripple", draws_back_faces=True, process=ripple))

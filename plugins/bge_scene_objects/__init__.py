"""The scene objects that draw the engine's own drawables."""

from __future__ import annotations

from bge_core import (
    DrawableCircle,
    DrawableImage,
    DrawableLine,
    DrawableModel,
    DrawableParallaxLayer,
    DrawableParticles,
    DrawablePlane,
    DrawablePolygon,
    DrawableRectangle,
    DrawableText,
    SceneObjectRegistry,
    hookimpl,
)
from bge_scene_objects.model import SceneObjectModel
from bge_scene_objects.parallax import SceneObjectParallaxLayer
from bge_scene_objects.particles import SceneObjectParticles
from bge_scene_objects.pictures import SceneObjectImage, SceneObjectText
from bge_scene_objects.plane import SceneObjectPlane
from bge_scene_objects.shapes import (
    SceneObjectCircle,
    SceneObjectLine,
    SceneObjectPolygon,
    SceneObjectRectangle,
)

__all__ = [
    "SceneObjectCircle",
    "SceneObjectImage",
    "SceneObjectLine",
    "SceneObjectModel",
    "SceneObjectParallaxLayer",
    "SceneObjectParticles",
    "SceneObjectPlane",
    "SceneObjectPolygon",
    "SceneObjectRectangle",
    "SceneObjectText",
]


@hookimpl
def bge_register_scene_objects(registry: SceneObjectRegistry) -> None:
    registry.add(DrawableRectangle, SceneObjectRectangle)
    registry.add(DrawableCircle, SceneObjectCircle)
    registry.add(DrawablePolygon, SceneObjectPolygon)
    registry.add(DrawableLine, SceneObjectLine)
    registry.add(DrawableImage, SceneObjectImage)
    registry.add(DrawableText, SceneObjectText)
    registry.add(DrawableModel, SceneObjectModel)
    registry.add(DrawableParallaxLayer, SceneObjectParallaxLayer)
    registry.add(DrawableParticles, SceneObjectParticles)
    registry.add(DrawablePlane, SceneObjectPlane)

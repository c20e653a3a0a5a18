"""Loads the maps of the Tiled editor, and draws maps."""

from __future__ import annotations

from bge_tiled.drawing import bge_register_scene_objects
from bge_tiled.loading import bge_register_loaders

__all__ = ["bge_register_loaders", "bge_register_scene_objects"]

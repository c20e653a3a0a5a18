"""A placeholder. Export replaces this module with direct calls to the plugins' hooks."""

from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry


def register_draw_modes(registry: DrawModeRegistry) -> None:
    """Call each `bge_register_draw_modes`."""


def register_scene_objects(registry: SceneObjectRegistry) -> None:
    """Call each `bge_register_scene_objects`."""

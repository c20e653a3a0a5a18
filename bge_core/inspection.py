"""What the installed plugins have registered, for plugins that package a game. Desktop only."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from bge_core.host.files.documents import split_document
from bge_core.host.files.models import mesh_of
from bge_core.host.registration.distributions import ENGINE_DISTRIBUTION, plugin_packages
from bge_core.host.registration.hooks import checked_hooks
from bge_core.host.registration.loaders import HEAD_LENGTH, LoaderRegistry
from bge_core.host.registration.plugins import installed_plugins

__all__ = [
    "HEAD_LENGTH",
    "DrawingPlugin",
    "Hook",
    "drawing_plugins",
    "installed_loaders",
    "mesh_of",
    "plugin_packages",
    "split_document",
]


@dataclass(frozen=True)
class Hook:
    """One implementation of a registration hook."""

    function: Callable[..., object]
    takes_registry: bool
    """False if it leaves its argument out."""


@dataclass(frozen=True)
class DrawingPlugin:
    """A plugin that registers draw modes or scene objects."""

    name: str
    distribution: str
    package: str
    """The top-level package that a game would import."""
    is_built_in: bool
    draw_mode_names: frozenset[str]
    draw_mode_hooks: tuple[Hook, ...]
    scene_object_hooks: tuple[Hook, ...]


def installed_loaders() -> LoaderRegistry:
    """Return the asset loaders of all the installed plugins."""
    return installed_plugins().loaders


def drawing_plugins() -> list[DrawingPlugin]:
    """Return the plugins that have drawing hooks, in the order in which they were loaded."""
    plugins = installed_plugins()
    found = []
    for origin, module in plugins.modules.items():
        relay = checked_hooks(module)
        modes, objects = (
            tuple(Hook(each.function, bool(each.argnames)) for each in caller.get_hookimpls())
            for caller in (relay.bge_register_draw_modes, relay.bge_register_scene_objects)
        )
        if modes or objects:
            names = frozenset(
                name
                for (kind, name), owner in plugins.origins.items()
                if kind == "draw_modes" and owner == origin
            )
            home = getattr(module, "__module__", None) or getattr(module, "__name__", "")
            is_built_in = origin.distribution == ENGINE_DISTRIBUTION
            package = str(home).partition(".")[0]
            found.append(
                DrawingPlugin(
                    origin.plugin, origin.distribution, package, is_built_in, names, modes, objects
                )
            )
    return found

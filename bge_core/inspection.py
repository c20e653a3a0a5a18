"""What the installed plugins have registered, for plugins that are tools. Desktop only."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bge_core.host.files.documents import split_document
from bge_core.host.files.models import mesh_of
from bge_core.host.registration import backends
from bge_core.host.registration.distributions import ENGINE_DISTRIBUTION, plugin_packages
from bge_core.host.registration.hooks import checked_hooks
from bge_core.host.registration.loaders import HEAD_LENGTH, Loader, LoaderRegistry
from bge_core.host.registration.plugins import installed_plugins

__all__ = [
    "DrawingPlugin",
    "Hook",
    "draw_mode_names",
    "drawing_plugins",
    "installed_loaders",
    "loader_for",
    "mesh_of",
    "plugin_packages",
    "split_document",
    "why_no_window",
]


@dataclass(frozen=True)
class Hook:
    """One implementation of a registration hook."""

    function: Callable[..., object]
    """The plugin's own function."""
    takes_registry: bool
    """False if it leaves its argument out."""


@dataclass(frozen=True)
class DrawingPlugin:
    """A plugin that registers draw modes or scene objects."""

    name: str
    """The name of its entry point."""
    distribution: str
    """The name of the distribution that installed it."""
    package: str
    """The top-level package that a game would import."""
    is_built_in: bool
    """Whether it comes with the engine."""
    draw_mode_names: frozenset[str]
    """The modes that it registers."""
    draw_mode_hooks: tuple[Hook, ...]
    """Its implementations of `bge_register_draw_modes`."""
    scene_object_hooks: tuple[Hook, ...]
    """Its implementations of `bge_register_scene_objects`."""


def installed_loaders() -> LoaderRegistry:
    """Return the asset loaders of all the installed plugins."""
    return installed_plugins().loaders


def loader_for(file: Path) -> Loader | None:
    """Return the loader, of whatever kind, that a file's name and contents call for, if any."""
    try:
        with file.open("rb") as stream:
            head = stream.read(HEAD_LENGTH)
    except OSError:
        head = b""  # If its name is an asset's, its loader will say what is wrong.
    loaders = installed_loaders()
    kinds = ("image", "font", "model", "atlas", "map", "sound")
    chosen = [loaders.choose(kind, file.name, head) for kind in kinds]
    found = [loader for loader in chosen if loader is not None and loader.claims is None]
    sure = [each for each in found if each.recognizes is not None and each.recognizes(head)]
    return loaders.claimant(file) or next(iter(sure + found), None)


def draw_mode_names() -> list[str]:
    """Return the names of the installed draw modes, in the order in which they were registered."""
    return list(installed_plugins().draw_modes.entries)


def why_no_window(backend: str | None = None) -> str | None:
    """Say why a game would have no window on the named backend, or on the usual one; else None."""
    chosen = backends.choose_backend(backend, needs_window=True)
    return None if backends.why_no_window(chosen) is None else backends.explain_no_window(chosen)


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

"""Finds the installed plugins, and gathers what they register."""

from __future__ import annotations

import threading
import warnings
from typing import TYPE_CHECKING, Any

from bge_core.drawables.drawable import Drawable
from bge_core.errors import PluginError, PluginWarning
from bge_core.host.messages import describe
from bge_core.host.registration.backends import BackendRegistry
from bge_core.host.registration.commands import BUILT_IN_COMMANDS, CommandRegistry
from bge_core.host.registration.distributions import (
    ENGINE_DISTRIBUTION,
    Origin,
    distribution_of,
    entry_points,
)
from bge_core.host.registration.hooks import checked_hooks
from bge_core.host.registration.loaders import LoaderRegistry
from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry

if TYPE_CHECKING:
    from importlib import metadata

__all__ = ["ENGINE_DISTRIBUTION", "Plugins", "forget_plugins", "installed_plugins"]

# Each registry's attribute on `Plugins`, which also ends its hook's name, and what it holds.
_KINDS = {
    "backends": "backend",
    "draw_modes": "draw mode",
    "scene_objects": "drawable",
    "loaders": "loader",
    "commands": "command",
}


class _InstalledSceneObjects(SceneObjectRegistry):
    """Knows which distribution a drawable comes from, and what became of its plugin."""

    def _plugin_remedy(self, drawable_type: type[Drawable]) -> str:
        # A game's own subclass needs the plugin of the class that it extends.
        for base in drawable_type.__mro__:
            if base is Drawable:
                break
            if issubclass(base, Drawable) and (distribution := distribution_of(base.__module__)):
                subject = "It" if base is drawable_type else f"Its base class {base.__name__}"
                return f"{subject} comes from {distribution}, {_fate_of(distribution)}"
        return super()._plugin_remedy(drawable_type)


def _fate_of(distribution: str) -> str:
    """Say why a distribution has not registered a drawable, and what to do."""
    plugins = installed_plugins()
    for origin, reason in plugins.failures.items():
        if origin.distribution == distribution:
            cause = reason.removesuffix(".")
            return f"whose plugin {origin.plugin} was left out. {cause}. Mend that"
    if any(origin.distribution == distribution for origin in plugins.modules):
        return "which registers none for it. Add one in its bge_register_scene_objects"
    return "which has no entry point in the group 'bge'. Give it one and reinstall it"


class Plugins:
    """Everything that plugins have registered, and where each entry came from."""

    def __init__(self) -> None:
        self.backends = BackendRegistry()
        self.draw_modes = DrawModeRegistry()
        self.scene_objects: SceneObjectRegistry = _InstalledSceneObjects()
        self.loaders = LoaderRegistry()
        self.commands = CommandRegistry()
        self.origins: dict[tuple[str, Any], Origin] = {
            ("commands", name): Origin("bge_core", ENGINE_DISTRIBUTION)
            for name in BUILT_IN_COMMANDS
        }
        """Keyed by a registry's attribute name and one of its keys."""
        self.modules: dict[Origin, object] = {}
        """The plugins that loaded."""
        self.failures: dict[Origin, str] = {}
        """The plugins that were left out, and why."""

    def load(self, origin: Origin, entry_point: metadata.EntryPoint) -> None:
        """Add all that one plugin registers, or nothing but a note in `failures`."""
        try:
            module = entry_point.load()
            staged = self._stage(module)
        except (Exception, SystemExit) as error:
            self.failures[origin] = describe(error)
            return
        self.modules[origin] = module
        for kind, entries in staged.items():
            getattr(self, kind).entries.update(entries)
            self.origins.update({(kind, key): origin for key in entries})

    def _stage(self, module: object) -> dict[str, dict[Any, Any]]:
        """Run a plugin's hooks on empty registries, so that a failure leaves nothing behind."""
        hooks = checked_hooks(module)
        staged = {}
        for kind, noun in _KINDS.items():
            registry = type(getattr(self, kind))()
            getattr(hooks, f"bge_register_{kind}")(registry=registry)
            for key in registry.entries:
                if owner := self.origins.get((kind, key)):
                    name = getattr(key, "__name__", key)
                    raise PluginError(
                        f"It registers the {noun} {name!r}, which {owner} already has. "
                        "Rename it, or uninstall one of the two."
                    )
            staged[kind] = registry.entries
        return staged


_lock = threading.RLock()
_installed: Plugins | None = None


def installed_plugins() -> Plugins:
    """Return what the installed plugins offer, loading them on the first call."""
    global _installed
    with _lock:
        if _installed is None:
            # Set first: a plugin that uses the engine as it loads sees those before it.
            _installed = plugins = Plugins()
            try:
                for origin, entry_point in entry_points(plugins.failures):
                    plugins.load(origin, entry_point)
            except BaseException:
                _installed = None
                raise
            for origin, reason in plugins.failures.items():
                message = f"The plugin {origin} was left out. {reason}"
                warnings.warn(message, PluginWarning, stacklevel=2)
        return _installed


def forget_plugins() -> None:
    """Make the next `installed_plugins` look again."""
    global _installed
    with _lock:
        _installed = None

"""Finds the installed plugins, and gathers what they register."""

from __future__ import annotations

import re
import threading
import warnings
from dataclasses import dataclass
from importlib import metadata
from typing import Any

from bge_core.errors import PluginError, PluginWarning
from bge_core.host.backends import BackendRegistry
from bge_core.host.commands import BUILT_IN_COMMANDS, CommandRegistry
from bge_core.host.hooks import checked_hooks
from bge_core.host.loaders import LoaderRegistry
from bge_core.host.messages import describe
from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry

ENGINE_DISTRIBUTION = "bge-engine"

# Each registry's attribute on `Plugins`, which also ends its hook's name, and what it holds.
_KINDS = {
    "backends": "backend",
    "draw_modes": "draw mode",
    "scene_objects": "drawable",
    "loaders": "loader",
    "commands": "command",
}


@dataclass(frozen=True)
class Origin:
    """The entry point that something came from."""

    plugin: str
    distribution: str

    def __str__(self) -> str:
        return f"{self.plugin} ({self.distribution})"


class Plugins:
    """Everything that plugins have registered, and where each entry came from."""

    def __init__(self) -> None:
        self.backends = BackendRegistry()
        self.draw_modes = DrawModeRegistry()
        self.scene_objects = SceneObjectRegistry()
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
                for origin, entry_point in _entry_points(plugins.failures):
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


def _entry_points(failures: dict[Origin, str]) -> list[tuple[Origin, metadata.EntryPoint]]:
    """Return the group's entry points in loading order, whatever order the disk lists them in."""
    found: dict[str, list[tuple[Origin, metadata.EntryPoint]]] = {}
    for distribution in metadata.distributions():
        try:
            if "bge" not in (distribution.read_text("entry_points.txt") or ""):
                continue
            entry_points = distribution.entry_points.select(group="bge")
        except (TypeError, ValueError) as error:
            # One damaged distribution would make `metadata.entry_points` fail for them all.
            origin = Origin("entry_points.txt", _name_of(distribution))
            failures[origin] = f"The file cannot be read ({describe(error)}). Reinstall it."
            continue
        if entry_points:
            name = _name_of(distribution)
            ordered = sorted(entry_points, key=lambda entry_point: entry_point.name)
            found.setdefault(name, [(Origin(each.name, name), each) for each in ordered])
    names = sorted(found, key=lambda name: (name != ENGINE_DISTRIBUTION, name))
    return [pair for name in names for pair in found[name]]


def _name_of(distribution: metadata.Distribution) -> str:
    names = distribution.metadata.get_all("Name") or ["unnamed"]
    return re.sub(r"[-_.]+", "-", names[0]).lower()

"""What a plugin needs of the engine to make a game into a program of its own. Desktop only."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

from bge_core.errors import BackendError
from bge_core.host import frozen
from bge_core.host.game_folder import game_files, game_options
from bge_core.host.registration import backends
from bge_core.host.registration.distributions import ENGINE_DISTRIBUTION, entry_points
from bge_core.host.registration.plugins import installed_plugins

__all__ = [
    "InstalledPlugin",
    "backend_to_ship",
    "game_files",
    "game_options",
    "plugins_for",
    "write_engine_files",
]


@dataclass(frozen=True)
class InstalledPlugin:
    """An entry point in the group `bge`."""

    name: str
    """The entry point's name."""
    target: str
    """What it names: "module" or "module:object"."""
    module: str
    """The module in `target`."""
    distribution: str
    """The name of the distribution that has it."""
    is_built_in: bool
    """Whether that is the engine's own."""
    is_needed: bool
    """False if it offers only commands, and backends other than the chosen one."""


def backend_to_ship(name: str | None) -> backends.Backend:
    """Return the named backend, or else the best installed. This machine need have no display."""
    if any(each.run and each.name == name for each in backends.ranked_backends()):
        raise BackendError(f"The backend {name!r} is not for desktops. See `bge export`.")
    if name:
        return backends.find_backend(name)
    drawing = [each for each in backends.ranked_backends() if each.run is None]
    for backend in sorted(drawing, key=lambda each: each.headless):
        if backends.why_unavailable(backend) is None:
            return backend
    raise BackendError("No backend can run here. Reinstall bge-engine.")


def plugins_for(backend: str) -> list[InstalledPlugin]:
    """Return the plugins that loaded, in order, and whether a game on this backend needs each."""
    plugins = installed_plugins()
    found = []
    for origin, entry_point in entry_points({}):
        if origin not in plugins.modules:
            continue
        offers = [key for key, owner in plugins.origins.items() if owner == origin]
        kinds = {kind for kind, _ in offers}
        is_spare = bool(kinds) and kinds <= {"backends", "commands"}
        found.append(
            InstalledPlugin(
                origin.plugin,
                entry_point.value,
                entry_point.module,
                origin.distribution,
                is_built_in=origin.distribution == ENGINE_DISTRIBUTION,
                is_needed=not is_spare or ("backends", backend) in offers,
            )
        )
    return found


def write_engine_files(
    home: Path, name: str, backend: str, kernel_modules: list[str], script: Path | None
) -> list[str]:
    """Write the program's description and machine code in `home`, to be shipped as they lie.

    Kernels come from the engine, its plugins, `kernel_modules`, and a run of `script` as far as
    its first frame. Returns the reasons, if any, why the program also needs numba.
    """
    from bge_core.host.kernels.exporting import export_kernels

    folder = home / frozen.FOLDER
    packages = [each.module.partition(".")[0] for each in plugins_for(backend) if each.is_needed]
    kernels = export_kernels(folder, packages, kernel_modules, script)
    description = {"name": name, "backend": backend, "source_hashes": kernels.source_hashes}
    (folder / frozen.DESCRIPTION).write_text(json.dumps(description, sort_keys=True))
    return kernels.reasons_for_numba

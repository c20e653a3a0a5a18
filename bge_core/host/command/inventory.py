"""The listing that `bge plugins` prints."""

from __future__ import annotations

from collections.abc import Iterator

from bge_core.errors import BackendError
from bge_core.host.registration import backends
from bge_core.host.registration.plugins import installed_plugins


def inventory() -> str:
    """Return all that plugins offer, where each thing comes from, and why any cannot run."""
    plugins = installed_plugins()

    def source(kind: str, key: object) -> str:
        return str(plugins.origins[kind, key])

    sections = {
        "Backends": [
            (backend.name, source("backends", backend.name), _status(backend))
            for backend in backends.ranked_backends()
        ],
        "Draw modes": [
            (name, source("draw_modes", name), "") for name in plugins.draw_modes.entries
        ],
        "Scene objects": [
            (drawable.__name__, source("scene_objects", drawable), drawn_by.__name__)
            for drawable, drawn_by in plugins.scene_objects.entries.items()
        ],
        "Loaders": [
            (name, source("loaders", name), " ".join(loader.extensions))
            for name, loader in plugins.loaders.entries.items()
        ],
        "Commands": [(name, source("commands", name), "") for name in plugins.commands.entries],
        "Left out": [
            (origin.plugin, origin.distribution, reason)
            for origin, reason in plugins.failures.items()
        ],
    }
    tables = ["\n".join([f"{title}:", *_table(rows)]) for title, rows in sections.items() if rows]
    return "\n\n".join([*tables, _default_backend()])


def _status(backend: backends.Backend) -> str:
    if reason := backends.why_unavailable(backend):
        return f"Cannot run here: {reason}"
    if not backend.headless and (reason := backends.why_no_window(backend)):
        return f"Off screen only: {reason}"
    return backend.description


def _default_backend() -> str:
    try:
        return f"The default backend here is {backends.choose_backend(None, True).name}."
    except BackendError as error:
        return str(error)


def _table(rows: list[tuple[str, str, str]]) -> Iterator[str]:
    name_width, source_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for name, source, remark in rows:
        yield f"  {name:{name_width}}  {source:{source_width}}  {remark}".rstrip()

"""Reads the metadata of installed distributions, without importing any of them."""

from __future__ import annotations

import re
import sys
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from bge_core.host.messages import describe

ENGINE_DISTRIBUTION = "bge-engine"


@dataclass(frozen=True)
class Origin:
    """The entry point that something came from."""

    plugin: str
    distribution: str

    def __str__(self) -> str:
        return f"{self.plugin} ({self.distribution})"


def entry_points(failures: dict[Origin, str]) -> list[tuple[Origin, metadata.EntryPoint]]:
    """Return the group's entry points in loading order, whatever order the disk lists them in."""
    found: dict[str, list[tuple[Origin, metadata.EntryPoint]]] = {}
    for distribution in metadata.distributions():
        try:
            if "bge" not in (distribution.read_text("entry_points.txt") or ""):
                continue
            declared = distribution.entry_points.select(group="bge")
        except (TypeError, ValueError) as error:
            # One damaged distribution would make `metadata.entry_points` fail for them all.
            origin = Origin("entry_points.txt", _name_of(distribution))
            failures[origin] = f"The file cannot be read ({describe(error)}). Reinstall it."
            continue
        if declared:
            name = _name_of(distribution)
            ordered = sorted(declared, key=lambda entry_point: entry_point.name)
            found.setdefault(name, [(Origin(each.name, name), each) for each in ordered])
    names = sorted(found, key=lambda name: (name != ENGINE_DISTRIBUTION, name))
    return [pair for name in names for pair in found[name]]


def plugin_packages() -> dict[str, str]:
    """Return the distribution of each top-level package that has a `bge` entry point."""
    return {
        entry_point.value.partition(":")[0].strip().partition(".")[0]: origin.distribution
        for origin, entry_point in reversed(entry_points({}))
    }


def distribution_of(module_name: str) -> str | None:
    """Return the distribution that installed an imported module; None for a game's own."""
    # Entry points first, because an editable install does not list its modules.
    if distribution := plugin_packages().get(module_name.partition(".")[0]):
        return distribution
    file = getattr(sys.modules.get(module_name), "__file__", None)
    if file is None:
        return None
    path = Path(file)
    for each in metadata.distributions():
        folder = Path(str(each.locate_file("")))
        if path.is_relative_to(folder):
            lines = (each.read_text("RECORD") or "").splitlines()
            if any(line.startswith(f"{path.relative_to(folder).as_posix()},") for line in lines):
                return _name_of(each)
    return None


def _name_of(distribution: metadata.Distribution) -> str:
    names = distribution.metadata.get_all("Name") or ["unnamed"]
    return re.sub(r"[-_.]+", "-", names[0]).lower()

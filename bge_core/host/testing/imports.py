"""Gives a script fresh copies of the modules beside it, and puts the earlier ones back."""

from __future__ import annotations

import functools
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

from bge_core.host.registration.distributions import plugin_packages


@contextmanager
def fresh_imports(folder: Path) -> Iterator[None]:
    """Import from `folder` first, as `python` does for a script there, and forget it afterwards."""
    importlib.invalidate_caches()
    earlier = _take_modules(folder)
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        if str(folder) in sys.path:
            sys.path.remove(str(folder))
        _take_modules(folder)
        sys.modules.update(earlier)


def _take_modules(folder: Path) -> dict[str, ModuleType]:
    """Remove the imported modules whose names are also those of modules in the folder."""
    packages = {name.partition(".")[0] for name in sys.modules}
    own = {name for name in packages - _lasting_packages() if _is_offered(name, folder)}
    return {
        name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in own
    }


@functools.cache
def _lasting_packages() -> frozenset[str]:
    """A second copy of a plugin would have classes that the engine has not registered."""
    names = {"__main__", "bge_core", "conftest", *sys.builtin_module_names, *plugin_packages()}
    return frozenset(names)


def _is_offered(name: str, folder: Path) -> bool:
    spec = PathFinder.find_spec(name, [str(folder)])
    if spec is None:
        return False
    # A folder with no __init__.py, such as one of assets, hides no installed package.
    return spec.loader is not None or getattr(sys.modules.get(name), "__file__", None) is None

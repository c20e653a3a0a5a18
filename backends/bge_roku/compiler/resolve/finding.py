"""Where modules come from, and what stands in for those that only a desktop has."""

from __future__ import annotations

import importlib.util
import sys
from pathlib import Path

from bge_roku.compiler.resolve.entities import Unavailable

RUNTIME_PACKAGE = "bge_roku.runtime"
LIBRARY_PACKAGE = "bge_roku.runtime.library"
LIBRARY_FOLDER = Path(__file__).parents[2] / "runtime" / "library"

TWINS = {
    "bge_core.arrays": f"{LIBRARY_PACKAGE}.arrays",
    "bge_core.platform": "bge_roku.device.platform",
}
ANNOTATION_MODULES = ("__future__", "abc", "collections.abc", "typing", "typing_extensions")
DESKTOP_MODULES = (
    "bge_core.commands",
    "bge_core.decoding",
    "bge_core.freezing",
    "bge_core.hookspecs",
    "bge_core.host",
    "bge_core.inspection",
    "bge_core.raster",
    "bge_core.save_files",
    "bge_core.testing",
)

_REMEDIES = {
    "numpy": "Use lists, or a @kernel over bge_core.arrays.",
    "os": "Use pathlib for asset paths, and the game's load functions to read them.",
    "re": "Use the methods of str.",
}


def library_names() -> list[str]:
    """Return the standard modules that the runtime has."""
    names = {path.stem for path in LIBRARY_FOLDER.glob("[a-z]*.py")}
    return sorted(names - {"arrays"})


def file_in(folder: Path, name: str) -> Path | None:
    """Return a module's file. For a namespace package, the `__init__.py` that it lacks."""
    package, module = folder / name / "__init__.py", folder / f"{name}.py"
    if package.is_file():
        return package
    if module.is_file():
        return module
    return package if package.parent.is_dir() else None


def installed_file(name: str) -> Path | None:
    """Return the file of an installed top-level module, without importing it."""
    spec = importlib.util.find_spec(name)
    return Path(spec.origin) if spec and spec.origin and spec.origin.endswith(".py") else None


def cpython_has(runtime_module: str, class_name: str, attribute: str) -> bool:
    """Whether the class that one of the runtime's stands in for has an attribute."""
    names = library_names() if runtime_module.startswith(LIBRARY_PACKAGE) else ["builtins"]
    originals = [getattr(importlib.import_module(name), class_name, None) for name in names]
    return any(
        attribute in vars(base) for each in originals for base in getattr(each, "__mro__", ())
    )


def unsupported_module(name: str) -> Unavailable:
    """Say why a module cannot be imported on Roku."""
    top = name.partition(".")[0]
    if top in sys.stdlib_module_names:
        usual = f"The portable modules are {', '.join(library_names())}, abc and typing."
        return Unavailable(
            f"The module {name} is not available on Roku.", _REMEDIES.get(top, usual)
        )
    if top in _REMEDIES or (top.isidentifier() and importlib.util.find_spec(top)):
        usual = "If it is portable Python, copy it into the game's folder."
        return Unavailable(
            f"The package {name} is not available on Roku.", _REMEDIES.get(top, usual)
        )
    return Unavailable(
        f"There is no module {name}.", "Check its name, and that it is beside the game."
    )

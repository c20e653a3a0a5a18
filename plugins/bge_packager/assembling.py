"""The body of the spec file that `bge package` gives PyInstaller. `collecting` does most of it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from bge_core import BgeError
from bge_packager.licences import SYSTEM_FOLDERS, write_licences
from bge_packager.project import Project

# Libraries import these only to be built or tested.
_TOOLS = ["_pytest", "pytest", "setuptools", "_distutils_hack", "pkg_resources", "pygame.tests"]
# Python's debugger imports it, and its licence is the GPL.
_TOOLS += ["readline"]
# The player's graphics driver needs its own system's, which may be newer than the builder's.
_SYSTEM_LIBRARIES = (
    "libstdc++.so",
    "libgcc_s.so",
    "libX",
    "libxcb",
    "libfontconfig.so",
    "libmvec.so",
)


def assemble(script: str, backend: str, report: str) -> None:
    """Build the folder, and write in `report` the program's name and warnings, or the error."""
    try:
        found = _assemble(Project(Path(script), backend))
    except BgeError as error:
        found = {"error": str(error)}
    Path(report).write_text(json.dumps(found))


def _assemble(project: Project) -> dict[str, Any]:
    warnings: list[str] = []
    # A decoder of 5 MB, for a format that the engine does not load.
    has_avif = any(name.lower().endswith(".avif") for name in project.files([]))
    analysis = Analysis(
        [str(project.script)],
        pathex=[str(project.home)],
        excludes=_TOOLS + ([] if has_avif else ["PIL._avif", "PIL.AvifImagePlugin"]),
        hooksconfig={"bge": {"backend": project.backend.name, "warnings": warnings}},
        hiddenimports=["bge_core"],
    )
    binaries = [each for each in analysis.binaries if not _is_left_to_system(*each[:2])]
    program = EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        exclude_binaries=True,
        name=project.name,
        # On Windows, a console would open beside the game's window.
        console=project.backend.headless,
    )
    folder = Path(COLLECT(program, binaries, analysis.datas, name=project.name).name)
    sources = [source for _, source, _ in [*analysis.pure, *binaries, *analysis.datas]]
    write_licences(folder / "licences", sources, [source for _, source, _ in binaries])
    if sys.platform == "linux":
        _strip(folder)
    return {"program": os.path.basename(program.name), "warnings": warnings}


def _is_left_to_system(name: str, source: str) -> bool:
    return name.startswith(_SYSTEM_LIBRARIES) and source.startswith(SYSTEM_FOLDERS)


def _strip(folder: Path) -> None:
    """Drop debugging symbols where they are large. Libraries that wheels have patched may break."""
    for pattern in ("libpython*", "lib-dynload/*.so", "libllvmlite*"):
        for file in folder.rglob(pattern):
            if not file.is_symlink():
                with suppress(OSError):
                    subprocess.run(["strip", "--strip-unneeded", file], capture_output=True)

"""Gathers the licences of all that went into a program."""

from __future__ import annotations

import os
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from bge_packager import debian

SYSTEM_FOLDERS = ("/lib", "/usr/lib")

_LICENCE_NAME = re.compile(r"(?!.*\.pyc?$)(licen[cs]e|copying|notice|lgpl)", re.IGNORECASE)
_HEADING = """\
This program includes the following. Their licences are in the folders beside this file.
Of PyInstaller it has only the launcher and its modules, whose terms allow any program.

"""


def write_licences(folder: Path, sources: list[str], libraries: list[str]) -> None:
    """Copy into `folder` the licences of the distributions that installed these files."""
    used = {os.path.realpath(each) for each in sources if each}
    lines = {"python": f"python {sysconfig.get_python_version()}: PSF-2.0"}
    for place in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        _copy(place / "LICENSE.txt", folder / "python" / "LICENSE.txt")
    # The hook writes a plugin's metadata afresh, and an editable install lists no modules.
    described = {Path(each).parent.name for each in used}
    for distribution in metadata.distributions():
        name = re.sub(r"[-_.]+", "-", (distribution.metadata.get_all("Name") or [""])[0]).lower()
        root = os.path.realpath(str(distribution.locate_file("")))
        files = distribution.files or []
        if name not in lines and (
            name == "pyinstaller"
            or metadata_folder(name, distribution.version) in described
            or any(os.path.normpath(os.path.join(root, each)) in used for each in files)
        ):
            lines[name] = f"{name} {distribution.version}: {_terms(distribution)}"
            for each in files:
                is_declared = each.parts[0].endswith(".dist-info") and "licenses" in each.parts
                if ".." not in each.parts and (is_declared or _LICENCE_NAME.match(each.name)):
                    parts = [part for part in each.parts[1:] if part != "licenses"] or [each.name]
                    _copy(Path(root, each), folder.joinpath(name, *parts))
    text = _HEADING + "".join(f"{lines[name]}\n" for name in sorted(lines))
    rest = [each for each in libraries if each.startswith(SYSTEM_FOLDERS) and "python" not in each]
    if rest:
        text += "\nThese came from the system that it was built on, under their own licences:\n\n"
        for name, library in sorted({Path(each).name: each for each in rest}.items()):
            texts = debian.licence_files(library)
            for file in texts:
                _copy(file, folder / "system" / name / file.name)
            text += f"{name}: see system/{name}\n" if texts else f"{name}: no text was found\n"
    (folder / "README.txt").write_text(text, "utf-8")


def metadata_folder(distribution: str, version: str) -> str:
    """Return the name of the folder that describes a plugin's distribution in a program."""
    return f"{distribution.replace('-', '_')}-{version}.dist-info"


def _copy(file: Path, to: Path) -> None:
    if file.is_file():
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, to)


def _terms(distribution: metadata.Distribution) -> str:
    """Return the licence's name as the distribution gives it, and where its source is."""
    fields = distribution.metadata
    classes = [each for each in fields.get_all("Classifier") or [] if each.startswith("License ::")]
    names = [
        *(fields.get_all("License-Expression") or []),
        *(each.rpartition(":: ")[2] for each in classes),
        *(each.partition("\n")[0] for each in fields.get_all("License") or []),
        "see its folder",
    ]
    links = [*(fields.get_all("Project-URL") or []), *(fields.get_all("Home-page") or [])]
    links.sort(key=lambda link: not re.match("source|repository|code|home", link, re.IGNORECASE))
    return f"{names[0]}, {links[0].rpartition(' ')[2]}" if links else str(names[0])

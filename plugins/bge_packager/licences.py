"""Gathers the licences of all that went into a program."""

from __future__ import annotations

import os
import re
import shutil
import sysconfig
from importlib import metadata
from pathlib import Path

_LICENCE_NAME = re.compile(r"(?!.*\.pyc?$)(licen[cs]e|copying|notice|lgpl)", re.IGNORECASE)
# An editable install lists none of its modules, and PyInstaller's launcher is in no list.
_ALWAYS = ("bge-engine", "pyinstaller")


def write_licences(folder: Path, sources: list[str], libraries: list[str]) -> None:
    """Copy into `folder` the licences of the distributions that installed these files."""
    folder.mkdir()
    used = {os.path.realpath(each) for each in sources if each}
    lines = {}
    for distribution in metadata.distributions():
        root = os.path.realpath(str(distribution.locate_file("")))
        files = {os.path.normpath(os.path.join(root, each)) for each in distribution.files or []}
        name = str(distribution.metadata.get("Name")).lower().replace("_", "-")
        is_editable_plugin = any(each.group == "bge" for each in distribution.entry_points) and any(
            f"{name.replace('-', '_')}-{distribution.version}.dist-info" in each for each in used
        )
        if name in _ALWAYS or files & used or is_editable_plugin:
            texts = sorted(each for each in files if _is_licence(os.path.relpath(each, root)))
            _copy(texts, folder / name)
            lines[name] = f"{name} {distribution.version}: {_terms(distribution)}"
    python = Path(sysconfig.get_path("stdlib"))
    _copy([str(python / "LICENSE.txt"), str(python.parent / "LICENSE.txt")], folder / "python")
    lines["python"] = f"python {sysconfig.get_python_version()}: PSF-2.0"
    text = "This program includes the following. Their licences are in the folders beside this.\n\n"
    text += "".join(f"{lines[name]}\n" for name in sorted(lines))
    rest = [each for each in libraries if each.startswith(("/lib", "/usr/lib"))]
    if names := sorted({Path(each).name for each in rest if "python" not in each}):
        text += "\nThese came from the system that it was built on, under their own licences:\n\n"
        text += "".join(f"{name}\n" for name in names)
    (folder / "README.txt").write_text(text, "utf-8")


def _is_licence(path: str) -> bool:
    folders, name = os.path.split(path)
    return bool(_LICENCE_NAME.match(name)) or f".dist-info{os.sep}licenses" in folders


def _copy(files: list[str], folder: Path) -> None:
    for file in filter(os.path.isfile, files):
        folder.mkdir(exist_ok=True)
        name = Path(file).name
        if (folder / name).exists():
            name = f"{Path(file).parent.name}-{len(os.listdir(folder))}-{name}"
        shutil.copyfile(file, folder / name)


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

"""Finds the licence texts of a system library, where dpkg installed it."""

from __future__ import annotations

import re
import shutil
import subprocess
from pathlib import Path

_DOCUMENTS = Path("/usr/share/doc")
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


def licence_files(library: str) -> list[Path]:
    """Return its package's copyright file, and the shared texts that this points to; or none."""
    query = shutil.which("dpkg-query")
    if query is None:
        return []
    # /lib is a link to /usr/lib, and dpkg knows each file under only one of the two.
    short = library.removeprefix("/usr")
    command = [query, "--search", "--", short, "/usr" + short]
    owners = subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    for package in re.findall(r"^([a-z0-9][a-z0-9.+-]+)[:,]", owners, re.MULTILINE):
        notice = _DOCUMENTS / package / "copyright"
        if notice.is_file():
            shared = sorted(set(_COMMON_LICENCE.findall(notice.read_text("utf-8", "replace"))))
            return [notice, *(Path(each) for each in shared if Path(each).is_file())]
    return []

"""Rewrites docs/reference from the docstrings, and lists the public names that have none."""

import sys

from manual.api import undocumented
from manual.reference import FOLDER, read_engine, render

api = read_engine()
for old in FOLDER.glob("*.md"):
    old.unlink()
for name, text in render(api).items():
    (FOLDER / name).write_text(text, "utf-8", newline="\n")
if missing := undocumented(api):
    sys.exit("\n".join(["These public names have no docstring:", *missing]))

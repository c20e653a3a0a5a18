"""Fills the templates in.

Each template is a real project, which ruff and mypy check where it lies. Its stand-in names, such
as `starter_package`, are replaced in the files' names and text.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from bge_core import BadValueError
from bge_starter import names
from bge_starter.assets import game_assets

_TEMPLATES = Path(__file__).with_name("templates")
_SUFFIXES = (".md", ".py", ".toml", ".typed")
_TITLES = {
    ".md": ("Starter Title", names.as_markdown),
    ".py": ('"Starter Title"', names.as_python),
    ".toml": ('"Starter Title"', names.as_toml),
}


@dataclass(frozen=True)
class Project:
    """What to write, and what to tell its author."""

    description: str
    files: dict[str, bytes]
    """By path within its folder."""
    next_steps: dict[str, str]
    """Commands, and what each is for."""


def game_project(title: str) -> Project:
    """Return a game with this title."""
    names.check_title(title)
    words = names.words_of(title) or ["game"]
    if names.is_installed("-".join(words)):
        words.append("game")
    stand_ins = {"starter-name": "-".join(words), "starter_name": "_".join(words)}
    steps = {
        "python main.py": "play it",
        "pytest": "test it",
        "bge export .": "make a Roku channel",
    }
    return Project("a game", _filled("game", title, stand_ins) | game_assets(), steps)


def plugin_project(title: str) -> Project:
    """Return a plugin whose package is `bge_` and this name, and so never a keyword."""
    names.check_title(title)
    words = names.words_of(title)
    if words[:1] == ["bge"]:
        del words[0]
    if not words:
        raise BadValueError(
            f"No package's name can be made from {title!r}. Give it a word of letters from a to z."
        )
    package = "_".join(["bge", *words])
    if names.is_installed(package) or find_spec(package) is not None:
        raise BadValueError(f"{package} is already installed. Choose another name for the plugin.")
    stand_ins = {
        "starter-name": package.replace("_", "-"),
        "starter_package": package,
        "starter_name": "_".join(words),
    }
    steps = {
        "pip install -e .": "install it",
        "pytest": "test it",
        "bge run showcase": "see it",
    }
    return Project(f"the plugin {package}", _filled("plugin", title, stand_ins), steps)


def _filled(template: str, title: str, stand_ins: dict[str, str]) -> dict[str, bytes]:
    home = _TEMPLATES / template
    files = {".gitignore": (_TEMPLATES / "gitignore").read_bytes()}
    for file in sorted(home.rglob("*")):
        path = file.relative_to(home).as_posix()
        if file.suffix not in _SUFFIXES or "/." in f"/{path}":
            continue  # Left there by pip or by a checker.
        replacements = dict(stand_ins)
        if file.suffix in _TITLES:
            stand_in, quote = _TITLES[file.suffix]
            replacements[stand_in] = quote(title)
        text = _replaced(file.read_text("utf-8"), replacements)
        files[_replaced(path, stand_ins)] = text.encode()
    return files


def _replaced(text: str, replacements: dict[str, str]) -> str:
    """In one pass, so that a user's text is never searched for stand-ins."""
    pattern = "|".join(map(re.escape, replacements))
    return re.sub(pattern, lambda found: replacements[found[0]], text)

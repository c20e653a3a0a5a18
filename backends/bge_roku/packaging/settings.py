"""Reads a channel's title, version and artwork from the game's own files."""

from __future__ import annotations

import difflib
import os
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bge_core import AssetError, BadValueError
from bge_core.decoding import read_file
from bge_core.freezing import game_options

_KEYS = ("title", "version", "icon", "splash")
_VERSION = re.compile(r"([0-9]{1,9})(?:\.([0-9]{1,9}))?(?:\.([0-9]{1,9}))?(?![0-9])")


@dataclass(frozen=True)
class Settings:
    """What the manifest and the artwork are made from."""

    title: str
    """One line, with no control characters."""
    version: tuple[int, int, int] = (1, 0, 0)
    """Major, minor and build."""
    icon: Path | None = None
    splash: Path | None = None


def read_settings(script: Path) -> Settings:
    """Read the `pyproject.toml` beside a script, and fill in what it leaves out."""
    file = script.with_name("pyproject.toml")
    document = _read_toml(file)
    own, project = _table(document, "tool.bge.roku", file), _table(document, "project", file)
    _check_entries(own, file)
    titles = (own.get("title"), project.get("name"), _title_in(script), script.parent.name, "Game")
    return Settings(
        title=next(filter(None, (_one_line(each) for each in titles if isinstance(each, str)))),
        version=_version(own, project, file),
        icon=_picture(own, "icon", file),
        splash=_picture(own, "splash", file),
    )


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_file(file).decode("utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise BadValueError(f"Cannot read {file}: {error.strerror or error}.") from None
    except UnicodeDecodeError:
        raise BadValueError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except AssetError as error:
        raise BadValueError(f"Cannot read {file}: {error}") from None
    except RecursionError:
        raise BadValueError(f"{file} is nested too deeply to read. Flatten it.") from None
    except ValueError as error:
        raise BadValueError(f"{file} is not valid TOML: {error}.") from None


def _table(document: dict[str, Any], name: str, file: Path) -> dict[str, Any]:
    table = document
    for part in name.split("."):
        table = table.get(part, {})
        if not isinstance(table, dict):
            raise BadValueError(f"{file}: {part} must be a table, as in [{name}].")
    return table


def _check_entries(own: dict[str, Any], file: Path) -> None:
    for key, value in own.items():
        if key not in _KEYS:
            near = difflib.get_close_matches(key.lower(), _KEYS, n=1)
            remedy = f"Did you mean {near[0]!r}?" if near else f"The keys are: {', '.join(_KEYS)}."
            raise BadValueError(f"{file}: [tool.bge.roku] has no key {key!r}. {remedy}")
        if not isinstance(value, str) or not _one_line(value):
            raise BadValueError(
                f"{file}: {key} in [tool.bge.roku] must be some text in quotes, not {value!r}."
            )


def _one_line(text: str) -> str:
    """A manifest has no escapes, so a line break would start another entry."""
    shown = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in text)
    return " ".join("".join(shown).split())


def _version(own: dict[str, Any], project: dict[str, Any], file: Path) -> tuple[int, int, int]:
    if "version" in own:
        text, match = own["version"], _VERSION.fullmatch(own["version"])
    else:
        # A package's version may go on, as in 1.2.0rc1.
        text = project.get("version", "1.0.0")
        match = _VERSION.match(text.removeprefix("v")) if isinstance(text, str) else None
    if match is None:
        raise BadValueError(
            f"{file}: a channel cannot have the version {text!r}. "
            'Give up to three numbers in [tool.bge.roku], as in version = "1.2.0".'
        )
    major, minor, build = map(int, match.groups("0"))
    return major, minor, build


def _picture(own: dict[str, Any], key: str, file: Path) -> Path | None:
    if key not in own:
        return None
    path: Path = file.parent / own[key]
    if not os.path.isfile(path):
        raise BadValueError(
            f"{file}: the {key} {own[key]!r} is not a file. Give its path from {file.parent}."
        )
    return path


def _title_in(script: Path) -> str | None:
    try:
        return game_options(script).get("title")
    except (OSError, SyntaxError, ValueError):
        # The compiler reports these, with the line.
        return None

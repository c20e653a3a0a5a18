"""The API reference's pages, as Markdown."""

import re
import textwrap
from functools import cache

from environments import CHECKOUT
from manual.api import Entry, read_api
from manual.pages import DOCS, slug

FOLDER = DOCS / "reference"
COMMAND = "python scripts/make_reference.py"

_PLUGINS = "plugins.md"
_MODULES = "modules.md"
# Each page's title, and the packages of `bge_core` whose names it takes. The longest match wins.
_TOPICS = {
    "game.md": ("Game, entities and motion", ["game", "motion", "errors", "debug"]),
    "drawables.md": ("Drawables and assets", ["drawables", "graphics"]),
    "rendering.md": ("Cameras and rendering", ["render"]),
    "collisions.md": ("Collisions and tile maps", ["collision", "tiles"]),
    "input.md": ("Input and user interface", ["input", "ui"]),
    "services.md": (
        "Sound, saves and requests",
        ["audio", "saves", "network", "host.files.sounds"],
    ),
    "maths.md": ("Maths and colour", ["math"]),
    "testing.md": ("Testing", ["testing", "host.testing"]),
    _PLUGINS: (
        "Plugins and backends",
        ["graphics.compositor", "graphics.draw_list", "audio.output", "render.registries"],
    ),
    _MODULES: ("Modules for plugins", []),
}
# A game is given these, so their constructors are not part of the API.
_MADE_BY_THE_ENGINE = {
    "Atlas", "AtlasFrame", "Audio", "Batch", "Controls", "Debug", "DebugStats", "Devices",
    "DrawableMapLayer", "Font", "GameRun", "Geometry", "Hit", "ImageLayer", "Input", "InputEvent",
    "Invocation", "LoadedGame", "LogEntry", "MapCell", "MapGrid", "MapLayer", "MapObject",
    "ObjectLayer", "Overlap", "Playback", "Pointer", "Port", "PortPainter", "RayHit",
    "RenderOperation", "RenderQueue", "Request", "Sound", "Stopwatch", "Tile", "TileLayer",
    "TileMap", "Tileset", "Timer", "Tween", "Tweens", "UiRoot", "View", "WidgetPainter",
}  # fmt: skip
_FOR_GAMES = ("bge_core", "bge_core.math", "bge_core.testing")
_NOTICE = f"<!-- Made from docstrings by `{COMMAND}`. Do not edit. -->"
_INTRODUCTION = """\
Every supported name, with its docstring. Import each from `bge_core`, unless its entry names
another module. A `VectorLike` is a `Vec3` or a tuple of numbers, and a `ColorLike` is
[any form of colour](../drawing.md#colours). A class does not repeat the members of the public
classes that it extends."""


def public_modules() -> list[str]:
    """The modules in the table of docs/plugins.md, which is what promises to support them."""
    page = (DOCS / "plugins.md").read_text("utf-8")
    first_cells = re.findall(r"^\| (`bge_core[^|]*)\|", page, re.MULTILINE)
    return re.findall(r"`(bge_core[\w.]*)`", " ".join(first_cells))


@cache
def read_engine() -> dict[str, list[Entry]]:
    return read_api(CHECKOUT, public_modules())


def render(api: dict[str, list[Entry]]) -> dict[str, str]:
    """The text of each page, by file name."""
    topics: dict[str, list[tuple[str, Entry]]] = {page: [] for page in _TOPICS}
    for module, entries in api.items():
        for entry in sorted(entries, key=lambda entry: entry.name.lower()):
            topics[_page_of(module, entry)].append((module, entry))
    homes = {entry.name: page for page, listed in topics.items() for _, entry in listed}
    pages = {"README.md": _index(topics)}
    for page, listed in topics.items():
        parts = [f"# {_TOPICS[page][0]}", _NOTICE, "Part of the [API reference](README.md)."]
        if page == _MODULES:
            parts += _by_module(listed, homes)
        else:
            parts += [_section(module, entry, homes, "##") for module, entry in listed]
        pages[page] = "\n\n".join(parts) + "\n"
    return pages


def _page_of(module: str, entry: Entry) -> str:
    if module not in _FOR_GAMES:
        return _MODULES
    matches = [
        (len(package), page)
        for page, (_, packages) in _TOPICS.items()
        for package in packages
        if f"{entry.module}.".startswith(f"bge_core.{package}.")
    ]
    return max(matches)[1] if matches else _PLUGINS


def _index(topics: dict[str, list[tuple[str, Entry]]]) -> str:
    rows = ["| Page | Names |", "|---|---|"]
    for page, listed in topics.items():
        names = [module if page == _MODULES else entry.name for module, entry in listed]
        shown = ", ".join(_link(name, page) for name in dict.fromkeys(names))
        rows.append(f"| [{_TOPICS[page][0]}]({page}) | {shown} |")
    return "\n\n".join(["# API reference", _NOTICE, _INTRODUCTION, "\n".join(rows)]) + "\n"


def _by_module(listed: list[tuple[str, Entry]], homes: dict[str, str]) -> list[str]:
    parts = []
    for module in dict.fromkeys(module for module, _ in listed):
        entries = [entry for home, entry in listed if home == module]
        entries.sort(key=lambda entry: (entry.module, entry.line))
        parts.append(f"## `{module}`")
        if small := [_item(entry) for entry in entries if not entry.members]:
            parts.append("\n".join(small))
        parts += [_section(module, entry, homes, "###") for entry in entries if entry.members]
    return parts


def _section(module: str, entry: Entry, homes: dict[str, str], level: str) -> str:
    notes = [] if module == "bge_core" else [f"In `{module}`."]
    if entry.bases:
        bases = [_link(base, homes[base]) if base in homes else f"`{base}`" for base in entry.bases]
        notes.append(f"Extends {' and '.join(bases)}.")
    members = "\n".join(_item(member) for member in entry.members)
    signature = f"`{entry.signature}`" if entry.signature else ""
    if entry.name in _MADE_BY_THE_ENGINE:
        signature = ""
        notes.append("The engine makes these.")
    parts = [f"{level} `{entry.name}`", signature, entry.text, " ".join(notes), members]
    return "\n\n".join(part for part in parts if part)


def _item(entry: Entry) -> str:
    text = f"\\\n{textwrap.indent(entry.text, '  ')}" if entry.text else ""
    return f"- `{entry.signature or entry.name}`{text}"


def _link(name: str, page: str) -> str:
    return f"[`{name}`]({page}#{slug(name)})"

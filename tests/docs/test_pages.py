"""The manual holds together: its links, its pictures and its table of pages."""

import inspect
from urllib.parse import unquote, urlsplit

from bge_core import GameEntity
from manual.pages import DOCS, README, anchors, links
from manual.plates import built_in_modes

PAGES = [README, *sorted(DOCS.rglob("*.md"))]


def local_targets(page):
    """Each relative link, with the file and the anchor that it names."""
    for link in links(page):
        parts = urlsplit(link)
        if not parts.scheme:
            file = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            yield link, file, unquote(parts.fragment)


def broken_links(page):
    return [
        link
        for link, file, anchor in local_targets(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


def test_every_link_anchor_and_picture_resolves():
    assert [f"{page.name}: {link}" for page in PAGES for link in broken_links(page)] == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `bge` command, again\n\n| [a](#the-bge-command-again) | ![b](b.png) |\n|---|---|\n\n"
        "[c](page.md#other) [d](https://example.com) `[e](e.md)`\n"
    )
    assert broken_links(page) == ["b.png", "page.md#other"]


def test_the_readme_lists_every_page_once():
    table = README.read_text("utf-8").partition("\n## Manual\n")[2]
    pages = [page.name for page in DOCS.glob("*.md")] + ["reference/README.md"]
    assert [page for page in pages if table.count(f"](docs/{page})") != 1] == []


def test_every_picture_is_shown_and_is_small():
    shown = {file for page in PAGES for _, file, _ in local_targets(page)}
    pictures = list((DOCS / "pictures").rglob("*.*"))
    assert set(pictures) <= shown
    assert max(picture.stat().st_size for picture in pictures) < 600_000


def test_every_drawable_and_draw_mode_has_a_picture():
    calls = [
        name.removeprefix("add_")
        for name, call in inspect.getmembers(GameEntity, inspect.isfunction)
        if name.startswith("add_") and call.__module__.endswith("drawable_calls")
    ]
    wanted = {f"pictures/drawables/{name}.png" for name in calls if name != "drawable"}
    wanted |= {f"pictures/modes/{name}.png" for name in built_in_modes()}
    assert {link for link in links(DOCS / "drawing.md") if link.endswith(".png")} == wanted

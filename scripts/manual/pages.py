"""The manual's Markdown: its pages, and their links, anchors and code."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from environments import CHECKOUT

README = CHECKOUT / "README.md"
DOCS = CHECKOUT / "docs"


@dataclass
class Step:
    """The code under one heading."""

    files: dict[str, str] = field(default_factory=dict)
    """Its Python blocks, by the file name in each one's opening comment, or else `main.py`."""
    commands: list[str] = field(default_factory=list)
    """The lines of its shell blocks."""

    def write(self, folder: Path) -> None:
        for name, source in self.files.items():
            (folder / name).write_text(source, "utf-8")


def steps(page: Path) -> dict[str, Step]:
    """A page's code by heading, in order. Headings that have none are left out."""
    found: dict[str, Step] = {}
    heading = ""
    tokens = _tokens(page)
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _plain_text(tokens[index + 1])
        elif token.type == "fence" and token.info == "sh":
            found.setdefault(heading, Step()).commands += token.content.splitlines()
        elif token.type == "fence" and token.info in ("python", "toml"):
            named = re.match(r"# (\S+\.\w+)\n", token.content)
            name = named[1] if named else "main.py"
            found.setdefault(heading, Step()).files[name] = token.content
    return found


def links(page: Path) -> list[str]:
    """The target of each link and picture."""
    inline = [child for token in _tokens(page) for child in token.children or ()]
    return [str(each.attrs[key]) for each in inline for key in ("href", "src") if key in each.attrs]


def anchors(page: Path) -> set[str]:
    """What GitHub accepts after a `#`."""
    tokens = _tokens(page)
    counts = Counter(
        slug(_plain_text(tokens[index + 1]))
        for index, token in enumerate(tokens)
        if token.type == "heading_open"
    )
    return {f"{name}-{i}" if i else name for name, count in counts.items() for i in range(count)}


def slug(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@cache
def _tokens(page: Path) -> list[Token]:
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def _plain_text(inline: Token) -> str:
    return "".join(child.content for child in inline.children or ())

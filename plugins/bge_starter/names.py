"""Turns the name that a user typed into names and text that are safe in each kind of file."""

from __future__ import annotations

import importlib.metadata
import json
import re
import unicodedata

from bge_core import BadValueError

_LONGEST_NAME = 80
_BREAKING_CATEGORIES = ("Cc", "Zl", "Zp")


def check_title(title: str) -> None:
    """Raise unless a folder's name can be shown as one line of text."""
    categories = {unicodedata.category(each) for each in title}
    if not title.strip():
        problem = "is blank"
    elif not categories.isdisjoint(_BREAKING_CATEGORIES):
        problem = "has a line break or another control character"
    elif "Cs" in categories:
        problem = "is not valid Unicode"
    elif len(title) > _LONGEST_NAME:
        problem = f"has more than {_LONGEST_NAME} characters"
    else:
        return
    raise BadValueError(f"The name {title!r} {problem}, so it cannot be a title. Choose another.")


def words_of(title: str) -> list[str]:
    """Return its runs of ASCII letters and digits, in lower case and without their accents."""
    letters = unicodedata.normalize("NFKD", title.casefold())
    plain = "".join(
        each for each in letters if not unicodedata.combining(each) and each not in "'\u2019"
    )
    return re.findall("[a-z0-9]+", plain.lower())


def is_installed(name: str) -> bool:
    """Whether a distribution has this name, and so would be replaced by installing a new one."""
    try:
        importlib.metadata.distribution(name)
    except importlib.metadata.PackageNotFoundError:
        return False
    return True


def as_python(text: str) -> str:
    """Return a string literal, in the quotes that ruff would choose."""
    quote = "'" if text.count('"') > text.count("'") else '"'
    inside = "".join("\\" + each if each == quote else repr(each)[1:-1] for each in text)
    return quote + inside + quote


def as_toml(text: str) -> str:
    """Return a TOML string. For one line of text, JSON's escapes are TOML's."""
    return json.dumps(text, ensure_ascii=False)


def as_markdown(text: str) -> str:
    """Return text in which nothing is markup."""
    return re.sub(r"[\\`*_\[\]<>&#~|$]", r"\\\g<0>", text)

"""What is to be sent, checked before anything is."""

from __future__ import annotations

import json
from typing import Any

from bge_core import checks, platform
from bge_core.errors import BadTypeError, BadValueError

_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]
_NAME_MARKS = "!#$%&'*+-.^_`|~"
_LONGEST_SECONDS = 86400
_MOST_BYTES = 2147483647


class Message:
    """The arguments of `game.request`. Its time starts to run at once."""

    def __init__(
        self,
        url: str,
        method: str | None,
        headers: dict[str, str] | None,
        body: str | None,
        json_value: Any,
        timeout: float,
        max_bytes: int,
    ) -> None:
        self.url = _checked_url(url)
        self.headers = _checked_headers({} if headers is None else headers)
        if body is not None and not isinstance(body, str):
            raise checks.wrong_kind("A request's body", "a str (or use json=)", body)
        content_type = "text/plain; charset=UTF-8"
        if json_value is not None:
            if body is not None:
                raise BadValueError("A request takes body= or json=, and not both.")
            body = _as_json(json_value)
            content_type = "application/json"
        if method is None:
            method = "GET" if body is None else "POST"
        self.method = checks.choice("HTTP method", str(method).upper(), _METHODS)
        self.body = body
        if body is not None:
            if self.method == "GET" or self.method == "HEAD":
                raise BadValueError(f"A {self.method} request has no body. Use POST.")
            if not any(name.lower() == "content-type" for name in self.headers):
                self.headers["Content-Type"] = content_type
        if not 0 < checks.number("timeout", timeout) <= _LONGEST_SECONDS:
            raise BadValueError(f"timeout is seconds, above 0 and up to a day, and not {timeout}.")
        self.timeout = timeout
        self.deadline = platform.now() + timeout
        self.max_bytes = checks.whole("max_bytes", max_bytes, 0, _MOST_BYTES)


def _checked_url(url: str) -> str:
    if not isinstance(url, str):
        raise checks.wrong_kind("A URL", "a str", url)
    scheme, _, rest = url.partition("://")
    if scheme.lower() not in ("http", "https") or rest[:1] in "/?#:":
        raise BadValueError(
            f"A URL must start with http:// or https:// and a host, unlike {url!r}."
        )
    if any(character < " " for character in url):
        raise BadValueError(f"The URL {url!r} holds a control character. Remove it.")
    return url.replace(" ", "%20")


def _checked_headers(headers: dict[str, str]) -> dict[str, str]:
    if not isinstance(headers, dict):
        raise checks.wrong_kind("headers", "a dict", headers)
    checked: dict[str, str] = {}
    for name, value in headers.items():
        if not isinstance(name, str) or not isinstance(value, str):
            raise BadTypeError(f"The header {name!r} needs a str as its name and as its value.")
        is_token = all(each.isalnum() or each in _NAME_MARKS for each in name)
        if not (name and name.isascii() and is_token):
            raise BadValueError(f"{name!r} cannot name a header. Use letters, digits and hyphens.")
        if not all(" " <= each <= "~" for each in value):
            raise BadValueError(f"The header {name} must be one line of printable ASCII.")
        checked[name] = value.strip()
    return checked


def _as_json(value: Any) -> str:
    try:
        return json.dumps(value, allow_nan=False)
    except TypeError as error:
        raise BadTypeError(f"Cannot send json=. {error}.") from None
    except ValueError as error:
        raise BadValueError(f"Cannot send json=. {error}.") from None

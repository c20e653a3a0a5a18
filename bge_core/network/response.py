"""What became of a request."""

from __future__ import annotations

import json
from typing import Any

from bge_core.errors import BadValueError


class Response:
    """What `on_complete` is given, whether or not a server answered."""

    def __init__(self, status: int, text: str, headers: dict[str, str]) -> None:
        self.status = status
        """The HTTP status, or 0 if there was no whole answer."""
        self.text = text
        """The body."""
        self.headers = headers
        """By their names in lower case."""
        self.error: str | None = None
        """Why there was no whole answer. A status such as 404 is an answer, and leaves it None."""
        self.timed_out = False
        """Whether the error is that time ran out."""

    def __repr__(self) -> str:
        return f"<Response {self.error or self.status}>"

    @property
    def ok(self) -> bool:
        """Whether the status is from 200 to 299."""
        return 200 <= self.status < 300

    def json(self) -> Any:
        """Return the body, parsed. Raises ValueError if it is not JSON."""
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError) as error:
            cause = self.error or f"Its status is {self.status}, and parsing says: {error}."
            raise BadValueError(f"The response is not JSON. {cause}") from None


def failure(error: str) -> Response:
    """Return the response to a request that got no whole answer."""
    response = Response(0, "", {})
    response.error = error
    return response


def too_slow(seconds: float) -> Response:
    """Return the response to a request whose time ran out."""
    response = failure(f"The request timed out after {seconds} s.")
    response.timed_out = True
    return response


def too_large(max_bytes: int) -> Response:
    """Return the response to a request whose answer is over its limit."""
    return failure(f"The response is larger than max_bytes, which is {max_bytes}.")

"""What a replayed game has in place of the player's saves and the network."""

from __future__ import annotations

from typing import Any

from bge_core.network.request import Request, Requests
from bge_core.network.response import Response


class SavesInMemory:
    """It stands in for `SaveFile`, and is gone when the replay is."""

    def __init__(self, text: str | None) -> None:
        self.name = "the replay"
        self._text = text

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        pass

    def read(self) -> str | None:
        """Return the text, or None if there is none."""
        return self._text

    def write(self, text: str) -> None:
        """Replace the text."""
        self._text = text

    def set_aside(self, reason: str) -> None:
        """Forget a damaged text."""
        self._text = None


class UnsentRequests(Requests):
    """Sends nothing. The replay has the answers."""

    def __init__(self) -> None:
        super().__init__()
        self._count = 0
        self._by_number: dict[int, Request] = {}

    def add(self, request: Request) -> None:
        self._by_number[self._count] = request
        self._count += 1

    def close(self) -> None:
        for request in self._by_number.values():
            request.cancel()

    def answer(self, event: list[Any]) -> bool:
        """Deliver a "response" event, and return whether a request was waiting for it."""
        request = self._by_number.pop(event[2], None)
        if request is None or not request.is_pending:
            return False
        response = Response(event[3], event[4], dict(event[5]))
        response.error = event[6]
        response.timed_out = event[7]
        request._complete(response)
        return True

"""A game's call for HTTP."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.errors import StateError
from bge_core.network.message import Message
from bge_core.network.request import Request, Requests

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.game.entity import GameEntity
    from bge_core.network.response import Response


class RequestCalls:
    """Part of `Game`."""

    _is_closed: bool
    _requests: Requests | None

    def request(
        self,
        url: str,
        on_complete: Callable[[Response], object],
        *,
        method: str | None = None,
        headers: dict[str, str] | None = None,
        body: str | None = None,
        json: Any = None,
        timeout: float = 10,
        max_bytes: int = 4_000_000,
        owner: GameEntity | None = None,
    ) -> Request:
        """Send an HTTP request, and call `on_complete(response)` at the start of a later tick.

        `method` is by default GET, or POST if there is a `body` or `json`. `timeout` is real
        seconds from now to the last byte. If `owner` leaves the game, the request is cancelled.
        """
        if self._is_closed:
            raise StateError("This game is closed. Make requests before close().")
        message = Message(url, method, headers, body, json, timeout, max_bytes)
        request = Request(message, on_complete, owner)
        requests = self._requests
        if requests is None:
            requests = Requests()
            self._requests = requests
        requests.add(request)
        return request

"""Requests that are under way, and the delivery of their responses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks, platform
from bge_core.errors import StateError
from bge_core.game.entity import GameEntity
from bge_core.game.record_holder import record_of
from bge_core.network.response import Response, too_slow

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.host.web.transfer import Transfer
    from bge_core.network.message import Message

_MOST_AT_ONCE = 16


class Request:
    """What `game.request` returns."""

    def __init__(
        self, message: Message, on_complete: Callable[[Response], object], owner: GameEntity | None
    ) -> None:
        if not callable(on_complete):
            raise checks.wrong_kind("on_complete", "a function that takes a response", on_complete)
        if owner is not None:
            if not isinstance(owner, GameEntity):
                raise checks.wrong_kind("A request's owner", "an entity or a room", owner)
            if not record_of(owner).is_present():
                raise StateError("A request's owner must be in the game. Ask from its on_create.")
        self._message = message
        self._on_complete = on_complete
        self._owner = owner
        self._owner_id = 0 if owner is None else record_of(owner).id
        self._transfer: Transfer | None = None
        self._is_pending = True
        self.response: Response | None = None
        """What `on_complete` was given, once it has been."""

    @property
    def is_pending(self) -> bool:
        """Whether `on_complete` is still to be called."""
        owner = self._owner
        if owner is None:
            return self._is_pending
        # One that has left and come back has a new id.
        record = record_of(owner)
        return self._is_pending and record.is_present() and record.id == self._owner_id

    def cancel(self) -> None:
        """Give it up, so that `on_complete` is never called. The server may have acted on it."""
        self._is_pending = False
        transfer = self._transfer
        self._transfer = None
        if transfer is not None:
            transfer.close()

    def _deliver_if_ready(self) -> None:
        response = None
        transfer = self._transfer
        if transfer is not None:
            response = transfer.poll()
        elif platform.now() >= self._message.deadline:
            response = too_slow(self._message.timeout)
        if response is not None:
            self._complete(response)

    def _complete(self, response: Response) -> None:
        self.cancel()
        self.response = response
        self._on_complete(response)


class Requests:
    """One game's requests, oldest first. A few are under way, and the rest wait their turn."""

    def __init__(self) -> None:
        self._pending: list[Request] = []

    def add(self, request: Request) -> None:
        """Start a request, or queue it."""
        self._pending.append(request)
        self._start_due()

    def deliver(self) -> None:
        """Call back for those that have finished."""
        if self._pending:
            for request in list(self._pending):
                if request.is_pending:
                    request._deliver_if_ready()
                else:
                    request.cancel()
            self._pending = [each for each in self._pending if each._is_pending]
            self._start_due()

    def close(self) -> None:
        """Cancel them all."""
        for request in self._pending:
            request.cancel()

    def _start_due(self) -> None:
        for request in self._pending[:_MOST_AT_ONCE]:
            if request._transfer is None and request.is_pending:
                request._transfer = platform.start_transfer(request._message)

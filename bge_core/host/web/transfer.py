"""One HTTP exchange, on a thread that nothing ever waits for."""

from __future__ import annotations

import socket
import threading
from contextlib import suppress
from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.host.messages import describe
from bge_core.network.response import Response, failure, too_slow

if TYPE_CHECKING:
    from bge_core.network.message import Message


class Transfer:
    """The first outcome stands: the answer, the deadline, or `close`."""

    def __init__(self, message: Message) -> None:
        self._message = message
        self._lock = threading.Lock()
        self._response: Response | None = None
        self._sockets: list[socket.socket] = []
        seconds = message.deadline - platform.now()
        self._timer = threading.Timer(seconds, self._settle, [too_slow(message.timeout)])
        self._timer.daemon = True
        self._timer.start()
        threading.Thread(target=self._run, name="bge-request", daemon=True).start()

    def poll(self) -> Response | None:
        """Return the outcome, once there is one."""
        return self._response

    def close(self) -> None:
        """Hang up."""
        self._settle(failure("The request was cancelled."))

    def _run(self) -> None:
        try:
            # Imported on this thread, as it takes several frames.
            from bge_core.host.web.fetching import fetch

            response = fetch(self._message, self._watch)
        except Exception as error:
            cause: BaseException = error
            while earlier := cause.__cause__ or cause.__context__:
                cause = earlier
            response = failure(f"The request failed with {describe(cause)}.")
        is_late = platform.now() >= self._message.deadline
        self._settle(too_slow(self._message.timeout) if is_late else response)

    def _watch(self, connection: socket.socket) -> None:
        with self._lock:
            if self._response is not None:
                connection.close()
                raise ConnectionAbortedError
            # A copy, because TLS takes the original's descriptor over.
            self._sockets.append(connection.dup())

    def _settle(self, response: Response) -> None:
        with self._lock:
            if self._response is None:
                self._response = response
                self._timer.cancel()
                # This wakes the thread, however slowly the server is dripping bytes.
                for connection in self._sockets:
                    with connection, suppress(OSError):
                        connection.shutdown(socket.SHUT_RDWR)

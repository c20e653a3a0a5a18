"""One HTTP exchange, through roUrlTransfer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import platform
from bge_core.network.response import Response, failure, too_large, too_slow
from bge_roku.runtime import native

if TYPE_CHECKING:
    from bge_core.network.message import Message


class RokuTransfer:
    """It has a port of its own, so every event there is its answer."""

    def __init__(self, message: Message) -> None:
        self._message = message
        self._port = native.raw('CreateObject("roMessagePort")')
        self._transfer = transfer = native.raw('CreateObject("roUrlTransfer")')
        native.run("{0}.SetMessagePort({1})", transfer, self._port)
        native.run('{0}.SetCertificatesFile("common:/certs/ca-bundle.crt")', transfer)
        native.run("{0}.RetainBodyOnError(true)", transfer)
        native.run("{0}.EnableEncodings(true)", transfer)
        native.run("{0}.SetUrl({1})", transfer, message.url)
        for name, value in message.headers.items():
            native.run("{0}.AddHeader({1}, {2})", transfer, name, value)
        native.run("{0}.SetRequest({1})", transfer, message.method)
        if message.method in ("GET", "DELETE") and message.body is None:
            self._has_started = native.flag("{0}.AsyncGetToString()", transfer)
        elif message.method == "HEAD":
            self._has_started = native.flag("{0}.AsyncHead()", transfer)
        else:
            body = message.body or ""
            self._has_started = native.flag("{0}.AsyncPostFromString({1})", transfer, body)

    def poll(self) -> Response | None:
        """Return the outcome, once there is one."""
        if not self._has_started:
            return failure("The request failed: the Roku would not start it.")
        deadline = self._message.deadline
        was_in_time = platform.now() < deadline
        event = native.raw("{0}.GetMessage()", self._port)
        # The simulator makes the whole exchange inside GetMessage.
        if (event is None or was_in_time) and platform.now() >= deadline:
            return too_slow(self._message.timeout)
        if event is None:
            return None
        status = native.small("{0}.GetResponseCode()", event)
        if status <= 0:
            return failure("The request failed: " + native.text("{0}.GetFailureReason()", event))
        text = native.text("{0}.GetString()", event)
        encoded = native.raw('CreateObject("roByteArray")')
        native.run("{0}.FromAsciiString({1})", encoded, text)
        if native.small("{0}.Count()", encoded) > self._message.max_bytes:
            return too_large(self._message.max_bytes)
        fields = native.raw("{0}.GetResponseHeaders()", event)
        names = native.raw("{0}.Keys()", fields)
        headers: dict[str, str] = {}
        for index in range(native.small("{0}.Count()", names)):
            name = native.text("{0}[{1:i}].ToStr()", names, index)
            headers[name.lower()] = native.text("{0}[{1}].Trim()", fields, name)
        return Response(status, text.removeprefix("\ufeff"), headers)

    def close(self) -> None:
        """Hang up."""
        native.run("{0}.AsyncCancel()", self._transfer)

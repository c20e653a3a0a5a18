"""Speaks HTTP, through `requests`."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter

from bge_core.network.response import Response, too_large

if TYPE_CHECKING:
    import socket
    from collections.abc import Callable

    from bge_core.network.message import Message

_MOST_REDIRECTS = 10
_CHUNK_BYTES = 65536
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class _WatchedAdapter(HTTPAdapter):
    """Shows each new socket to a function, so that another thread can hang it up."""

    def __init__(self, watch: Callable[[socket.socket], None]) -> None:
        super().__init__()
        self._watch = watch

    def get_connection_with_tls_context(self, *arguments: Any, **keywords: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*arguments, **keywords)
        plain = type(pool).ConnectionCls

        def connect(connection: Any) -> socket.socket:
            made: socket.socket = plain._new_conn(connection)
            self._watch(made)
            return made

        pool.ConnectionCls = type(plain.__name__, (plain,), {"_new_conn": connect})
        return pool


def fetch(message: Message, watch: Callable[[socket.socket], None]) -> Response:
    """Send a message and read the answer, following redirects to http and https only."""
    is_local = urlsplit(message.url).hostname in _LOOPBACK
    with requests.Session() as session:
        # Otherwise it would send the player's passwords from .netrc.
        session.trust_env = False
        session.max_redirects = _MOST_REDIRECTS
        for scheme in ("http://", "https://"):
            session.mount(scheme, _WatchedAdapter(watch))
        with session.request(
            message.method,
            message.url,
            headers=message.headers,
            data=None if message.body is None else message.body.encode(),
            timeout=message.timeout,
            proxies={} if is_local else requests.utils.get_environ_proxies(message.url),
            verify=os.environ.get("REQUESTS_CA_BUNDLE") or True,
            hooks={"response": _skip_redirect_body},
            stream=True,
        ) as answer:
            body = bytearray()
            for chunk in answer.iter_content(_CHUNK_BYTES):
                body += chunk
                if len(body) > message.max_bytes:
                    return too_large(message.max_bytes)
    headers = {name.lower(): value for name, value in answer.headers.items()}
    return Response(answer.status_code, _text_of(body, headers.get("content-type", "")), headers)


def _skip_redirect_body(answer: requests.Response, **_: Any) -> None:
    """`requests` would read it all, whatever its size."""
    if answer.is_redirect:
        answer.close()


def _text_of(body: bytearray, content_type: str) -> str:
    named = re.search(r'charset="?([\w-]+)', content_type, re.IGNORECASE)
    try:
        text = body.decode(named[1] if named else "utf-8", "replace")
    except (LookupError, UnicodeError):
        text = body.decode("utf-8", "replace")
    return text.removeprefix("\ufeff")

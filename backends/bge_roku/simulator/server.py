"""Serves the simulator's page on loopback, and takes in what the page reports."""

from __future__ import annotations

import json
import queue
import secrets
import socketserver
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from importlib import resources
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

from bge_roku.simulator.errors import SimulatorError
from bge_roku.simulator.npm import ENGINE

_ENGINE_FILES = ("lib/brs.api.js", "lib/brs.worker.js", "assets/common.zip")
_PAGE_FILES = ("page.html", "page.js", "player.js")
_MOST_WAITING_REPORTS = 16
_TYPES = {"html": "text/html", "js": "text/javascript", "zip": "application/zip"}
_HEADERS = {
    # Keys reach the interpreter through a SharedArrayBuffer, which needs these two.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
# The engine has a bandwidth probe that would call an outside host.
_POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'"


@dataclass(frozen=True)
class Frame:
    """One picture of the screen, in RGBA bytes."""

    number: int
    seconds: float
    size: tuple[int, int]
    pixels: bytes

    def image(self) -> Image.Image:
        """Return it as RGBA."""
        return Image.frombytes("RGBA", self.size, self.pixels)


@dataclass
class Session:
    """One channel on offer to one page."""

    address: str
    channel: bytes
    options: dict[str, Any]
    reports: queue.SimpleQueue[Frame | list[Any]] = field(default_factory=queue.SimpleQueue)
    """Frames, and lists of `[kind, value]` events, in the order in which they happened."""
    wants_stop: bool = False
    is_claimed: threading.Event = field(default_factory=threading.Event)
    """Set once a tab has been given it, so that no second one is."""


class Server(socketserver.ThreadingTCPServer):
    """Every path starts with a secret, so that other pages in the browser can find nothing."""

    daemon_threads = True
    request_queue_size = 32
    _is_serving = False
    # On Windows it would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, loopback_port: int | None = None, earlier_address: str = "") -> None:
        """Given the address of an earlier server's page, it answers there if it can."""
        earlier = urlsplit(earlier_address)
        policy = _POLICY
        if loopback_port is not None:
            policy += f"; connect-src 'self' blob: data: http://127.0.0.1:{loopback_port:d}"
        self.page_headers = _HEADERS | {"Content-Security-Policy": policy}
        self.files = _read_files()
        self.sessions: dict[str, Session] = {}
        self.prefix = earlier.path.removesuffix("page.html") or f"/{secrets.token_urlsafe(12)}/"
        try:
            super().__init__(("127.0.0.1", earlier.port or 0), _Handler)
        except OSError:
            super().__init__(("127.0.0.1", 0), _Handler)
        self._is_serving = True
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self) -> None:
        if self._is_serving:
            self.shutdown()
        super().server_close()

    @contextmanager
    def offering(self, channel: bytes, options: dict[str, Any]) -> Iterator[Session]:
        """Offer a channel, with options for page.js, at the session's address."""
        run = secrets.token_hex(4)
        address = f"http://127.0.0.1:{self.server_address[1]}{self.prefix}page.html?run={run}"
        self.sessions[run] = Session(address, channel, options)
        try:
            yield self.sessions[run]
        finally:
            self.sessions.pop(run).wants_stop = True

    def claim(self) -> Session | None:
        """Return a session that no tab has been given yet."""
        for session in list(self.sessions.values()):
            if not session.is_claimed.is_set():
                session.is_claimed.set()
                return session
        return None


def _read_files() -> dict[str, bytes]:
    engine, own = ENGINE.locate(), resources.files("bge_roku.simulator")
    try:
        files = {name: (engine / name).read_bytes() for name in _ENGINE_FILES}
    except OSError as error:
        raise SimulatorError(
            f"The simulator is damaged: cannot read {error.filename}. "
            f"Delete {engine}, so that it is installed again."
        ) from None
    return files | {name: (own / name).read_bytes() for name in _PAGE_FILES}


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A page may be closed in the middle of a request.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name, _, session = self._route()
        if name in self.server.files:
            content_type = _TYPES[name.rpartition(".")[2]]
            self._send(self.server.files[name], content_type, "max-age=86400, immutable")
        elif session and name == "channel.zip":
            self._send(session.channel, _TYPES["zip"])
        elif session and name == "options":
            self._send(json.dumps(session.options).encode())
        elif session and name == "presence":
            # Never answered, so the connection lasts as long as the tab, however that ends.
            with suppress(ConnectionError):
                self.rfile.read(1)
            self.close_connection = True
            session.reports.put([["exit", "stopped"]])
        elif name == "next" and (offered := self.server.claim()):
            self._send(json.dumps(offered.address).encode())
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        name, query, session = self._route()
        if session is None or name not in ("events", "frame"):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            return
        if name == "events":
            session.reports.put(json.loads(body))
        else:
            size = (int(query["width"]), int(query["height"]))
            # The page waits for this answer, and the channel for the page.
            while session.reports.qsize() > _MOST_WAITING_REPORTS and not session.wants_stop:
                time.sleep(0.005)
            session.reports.put(Frame(int(query["number"]), float(query["seconds"]), size, body))
        self._send(json.dumps({"stop": session.wants_stop}).encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        """Keep requests off the terminal, which is the game's."""

    def _route(self) -> tuple[str, dict[str, str], Session | None]:
        address = urlsplit(self.path)
        if not address.path.startswith(self.server.prefix):
            return "", {}, None
        query = dict(parse_qsl(address.query))
        name = address.path.removeprefix(self.server.prefix)
        return name, query, self.server.sessions.get(query.get("run", ""))

    def _send(
        self, body: bytes, content_type: str = "application/json", caching: str = "no-store"
    ) -> None:
        self.send_response(HTTPStatus.OK)
        own = {"Content-Type": content_type, "Content-Length": len(body), "Cache-Control": caching}
        for name, value in (own | self.server.page_headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

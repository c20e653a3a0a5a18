"""An HTTP server on 127.0.0.1, for one test."""

import gzip
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        _, route, argument = f"{self.path}/".split("/", 2)
        argument = unquote(argument[:-1])
        match route:
            case "echo":
                seen = [self.command, body, self.headers["Content-Type"], self.headers["X-Key"]]
                self.reply(200, json.dumps(seen, ensure_ascii=False).encode())
            case "status":
                self.reply(int(argument), b"no such thing")
            case "bytes":
                self.reply(200, b"x" * int(argument))
            case "zipped":
                self.reply(200, gzip.compress(b"x" * int(argument)), {"Content-Encoding": "gzip"})
            case "latin":
                self.reply(200, b"caf\xe9", {"Content-Type": "text/plain; charset=ISO-8859-1"})
            case "redirect":
                self.reply(302, b"moved", {"Location": argument or self.path})
            case "cut":
                self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 99\r\n\r\nshort")
            case "drip":
                self.drip(b"\r\n" if argument == "body" else b"X-Slow: ")

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = answer  # noqa: N815

    def do_OPTIONS(self):
        self.reply(204, b"")

    def reply(self, status, body, headers=()):
        self.send_response(status)
        for name in ("Allow-Origin", "Allow-Methods", "Allow-Headers", "Expose-Headers"):
            self.send_header(f"Access-Control-{name}", "*")
        for name, value in {"Content-Length": len(body), "X-Mark": "Yes", **dict(headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def drip(self, start):
        """Never finish, and never fall silent."""
        self.wfile.write(b"HTTP/1.0 200 OK\r\n" + start)
        self.server.dripping.release()
        with suppress(OSError):
            while not self.server.closing.wait(0.02):
                self.wfile.write(b"x")
        self.server.hung_up.release()

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False) as server:
        server.request_queue_size = 64
        server.server_bind()
        server.server_activate()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.closing = threading.Event()
        server.dripping, server.hung_up = threading.Semaphore(0), threading.Semaphore(0)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()

"""`bge deploy`, against a stand-in for a Roku's installer page on loopback."""

import email
import hashlib
import os
import pty
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import parse_http_list, parse_keqv_list

import pytest
from click.testing import CliRunner

from bge_core.host.command.cli import main
from bge_roku import deploy, export
from bge_roku.packaging.archive import Channel

PASSWORD = "s3cret pässword"
CHANNEL = Channel("Pong", {"source/main.brs": bytes(range(256))})


def message(kind, text):
    return (
        f"<script>Shell.create('Roku.Message').trigger('Set message type', '{kind}')"
        f".trigger('Set message content', '{text}').trigger('Render', node);</script>"
    )


SUCCESS = (200, message("success", "Install Success."))


def md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


class Installer(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        if self.is_authorized():
            self.reply(200, "Development Application Installer")

    def do_POST(self):
        self.server.paths.append(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.is_authorized():
            head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
            parts = email.message_from_bytes(head + body).get_payload()
            names = [part.get_param("name", header="Content-Disposition") for part in parts]
            values = [part.get_payload(decode=True) for part in parts]
            self.server.uploads.append(dict(zip(names, values, strict=True)))
            self.reply(*self.server.replies.pop(0))

    def is_authorized(self):
        header = self.headers.get("Authorization", "").removeprefix("Digest ")
        if given := parse_keqv_list(parse_http_list(header)):
            secret, action = md5("rokudev", "rokudev", PASSWORD), md5(self.command, self.path)
            if given["response"] == md5(secret, "n", given["nc"], given["cnonce"], "auth", action):
                return True
        self.reply(401, "", {"WWW-Authenticate": self.server.challenge})
        return False

    def reply(self, status, page, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(page.encode()), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(page.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def roku():
    with HTTPServer(("127.0.0.1", 0), Installer) as server:
        server.paths, server.uploads, server.replies = [], [], [SUCCESS]
        server.challenge = 'Digest qop="auth", realm="rokudev", nonce="n"'
        server.host = f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def reserved():
    """A socket that has a port of its own, and does not listen yet."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def host_of(held):
    return f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(export, "build_channel", lambda script: CHANNEL)

    def run(host, password=PASSWORD):
        arguments = ["deploy", __file__, *(["--host", host] if host is not None else [])]
        environment = {"ROKU_DEV_PASSWORD": password}
        result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
        assert PASSWORD not in result.output
        return result

    return run


def test_the_zip_is_uploaded_with_digest_authentication(roku, run):
    result = run(roku.host)
    assert (result.exit_code, result.output) == (0, f"Installed Pong on {roku.host}.\n")
    assert roku.uploads == [{"mysubmit": b"Replace", "archive": CHANNEL.zip}]
    assert set(roku.paths) == {"/plugin_install"}


def test_it_installs_where_there_is_nothing_to_replace(roku, run):
    roku.replies.insert(0, (200, message("error", "Nothing to replace.")))
    assert run(roku.host).exit_code == 0
    assert [upload["mysubmit"] for upload in roku.uploads] == [b"Replace", b"Install"]


@pytest.mark.parametrize(
    ("reply", "status", "said"),
    [
        ((200, message("info", "Identical to previous version")), 0, "already has this version"),
        ((200, message("error", r"Install Failure: It\'s bad.\nL2")), 1, "It's bad.\n  L2"),
        ((400, message("error", "Install Failure: Unzip failed.")), 1, "Unzip failed."),
        ((200, '<font color="red">Install Failure: a &lt; b\x1b</font>'), 1, "a < b\n"),
        (
            (200, """JSON.parse('{"messages":[{"type":"error","text":"Install Failure: X"}]}')"""),
            1,
            "refused the channel:\n  Install Failure: X",
        ),
        ((200, "Install Failure"), 1, "port 8085"),
        ((577, ""), 1, "checked for updates"),
        ((404, ""), 1, "HTTP status 404"),
        ((307, "", {"Location": "/elsewhere"}), 1, "HTTP status 307"),
        ((200, "A router"), 1, "does not say whether"),
    ],
)
def test_each_reply_is_explained(roku, run, reply, status, said):
    roku.replies = [reply, reply]
    result = run(roku.host)
    assert result.exit_code == status
    assert said in result.output
    assert set(roku.paths) == {"/plugin_install"}


def test_a_wrong_password_is_named(roku, run):
    result = run(roku.host, "wrong")
    assert (result.exit_code, roku.uploads) == (1, [])
    assert "refused the password" in result.output


@pytest.mark.parametrize("challenge", ['Basic realm="x"', "Digest x"])
def test_a_server_that_asks_in_another_way_gets_nothing(roku, run, challenge):
    roku.challenge = challenge
    assert "Check that it is a Roku" in run(roku.host).output
    assert not roku.uploads


def test_a_proxy_in_the_environment_is_not_used(roku, run, reserved, monkeypatch):
    monkeypatch.setenv("http_proxy", f"http://{host_of(reserved)}")
    monkeypatch.setenv("no_proxy", "")
    assert run(roku.host).exit_code == 0


def test_an_unreachable_or_silent_host_is_named(run, reserved, monkeypatch):
    host = host_of(reserved)
    assert f"Cannot reach {host}: Connection refused." in run(host).output
    reserved.listen()
    monkeypatch.setattr(deploy, "_REPLY_SECONDS", 0.1)
    assert f"{host} did not reply" in run(host).output


@pytest.mark.parametrize("form", ["", "http://{}", "{}/path", "me:word@{}", "{}00000"])
def test_a_malformed_host_is_refused_before_any_request(roku, run, form):
    assert "--host takes a name or an address" in run(form.format(roku.host)).output
    assert not roku.paths


def test_there_is_no_default_host_or_password(roku, run):
    assert run(None).exit_code == 2
    assert "Set ROKU_DEV_PASSWORD" in run(roku.host, None).output
    assert not roku.paths


def test_the_password_is_asked_for_without_echo(roku, monkeypatch):
    monkeypatch.delenv("ROKU_DEV_PASSWORD", raising=False)
    program = (
        "from bge_roku import commands, export;"
        "export.build_channel = lambda script: export.Channel('Pong', {});"
        "commands.deploy()"
    )
    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-c", program, __file__, "--host", roku.host]
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(command, start_new_session=True, **streams) as process:
        os.close(terminal)
        shown = b""
        while b"password for" not in shown or not shown.endswith(b" "):
            shown += os.read(keyboard, 1000)
        os.write(keyboard, f"{PASSWORD}\n".encode())
        while b"Installed" not in shown:
            shown += os.read(keyboard, 1000)
    os.close(keyboard)
    assert process.returncode == 0
    assert PASSWORD.encode() not in shown

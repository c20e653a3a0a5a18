"""HTTP, against a server of the test's own on loopback."""

import socket
import subprocess
import sys
import threading
import time
from urllib.parse import quote

import pytest

from bge_core import BgeError, GameEntity, Room, StateError
from loopback import serving


@pytest.fixture
def server():
    with serving() as server:
        yield server


def finish(game, *requests):
    give_up = time.monotonic() + 60
    while any(each.is_pending for each in requests):
        assert time.monotonic() < give_up
        time.sleep(0.005)
        game.step()


def ask(game, url, timeout=50, **options):
    responses = []
    request = game.request(url, responses.append, timeout=timeout, **options)
    assert responses == []
    finish(game, request)
    game.step()
    assert responses == [request.response]
    return request.response


def test_what_is_sent_arrives(game, server):
    def echo(**options):
        return ask(game, f"{server.url}/echo", **options).json()

    assert echo(headers={"X-Key": " k "}) == ["GET", "", None, "k"]
    assert echo(json={"a": [1]}) == ["POST", '{"a": [1]}', "application/json", None]
    assert echo(method="put", body="é✓") == ["PUT", "é✓", "text/plain; charset=UTF-8", None]
    assert echo(body="a=1", headers={"content-type": "x/y"})[2] == "x/y"
    assert echo(method="DELETE")[0] == "DELETE"


def test_any_status_is_an_answer(game, server):
    response = ask(game, f"{server.url}/status/404")
    assert (response.status, response.ok, response.error) == (404, False, None)
    assert (response.text, response.headers["x-mark"]) == ("no such thing", "Yes")
    assert repr(response) == "<Response 404>"
    with pytest.raises(ValueError, match="Its status is 404"):
        response.json()
    assert ask(game, f"{server.url}/latin").text == "café"
    head = ask(game, f"{server.url}/bytes/50", method="HEAD", max_bytes=0)
    assert (head.ok, head.text, head.headers["content-length"]) == (True, "", "50")


def test_the_callback_opens_a_tick_on_the_games_thread_even_when_paused(game, server):
    seen = []

    class Level(Room):
        def on_update(self, dt):
            seen.append(("update", game.tick, threading.get_ident()))

    def note(response):
        seen.append(("callback", game.tick, threading.get_ident()))

    game.change_room(Level())
    game.pause()
    finish(game, game.request(f"{server.url}/echo", note, timeout=50))
    now = (game.tick - 1, threading.get_ident())
    assert seen[-2:] == [("callback", *now), ("update", *now)]


@pytest.mark.parametrize("part", ["headers", "body"])
def test_a_slow_drip_times_out_and_is_hung_up_on(game, server, part):
    ask(game, f"{server.url}/echo")  # So that importing does not use the time up.
    response = ask(game, f"{server.url}/drip/{part}", timeout=0.4)
    assert (response.status, response.timed_out) == (0, True)
    assert "0.4 s" in response.error
    if server.dripping.acquire(timeout=1):
        assert server.hung_up.acquire(timeout=30)


@pytest.mark.parametrize("route", ["bytes", "zipped"])
def test_the_size_limit(game, server, route):
    assert ask(game, f"{server.url}/{route}/1000", max_bytes=1000).text == "x" * 1000
    response = ask(game, f"{server.url}/{route}/1001", max_bytes=1000)
    assert (response.status, response.text, response.timed_out) == (0, "", False)
    assert "max_bytes" in response.error


def test_failures_are_responses(game, server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "refused" in ask(game, f"http://127.0.0.1:{deaf.getsockname()[1]}/").error
    assert "IncompleteRead" in ask(game, f"{server.url}/cut").error
    assert "redirects" in ask(game, f"{server.url}/redirect").error


def test_redirects_are_followed_but_only_over_http(game, server, tmp_path):
    assert ask(game, f"{server.url}/redirect/{quote('/bytes/3', '')}").text == "xxx"
    (tmp_path / "own.txt").write_text("local")
    response = ask(game, f"{server.url}/redirect/{quote((tmp_path / 'own.txt').as_uri(), '')}")
    assert (response.status, response.text) == (0, "")


@pytest.mark.parametrize("how", ["cancel", "destroy", "reset_room", "close"])
def test_giving_up_hangs_up_and_never_calls_back(game, server, how):
    game.change_room(Room())
    owner = game.room if how == "reset_room" else game.add_entity(GameEntity())
    called = []
    request = game.request(f"{server.url}/drip/body", called.append, owner=owner, timeout=100)
    assert server.dripping.acquire(timeout=30)
    game.step()
    assert request.is_pending
    getattr({"cancel": request, "destroy": owner}.get(how, game), how)()
    for _ in range(0 if how == "close" else 2):
        game.step()
    assert server.hung_up.acquire(timeout=30)
    assert (request.is_pending, called) == (False, [])


def test_many_requests_wait_their_turn(game, server):
    requests = [game.request(f"{server.url}/bytes/{n}", id, timeout=50) for n in range(24)]
    finish(game, *requests)
    assert [len(each.response.text) for each in requests] == list(range(24))
    for _ in range(16):
        game.request(f"{server.url}/drip/body", id, timeout=100)
    assert ask(game, f"{server.url}/echo", timeout=0.05).timed_out


def test_a_callback_that_raises_loses_no_other(game, server):
    first = game.request(f"{server.url}/echo", lambda response: 1 / 0, timeout=50)
    second = game.request(f"{server.url}/echo", id, timeout=50)
    with pytest.raises(ZeroDivisionError):
        finish(game, first)
    finish(game, second)
    assert second.response.ok


def test_a_request_under_way_does_not_hold_up_the_exit(server, monkeypatch):
    monkeypatch.setenv("BGE_KERNELS", "python")
    program = (
        "import bge_core; game = bge_core.Game(8, 8, backend='pillow')\n"
        f"game.request('{server.url}/drip/body', print, timeout=1000); input()"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as child:
        try:
            assert server.dripping.acquire(timeout=60)
            child.communicate(b"\n", timeout=100)
        finally:
            child.kill()
    assert child.returncode == 0


def test_mistakes_are_refused_before_anything_is_sent(game, server, tmp_path):
    for options, cause in [
        ({"url": tmp_path.as_uri()}, "http://"),
        ({"url": "http://"}, "host"),
        ({"url": None}, "a str"),
        ({"url": f"{server.url}/\r\n"}, "control character"),
        ({"on_complete": None}, "function"),
        ({"method": "GTE"}, "GET|method"),
        ({"method": "GET", "body": "x"}, "no body"),
        ({"body": {"a": 1}}, "json="),
        ({"body": "x", "json": 1}, "not both"),
        ({"json": {1, 2}}, "set"),
        ({"json": float("nan")}, "json="),
        ({"headers": ["A"]}, "a dict"),
        ({"headers": {"A": 1}}, "str"),
        ({"headers": {"A B": "1"}}, "name a header"),
        ({"headers": {"A": "1\r\nB: 2"}}, "one line"),
        ({"timeout": 0}, "timeout"),
        ({"max_bytes": -1}, "max_bytes"),
        ({"owner": "me"}, "entity"),
        ({"owner": GameEntity()}, "in the game"),
    ]:
        with pytest.raises(BgeError, match=cause):
            game.request(**{"url": server.url, "on_complete": id, **options})
    game.close()
    with pytest.raises(StateError, match="closed"):
        game.request(server.url, id)

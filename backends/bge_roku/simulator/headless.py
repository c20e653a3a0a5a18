"""Runs channels with no display."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from typing import Self

from bge_core import BadValueError
from bge_roku.simulator.chromium import Chromium
from bge_roku.simulator.follower import Follower, OnFrame, OnOutput, OnRegistry, OnTickRate
from bge_roku.simulator.result import Result
from bge_roku.simulator.server import Server

_REMOTE_KEYS = (
    *("up", "down", "left", "right", "select", "back"),
    *("info", "play", "instantreplay", "rev", "fwd"),
)
_KEYS_BY_BUTTON = {
    "ok": "select",
    "options": "info",
    "replay": "instantreplay",
    "rewind": "rev",
    "fastforward": "fwd",
}


class Simulator:
    """One browser, for any number of runs in turn. No run sees anything of an earlier one.

    A channel's requests can reach nothing but 127.0.0.1, and there only `loopback_port`.
    """

    def __init__(self, loopback_port: int | None = None) -> None:
        with ExitStack() as stack:
            self._chromium = Chromium()
            stack.callback(self._chromium.close)
            self._server = stack.enter_context(Server(loopback_port))
            self._cleanup = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End the browser and the server."""
        self._cleanup.close()

    def run(
        self,
        channel: bytes,
        timeout: float | None = 60,
        keys: Iterable[tuple[int, str, int]] = (),
        seconds: float | None = None,
        max_fps: int | None = 60,
        on_output: OnOutput | None = None,
        *,
        on_frame: OnFrame | None = None,
        every_frame: bool = False,
        on_tick_rate: OnTickRate | None = None,
        patience: float | None = None,
        is_cancelled: Callable[[], bool] = lambda: False,
        registry: Mapping[str, str] | None = None,
        on_registry: OnRegistry | None = None,
    ) -> Result:
        """Run a channel's zip until it ends, or for `seconds` from the start of its `Main`.

        It times out after `timeout` seconds in all, or `patience` seconds with no frame and no
        output. Each of `keys` is (milliseconds from the start of `Main`, a button or a key of
        the remote, milliseconds held). A `max_fps` of None lifts the cap. `on_frame` is given
        every second frame and the last one, or with `every_frame` all of them, and `on_tick_rate`
        the ticks a second that a game reports. The channel starts with `registry`, such as an
        earlier `Result.registry`, and `on_registry` is given it whenever it is flushed.
        """
        options = {
            "keys": [(at, _remote_key(name), hold) for at, name, hold in keys],
            "seconds": seconds,
            # The engine waits for a whole number of milliseconds, which is 0 above 1000.
            "maxFps": max_fps or 1001,
            "frameStep": None if on_frame is None else 1 if every_frame else 2,
            "registry": dict(registry or {}),
        }
        with self._server.offering(channel, options) as session:
            self._chromium.show(session.address)
            follower = Follower(session, on_output, on_frame, on_registry, on_tick_rate)
            return follower.follow(timeout, patience, is_cancelled)


def _remote_key(name: str) -> str:
    key = _KEYS_BY_BUTTON.get(name, name)
    is_typed = key == "backspace" or key[:-1] == "lit_"
    if key not in _REMOTE_KEYS and not is_typed:
        raise BadValueError(f"The remote has no key {name!r}. Use {', '.join(_REMOTE_KEYS)}.")
    return key

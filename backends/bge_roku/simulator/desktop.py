"""Plays a channel in the user's own browser."""

from __future__ import annotations

import os
import sys
import threading
import webbrowser
from collections.abc import Callable

from bge_roku.simulator.follower import Follower, OnOutput, OnRegistry
from bge_roku.simulator.result import Result
from bge_roku.simulator.server import Server

# BROWSER is how a remote shell or a container names one on the user's own desktop.
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")


def why_no_display() -> str | None:
    """Say why nobody could see a browser here, if nobody could."""
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, _DISPLAY_VARIABLES)):
        return None
    return "there is no display (DISPLAY and WAYLAND_DISPLAY are not set)"


def play_in_browser(
    channel: bytes,
    title: str,
    on_output: OnOutput,
    is_cancelled: Callable[[], bool],
    registry: dict[str, str] | None = None,
    on_registry: OnRegistry | None = None,
) -> Result:
    """Return once the channel ends, its tab is closed, or the run is cancelled."""
    options = {"title": title, "registry": registry or {}}
    with Server() as server, server.offering(channel, options) as session:
        print(f"bge: playing at {session.address} (stop with Ctrl-C)", file=sys.stderr)
        # Some browsers do not return until they are closed.
        threading.Thread(target=_open, args=(session.address,), daemon=True).start()
        return Follower(session, on_output, None, on_registry).follow(is_cancelled=is_cancelled)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        print("bge: no browser would open. Visit that address in one.", file=sys.stderr)

"""Plays a channel in the user's own browser."""

from __future__ import annotations

import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path

from bge_roku.simulator.follower import Follower, OnOutput, OnRegistry
from bge_roku.simulator.result import Exit, Result
from bge_roku.simulator.server import Server, Session

# BROWSER is how a remote shell or a container names one on the user's own desktop.
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
_SECONDS_FOR_EARLIER_TAB = 4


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
    # Under --watch, one tab shows each run in turn.
    folder = os.environ.get("BGE_WATCH_DIR")
    note = Path(folder, "roku-address.txt") if folder else None
    earlier = note.read_text() if note and note.exists() else ""
    options = {"title": title, "registry": registry or {}, "awaitsNext": note is not None}
    with Server(earlier_address=earlier) as server, server.offering(channel, options) as session:
        if note:
            note.write_text(session.address)
        print(f"bge: playing at {session.address} (stop with Ctrl-C)", file=sys.stderr)
        # Some browsers do not return until they are closed.
        patience = _SECONDS_FOR_EARLIER_TAB if earlier else 0
        threading.Thread(target=_open, args=(session, patience), daemon=True).start()
        result = Follower(session, on_output, None, on_registry).follow(is_cancelled=is_cancelled)
    if result.exit is Exit.STOPPED:
        sys.audit("bge.window_closed")
    return result


def _open(session: Session, patience: float) -> None:
    if session.is_claimed.wait(patience):
        return
    session.is_claimed.set()
    if not webbrowser.open(session.address):
        print("bge: no browser would open. Visit that address in one.", file=sys.stderr)

"""For a plugin's command that runs a game, as `bge run` does, and for a backend's `run`.

Desktop only.
"""

from __future__ import annotations

from bge_core.host.command.options import run_options
from bge_core.host.command.request import RunRequest
from bge_core.host.interrupts import noting_signals, report_interrupt
from bge_core.host.replays.document import Replay, read_replay

__all__ = [
    "Replay",
    "noting_signals",
    "read_replay",
    "report_interrupt",
    "run_options",
    "run_script",
]


def run_script(request: RunRequest) -> int:
    """Run a script, report any exception that ends it, and return the exit status.

    A request that cannot work raises BgeError, which `bge` reports in one line.
    """
    from bge_core.host.command.runner import run

    return run(request)

"""For a plugin's command that runs a game, as `bge run` does. Desktop only."""

from __future__ import annotations

from bge_core.host.command.options import run_options
from bge_core.host.command.request import RunRequest

__all__ = ["run_options", "run_script"]


def run_script(request: RunRequest) -> int:
    """Run a script, report any exception that ends it, and return the exit status.

    A request that cannot work raises BgeError, which `bge` reports in one line.
    """
    from bge_core.host.command.runner import run

    return run(request)

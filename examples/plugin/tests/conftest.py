import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def bge():
    """Runs the command with no display, and returns what it printed."""

    def run(*arguments, **variables):
        environment = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
        command = [sys.executable, "-m", "bge_core", *map(str, arguments)]
        done = subprocess.run(
            command, env=environment | variables, capture_output=True, text=True, timeout=600
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert "left out" not in done.stderr
        return done.stdout

    return run

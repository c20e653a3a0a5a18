"""Runs strict mypy on the engine, and then on each example, since they all have a `main`."""

import subprocess
import sys

from environments import CHECKOUT

scripts = [*CHECKOUT.glob("examples/*/main.py"), *CHECKOUT.glob("examples/plugin/*/main.py")]
examples = sorted(script.parent for script in scripts)
statuses = [
    subprocess.call([sys.executable, "-m", "mypy", *targets], cwd=CHECKOUT)
    for targets in ([], *([str(folder)] for folder in examples))
]
sys.exit(max(statuses))

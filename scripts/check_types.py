"""Runs strict mypy on the engine, then on each example and template, since all have a `main`."""

import subprocess
import sys

from environments import CHECKOUT

scripts = [*CHECKOUT.glob("examples/*/main.py"), *CHECKOUT.glob("examples/plugin/*/main.py")]
templates = CHECKOUT / "plugins/bge_starter/templates"
targets = [
    [],
    *([script.parent] for script in sorted(scripts)),
    ["--no-namespace-packages", *templates.glob("game/*.py")],
    ["--no-namespace-packages", *templates.glob("plugin/s*/**/*.py")],
]
statuses = [
    subprocess.call([sys.executable, "-m", "mypy", *each], cwd=CHECKOUT) for each in targets
]
sys.exit(max(statuses))

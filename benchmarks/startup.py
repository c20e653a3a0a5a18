"""How long the engine takes to start, beside its limits: python -m benchmarks.startup

Each figure is a whole process, from its launch to its exit. The first run has an empty kernel
cache, and compiles every installed kernel. The rest are medians. Python's own bytecode is cached
throughout, as it is after `pip install`.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import table
from bge_core.host.command.examples import examples

COLUMNS = (("Start", -40), ("Seconds", 7), ("CPU seconds", 11), ("Limit", 5), ("Verdict", -7))
IMPORT_LIMIT, WARM_LIMIT, COLD_LIMIT = 0.3, 1.5, 20


def time_python(arguments: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """Return the wall and CPU seconds of one process, with any that it starts."""
    began, before = time.perf_counter(), os.times()
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True)
    wall, after = time.perf_counter() - began, os.times()
    if done.returncode:
        sys.exit(f"python {' '.join(arguments)} failed:\n{done.stderr.decode(errors='replace')}")
    spent = [each.children_user + each.children_system for each in (before, after)]
    return wall, spent[1] - spent[0]


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.startup", description=__doc__)
    parser.add_argument("--backend", default="pillow")
    parser.add_argument("--rounds", type=int, default=5, help="runs for each median (5)")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1.")

    def first_frame(name: str) -> list[str]:
        return ["-m", "bge_core", "demo", name, "--backend", options.backend, "--frames", "1"]

    warm = [
        ("`import bge_core`", ["-c", "import bge_core"], IMPORT_LIMIT),
        ("`bge --help`", ["-m", "bge_core", "--help"], IMPORT_LIMIT),
        *((f"First frame of {name}", first_frame(name), WARM_LIMIT) for name in examples()),
    ]
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            **os.environ,
            "BGE_CACHE_DIR": folder,
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode")),
        }

        def report(title: str, arguments: list[str], limit: float, rounds: int) -> None:
            runs = [time_python(arguments, environment) for _ in range(rounds)]
            wall, cpu = map(statistics.median, zip(*runs, strict=True))
            cells = [title, f"{wall:.2f}", f"{cpu:.2f}", f"{limit:g}", table.verdict(wall < limit)]
            print(table.line(COLUMNS, cells), flush=True)

        print(table.header(COLUMNS), flush=True)
        compiler = "import bge_core.host.kernels.linking as m; m.contexts()"
        time_python(["-c", compiler], environment)  # Leaves bytecode, and no machine code.
        report("First frame of kart, on the first run", first_frame("kart"), COLD_LIMIT, 1)
        for title, arguments, limit in warm:
            time_python(arguments, environment)
            report(title, arguments, limit, options.rounds)
    return 0


if __name__ == "__main__":
    sys.exit(main())

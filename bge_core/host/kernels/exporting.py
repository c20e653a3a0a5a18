"""Compiles kernels for a packaged game. Each processor's set is made by a process of its own."""

from __future__ import annotations

import gc
import importlib
import json
import os
import runpy
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bge_core.errors import BgeError, StateError
from bge_core.game.run_options import RunOptions
from bge_core.host import running
from bge_core.host.kernels import Kernel, building, cache, definitions, installed, processor
from bge_core.host.messages import describe

if TYPE_CHECKING:
    from bge_core.game.game import Game

_WORKER = (
    "import json, sys; job = json.load(open(sys.argv[1])); sys.path[:] = job.pop('path'); "
    f"from {__name__} import work; work(**job)"
)


@dataclass(frozen=True)
class ExportedKernels:
    """What a packaged game needs besides the machine code."""

    source_hashes: dict[str, str]
    reasons_for_numba: list[str]
    """Sentences; none if it can do without."""


def export_kernels(
    folder: Path, packages: list[str], modules: list[str], script: Path | None
) -> ExportedKernels:
    """Fill `folder` with the kernels of the engine, the plugins' `packages` and other `modules`.

    `script`, if given, is run as far as its first frame, for the kernels that it defines.
    """
    with tempfile.TemporaryDirectory(prefix="bge-") as scratch:
        job_file, answer = Path(scratch, "job.json"), Path(scratch, "answer.json")
        for model in processor.runnable_models():
            job = {
                "path": [
                    *([str(script.parent)] if script else []),
                    *map(os.path.abspath, sys.path),
                ],
                "folder": str(folder / model),
                "packages": ["bge_core", *packages],
                "modules": modules,
                "script": script and str(script),
                "answer": str(answer),
            }
            job_file.write_text(json.dumps(job))
            answer.unlink(missing_ok=True)
            done = subprocess.run(
                [sys.executable, "-B", "-P", "-c", _WORKER, job_file],
                env=_environment(model, scratch),
                cwd=script.parent if script else scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                errors="replace",
            )
            if not answer.exists():
                raise StateError(f"The kernels could not be compiled.\n{done.stderr[-2000:]}")
            found = json.loads(answer.read_text())
            if isinstance(found, str):
                raise StateError(found)
    return ExportedKernels(**found)


def _environment(model: str, saves: str) -> dict[str, str]:
    variables = {**os.environ, "BGE_PROCESSOR": model, "BGE_SAVE_DIR": saves}
    for name in ("BGE_KERNELS", "NUMBA_DISABLE_JIT", "PYTHONOPTIMIZE", "BGE_BACKEND"):
        variables.pop(name, None)
    if place := variables.get("BGE_CACHE_DIR"):
        variables["BGE_CACHE_DIR"] = os.path.abspath(place)
    return variables


def work(
    folder: str, packages: list[str], modules: list[str], script: str | None, answer: str
) -> None:
    """In a worker, write one processor's set, and then what was learnt or the error's text."""
    found: Any
    try:
        kernels = installed.find_kernels()
        wanted = [each for each in kernels if _module_of(each).partition(".")[0] in packages]
        building.build(wanted, wanted)
        reasons = _rehearse(script, modules)
        made = [each for each in gc.get_objects() if type(each) is Kernel]
        wanted += _callable([each for each in made if _module_of(each) in ("__main__", *modules)])
        reasons += _write(wanted, Path(folder))
        found = vars(ExportedKernels(definitions.hashed_sources, reasons))
    except BgeError as error:
        found = str(error)
    Path(answer).write_text(json.dumps(found))
    os._exit(0)  # The game may have left threads running.


def _module_of(kernel: Kernel) -> str:
    return kernel.function.__module__


def _callable(kernels: list[Kernel]) -> list[Kernel]:
    """Leave out the helpers, but for any that only Python can be calling."""
    called = {each for kernel in kernels for each in definitions.callees(kernel) if each != kernel}
    return [each for each in kernels if not (each.is_helper and each in called)]


class _FirstFrame(BaseException):
    """Stops a rehearsal."""


class _Rehearsal(RunOptions):
    def __init__(self) -> None:
        super().__init__()
        self.backend = "pillow"

    def on_frame(self, game: Game) -> None:
        raise _FirstFrame


_alive: list[object] = []


def _rehearse(script: str | None, modules: list[str]) -> list[str]:
    """Bring the game's kernels into being. Return a sentence for each part that failed."""
    reasons = []
    with running.applied(_Rehearsal()):
        for name in ["__main__", *modules] if script else modules:
            try:
                if script and name == "__main__":
                    sys.argv = [script]
                    _alive.append(runpy.run_path(script, run_name=name))
                else:
                    importlib.import_module(name)
            except BaseException as error:
                _alive.append(error)  # Its traceback holds the module's kernels.
                if not isinstance(error, _FirstFrame):
                    reasons.append(f"The module {name} stopped early, with {describe(error)}")
    return reasons


def _write(kernels: list[Kernel], folder: Path) -> list[str]:
    """Return a sentence for each kernel that calls a routine of numba's."""
    folder.mkdir(parents=True)
    reasons = []
    for each in kernels:
        code = building.machine_code(each)
        (folder / cache.name_of(each)).write_bytes(cache.with_checksum(code))
        if b"numba" in code.partition(b"\n")[0]:
            reasons.append(f"The kernel {each.function.__name__} calls one of its routines.")
    return reasons

"""Runs PyInstaller in a process of its own, which does what `assembling` says."""

from __future__ import annotations

import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bge_core import StateError
from bge_packager.project import Project

_LOG_LINES = 15
_EXIT_BY_SIGNAL = 128


class Built(NamedTuple):
    """A finished build."""

    folder: Path
    program: str
    """The name of the file to run."""
    warnings: list[str]


def check_tools() -> None:
    """Raise an error that says what to install, if anything is missing."""
    if importlib.util.find_spec("PyInstaller") is None:
        raise StateError(
            "PyInstaller is not installed. Run `pip install pyinstaller`, "
            "or install the engine as bge-engine[package]."
        )
    if sys.platform == "linux" and shutil.which("objdump") is None:
        raise StateError("PyInstaller needs objdump. Install your system's package binutils.")


def build(project: Project, draft: Path) -> Built:
    """Build a program, and write nothing outside `draft` but the kernel cache."""
    spec, report, log = draft / "game.spec", draft / "report.json", draft / "log.txt"
    arguments = ascii((str(project.script), project.backend.name, str(report)))
    spec.write_text(f"from bge_packager.assembling import assemble\nassemble{arguments}\n")
    places = ["--workpath", draft / "work", "--distpath", draft / "dist"]
    variables = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(draft), "PYTHONDONTWRITEBYTECODE": "1"}
    variables["TMPDIR"] = str(draft)
    variables.pop("PYTHONOPTIMIZE", None)  # Kernels are known by their bytecode.
    with log.open("wb") as stream:
        command = [sys.executable, "-P", "-m", "PyInstaller", "--log-level=WARN", *places, spec]
        _run([str(each) for each in command], variables, stream.fileno())
    if not report.exists():
        lines = log.read_text(errors="replace").splitlines()[-_LOG_LINES:]
        raise StateError("\n".join(["PyInstaller failed. It ended with:", *lines]))
    found = json.loads(report.read_bytes())
    if "error" in found:
        raise StateError(found["error"])
    return Built(draft / "dist" / project.name, found["program"], found["warnings"])


def _run(command: list[str], variables: dict[str, str], log: int) -> None:
    """If interrupted, stop the process and its children before their folder is removed."""
    with (
        _exiting_on_signals(),
        subprocess.Popen(
            command,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        ) as process,
    ):
        try:
            process.wait()
        except BaseException:
            with suppress(OSError):
                process.kill() if sys.platform == "win32" else os.killpg(
                    process.pid, signal.SIGKILL
                )
            process.wait()
            raise


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Let a build that is killed, or whose terminal closes, clear up as after Ctrl-C."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in {signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, lambda number, _: sys.exit(_EXIT_BY_SIGNAL + number))
                    stack.callback(signal.signal, number, signal.SIG_DFL)
        yield

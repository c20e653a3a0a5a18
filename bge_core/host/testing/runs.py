"""Has `bge run` play a script in another process, which any backend can do."""

from __future__ import annotations

import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

_SECONDS_TO_END = 10
_VARIABLES = {"BGE_IGNORE_SAVE_DIR": "1", "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


@dataclass(frozen=True)
class GameRun:
    """What a finished run left."""

    picture: Image.Image = field(repr=False)
    """The last frame, in RGBA."""
    output: str
    """What the game printed."""
    warnings: str
    """What went to the standard error stream: warnings, and the game's log."""


def run_in_child(script: Path, options: list[str], timeout: float) -> GameRun:
    """Run a script with options of `bge run`. Raises AssertionError unless it ends well."""
    __tracebackhide__ = True
    with TemporaryDirectory(prefix="bge-run-") as folder:
        screenshot = Path(folder, "last-frame.png")
        command = [sys.executable, "-P", "-m", "bge_core", "run", str(script), *options]
        with subprocess.Popen(
            [*command, f"--screenshot={screenshot}"],
            env=os.environ | _VARIABLES,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as child:
            try:
                output, warnings = child.communicate(timeout=timeout)
                problem = f"ended with status {child.returncode}" if child.returncode else ""
            except subprocess.TimeoutExpired:
                output, warnings = _stop(child)
                problem = f"had not ended after {timeout} s. If it is only slow, give a timeout"
            except BaseException:
                _stop(child)
                raise
        if not problem and not screenshot.is_file():
            problem = "drew no frame"
        if problem:
            raise AssertionError(f"{script} {problem}.\n{output}{warnings}".rstrip())
        with Image.open(screenshot) as picture:
            return GameRun(picture.convert("RGBA"), output, warnings)


def _stop(child: subprocess.Popen[str]) -> tuple[str, str]:
    """Ask first, so that a simulator's browser is closed too. Return what the child printed."""
    child.terminate()
    try:
        return child.communicate(timeout=_SECONDS_TO_END)
    except subprocess.TimeoutExpired:
        child.kill()
        return "", ""

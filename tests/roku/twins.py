"""Runs one game on the desktop and in the simulator, and compares what each showed."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from bge_core.input.script import parse_input_script
from bge_roku.export import build_channel
from bge_roku.simulator import Exit

GAMES = Path(__file__).with_name("games")


@dataclass
class Shown:
    output: str
    picture: Image.Image


def copy_game(name: str, folder: Path) -> Path:
    return Path(shutil.copy(GAMES / f"{name}.py", folder / "main.py"))


def on_desktop(script: Path, frames: int | None = None, inputs: str = "") -> Shown:
    # Hidden, so that it is not exported as an asset.
    shot = script.with_name(".desktop.png")
    command = [sys.executable, "-m", "bge_core", "run", script, "--backend", "pillow"]
    command += ["--screenshot", shot]
    command += ["--frames", str(frames)] * (frames is not None) + ["--input", inputs] * bool(inputs)
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stderr
    with Image.open(shot) as picture:
        return Shown(done.stdout, picture.convert("RGB"))


def on_roku(simulator, script: Path, frames: int | None = None, inputs: str = "") -> Shown:
    channel = build_channel(script, frames, parse_input_script(inputs)).zip
    result = simulator.run(channel, timeout=300, max_fps=None)
    assert (result.exit, result.status) == (Exit.ENDED, 0), (result.output[-1500:], result.errors)
    return Shown(result.output, result.screenshot.convert("RGB"))


def differing(first: Image.Image, second: Image.Image, levels: int = 0) -> np.ndarray:
    """Return where two pictures are more than `levels` apart in any channel."""
    assert first.size == second.size
    return np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=-1) > levels


def strays(first: Image.Image, second: Image.Image, reach: int, levels: int) -> np.ndarray:
    """Return where either has a colour that the other has nowhere within `reach` pixels.

    A blend of the colours there counts, since soft edges may fall differently.
    """
    found = np.zeros((first.height, first.width), bool)
    for one, other in ((first, second), (second, first)):
        pixels = np.asarray(one, np.int16)
        found |= (pixels < _extreme(other, reach, np.minimum) - levels).any(axis=-1)
        found |= (pixels > _extreme(other, reach, np.maximum) + levels).any(axis=-1)
    return found


def _extreme(picture: Image.Image, reach: int, pick) -> np.ndarray:
    pixels = np.asarray(picture, np.int16)
    for _ in range(reach):
        padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), "edge")
        rows = pick(pick(padded[:-2], padded[1:-1]), padded[2:])
        pixels = pick(pick(rows[:, :-2], rows[:, 1:-1]), rows[:, 2:])
    return pixels

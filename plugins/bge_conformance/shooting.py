"""Has a backend play scenes, in this process or wherever it runs games."""

from __future__ import annotations

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from bge_conformance.pictures import Pixels, write_pictures
from bge_conformance.results import MismatchError
from bge_conformance.scenes import sheet
from bge_conformance.scenes.catalogue import Scene
from bge_conformance.scenes.playing import INPUT_SCRIPT
from bge_core import Backend, Game, RunRequest


def shoot(backend: Backend, scenes: list[Scene]) -> list[Pixels]:
    """Play the scenes side by side in one game, and return each one's cell of the last frame."""
    places = sheet.lay_out(scenes)
    with TemporaryDirectory(prefix="bge-conformance-") as name:
        folder = Path(name)
        write_pictures(folder)
        play = _play_here if backend.run is None else _play_elsewhere
        canvas = play(backend, scenes, folder)
    return [
        canvas[y : y + scene.size, x : x + scene.size]
        for scene, (x, y) in zip(scenes, places, strict=True)
    ]


def _play_here(backend: Backend, scenes: list[Scene], folder: Path) -> Pixels:
    cells = list(zip(scenes, sheet.lay_out(scenes), strict=True))
    width = max(x + scene.size for scene, (x, _) in cells)
    height = max(y + scene.size for scene, (_, y) in cells)
    with Game(width, height, title="Conformance", backend=backend.name, root=folder) as game:
        sheet.show(game, [scene.name for scene in scenes])
        for tick in range(sheet.frame_count(scenes)):
            for at, button, is_pressed in INPUT_SCRIPT:
                if at == tick:
                    (game.input.press if is_pressed else game.input.release)(button)
            game.step()
        return np.asarray(game.screenshot())


def _play_elsewhere(backend: Backend, scenes: list[Scene], folder: Path) -> Pixels:
    assert backend.run is not None
    home = Path(sheet.__file__).parent
    shutil.copytree(home, folder / "conformance_scenes", ignore=shutil.ignore_patterns("__py*"))
    script, screenshot = folder / "main.py", folder / "last-frame.png"
    script.write_text(
        "from bge_core import Game\n"
        "from conformance_scenes.sheet import show\n\n"
        f'game = Game({sheet.WIDTH}, {sheet.HEIGHT}, title="Conformance")\n'
        f"show(game, {[scene.name for scene in scenes]!r})\n"
        "game.play()\n",
        encoding="utf-8",
    )
    frames = sheet.frame_count(scenes)
    status = backend.run(RunRequest(script, backend.name, frames, list(INPUT_SCRIPT), screenshot))
    if status != 0:
        raise MismatchError(f"The backend's run ended with status {status}.")
    if not screenshot.is_file():
        raise MismatchError("The backend's run wrote no screenshot.")
    with Image.open(screenshot) as image:
        if image.size != (sheet.WIDTH, sheet.HEIGHT):
            raise MismatchError(
                f"The screenshot is {image.width}x{image.height}, "
                f"and the canvas {sheet.WIDTH}x{sheet.HEIGHT}."
            )
        return np.asarray(image.convert("RGBA"))

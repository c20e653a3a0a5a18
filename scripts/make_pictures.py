"""Remakes every picture in docs/pictures, from the examples and the tutorial's own code."""

import runpy
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from bge_core import Game, ScriptedHandler
from bge_core.testing import Sandbox, step
from environments import CHECKOUT
from manual import plates
from manual.pages import DOCS, steps

PICTURES = DOCS / "pictures"
TICKS_A_FRAME = 5
PANEL = (320, 180)
CLIP_TICKS = 180
# Each example in the README's picture, and the tick of its demo at which its clip starts.
CLIPS = {"platformer": 60, "kart": 30, "asteroids": 150, "breakout": 130}


def make_plates() -> None:
    for name in plates.DRAWABLES:
        save_still(plates.drawable_plate(name), f"drawables/{name}.png")
    for mode in plates.built_in_modes():
        save_still(plates.mode_plate(mode), f"modes/{mode}.png")


def make_examples() -> None:
    width, height = PANEL
    frames = [Image.new("RGB", (2 * width, 2 * height)) for _ in range(CLIP_TICKS // TICKS_A_FRAME)]
    for index, (name, start) in enumerate(CLIPS.items()):
        folder = CHECKOUT / "examples" / name
        with filmed(folder, PANEL) as (game, film):
            game.input.add_handler(ScriptedHandler((folder / "demo-input.txt").read_text("utf-8")))
            step(game, start + CLIP_TICKS)
        for frame, panel in zip(frames, film[-len(frames) :], strict=True):
            frame.paste(panel, (index % 2 * width, index // 2 * height))
    save_animation(frames, "examples.gif")


def make_tutorial() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for each in steps(DOCS / "tutorial.md").values():
            each.write(folder)
        with filmed(folder, (427, 240)) as (game, film):
            runpy.run_path(str(folder / "test_updraft.py"))["fly"](game, 480)
    save_animation(film, "tutorial.gif")


@contextmanager
def filmed(folder: Path, size: tuple[int, int]) -> Iterator[tuple[Game, list[Image.Image]]]:
    """Load a game, and collect its frames at this size as it is stepped."""
    film: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as saves, Sandbox(saves) as sandbox:
        game = sandbox.load_game(folder).game

        def shoot() -> None:
            film.append(game.screenshot().convert("RGB").resize(size, Image.Resampling.BOX))

        game.every(TICKS_A_FRAME / game.tick_rate, shoot, pauseable=False, persistent=True)
        yield game, film


def save_still(picture: Image.Image, name: str) -> None:
    (PICTURES / name).parent.mkdir(parents=True, exist_ok=True)
    picture.convert("RGB").save(PICTURES / name, optimize=True)


def save_animation(frames: list[Image.Image], name: str) -> None:
    """With one palette and no dithering, what stays still takes no room."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        strip.paste(frame, (0, height * index))
    palette = strip.quantize(127, Image.Quantize.FASTOCTREE)
    first, *rest = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    milliseconds = 1000 * TICKS_A_FRAME // 60
    first.save(PICTURES / name, save_all=True, append_images=rest, duration=milliseconds, loop=0)


make_plates()
make_examples()
make_tutorial()

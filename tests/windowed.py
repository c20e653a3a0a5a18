"""Games with real windows, which live in another process.

OpenGL is tied to the display, or the lack of one, that a process first uses it with.
"""

import multiprocessing
import os
import runpy
import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from PIL import ImageGrab

import bge_core
from bge_core import Game, GameEntity
from bge_core.game.run_options import RunOptions
from bge_core.host import running
from bge_core.host.command.examples import find_example

LEFT_COLOUR, RIGHT_COLOUR = (200, 30, 10), (10, 30, 200)


def process_on(display):
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, _use_display, (display,))


def _use_display(display):
    for name in ("WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "BGE_BACKEND"):
        os.environ.pop(name, None)
    os.environ["DISPLAY"] = display


class Listener(GameEntity):
    def on_create(self):
        self.heard = []

    def on_input(self, event):
        if not event.held:
            self.heard.append(("+" if event.press else "-") + event.button)


class FarGame:
    """A game whose halves have two colours, in the given process."""

    def __init__(self, process, width, height, **options):
        self._process = process
        self._index = process.submit(_open, width, height, options).result(300)

    def do(self, expression):
        """Evaluate an expression there, of `bge`, `game`, `heard` and the top left `corner`."""
        return self._process.submit(_evaluate, self._index, expression).result(300)

    def step(self):
        self.do("game.step()")

    def close(self):
        self.do("game.close()")


_opened = []


def _open(width, height, options):
    game = Game(width, height, background=RIGHT_COLOUR, **options)
    listener = game.add_entity(Listener(position=(0, height)))
    listener.add_rectangle("left", width / 2, height, color=LEFT_COLOUR)
    game.step()
    _opened.append({"bge": bge_core, "game": game, "corner": listener, "heard": listener.heard})
    return len(_opened) - 1


def _evaluate(index, expression):
    return eval(expression, _opened[index])


class _Grabber(RunOptions):
    def __init__(self, backend, script, ticks):
        super().__init__()
        self.backend, self.script, self.frames = backend, script, max(ticks)
        self.ticks, self.pictures = ticks, []

    def on_frame(self, game):
        if game.tick in self.ticks:
            picture = game.screenshot()
            if game.window.is_real_time:
                picture = ImageGrab.grab((0, 0, *picture.size), xdisplay=os.environ["DISPLAY"])
            self.pictures.append(np.asarray(picture.convert("RGB")))


def play_example(name, backend, ticks):
    """Return what is on the display, or without a window on the canvas, after each tick."""
    example = find_example(name)
    grabber = _Grabber(backend, example.demo_input(), ticks)
    folder = example.script.parent
    sys.path.insert(0, str(folder))
    try:
        with running.applied(grabber):
            runpy.run_path(str(example.script), run_name="__main__")["game"].close()
    finally:
        sys.path.remove(str(folder))
        # An example's modules have everyday names, which the next may use too.
        for module in folder.glob("*.py"):
            sys.modules.pop(module.stem, None)
    return grabber.pictures

"""The game that every engine case starts from."""

import importlib
import os
from collections.abc import Callable

from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, sprite_image
from benchmarks.trial import Trial
from bge_core import Bitmap, Game


def new_game() -> Game:
    backend = os.environ["BGE_BACKEND"]
    if backend == "pyglet":
        # Without it, the case is skipped as its peers are.
        importlib.import_module("pyglet")
    return Game(WIDTH, HEIGHT, backend=backend, background=BACKGROUND)


def trial_of(game: Game, check: Callable[[], None]) -> Trial:
    """On OpenGL a frame waits for its pixels, as the peers' do."""
    if game.backend != "pyglet":
        return Trial(game.step, game.screenshot, check)
    from pyglet.gl import glFinish

    from bge_pyglet.context import shared_context

    def frame() -> None:
        game.step()
        glFinish()

    return Trial(frame, game.screenshot, check, shared_context().driver)


def sprite_bitmap(game: Game, size: int) -> Bitmap:
    return game.create_bitmap(size, size, sprite_image(size).tobytes())

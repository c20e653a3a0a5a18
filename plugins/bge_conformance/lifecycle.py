"""Checks that need the backend in this process: raw pixels, and opening and closing."""

from __future__ import annotations

import gc
import weakref
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from bge_conformance.results import MismatchError
from bge_core import BUTTONS, Bitmap, Game, GameEntity, Graphics, Renderer, Vec3

Run = Callable[[str], None]

_RED, _GREEN, _BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)
_CLEAR = (0, 0, 0, 0)


class Trial(NamedTuple):
    """A check that is given a backend's name, and raises if the backend fails it."""

    name: str
    rule: str
    run: Run


TRIALS: list[Trial] = []


def _trial(name: str, rule: str) -> Callable[[Run], None]:
    return lambda run: TRIALS.append(Trial(name, rule, run))


def _expect(bitmap: Bitmap, wanted: ArrayLike, what: str, levels: int = 0) -> None:
    """Raise unless the bitmap reads back as one colour, or as an array of them."""
    data = bitmap.graphics.read_pixels(bitmap)
    shape = (bitmap.height, bitmap.width, 4)
    if len(data) != np.prod(shape):
        raise MismatchError(f"{what} reads back as {len(data)} bytes, not {np.prod(shape)}.")
    actual = np.frombuffer(data, np.uint8).reshape(shape).astype(int)
    pixels = np.broadcast_to(wanted, shape)
    wrong = np.argwhere(np.abs(actual - pixels).max(-1) > levels)
    if len(wrong):
        y, x = wrong[0]
        raise MismatchError(
            f"{what}: pixel ({x}, {y}) is {tuple(actual[y, x].tolist())}, "
            f"and should be {tuple(pixels[y, x].tolist())}."
        )


def _filled_game(backend: str, width: int, height: int, color: tuple[int, ...]) -> Game:
    """Return a game whose canvas is covered by an image, so that it needs its own textures."""
    game = Game(width, height, title="Conformance", backend=backend)
    entity = game.add_entity(GameEntity(position=Vec3(0, height)))
    entity.add_image("fill", game.create_bitmap(width, height, bytes(color) * width * height))
    return game


@_trial("pixels.round_trip", "Pixels go in and come out as RGBA, top row first, at any width.")
def _round_trip(backend: str) -> None:
    with Graphics(backend) as graphics:
        for width, height in ((1, 1), (3, 5), (7, 2), (33, 17)):
            pixels = (np.arange(height * width * 4) * 37 % 251).reshape(height, width, 4)
            pixels[..., 3] = 255
            bitmap = graphics.create_bitmap(width, height, pixels.astype(np.uint8).tobytes())
            _expect(bitmap, pixels, f"A {width}x{height} bitmap")


@_trial("pixels.straight_alpha", "Pixels that are given or read are not premultiplied.")
def _straight_alpha(backend: str) -> None:
    color = (250, 120, 30, 128)
    with Graphics(backend) as graphics:
        # Half a level lost to premultiplying by a half comes back doubled.
        _expect(graphics.create_bitmap(2, 2, bytes(color) * 4), color, "A given bitmap", 2)
        drawn = graphics.create_bitmap(2, 2)
        Renderer(drawn).draw_rectangle(0, 0, 2, 2, color)
        _expect(drawn, color, "A bitmap that was drawn on", 2)


@_trial("pixels.read_between_draws", "Reading shows all that was drawn, and disturbs nothing.")
def _read_between_draws(backend: str) -> None:
    with Graphics(backend) as graphics:
        bitmap = graphics.create_bitmap(3, 2)
        renderer = Renderer(bitmap)
        pixels = np.zeros((2, 3, 4), int)
        for x, y, color in ((0, 0, _RED), (2, 1, _GREEN), (0, 0, _BLUE)):
            _expect(bitmap, pixels, "Before a draw")
            renderer.draw_rectangle(x, y, 1, 1, color)
            pixels[y, x] = color
            _expect(bitmap, pixels, "After a draw")


@_trial("pixels.large_bitmap", "A bitmap of 4,096 pixels across keeps every one of them.")
def _large_bitmap(backend: str) -> None:
    pixels = np.full((2, 4096, 4), 255, np.uint8)
    pixels[..., 0], pixels[..., 1] = np.divmod(np.arange(4096) * 15, 256)
    with Graphics(backend) as graphics:
        target = graphics.create_bitmap(16, 2)
        Renderer(target).draw_image(graphics.create_bitmap(4096, 2, pixels.tobytes()), -4080, 0)
        _expect(target, pixels[:, -16:], "Its right end")


@_trial("lifecycle.reopen", "A backend can be opened again after closing, any number of times.")
def _reopen(backend: str) -> None:
    for number in range(5):
        color = (50 * number, 255, 0, 255)
        with _filled_game(backend, 8 + number, 8, color) as game:
            game.step()
            _expect(game.renderer.target, color, f"Game {number + 1}")


@_trial("lifecycle.close_twice", "A game may be closed twice, and before its first frame.")
def _close_twice(backend: str) -> None:
    for steps in (0, 1):
        with _filled_game(backend, 8, 8, _RED) as game:
            for _ in range(steps):
                game.step()
            game.close()


@_trial("lifecycle.side_by_side", "Games share nothing, and closing one leaves the other working.")
def _side_by_side(backend: str) -> None:
    with _filled_game(backend, 8, 6, _RED) as first, _filled_game(backend, 5, 9, _GREEN) as second:
        for _ in range(2):
            first.step()
            second.step()
            _expect(first.renderer.target, _RED, "The first game")
            _expect(second.renderer.target, _GREEN, "The second game")
        second.close()
        first.entities[0].add_rectangle("cover", 8, 6, color=_BLUE)
        first.step()
        _expect(first.renderer.target, _BLUE, "The game that is still open")


class _Ender(GameEntity):
    def on_update(self, dt: float) -> None:
        if self.game.tick == 3:
            self.game.background = _GREEN
            self.game.end()


@_trial("lifecycle.end", "`play` returns once the tick that calls `end` has been drawn.")
def _end(backend: str) -> None:
    with Game(8, 8, title="Conformance", backend=backend) as game:
        game.add_entity(_Ender())
        game.play()
        if game.tick != 4:
            raise MismatchError(f"The game ended after {game.tick} ticks, not 4.")
        _expect(game.renderer.target, _GREEN, "The last frame")


@_trial("lifecycle.quiet_window", "A window that nobody touches holds no button and stays open.")
def _quiet_window(backend: str) -> None:
    with Game(8, 8, title="Conformance", backend=backend) as game:
        game.step()
        game.step()
        if held := [button for button in BUTTONS if game.input.is_held(button)]:
            raise MismatchError(f"The window holds {', '.join(held)}.")
        if game.window.close_requested:
            raise MismatchError("The window asks to be closed.")


@_trial("lifecycle.many_bitmaps", "Dropped bitmaps are freed, and new ones show nothing of them.")
def _many_bitmaps(backend: str) -> None:
    side = 24
    pixels = np.full((side, side, 4), 255, np.uint8)
    pixels[..., 0], pixels[..., 1] = np.indices((side, side)) * 10
    with Graphics(backend) as graphics:
        target = graphics.create_bitmap(side, side)
        renderer = Renderer(target)
        made = []
        for y in range(side):
            for x in range(side):
                bitmap = graphics.create_bitmap(1, 1, pixels[y, x].tobytes())
                made.append(weakref.ref(bitmap))
                renderer.draw_image(bitmap, x, y)
            renderer.flush()
        del bitmap
        _expect(target, pixels, f"A picture made of {len(made)} bitmaps")
        _expect(graphics.create_bitmap(1, 1), _CLEAR, "A new bitmap")
        renderer.clear()
        _expect(target, _CLEAR, "A cleared bitmap")
        gc.collect()
        if alive := sum(reference() is not None for reference in made):
            raise MismatchError(f"{alive} of {len(made)} dropped bitmaps are still referred to.")

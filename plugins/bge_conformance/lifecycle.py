"""Trials of opening and closing games, and of freeing bitmaps."""

from __future__ import annotations

import gc
import weakref

import numpy as np

from bge_conformance.results import MismatchError
from bge_conformance.trials import BLUE, CLEAR, GREEN, RED, Trials, expect
from bge_core import BUTTONS, Game, GameEntity, Graphics, Renderer, Vec3

LIFECYCLE = Trials()


def _filled_game(backend: str, width: int, height: int, color: tuple[int, ...]) -> Game:
    """Return a game whose canvas is covered by an image, so that it needs its own textures."""
    game = Game(width, height, title="Conformance", backend=backend)
    entity = game.add_entity(GameEntity(position=Vec3(0, height)))
    entity.add_image("fill", game.create_bitmap(width, height, bytes(color) * width * height))
    return game


@LIFECYCLE.trial(
    "lifecycle.reopen", "A backend can be opened again after closing, any number of times."
)
def _reopen(backend: str) -> None:
    for number in range(5):
        color = (50 * number, 255, 0, 255)
        with _filled_game(backend, 8 + number, 8, color) as game:
            game.step()
            expect(game.renderer.target, color, f"Game {number + 1}")


@LIFECYCLE.trial("lifecycle.close_twice", "A game may be closed twice, and before its first frame.")
def _close_twice(backend: str) -> None:
    for steps in (0, 1):
        with _filled_game(backend, 8, 8, RED) as game:
            for _ in range(steps):
                game.step()
            game.close()


@LIFECYCLE.trial(
    "lifecycle.side_by_side", "Games share nothing, and closing one leaves the other working."
)
def _side_by_side(backend: str) -> None:
    with _filled_game(backend, 8, 6, RED) as first, _filled_game(backend, 5, 9, GREEN) as second:
        for _ in range(2):
            first.step()
            second.step()
            expect(first.renderer.target, RED, "The first game")
            expect(second.renderer.target, GREEN, "The second game")
        second.close()
        first.entities[0].add_rectangle("cover", 8, 6, color=BLUE)
        first.step()
        expect(first.renderer.target, BLUE, "The game that is still open")


class _Ender(GameEntity):
    def on_update(self, dt: float) -> None:
        if self.game.tick == 3:
            self.game.background = GREEN
            self.game.end()


@LIFECYCLE.trial("lifecycle.end", "`play` returns once the tick that calls `end` has been drawn.")
def _end(backend: str) -> None:
    with Game(8, 8, title="Conformance", backend=backend) as game:
        game.add_entity(_Ender())
        game.play()
        if game.tick != 4:
            raise MismatchError(f"The game ended after {game.tick} ticks, not 4.")
        expect(game.renderer.target, GREEN, "The last frame")


@LIFECYCLE.trial(
    "lifecycle.quiet_window", "A window that nobody touches holds no button and stays open."
)
def _quiet_window(backend: str) -> None:
    with Game(8, 8, title="Conformance", backend=backend) as game:
        game.step()
        game.step()
        if held := [button for button in BUTTONS if game.input.is_held(button)]:
            raise MismatchError(f"The window holds {', '.join(held)}.")
        if game.window.close_requested:
            raise MismatchError("The window asks to be closed.")


@LIFECYCLE.trial(
    "lifecycle.many_bitmaps", "Dropped bitmaps are freed, and new ones show nothing of them."
)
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
        expect(target, pixels, f"A picture made of {len(made)} bitmaps")
        expect(graphics.create_bitmap(1, 1), CLEAR, "A new bitmap")
        renderer.clear()
        expect(target, CLEAR, "A cleared bitmap")
        gc.collect()
        if alive := sum(reference() is not None for reference in made):
            raise MismatchError(f"{alive} of {len(made)} dropped bitmaps are still referred to.")

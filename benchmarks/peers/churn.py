"""pygame-ce, making and killing sprites."""

import itertools
from collections import deque

import pygame

from benchmarks.peers.with_pygame import _open_screen, _snapshot, _surface
from benchmarks.scenes import BACKGROUND, HEIGHT, WIDTH, movers
from benchmarks.trial import Trial


def group(count: int, size: int, frames_alive: int) -> Trial:
    screen, source, sprites = _open_screen(), _surface(size), pygame.sprite.Group()
    batches = itertools.cycle(movers(count * frames_alive).reshape(frames_alive, count, 4).tolist())
    generations: deque[list[pygame.sprite.Sprite]] = deque()

    class Mover(pygame.sprite.Sprite):
        def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
            super().__init__(sprites)
            self.image, self.rect = source, pygame.FRect(x, y, size, size)
            self.vx, self.vy = vx, vy

        def update(self) -> None:
            rect = self.rect
            rect.x, rect.y = (rect.x + self.vx) % WIDTH, (rect.y + self.vy) % HEIGHT

    def frame() -> None:
        sprites.update()
        if len(generations) == frames_alive:
            for sprite in generations.popleft():
                sprite.kill()
        generations.append([Mover(*row) for row in next(batches)])
        screen.fill(BACKGROUND)
        sprites.draw(screen)

    return Trial(frame, lambda: _snapshot(screen))

"""pygame-ce."""

import math

import pygame
from PIL import Image

from benchmarks.scenes import (
    BACKGROUND,
    COLLIDER_COUNT,
    COLLIDER_SIZE,
    HEIGHT,
    WIDTH,
    bodies,
    movers,
    sprite_image,
)
from benchmarks.trial import Trial

if not hasattr(pygame, "FRect"):
    raise ImportError("These cases need pygame-ce, and plain pygame is installed.")


def group(count: int, size: int, spin: bool = False) -> Trial:
    screen = _open_screen()
    sprites = _sprites(count, size, spin)

    def frame() -> None:
        sprites.update()
        screen.fill(BACKGROUND)
        sprites.draw(screen)

    return Trial(frame, lambda: _snapshot(screen))


def fblits(count: int, size: int) -> Trial:
    screen = _open_screen()
    image, items = _surface(size), bodies(count)

    def frame() -> None:
        for body in items:
            body.move()
        screen.fill(BACKGROUND)
        screen.fblits([(image, (body.x, body.y)) for body in items])

    return Trial(frame, lambda: _snapshot(screen))


def groupcollide(is_round: bool) -> Trial:
    _open_screen()
    sprites = _sprites(COLLIDER_COUNT, COLLIDER_SIZE, False)
    test = pygame.sprite.collide_circle if is_round else None

    def frame() -> int:
        sprites.update()
        hits = pygame.sprite.groupcollide(sprites, sprites, False, False, test)
        return (sum(map(len, hits.values())) - COLLIDER_COUNT) // 2

    return Trial(frame)


def _open_screen() -> pygame.Surface:
    pygame.display.init()
    return pygame.display.set_mode((WIDTH, HEIGHT))


def _snapshot(screen: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", (WIDTH, HEIGHT), pygame.image.tobytes(screen, "RGB"))


def _surface(size: int) -> pygame.Surface:
    image = sprite_image(size)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()


def _sprites(count: int, size: int, spin: bool) -> pygame.sprite.Group:
    source = _surface(size)

    class Mover(pygame.sprite.Sprite):
        def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
            super().__init__()
            self.image, self.rect, self.radius = source, pygame.FRect(x, y, size, size), size / 2
            self.vx, self.vy, self.angle = vx, vy, x

        def update(self) -> None:
            rect = self.rect
            rect.x, rect.y = (rect.x + self.vx) % WIDTH, (rect.y + self.vy) % HEIGHT

    class Spinner(Mover):
        def update(self) -> None:
            x, y = self.rect.center
            self.angle += 2
            scale = 1.25 + 0.5 * math.sin(self.angle * 0.02)
            scaled = pygame.transform.scale_by(source, scale)
            self.image = pygame.transform.rotate(scaled, self.angle)
            self.rect = self.image.get_frect(center=((x + self.vx) % WIDTH, (y + self.vy) % HEIGHT))

    return pygame.sprite.Group((Spinner if spin else Mover)(*row) for row in movers(count).tolist())

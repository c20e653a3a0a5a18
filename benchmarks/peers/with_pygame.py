"""pygame-ce."""

import itertools
import math
from collections import deque

import numpy as np
import pygame
from PIL import Image

from benchmarks import labels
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
from benchmarks.scenes_3d import Surfaces, Torus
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


def churning_group(count: int, size: int, frames_alive: int) -> Trial:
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


def fblits(count: int, size: int) -> Trial:
    screen = _open_screen()
    image, items = _surface(size), bodies(count)

    def frame() -> None:
        for body in items:
            body.move()
        screen.fill(BACKGROUND)
        screen.fblits([(image, (body.x, body.y)) for body in items])

    return Trial(frame, lambda: _snapshot(screen))


def font(count: int) -> Trial:
    screen = _open_screen()
    pygame.font.init()
    typeface, corners = pygame.font.Font(labels.FONT_FILE, labels.FONT_SIZE), labels.corners(count)
    frames = 0

    def frame() -> None:
        nonlocal frames
        frames += 1
        screen.fill(BACKGROUND)
        for index, corner in enumerate(corners):
            screen.blit(typeface.render(labels.wording(index, frames), True, labels.COLOR), corner)

    return Trial(frame, lambda: _snapshot(screen))


def polygon() -> Trial:
    screen = _open_screen()
    torus = Torus()

    def frame():
        xy, rgba = torus.step()
        screen.fill(BACKGROUND)
        for points, colour in zip(xy.tolist(), rgba.tolist(), strict=True):
            pygame.draw.polygon(screen, colour, points)

    return Trial(frame, lambda: _snapshot(screen))


def sdl_affine(kind: str) -> Trial:
    """SDL geometry is affine and does not wrap: the plane is one strip per two rows."""
    from pygame._sdl2 import video

    pygame.display.init()
    scene, renderer = (
        Surfaces(kind),
        video.Renderer(video.Window(size=(WIDTH, HEIGHT)), accelerated=0),
    )
    image = Image.fromarray(np.tile(scene.image, (9, 9, 1))) if scene.plane else scene.image
    texture = video.Texture.from_surface(
        renderer, pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
    )
    texture.blend_mode, renderer.draw_color = int(not scene.plane), BACKGROUND
    t = np.linspace(0, 1, HEIGHT // 2 + 1)[:, None, None]

    def frame():
        q = scene.step()
        if scene.plane:
            q[..., 3:] /= q[..., 2:3] * 9
            q[..., 2] = 1 / q[..., 2]
            rows = q[0, [0, 1]] * (1 - t) + q[0, [3, 2]] * t
            rows[..., 3:] /= rows[..., 2:3]
            q = np.concatenate([rows[:-1], rows[1:, ::-1]], 1)
        renderer.clear()
        for xy, uv in zip(q[..., :2].round().tolist(), q[..., 3:].tolist(), strict=True):
            if scene.plane:  # draw_quad would treat an upright strip as a plain rectangle copy
                texture.draw_triangle(*xy[:3], *uv[:3])
                texture.draw_triangle(xy[0], *xy[2:], uv[0], *uv[2:])
            else:
                texture.draw_quad(*xy, *uv)
        renderer.present()  # flushes SDL's queue; the dummy driver shows nothing

    return Trial(frame, lambda: _snapshot(renderer.to_surface()))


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

"""The two ways to move a scene's sprites. The engine's +y is up, so y becomes HEIGHT - y."""

import math
from collections import defaultdict

from benchmarks.scenes import HEIGHT, WIDTH, movers
from bge_core import Bitmap, GameEntity, Room


class Mover(GameEntity):
    """Moves itself in Python every tick, as the peers' sprites do."""

    def __init__(self, x: float, y: float, vx: float, vy: float) -> None:
        super().__init__(position=(x, HEIGHT - y))
        self.vx, self.vy = vx, -vy

    def on_update(self, dt: float) -> None:
        position = self.position
        position.x, position.y = (position.x + self.vx) % WIDTH, (position.y + self.vy) % HEIGHT


class Swarm(Room):
    """Sprites that move by velocity. The room visits each in the tick when it has to wrap."""

    def __init__(self, count: int, bitmap: Bitmap) -> None:
        super().__init__()
        self._count = count
        self._bitmap = bitmap
        self._due: defaultdict[int, list[GameEntity]] = defaultdict(list)

    def on_create(self) -> None:
        rate = self.game.tick_rate
        for x, y, vx, vy in movers(self._count).tolist():
            sprite = GameEntity(position=(x, HEIGHT - y), velocity=(vx * rate, -vy * rate))
            self.game.add_entity(sprite).add_image("body", self._bitmap)
            self._due[self.game.tick].append(sprite)

    def on_late_update(self, dt: float) -> None:
        tick = self.game.tick
        for sprite in self._due.pop(tick, ()):
            position, velocity = sprite.position, sprite.velocity
            position.x %= WIDTH
            position.y %= HEIGHT
            seconds = min(
                _seconds_to_edge(position.x, velocity.x, WIDTH),
                _seconds_to_edge(position.y, velocity.y, HEIGHT),
            )
            self._due[tick + int(seconds / dt) + 1].append(sprite)


def _seconds_to_edge(place: float, speed: float, size: int) -> float:
    if speed == 0:
        return math.inf
    return (size - place if speed > 0 else -place) / speed

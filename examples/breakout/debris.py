"""The shards that fly from a broken brick."""

import random

from bge_core import Color, Game, GameEntity, Vec3

SHARD_COUNT = 12
SHARD_SECONDS = 0.45
BURST_OFFSETS = [-36, -12, 12, 36]


class Shard(GameEntity):
    def __init__(self) -> None:
        super().__init__(enabled=False, acceleration=(0, -1500))
        self.seconds_left = 0.0
        self.body = self.add_rectangle("body", 14, 8, anchor=(0.5, 0.5))

    def on_update(self, dt: float) -> None:
        self.seconds_left -= dt
        if self.seconds_left <= 0:
            self.enabled = False


class Debris:
    """Reuses a few shards, since making entities in play is slow on a Roku."""

    def __init__(self, game: Game) -> None:
        self._shards = [game.add_entity(Shard()) for _ in range(SHARD_COUNT)]
        self._thrown = 0
        self._random = random.Random(1)

    def burst(self, centre: Vec3, color: Color) -> None:
        for offset in BURST_OFFSETS:
            shard = self._shards[self._thrown % SHARD_COUNT]
            self._thrown += 1
            shard.enabled = True
            shard.seconds_left = SHARD_SECONDS * self._random.uniform(0.7, 1.0)
            shard.body.color = color
            shard.position = centre + Vec3(offset, 0)
            shard.velocity = Vec3(offset * 3, self._random.uniform(40, 260))

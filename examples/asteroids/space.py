"""The playing field, whose edges join."""

from assets import Assets
from bge_core import GameEntity

WIDTH = 1280
HEIGHT = 720

# Bits of a collider's flags.
ROCKS = 1
SHIPS = 2


class Drifter(GameEntity):
    """Something that leaves by one edge and comes back by the other."""

    radius = 0.0

    def wrap(self) -> None:
        position = self.position
        margin = self.radius
        if not -margin <= position.x <= WIDTH + margin:
            position.x = (position.x + margin) % (WIDTH + 2 * margin) - margin
        if not -margin <= position.y <= HEIGHT + margin:
            position.y = (position.y + margin) % (HEIGHT + 2 * margin) - margin


class Sky(GameEntity):
    """The stars, and the keeper of the edges."""

    def __init__(self, assets: Assets) -> None:
        super().__init__(position=(0, HEIGHT, -10))
        self.assets = assets

    def on_create(self) -> None:
        self.add_image("stars", self.assets.sky)
        # Things are out of sight as they cross, so nobody can tell that it is not every tick.
        self.game.every(0.1, self.wrap_all, owner=self)

    def wrap_all(self) -> None:
        for drifter in self.game.get_entities_by_class(Drifter):
            drifter.wrap()

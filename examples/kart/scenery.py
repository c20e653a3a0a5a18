"""The ground, the sky and what stands beside the road."""

import random

import track
from bge_core import Game, GameEntity


class Landscape(GameEntity):
    """Layers and planes at one place are drawn in the order that they were added."""

    def on_create(self) -> None:
        load = self.game.load_bitmap
        self.add_parallax_layer("sky", load("art/sky.png"), parallax_factor=0, scale=(120, 3))
        self.add_parallax_layer(
            "clouds", load("art/clouds.png"), parallax_factor=0.6, offset=(0, 60)
        )
        self.add_parallax_layer("mountains", load("art/mountains.png"), parallax_factor=0.8)
        self.add_parallax_layer("hills", load("art/hills.png"))
        self.add_plane("grass", load("art/grass.png"), tiled=True)
        self.add_plane("road", load("art/road.png"), smooth=True).set_size(track.SIZE, track.SIZE)
        # A clear plane carries the fog, so that it lies evenly over both of the others.
        self.add_plane("fog", color=(0, 0, 0, 0), fog_color="#8cc2a6", fog_start=250, fog_end=1500)


def plant_trees(game: Game) -> None:
    kinds = [game.load_bitmap(f"art/{name}.png") for name in ("pine", "pine", "oak", "maple")]
    chance = random.Random(5)
    for index in range(0, track.POINT_COUNT, 2):
        side = 1 if index % 4 == 0 else -1
        place = track.beside(index, side * chance.uniform(62, 120))
        game.add_entity(GameEntity(name="Tree", position=place)).add_image(
            "tree",
            chance.choice(kinds),
            anchor=(0.5, 1),
            scale=chance.uniform(0.22, 0.32),
            draw_mode="direct_scaled",
        )

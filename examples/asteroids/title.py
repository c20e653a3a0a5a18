"""The first screen."""

import math

from assets import Assets
from bge_core import Button, Column, Label, Room, Slider, Vec3
from rock import Rock
from space import HEIGHT, WIDTH, Sky


class Title(Room):
    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self.assets = assets

    def on_create(self) -> None:
        game = self.game
        game.add_entity(Sky(self.assets))
        for index in range(7):
            place = Vec3(self.assets.dice.uniform(0, WIDTH), self.assets.dice.uniform(0, HEIGHT))
            game.add_entity(
                Rock(self.assets, place, index % 3, self.assets.dice.uniform(0, math.tau))
            )
        game.audio.volume = game.load_value("volume", 0.8)
        game.ui.add(
            Column(
                Label("ASTEROIDS", font_size=96, text_alignment="center"),
                Label(f"High score {game.load_value('high_score', 0)}", text_alignment="center"),
                Button("Play", self.start, margin=(24, 80, 0, 80)),
                Slider("Volume", game.audio.volume, self.set_volume, margin=(0, 80)),
                Button("Quit", game.end, margin=(0, 80)),
                alignment="center",
                vertical_alignment="center",
                on_back=game.end,
            )
        )
        hint = "Left and right turn, up thrusts, and OK fires"
        game.ui.add(Label(hint, color="gray", alignment="center", vertical_alignment="bottom"))

    def set_volume(self, volume: float) -> None:
        self.game.audio.volume = volume
        self.assets.click.play()

    def start(self) -> None:
        self.game.save_value("volume", self.game.audio.volume)
        self.game.change_room("Play")

"""What every room shares: the pictures and sounds, loaded once, and the dice."""

import random

from bge_core import Game


class Assets:
    def __init__(self, game: Game) -> None:
        self.dice = random.Random(1)
        self.sky = game.load_bitmap("art/sky.png")
        self.sprites = game.load_atlas("art/sprites.json")
        self.blast = self.sprites.series("blast_")
        self.shot = game.load_sound("sounds/shot.wav")
        self.burst = game.load_sound("sounds/burst.wav")
        self.crash = game.load_sound("sounds/crash.wav")
        self.engine = game.load_sound("sounds/engine.wav")
        self.wave = game.load_sound("sounds/wave.wav")
        self.click = game.load_sound("sounds/click.wav")

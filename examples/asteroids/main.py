"""Asteroids: shoot the rocks, and then their pieces, for as long as three ships last.

Left and right turn, up thrusts, and OK (Space or Enter) fires. Back (Esc) pauses.
"""

from pathlib import Path

from assets import Assets
from bge_core import Game
from play import Play
from space import HEIGHT, WIDTH
from title import Title

game = Game(WIDTH, HEIGHT, title="Asteroids", root=Path(__file__).parent)
assets = Assets(game)
game.define_room(Title(assets))
game.define_room(Play(assets))
game.change_room("Title")

if __name__ == "__main__":
    game.play()

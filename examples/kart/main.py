"""Kart: race two rivals round a circuit, in 3D.

The kart accelerates by itself. Left and right steer, down brakes, and grass is slow.
"""

from pathlib import Path

from bge_core import Game
from race import Race

game = Game(854, 480, title="Kart", background="#8cc2a6", root=Path(__file__).parent)
game.change_room(Race())

if __name__ == "__main__":
    game.play()

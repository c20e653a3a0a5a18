"""Orbit: fly between the planets and collect five prizes, alone or on a split screen.

The arrows thrust, and gravity does the rest. Options (O) splits the screen, between WASD on the
left and the arrows on the right, or joins it again. Play (P) pauses, and Back (Esc) quits.
"""

from pathlib import Path

from bge_core import Game
from play import Play

game = Game(1280, 720, title="Orbit", root=Path(__file__).parent)
game.change_room(Play())

if __name__ == "__main__":
    game.play()

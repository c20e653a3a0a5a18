"""Gallery: every drawable in every draw mode, models that interleave, and a house to walk in.

Enter goes to the next room. The arrows do what each room says.
"""

from bge_core import Game
from house import House
from knot import Knot
from modes import Modes

game = Game(854, 480, title="Gallery", background="#1b2130")
game.define_room(Modes(name="Modes"))
game.define_room(Knot(name="Knot"))
game.define_room(House(name="House"))
game.change_room("Modes")

if __name__ == "__main__":
    game.play()

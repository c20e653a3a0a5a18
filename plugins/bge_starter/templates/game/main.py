"""Catch the stars and dodge the rocks. `python main.py` plays it."""

from bge_core import Game

from level import Level
from screens import Title

TITLE = "Starter Title"

# The origin is at the bottom left, and +y is up. Saves are filed under the title.
game = Game(1280, 720, title=TITLE, background="#121630")
game.define_room(Title())
game.define_room(Level())
game.change_room("Title")

if __name__ == "__main__":
    game.play()

"""Bramble Run: a platformer on a Tiled map. Gather coins on the way to the star.

Left and right run. OK (Space) or up jumps, and higher if it is held. Down drops through a plank.
Back (Esc) or Play (P) pauses. On a remote, a jump just after a run keeps its direction.
"""

from pathlib import Path

from bge_core import Game
from level import Level
from menus import THEME
from title import Title

game = Game(320, 180, title="Bramble Run", ui_size=(1280, 720), root=Path(__file__).parent)
game.ui.theme = THEME
game.audio.volume = game.load_value("volume", 1.0)
game.define_room(Level())
game.define_room(Title())
game.change_room("Title")

if __name__ == "__main__":
    game.play()

"""Breakout: five walls of bricks, three lives and one paddle.

Left and right steer. OK (Enter or Space) starts and launches, Play (P) pauses, and Back (Esc)
returns to the title, or quits from there.
"""

from bge_core import Game
from layout import BACKGROUND, HEIGHT, WIDTH
from play import Play
from scores import Scores
from title import Title

scores = Scores()
game = Game(WIDTH, HEIGHT, title="Breakout", background=BACKGROUND)
game.define_room(Title(scores))
game.define_room(Play(scores))
game.change_room("Title")

if __name__ == "__main__":
    game.play()

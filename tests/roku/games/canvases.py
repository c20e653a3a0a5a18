"""Plays games of several sizes in turn, each for two frames."""

from bge_core import Game, GameEntity

for width, height in [(200, 100), (640, 480), (854, 480), (1920, 1080), (300, 900)]:
    with Game(width, height, background="navy") as game:
        middle = game.add_entity(GameEntity(position=(width / 2, height / 2)))
        middle.add_rectangle(
            "edge",
            width,
            height,
            filled=False,
            outline_color="red",
            outline_width=6,
            anchor=(0.5, 0.5),
        )
        middle.add_circle("disc", min(width, height) / 3, color="gold")
        middle.add_rectangle("corner", width / 4, height / 4, color="lime", anchor=(1, 1))
        game.step()
        game.step()

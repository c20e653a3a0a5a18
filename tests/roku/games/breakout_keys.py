"""Plays the Breakout beside it until it quits, or the player has launched and steered right."""

from breakout import game

from bge_core import GameEntity


class Witness(GameEntity):
    persistent = True

    def on_input(self, event):
        if event.release and event.button == "right" and game.room.name == "Play":
            has_steered = game.get_entity_by_name("Paddle").position.x > 640
            if has_steered and not game.room.ball.is_held:
                print("launched and steered")
                game.end()


game.add_entity(Witness())
game.play()
print("ended in", game.room.name)

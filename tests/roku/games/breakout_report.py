"""Plays the Breakout beside it, and prints where everything is at the end."""

from breakout import game, scores

from ball import Ball
from paddle import Paddle

game.play()
print(game.tick, scores.current, game.room.lives, game.entity_count("Brick"))
for kind in (Ball, Paddle):
    entity = game.get_entities_by_class(kind)[0]
    print(*entity.position, *entity.velocity)
hud = game.room.hud
print(hud.score.text, hud.best.text, hud.level.text)

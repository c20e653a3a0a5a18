"""Plays the platformer beside it, and prints how that ended."""

from platformer import game

game.play()
print(game.room.lives, game.room.coins, *[f"{each:.6f}" for each in game.room.hero.position])
print(game.load_value("best"), game.ui.find("ending").get_value())
print([(event.tick, event.name) for event in game.audio.history if event.action == "play"])

"""Plays the Orbit beside it from just short of the prize, and prints how that ended."""

from orbit import game

game.room.pilots[0].ship.position = (-372, 60, 1)
game.play()
for pilot in game.room.pilots:
    print(pilot.score, pilot.lives, *[f"{each:.6f}" for each in pilot.ship.position])

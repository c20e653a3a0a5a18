"""Plays Asteroids, whose script is beside this one as `asteroids`, and says how it went."""

from asteroids import game

print("best before", game.load_value("high_score", 0))
game.play()
print("best after", game.load_value("high_score", 0))
for rock in game.get_entities_by_name("Rock"):
    print(rock.size, f"{rock.position.x:.4f} {rock.position.y:.4f}")
print([(event.tick, event.name) for event in game.audio.history if event.action == "play"])

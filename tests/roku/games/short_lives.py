"""Entities that live for one tick, each in as many reference cycles as it can be."""

from bge_core import Game, GameEntity


class Spark(GameEntity):
    def on_create(self):
        self.is_spark = True
        self.body = self.add_rectangle("body", 4, 4)
        self.add_circle_collider("hull", 2)
        self.game.tweens.to(self.body, {"alpha": 0}, 5, on_complete=self.fade)
        self.game.after(0, self.destroy, owner=self)

    def fade(self, body):
        print("a tween outlived its entity")


def spawn():
    for index in range(20):
        game.add_entity(Spark(position=(10 * index, 20)))


game = Game(200, 40)
game.every(1 / 60, spawn)
game.play()

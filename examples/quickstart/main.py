"""Steer a square with the arrow keys, and collect the coins."""

from bge_core import Game, GameEntity, Hit, Room, Vec3


class Player(GameEntity):
    def on_create(self) -> None:
        self.add_rectangle("body", 48, 48, color="lime", anchor=(0.5, 0.5))
        self.add_rectangle_collider("body", 48, 48, anchor=(0.5, 0.5))

    def on_update(self, dt: float) -> None:
        self.velocity = Vec3(self.game.input.x, self.game.input.y) * 300

    def on_collision(self, hit: Hit) -> None:
        hit.entity.destroy()


class Level(Room):
    def on_create(self) -> None:
        self.game.add_entity(Player(position=(640, 360)))
        for position in [(340, 160), (340, 560), (640, 560), (940, 560), (940, 160), (640, 160)]:
            coin = self.game.add_entity(GameEntity(name="Coin", position=position))
            coin.add_circle("body", 16, color="gold")
            coin.add_circle_collider("body", 16)


game = Game(1280, 720, title="Quickstart", background="#101426")
game.change_room(Level())

if __name__ == "__main__":
    game.play()

from bge_core import Game, GameEntity, Room, Vec3


class Player(GameEntity):
    def on_create(self) -> None:
        self.position = Vec3(640, 360)
        self.add_rectangle("body", 40, 40, color="lime", anchor=(0.5, 0.5))
        self.add_circle_collider("body", 20)

    def on_update(self, dt: float) -> None:
        self.velocity = Vec3(self.game.input.x, self.game.input.y) * 300


class Level(Room):
    def on_create(self) -> None:
        self.game.add_entity(Player())


game = Game(1280, 720, title="Hello")
game.change_room(Level())
game.play()

"""Entities that live for two ticks, each in as many reference cycles as it can be."""

from bge_core import Game, GameEntity

HOUR = 3600


class Spark(GameEntity):
    def on_create(self):
        self.is_spark = True
        self.itself = self
        self.tags = ["spark", f"number {self.id}"]
        self.body = self.add_rectangle("body", 4, 4)
        self.add_circle_collider("hull", 3)
        self.game.tweens.to(self.body, {"alpha": 0}, HOUR, on_complete=self.outlive)
        self.game.tweens.to(self, {"rotation": 1.0}, HOUR)
        self.game.after(HOUR + self.id, lambda: self.outlive(None), owner=self)
        self.game.every(HOUR, lambda: self.outlive(None), owner=self)
        self.game.after(2 / 60, self.destroy, owner=self)

    def on_update(self, dt):
        self.position.x += 0.5

    def on_collision_enter(self, hit):
        self.last_hit = hit

    def on_destroy(self):
        self.is_dead = True

    def outlive(self, target):
        print("a tween or a timer outlived its entity")


class Wall(GameEntity):
    """Stays, and touches or carries some of the sparks."""

    def on_create(self):
        self.add_rectangle_collider("side", 60, 8)

    def on_collision_exit(self, hit):
        pass


def spawn():
    sparks = [game.add_entity(Spark(position=(10 * index, 20))) for index in range(16)]
    sparks[0].set_parent(wall)
    sparks[1].set_parent(sparks[2])
    sparks[3].set_parent(sparks[1])
    sparks[4].add_text("label", "hot")
    sparks[5].add_particles("smoke", "rectangle", max_particles=2).burst(2)
    sparks[6].velocity = (60, 0)
    sparks[7].enabled = False
    game.after(2 / 60, sparks[7].destroy)
    game.camera.follow(sparks[8])
    if not keepsakes:
        keepsakes.append(sparks[-1])


keepsakes = []
game = Game(200, 40)
wall = game.add_entity(Wall(position=(30, 20)))
game.every(1 / 60, spawn)
game.play()

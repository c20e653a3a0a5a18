"""Prints where sliding, sweeps, hits and queries end up."""

from bge_core import Game, GameEntity, TileCollider, TileGrid

ROWS = ["#        #", "#  -     #", "#    /#\\ #", "##########"]


def show(label, vector):
    print(label, f"{vector.x + 0.0:.4f} {vector.y + 0.0:.4f} {vector.z + 0.0:.4f}")


class Hero(GameEntity):
    def on_update(self, dt):
        self.velocity.x = 420
        if self.game.tick == 2:
            self.velocity.y = 300
        for hit in self.move_and_slide(dt):
            print(self.name, hit.tile)
        show(f"{self.name} {self.is_on_floor()} {self.is_on_wall()}", self.position)


class Rider(GameEntity):
    def on_update(self, dt):
        self.move_and_slide(dt)


class Teller(GameEntity):
    def on_collision_enter(self, hit):
        show(f"{self.name} enters {hit.entity.name} {hit.tile}", hit.normal)
        show(self.name, self.position)

    def on_collision_exit(self, hit):
        print(self.name, "leaves", hit.entity.name)


game = Game(320, 128)
level = game.add_entity(GameEntity(name="level", position=(0, 128)))
level.add_collider("tiles", TileCollider(TileGrid(ROWS, 32)))
falling = {"position": (50, 32), "acceleration": (0, -1800)}
game.add_entity(Hero(name="box", **falling)).add_rectangle_collider("b", 20, 28, anchor=(0.5, 1))
game.add_entity(Hero(name="ball", **falling)).add_circle_collider("b", 9, anchor=(0.5, 1))

lift = game.add_entity(GameEntity(position=(0, 300), velocity=(30, 60)))
lift.add_rectangle_collider("b", 50, 4, one_way=True)
rider = game.add_entity(Rider(position=(20, 320), acceleration=(0, -1800)))
rider.add_rectangle_collider("b", 8, 8)

bullet = game.add_entity(Teller(name="bullet", position=(0, 500), velocity=(6000, 0)))
bullet.add_rectangle_collider("b", 2, 2, swept=True)
game.add_entity(GameEntity(name="wall", position=(50, 520))).add_rectangle_collider("b", 1, 40)
stone = game.add_entity(Teller(name="stone", position=(64, 0), velocity=(0, 240)))
stone.add_circle_collider("b", 1, member_flags=2, offset=(0, 28))

orb = game.add_entity(Teller(name="orb", position=(6, 706, 30), velocity=(0, 0, -120)))
orb.add_sphere_collider("b", 3)
game.add_entity(GameEntity(name="crate", position=(0, 700))).add_box_collider("b", 10, 10, 10)

show("ray", game.raycast_angle((100, 40), 0.1, 500, solid_only=True).point)
for ray_hit in game.raycast_all((4.5, 704.5, 90), (0, 0, -200)):
    show(f"ray {ray_hit.entity.name} {ray_hit.distance:.4f}", ray_hit.normal)
print([each.tiles for each in game.query_circle((170, 36), 12, flags=1)])
print([each.entity.name for each in game.query_box((0, 700, 20), 20, 20, 20)])
print(len(game.get_collider_outlines()))
for _ in range(40):
    game.step()
show("rider", rider.position - lift.position)
game.end()
game.play()

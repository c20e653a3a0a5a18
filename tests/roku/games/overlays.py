"""Every overlay, over a 2D port and a 3D one."""

from bge_core import Camera3d, Game, GameEntity, TileCollider, TileGrid

game = Game(1280, 720, background="#203040")
game.renderer.ports[0].viewport = (0, 0, 640, 720)
game.camera.position = (320, 360)
far = game.renderer.add_port(Camera3d(position=(5080, 100, 260)), (640, 0, 640, 720))
far.camera.set_target((5000, 0, 0))

ball = game.add_entity(GameEntity(name="Ball", position=(100, 400), velocity=(60, 0)))
ball.add_circle("body", 30, color="navy", anchor=(0.5, 0.5))
ball.add_circle_collider("body", 30)
crate = game.add_entity(GameEntity(name="Crate", position=(400, 420), rotation=0.5))
crate.add_rectangle("body", 20, 20, color="gray")
crate.add_rectangle_collider("body", 100, 60, anchor=(0.5, 0.5))
ground = game.add_entity(GameEntity(position=(120, 240)))
ground.add_collider("tiles", TileCollider(TileGrid(["--  /#", "######"], 40)))
block = game.add_entity(GameEntity(name="Block", position=(4920, 0, 0)))
block.add_rectangle("body", 20, 20, color="gray")
block.add_box_collider("body", 100, 100, 100)
game.add_entity(GameEntity(position=(5120, 0, 0))).add_sphere_collider("body", 50)
game.add_entity(GameEntity(position=(5080, -80, 0))).add_box_collider("rail", 20, 20, 2000)

game.log("Level loaded")
game.log("Low on fuel: 100%", "warning")
game.log("A long one.\n" * 30, "error")
game.debug.show()
game.play()
stats = game.debug.stats
print(stats.objects, stats.in_view, stats.rows, stats.passes, stats.entities, stats.colliders)
print(stats.fps > 0, stats.phases["overlays"] > 0, ball.position.x)
print([(entry.level, entry.message[:12]) for entry in game.debug.log_entries])

"""Shows every sample map side by side, and edits, queries and collides with some."""

from names import NAMES

from bge_core import Game, GameEntity

game = Game(1280, 720)
maps = {}
x, y, tallest = 0, 720, 0
for name in NAMES:
    level = game.load_map(f"{name}.tmx")
    if x + level.pixel_width > 1280:
        x, y, tallest = 0, y - tallest, 0
    holder = game.add_entity(GameEntity(position=(x, y)))
    holder.add_tile_map("map", level).time = 0.15
    x += level.pixel_width
    tallest = max(tallest, level.pixel_height)
    maps[name] = (level, holder)
    spot = level.cell_to_world(2, 3)
    print(name, spot, level.world_to_cell(spot))

level, holder = maps["level"]
for each in level.find_objects():
    print(each.name, each.class_name, each.shape, each.center, each.properties)
print(level.take_objects(class_name="coin"))
holder.get_drawable("map").set_layer_z("Ground", 1)
solids = holder.add_tile_collider("ground", level, ["Ground", "Things"]).shapes
for shape in solids.shapes_in(0, -96, 112, 0):
    print(shape.left, shape.bottom, shape.right, shape.top, shape.points, shape.one_way, shape.tile)


class Editor(GameEntity):
    def on_update(self, dt):
        self.game.camera.position.x -= 3
        if self.game.tick == 2:
            ground = level.get_tile_layer("Ground")
            ground.set_tile(0, 0, level.find_tile("slope"), flip_x=True)
            ground.set_tile(0, 5, None)
            print(ground.find_cells("slope"))


game.add_entity(Editor())
game.play()

"""Models in motion. Two on the right pierce each other, and the lower left one comes to rest."""

from bge_core import Camera2d, Camera3d, Game, GameEntity, Mesh, Room

TIPS = [(1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1)]
COLORS = ["red", "yellow", "cyan", "white", "blue", "magenta", "green", "orange"]


def twin_gems():
    vertices = []
    faces = []
    for x in (-10, 10):
        first = len(vertices)
        vertices += [(x + 9 * right, 0, 9 * back) for right, _, back in TIPS]
        vertices += [(x, 14, 0), (x, -14, 0)]
        for i in range(4):
            here, after = first + i, first + (i + 1) % 4
            faces += [[after, here, first + 4], [here, after, first + 5]]
    return Mesh(vertices, faces, colors=COLORS + COLORS)


class Gems(GameEntity):
    def __init__(self, position, velocity, turn=0.0, spin=0.0):
        super().__init__(position=position)
        self.velocity = velocity
        self.rotation = (0, turn, 0)
        self.spin = spin
        self.body = self.add_model("body", twin_gems(), is_shaded=False)

    def on_update(self, dt):
        if self.spin:
            self.rotation = (0, self.rotation.y + self.spin, 0)


class Stage(Room):
    def on_create(self):
        game.camera = Camera3d((0, 0, 160), 70)
        self.recoloured = game.add_entity(Gems((-75, 35, 0), (10, 0, 0)))
        self.stopping = game.add_entity(Gems((-75, -35, 0), (20, 5, 0), 0.4))
        game.add_entity(Gems((-15, 35, 0), (0, 0, 0), 0.0, 0.02))
        game.add_entity(Gems((-15, -30, -60), (0, 0, 240)))
        game.add_entity(Gems((25, 35, 0), (10, 0, 0))).body.alpha = 128
        game.add_entity(Gems((60, -25, 0), (10, 0, 0), 0.9))
        game.add_entity(Gems((60, -25, 0), (10, 0, 0), -0.9))

    def on_update(self, dt):
        if game.tick == 4:
            game.camera = Camera2d()
        elif game.tick == 5:
            print("bitmaps", sum(1 for slot in game.graphics._bitmaps.slots if slot is not None))
            game.camera = Camera3d((0, 0, 160), 70)
        elif game.tick == 15:
            self.recoloured.body.color = "#8080ff"
            self.stopping.velocity = (0, 0, 0)
        elif game.tick == 19:
            print("rows", game.renderer.ports[0].queue._draw_list.count)


game = Game(640, 360)
game.change_room(Stage())
game.play()

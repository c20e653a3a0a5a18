"""Ports, passes, listeners, layers, a processing mode and a renderer of the game's own."""

from bge_core import Camera2d, DrawMode, Game, GameEntity, Material, Renderer


class Framed(Renderer):
    def draw_scene(self):
        super().draw_scene()
        self.draw_rectangle_outline(0, 0, self.width, self.height, "white", 4)


def raise_up(batch):
    for i in range(batch.vertex_count):
        x, y = batch.get_point(i)
        batch.set_point(i, x, y - 40)
    for row in range(batch.count):
        batch.set_color(row, "orange")


game = Game(1280, 720, background="navy", renderer=Framed)
left = game.renderer.ports[0]
left.viewport = (0, 0, 640, 720)
left.camera = Camera2d()
right = game.renderer.add_port(Camera2d((100, 0)), viewport=(640, 0, 640, 360))
right.add_overlay(lambda painter: painter.draw_rectangle(painter.width - 50, -20, 99, 70, "lime"))

stripes = game.create_bitmap(2, 1)
Renderer(stripes).clear("yellow")
Renderer(stripes).draw_rectangle(0, 0, 1, 1, "purple")
mirror = game.create_bitmap(320, 360)

thing = game.add_entity(GameEntity(name="thing", velocity=(120, 0)))
thing.add_rectangle("under", 120, 120, color="red", offset=(0, 0, 5), layer=-1)
thing.add_rectangle("over", 120, 120, color="teal", offset=(60, 60), outline_color="white")
thing.add_rectangle("hidden", 80, 80, color="gray", offset=(-200, 140))
thing.add_rectangle("wire", 80, 80, color="aqua", offset=(-200, 0))
thing.add_rectangle("raised", 60, 60, offset=(200, 0), draw_mode=DrawMode("up", process=raise_up))
screen = game.add_entity(GameEntity(position=(-300, -100))).add_image("screen", mirror, scale=0.5)
heard = []


def blacken(operation):
    if operation.scene_object.name == "over":
        operation.material.color = "black"


def restyle(operation):
    name = operation.scene_object.name
    if name == "hidden":
        operation.hide()
    elif name == "wire":
        operation.draw_mode = "wire_frame"
    elif name == "under":
        operation.material = Material(texture=stripes)


left.queue.add_listener(lambda op: heard.append((op.scene_object.name, op.material.color.r)))
left.add_invocation(mirror, include=lambda each: each is not screen, background="silver")
left.invocations[1].add_listener(blacken)
right.queue.add_listener(restyle)
right.invocations[0].background = "maroon"
faulty = right.add_invocation(mirror)
try:
    game.step()
except ValueError as error:
    print(error)
right.remove_invocation(faulty)
game.play()
print(len(heard), heard[-11:])

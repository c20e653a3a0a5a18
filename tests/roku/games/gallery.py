"""Draws one subject in each cell of a grid, and prints the cells' names and boxes."""

import math
from pathlib import Path

from bge_core import (
    Camera2d,
    Color,
    Drawable,
    DrawableCircle,
    Game,
    GameEntity,
    Renderer,
    SceneObject,
    Vec3,
)

WIDTH, HEIGHT, COLUMNS = 160, 102, 8
ARROW = [(-30, -12), (5, -12), (5, -30), (35, 0), (5, 30), (5, 12), (-30, 12), (-18, 0)]
PENTAGRAM = [Vec3.from_angle(0.3 + tip * 2 * math.tau / 5, 30) for tip in range(5)]
MIDDLE = (0.5, 0.5)

game = Game(1280, 720, background="#203040")
flag = game.load_bitmap("art/flag.png")
checker = game.load_bitmap(Path(__file__).parent / "art" / "checker.png")
disc_31, disc_32 = (game.load_bitmap(f"art/disc_{size}.png") for size in (31, 32))
fringe = game.load_bitmap("./art/../art/" + "FRINGE.png".lower())
cells = []


class Cell(GameEntity):
    """Its position is the cell's centre. It calls `tick` and `paint`, if it is given them."""

    def __init__(self, name, tick=None, paint=None, **options):
        row, column = divmod(len(cells), COLUMNS)
        self.left, self.top = column * WIDTH, row * HEIGHT
        centre = (self.left + WIDTH / 2, game.height - self.top - HEIGHT / 2)
        super().__init__(position=centre, **options)
        self.tick, self.paint = tick, paint
        cells.append(game.add_entity(self))
        print(name, self.left, self.top, self.left + WIDTH, self.top + HEIGHT)

    def on_update(self, dt):
        if self.tick:
            self.tick(self)

    def on_draw_end(self, renderer):
        if self.paint:
            self.paint(renderer, self.left, self.top)

    def look_at(self, stage, **options):
        camera = Camera2d(stage.position, **options)
        viewport = (self.left + 4, self.top + 4, WIDTH - 8, HEIGHT - 8)
        return game.renderer.add_port(camera, viewport=viewport)


def off_stage():
    return game.add_entity(GameEntity(position=(5000 * len(cells), -9000)))


def add_shapes(cell, **options):
    cell.add_rectangle("box", 40, 26, offset=(-70, 40), **options)
    cell.add_circle("disc", 17, offset=(-48, -22), **options)
    cell.add_polygon("arrow", ARROW, offset=(25, 0), **options)
    return cell


def spin(cell):
    cell.rotation.z += 0.1


def spin_and_stop(cell):
    if game.tick < 5:
        spin(cell)


add_shapes(Cell("shapes"), color="orange")
add_shapes(Cell("outlines"), color="teal", outline_color="white", outline_width=3)
add_shapes(Cell("unfilled"), filled=False, outline_color="yellow", outline_width=2)
add_shapes(Cell("translucent"), color="red", alpha=128, outline_color="#ffffff80", outline_width=4)
add_shapes(Cell("turned_shapes"), color="pink", rotation=0.3, outline_color="blue")
add_shapes(Cell("scaled_shapes", scale=(0.8, 0.55)), color="lime", flip_x=True)
add_shapes(Cell("settled_shapes", spin_and_stop, scale=0.6), color="gold", outline_color="red")
add_shapes(Cell("spinning_shapes", spin, scale=0.6), color="gold", outline_color="red")
add_shapes(Cell("moving_shapes", velocity=(17, -11)), color="violet")
add_shapes(Cell("wire_frame"), color="cyan", draw_mode="wire_frame")

cell = Cell("crossed_polygon")
cell.add_polygon("filled", PENTAGRAM, color="gold", offset=(-35, 0))
cell.add_polygon("edged", PENTAGRAM, color="navy", outline_color="white", offset=(35, 0))

cell = Cell("lines")
for index in range(8):
    end = Vec3.from_angle(index * math.tau / 8 + 0.2 * (index % 2), 44)
    color = Color.from_hsv(index * 45, 70, 100)
    cell.add_line(str(index), end / 5, end, color=color, outline_width=1 + index % 4)

cell = Cell("anchors")
cell.add_rectangle("a", 30, 20, color="red", anchor=(1, 1))
cell.add_image("b", flag, anchor=(0, 1))
cell.add_circle("c", 14, color="lime", anchor=(1, 0))
cell.add_polygon("d", ARROW, anchor=(0, 0), scale=0.5)


def come_and_go(cell):
    if game.tick % 2:
        cell.remove_drawable("third")
    else:
        cell.add_circle("third", 9)


cell = Cell("order", come_and_go)
cell.add_rectangle("high", 20, 60, color="blue", offset=(10, 40, 1))
cell.add_rectangle("red", 50, 50, color="red", anchor=MIDDLE)
cell.add_rectangle("green", 50, 50, color="lime", anchor=MIDDLE)
cell.add_rectangle("hidden", 70, 70, enabled=False, anchor=MIDDLE)

cell = Cell("back_faces")
for index, mode in enumerate(["oriented", "solid", "oriented_draw_back_face"]):
    place = (index * 45 - 25, 40)
    cell.add_image(mode, flag, draw_mode=mode, rotation=(0, math.pi, 0), offset=place)
cell.add_image("solid back", flag, draw_mode="solid_draw_back_face", rotation=(0, math.pi, 0))
cell.add_rectangle("shaded", 60, 30, draw_mode="oriented", is_shaded=True, rotation=(0, 1, 0))

cell = Cell("regions")
cell.add_image("whole", flag, offset=(-70, 40), outline_color="white")
for index, region in enumerate(flag.grid(20, 15)):
    cell.add_image(str(index), region, offset=(-70 + 30 * index, -10))

cell = Cell("flips")
for index in range(4):
    place = (index % 2 * 50 - 45, index // 2 * 40 - 5)
    cell.add_image(str(index), flag, flip_x=index % 2 == 1, flip_y=index > 1, offset=place)

cell = Cell("tints")
cell.add_image("tint", flag, color="#ff8040", offset=(-70, 40))
cell.add_image("alpha", flag, alpha=100, offset=(-20, 40))
cell.add_image("both", flag, color="#40ff80", alpha=128, offset=(30, 40))
cell.add_image("scaled", flag, color="#40ff80", alpha=128, scale=(3, 1), offset=(-70, 0))

Cell("checker").add_image("blocks", checker, scale=24, anchor=MIDDLE)
Cell("odd_scale").add_image("flag", flag, scale=(3.3, 2.7), anchor=MIDDLE)
Cell("smooth_scale").add_image("flag", flag, scale=2.5, smooth=True, anchor=MIDDLE)
Cell("smooth_region").add_image(
    "red", flag.region(22, 0, 18, 15), scale=4, smooth=True, anchor=MIDDLE
)
Cell("turned_image").add_image("flag", flag, rotation=0.6, scale=(2, 1.5), anchor=MIDDLE)
Cell("turned_tint").add_image("flag", flag, rotation=2, color="yellow", alpha=128, flip_x=True)
Cell("spinning_image", spin).add_image("flag", flag, scale=2, anchor=MIDDLE)
Cell("sheared_image", scale=(2, 1)).add_image("flag", flag, rotation=0.6, anchor=MIDDLE)

cell = Cell("quarter_turns")
for index in range(4):
    cell.add_image(str(index), flag, rotation=index * math.pi / 2)

cell = Cell("turned_discs")
for index in range(8):
    place = (index % 4 * 38 - 57, index // 4 * 44 - 22)
    disc = disc_31 if index < 4 else disc_32
    cell.add_image(str(index), disc, rotation=0.4 + index * 0.83, anchor=MIDDLE, offset=place)

cell = Cell("no_fringe")
cell.add_rectangle("paper", 140, 90, anchor=MIDDLE)
cell.add_image("half", fringe, scale=8, smooth=True, anchor=MIDDLE)

veil = game.create_bitmap(60, 40)
Renderer(veil).draw_rectangle(0, 0, 60, 40, (255, 255, 255, 128))
cell = Cell("alpha_in_bitmap")
cell.add_rectangle("paper", 140, 90, color="black", anchor=MIDDLE)
cell.add_image("veil", veil, anchor=MIDDLE)

badge = game.create_bitmap(120, 80)
painter = Renderer(badge)
painter.clear("maroon")
painter.draw_image(flag, 5, 5)
painter.add_drawable(DrawableCircle(20, color="gold", offset=(80, 30)))
painter.draw_scene()
Cell("drawn_bitmap").add_image("badge", badge, anchor=MIDDLE)

trail = game.create_bitmap(120, 80)
pen = Renderer(trail)
cell = Cell("growing_bitmap", lambda _: pen.draw_rectangle(game.tick * 9, game.tick * 5, 8, 8))
cell.add_image("trail", trail, anchor=MIDDLE)

cell = Cell("text_sizes")
for size, y in ((10, 48), (16, 36), (44, 16)):
    cell.add_text(str(size), "Wavy 1,", size=size, offset=(-76, y))

cell = Cell("text_alignments")
for index, alignment in enumerate(["left", "center", "right"]):
    place = (0, 48 - 32 * index)
    cell.add_text(alignment, "one\nand two", size=13, alignment=alignment, offset=place)

greetings = "\n".join(["Ærøskøbing ß", "Привет, мир", "Καλημέρα €"])
Cell("text_scripts").add_text("a", greetings, size=20, anchor=MIDDLE)
own_font = game.load_font("fonts/own.ttf", 30)
Cell("text_own_font").add_text("a", "AAAA", font=own_font, color="gold", anchor=MIDDLE)
Cell("text_turned").add_text("a", "Turn", rotation=0.5, scale=1.5, smooth=True, anchor=MIDDLE)


def count(cell):
    cell.get_drawable("count").text = f"Tick {game.tick}"


cell = Cell("text_changing", count)
cell.add_text("count", "", color="lime", alpha=160, anchor=MIDDLE, outline_color="white")


def paint_shapes(renderer, x, y):
    renderer.draw_rectangle(x + 5, y + 5, 30, 20, "red")
    renderer.draw_rectangle_outline(x + 40, y + 5, 30, 20, "lime", 3)
    renderer.draw_circle(x + 95, y + 20, 15, "#00ffff80")
    renderer.draw_circle_outline(x + 135, y + 20, 15, "gold", 2)
    renderer.draw_triangle((x + 5, y + 90), (x + 25, y + 40), (x + 40, y + 80), "pink")
    points = [(x + 80 + across / 1.5, y + 65 + down / 1.5) for across, down in ARROW]
    renderer.draw_polygon(points, "blue")
    renderer.draw_polygon_outline(points, "white", 2)
    renderer.draw_line(x + 110, y + 45, x + 150, y + 90)
    renderer.draw_line(x + 5, y + 96, x + 150, y + 96, "orange")


def paint_images(renderer, x, y):
    renderer.draw_image(flag, x + 5, y + 5)
    renderer.draw_image(flag, x + 100, y + 5, scale=(-1, 2), color="#ffff80")
    renderer.draw_image(flag, x + 130, y + 70, rotation=1, anchor=MIDDLE)
    destination = [(x + 5, y + 45), (x + 55, y + 55), (x + 15, y + 98)]
    renderer.draw_image_triangle(flag, [(0, 0), (40, 0), (0, 30)], destination)


def paint_perspective(renderer, x, y):
    corners = [(x + 50, y + 10), (x + 110, y + 15), (x + 150, y + 90), (x + 10, y + 95)]
    renderer.draw_pinned_corners(checker, corners)


def paint_text(renderer, x, y):
    renderer.draw_text("Top", x + 4, y)
    renderer.draw_text(game.tick, x + 80, y + 50, "gold", vertical_alignment="center")
    renderer.draw_text("End", x + 156, y + 100, alignment="right", vertical_alignment="bottom")


Cell("immediate_shapes", paint=paint_shapes)
Cell("immediate_images", paint=paint_images)
Cell("perspective", paint=paint_perspective)
Cell("text_immediate", paint=paint_text)


class Diamond(Drawable):
    pass


class Declared(SceneObject):
    def build_geometry(self, geometry):
        geometry.add_polygon([Vec3(40, 0), Vec3(0, 40), Vec3(-40, 0), Vec3(0, -40)])
        geometry.add_ellipse(-20, 10, 40, 20, color="gray")


class Gauge(Drawable):
    pass


class PerFrame(SceneObject):
    def perform_draw(self, view):
        at = view.world_to_canvas(self.world_position)
        view.draw_rectangle(at.x - 60, at.y - 4, 10 * game.tick, 8, self.drawable.color)


game.register_scene_object(Diamond, Declared)
game.register_scene_object(Gauge, PerFrame)
cell = Cell("own_types")
cell.add_drawable("gauge", Gauge(color="red"))
cell.add_drawable("diamond", Diamond(color="cyan"))

Cell("zoomed_port").look_at(add_shapes(off_stage(), outline_color="red"), zoom=1.7)
Cell("turned_port").look_at(add_shapes(off_stage(), color="gold"), zoom=0.8, rotation=0.5)

white = game.create_bitmap(32, 32)
Renderer(white).clear("white")
for name, zoom in (("tiles_far", 0.07), ("tiles_near", 1.37)):
    cell, stage = Cell(name), off_stage()
    for index in range(36):
        stage.add_image(str(index), white, offset=(index % 6 * 32 - 96, index // 6 * 32 - 64))
    cell.look_at(stage, zoom=zoom)

cell, stage = Cell("crossing"), off_stage()
stage.add_polygon("band", [(-900, -320), (900, 280), (900, 300), (-900, -300)], color="teal")
stage.add_line("line", (-900, 400), (900, -400), outline_width=2)
cell.look_at(stage)


def widen(cell):
    if game.tick == 6:
        cell.port.viewport = (cell.left, cell.top, WIDTH, HEIGHT)


cell, stage = Cell("resized_port", widen), off_stage()
stage.add_circle("late", 12, offset=(55, 0))
cell.port = cell.look_at(stage)
cell.port.viewport = (cell.left, cell.top, 20, 20)


def pan(cell):
    cell.port.camera.position.x += 2


cell, stage = Cell("panned_port", pan), add_shapes(off_stage(), color="coral")
stage.add_image("flag", flag, offset=(60, 40))
cell.port = cell.look_at(stage)

game.play()

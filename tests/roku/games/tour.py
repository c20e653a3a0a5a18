"""Prints what the public API does, a section at a time."""

import math
from pathlib import Path

from bge_core import (
    BUTTONS,
    BgeError,
    Camera2d,
    CircleCollider,
    Color,
    Drawable,
    DrawableCircle,
    DrawableRectangle,
    Game,
    GameEntity,
    Graphics,
    Renderer,
    Room,
    SceneObject,
    Vec3,
    kernel,
)
from bge_core.arrays import FloatArray, IntArray, floats, ints


def rounded(vector):
    return [round(part, 9) + 0.0 for part in vector]


def run(game, ticks):
    for _ in range(ticks):
        game.step()


class Telling:
    def tell(self, *what):
        print(self.game.tick, self.name, *what)


class Talker(Telling, GameEntity):
    def on_create(self):
        self.tell("create", self.id, self)

    def on_input(self, event):
        self.tell("input", event)

    def on_update(self, dt):
        self.tell("update", dt)

    def on_collision(self, hit):
        self.tell("hit", hit.entity.name)

    def on_late_update(self, dt):
        self.tell("late", self.position)

    def on_draw_begin(self, renderer):
        self.tell("draw begin", renderer.width)

    def on_draw_end(self, renderer):
        self.tell("draw end", renderer.object_count)

    def on_destroy(self):
        self.tell("destroy")

    def on_pause(self):
        self.tell("pause")

    def on_resume(self, paused_seconds):
        self.tell("resume", paused_seconds)

    def on_change_room(self, new_room):
        self.tell("leaving for", new_room.name)

    def on_game_event(self, name, data):
        self.tell("event", name, data)


class Hall(Talker, Room):
    visits = 0

    def on_create(self):
        self.visits += 1
        self.tell("visit", self.visits)
        self.game.add_entity(Talker(name="guest"))


def lifecycle(game):
    first = game.add_entity(Talker(name="first", velocity=(60, 0), acceleration=(0, -600)))
    second = game.add_entity(Talker(name="second"))
    for entity in (first, second):
        entity.add_circle_collider("body", 5)
        entity.add_circle("body", 5)
    game.input.press("ok")
    run(game, 2)
    second.enabled = False
    game.post_game_event("news", {"a": [1, 2.5]})
    run(game, 1)
    kept = first.position
    first.destroy()
    second.invalidate()
    kept.x += 1
    run(game, 1)
    print(first.is_valid(), kept, game.entities, game.tick, game.time)
    game.add_entity(first)
    run(game, 1)


def rooms(game):
    game.define_room(Hall(name="cellar"))
    game.change_room(Hall())
    game.add_entity(Talker(name="stayer", persistent=True))
    game.change_room("cellar")
    print(game.room.name, game.is_room_change_pending, game.room_names)
    run(game, 1)
    game.reset_room()
    run(game, 2)
    print(game.room.name, game.entities)


def pausing(game):
    game.change_room(Hall())
    game.add_entity(Talker(name="menu", pauseable=False, velocity=(60, 0)))
    rock = game.add_entity(GameEntity(velocity=(60, 0)))
    game.pause()
    run(game, 2)
    print(game.is_paused, rock.position, game.resume())
    run(game, 1)
    print(rock.position)


class Rock(GameEntity):
    tags = ("Solid", "grey")
    position = (1, 2)
    velocity = Vec3(60, 0)
    scale = 2
    pauseable = False


class Boulder(Rock):
    name = "Big"
    rotation = 0.5
    enabled = False
    persistent = True


def defaults(game):
    for entity in (Rock(), Boulder(), Boulder(name="Own", position=(5, 6, 7), enabled=True)):
        game.add_entity(entity)
        run(game, 1)
        print(entity.name, entity.position, entity.scale, entity.rotation, list(entity.tags))
        print(entity.enabled, entity.pauseable, entity.persistent)


def look_ups(game):
    rock, big, plain = (game.add_entity(kind()) for kind in (Rock, Boulder, GameEntity))
    print(game.get_entity_by_id(big.id) is big, game.get_entity_by_name("Rock") is rock)
    print(game.get_entities_by_class(Rock), game.get_entities_by_class(Boulder))
    plain.tags.add("SOLID")
    rock.tags.discard("solid")
    plain.name = "Big"
    print(game.get_entities_by_tag("solid"), "GREY" in rock.tags, len(rock.tags), rock.tags)
    print(game.get_entities_by_name("Big"), game.get_entities_by_name("big"))
    print({rock: 1, big: 2}[big], plain in [rock, big], len({rock, big, rock}))
    game.destroy_all_entities("Big")
    print(game.entity_count(), game.entity_count("Big"), game.entities)


def vectors(game):
    entity = game.add_entity(GameEntity(position=(1, 2)))
    live, kept = entity.position, entity.position.copy()
    entity.position.x += 1
    entity.position += Vec3(0, 10)
    entity.velocity = kept
    kept.y = 99
    entity.velocity *= 60
    run(game, 1)
    x, y, z = live
    print(live, kept, x, y, z, live == Vec3(x, y, z), live != kept, live[0], live[:2], len(live))
    a, b = Vec3(3, 4), Vec3(1, -2, 0.5)
    print(a + b, a - (1, 1), (1, 1) - a, -a, 2 * a, a * b, a / 4, a.dot(b), a.cross(b))
    print(a.length(), a.normalized(), Vec3().normalized(), a.distance_to((0, 0)), a.lerp(b, 0.25))
    print(a.reflected((0, 1)), rounded(a.rotated(1)), rounded(a.rotated((0.1, 0.2, 0.3))))
    print(round(a.angle(), 9), rounded(Vec3.from_angle(2, 5)), sum([a, b], Vec3()), f"{a.x:.2f}")


def colors(game):
    for value in ("Teal", "#fa0", "#11223344", (1, 2, 3), [1.5, 2, 3, 4], 0xFF8000, "transparent"):
        print(Color.of(value), tuple(Color.of(value)))
    red = Color(255, 0, 0)
    print(red == Color.of("red"), red != red.with_alpha(9), red.lerp("blue", 0.3))
    print(Color.from_hsv(200, 50, 80), {red: "found"}[Color.of(0xFF0000)], game.background)


class Bumper(Telling, GameEntity):
    def on_collision(self, hit):
        self.tell(hit.collider, hit.other_collider, rounded(hit.normal), round(hit.depth, 9))
        self.position += hit.normal * hit.depth
        self.velocity = self.velocity.reflected(hit.normal)


def collisions(game):
    for column in range(6):
        tile = game.add_entity(GameEntity(name="tile", position=(column * 20, 0)))
        tile.add_rectangle_collider("top", 20, 20, member_flags=2, tags="floor")
    ball = game.add_entity(Bumper(name="ball", position=(30, 9), velocity=(120, -180)))
    ball.add_circle_collider("round", 5, collidable_flags=3)
    box = game.add_entity(Bumper(name="box", position=(78, 6), acceleration=(0, -9000)))
    box.add_rectangle_collider("square", 10, 10, anchor=(0.5, 0.5), collidable_flags=2)
    ghost = game.add_entity(Bumper(name="ghost", position=(100, -5)))
    ghost.add_circle_collider("round", 5, collidable_flags=4)
    pebble = game.add_entity(Bumper(name="pebble", position=(44, 11)))
    pebble.add_collider("round", CircleCollider(4, offset=(1, 1)))
    run(game, 6)
    ghost.get_collider("round").collidable_flags = 2
    box.remove_collider("square")
    run(game, 2)
    print([rounded(each.position) for each in (ball, box, ghost, pebble)])


class Listener(Telling, GameEntity):
    def on_input(self, event):
        kinds = (event.press, event.held, event.release)
        self.tell(event.button, kinds, event.x, event.y, event.held_time)

    def on_update(self, dt):
        pad = self.game.input
        self.tell(pad.x, pad.y, pad.is_held("up"), pad.was_pressed("ok"), pad.was_released("ok"))


def buttons(game):
    print(list(BUTTONS))
    game.add_entity(Listener())
    owner = game.add_entity(Listener(name="owner"))
    game.input.press("up")
    game.input.press("left")
    run(game, 2)
    game.set_input_entity(owner)
    game.input.press("ok")
    game.input.release("ok")
    game.input.release("up")
    run(game, 2)


def drawables(game):
    entity = game.add_entity(GameEntity(position=(50, 50)))
    box = entity.add_rectangle("box", 10, 20, color="red", offset=(1, 2), alpha=300)
    label = entity.add_text("label", 42, size=20)
    run(game, 1)
    box.offset.x += 5000
    box.set_anchor(0.5, 1)
    box.set_size(3, 4)
    print(box, box.is_on_screen(), box.color, box.alpha, box.anchor, box.width, box.scale)
    run(game, 1)
    print(box.is_on_screen(), entity.is_on_screen(), label.text, entity.get_drawable("box") is box)
    entity.remove_drawable("label")
    game.camera = Camera2d((10, 20), zoom=2, rotation=0.5)
    game.camera.position.x += 1
    print(
        rounded(game.camera.world_to_canvas((3, 4))), rounded(game.camera.canvas_to_world((0, 0)))
    )
    port = game.renderer.add_port(Camera2d(), viewport=(0, 0, 200, 100))
    print(port.world_to_canvas((0, 0, 0)), port.viewport, len(game.renderer.ports))


class Marker(Drawable):
    pass


class Stamped(SceneObject):
    def update_world_position(self):
        print("world", self.world_position)

    def get_positions_for_frustum_check(self):
        return [self.to_world((-5, -5)), self.to_world((5, 5))]

    def find_canvas_position(self, view):
        view.state["at"] = view.world_to_canvas(self.world_position)

    def perform_draw(self, view):
        view.state["draws"] = view.state.get("draws", 0) + 1
        print("draw", view.state, view.mode.name, view.viewport)
        view.draw_circle(view.state["at"].x, view.state["at"].y, 5)
        return view.state["draws"] > 1

    def after_draw(self):
        print("drawn")


class Star(Drawable):
    def __init__(self, tips, **options):
        super().__init__(**options)
        self.tips = tips


class Pentagram(Star):
    pass


class Declared(SceneObject):
    tries = 0

    def build_geometry(self, geometry):
        self.tries += 1
        tips = self.drawable.tips
        print("build", tips, self.tries)
        geometry.add_polygon([Vec3.from_angle(math.tau * tip / tips, 9) for tip in range(tips)])
        return self.tries > 1


def scene_objects(game):
    game.register_scene_object(Marker, Stamped)
    game.register_scene_object(Star, Declared)
    entity = game.add_entity(GameEntity(position=(30, 40)))
    entity.add_drawable("marker", Marker())
    star = entity.add_drawable("star", Pentagram(5, color="gold"))
    run(game, 3)
    print(star.is_on_screen())
    star.tips = 6
    star.invalidate_geometry()
    entity.position.x = -500
    run(game, 2)


DRAG = 0.75


@kernel
def slowed(speed: float) -> float:
    return math.sqrt(abs(speed)) * DRAG


@kernel
def stir(speeds: FloatArray, cells: IntArray, count: int) -> int:
    total = 0
    for index in range(count):
        speeds[index] = slowed(index * index - 4.0) + index / 4
        cells[index] = (index - 3) // 2 + (index - 3) % 2 * 10
        total += cells[index]
    return total


def kernels(game):
    speeds, cells = floats(5), ints(5)
    print(stir(speeds, cells, 5), rounded(speeds), list(cells), len(cells))


def without_a_game(game):
    with Graphics() as graphics:
        badge = graphics.create_bitmap(64, 32)
        renderer = Renderer(badge)
        renderer.draw_circle(16, 16, 10, "gold")
        circle = renderer.add_drawable(DrawableCircle(4, offset=(8, 8)))
        renderer.draw_scene()
        print(badge, badge.grid(32, 16), circle.is_on_screen(), renderer.object_count)
        font = graphics.load_font(None, 24)
        print(font, font.line_height, font.ascent, font.text_width("AVATAR, Привет"))
        print(font.with_size(50).text_width("To Wave 1.5"))


class Quitter(Telling, GameEntity):
    def on_update(self, dt):
        if self.game.tick % 3 == 2:
            self.game.end()

    def on_draw_end(self, renderer):
        self.tell("drawn")


def ending(game):
    game.add_entity(Quitter())
    game.play()
    game.play()
    print(game.tick)


class Careless(GameEntity):
    def __init__(self):
        pass


class Scribbler(GameEntity):
    def on_update(self, dt):
        self.destroy()
        self.game.renderer.draw_circle(1, 1, 1)


def mistakes(game):
    entity = game.add_entity(GameEntity(name="Player"))
    box = entity.add_rectangle("box", 1, 1)
    bitmap = game.create_bitmap(4, 4)
    for mistake in (
        lambda: game.add_entity(Rock),
        lambda: game.add_entity(entity),
        lambda: game.add_entity(Hall()),
        lambda: game.add_entity(Careless()),
        lambda: game.change_room("Nowhere"),
        lambda: game.change_room(Hall),
        lambda: game.reset_room(),
        lambda: game.get_entity_by_name("Playr"),
        lambda: game.get_entity_by_id(99),
        lambda: game.input.is_held("rihgt"),
        lambda: game.input.press("fire"),
        lambda: GameEntity(positon=(1, 2)),
        lambda: GameEntity(position="here"),
        lambda: GameEntity(position=(1,)),
        lambda: GameEntity().game,
        lambda: entity.add_circle("dot", -1),
        lambda: entity.add_circle("dot", "big"),
        lambda: entity.add_circle("dot", 1, colour="red"),
        lambda: entity.add_circle("dot", 1, color="gren"),
        lambda: entity.add_circle("dot", 1, color=0xFF0000FF),
        lambda: entity.add_circle("dot", 1, draw_mode="wireframe"),
        lambda: entity.add_polygon("dot", [(0, 0), (1, 1)]),
        lambda: entity.add_text("dot", "a", alignment="lfet"),
        lambda: entity.add_image("dot", "hero.png"),
        lambda: entity.add_drawable("dot", DrawableRectangle),
        lambda: entity.add_drawable("dot", box),
        lambda: entity.add_drawable("dot", Marker()),
        lambda: entity.get_drawable("bx"),
        lambda: entity.get_collider("body"),
        lambda: game.register_scene_object(Stamped, Marker),
        lambda: Color(300, 0, 0),
        lambda: Game(0, 10),
        lambda: Game(10, 10, titel="a"),
        lambda: Camera2d(zoom=0),
        lambda: bitmap.region(2, 2, 4, 4),
        lambda: Renderer(bitmap).draw_image(bitmap, 0, 0),
        lambda: (game.add_entity(Scribbler()), run(game, 1)),
        lambda: (game.close(), run(game, 1)),
    ):
        try:
            mistake()
            print("accepted")
        except BgeError as error:
            print(type(error).__name__, isinstance(error, ValueError), error)


def missing_files(game):
    for path in ("hero.png", Path(__file__).parent / "art" / "hero.png"):
        try:
            game.load_bitmap(path)
        except FileNotFoundError as error:
            print(type(error).__name__, "hero.png" in str(error))


for section in (
    *(lifecycle, rooms, pausing, defaults, look_ups, vectors, colors, collisions, buttons),
    *(drawables, scene_objects, kernels, without_a_game, ending, mistakes, missing_files),
):
    print("###", section.__name__)
    try:
        with Game(200, 100) as game:
            section(game)
    except Exception as error:
        print("UNCAUGHT", type(error).__name__, error)

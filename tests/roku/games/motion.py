"""Timers, tweens, parents, cameras and maths, printing what each does."""

import math
import random

from bge_core import (
    BgeError,
    Camera2d,
    Camera3d,
    Color,
    Game,
    GameEntity,
    Matrix4,
    Plane,
    Rect,
    Room,
    Vec3,
)
from bge_core.math import (
    closest_point_on_segment,
    convex_hull,
    get_easing,
    get_easing_names,
    polygon_area,
    polygon_contains,
    segment_intersection,
    wrap_angle,
)


def say(label, *groups):
    print(label, " ".join([f"{round(n, 5) + 0.0:.5f}" for group in groups for n in group]))


def report(target):
    print(twins, target.charge, target.body.anchor)


class Block(GameEntity):
    def on_create(self):
        self.body = self.add_rectangle("body", 16, 16, anchor=(0.5, 0.5))

    def on_destroy(self):
        print("destroyed", self.name)


class Level(Room):
    def on_create(self):
        game.after(1, lambda: print("never"))
        game.after(0.25, lambda: print("carried over", game.tick), persistent=True)


class Ending(Room):
    def on_late_update(self, dt):
        say(f"tick {game.tick}", hand.position, hand.rotation, tip.position, tip.local_rotation)
        say("  tweens", [stats["health"], stats["items"][1], hero.body.alpha], hand.body.color)
        say("  cameras", game.camera.position, game.camera.view_position, [watch.elapsed])


game = Game(160, 96)
game.change_room(Level())
hero = game.add_entity(Block(name="hero", position=(40, 40), velocity=(60, 0), persistent=True))
hand = hero.add_child(Block(name="hand", position=(24, 0)))
tip = hand.add_child(GameEntity(position=(5, 6, 7), rotation=(0.3, 0.2, 0.1)))
tip.add_child(GameEntity(rotation=(1, 2, 3))).add_child(Block(name="last", enabled=False))
game.add_entity(Block(name="doomed")).add_child(Block(name="its child"))
game.add_entity(Block(name="post", position=(40, 70), persistent=True))
game.change_room(Ending())

stats = {"health": 100, "items": [0, 1]}
game.tweens.to(stats, {"health": 0, "items.1": 5}, 0.2, "bounce_out", persistent=True)
game.tweens.to(hero, {"rotation": math.pi / 2, "position.y": 30}, 0.1, "elastic").then(
    {"scale": (-1, 1)}, 0.1, on_complete=lambda target: print("complete", target.name, game.tick)
)
game.tweens.to(hand.body, {"color": "red"}, 0.05, loop="ping_pong", count=3, delay=0.05)
game.tweens.to(hero.body, {"alpha": 0}, 0.1, loop="ping_pong", count=2)
game.tweens.to(tip, {"local_position": (1, 2)}, 0.3).retarget({"local_position.x": 9})
game.every(0.07, lambda: print("every", game.tick), count=3, owner=hand)
game.after(0.1, lambda: tip.set_parent(hero), owner=hero)
game.after(0.15, lambda: tip.get_children()[0].destroy(), owner=hero)
watch = game.stopwatch()
hero.charge = 0
twins = [[0], [0], {"n": 0}, {"n": 0}]
for twin, field in zip(twins, [0, 0, "n", "n"], strict=True):
    game.tweens.to(twin, {field: 4}, 0.1, owner=hero)
game.tweens.to(hero, {"charge": 1, "body.anchor": (0.25, 0.5)}, 0.1, on_complete=report)
for wrong in ("destroy", "alpha", "nothing"):
    try:
        game.tweens.to(hero, {wrong: 1}, 1)
    except BgeError:
        print("refused", wrong)

game.camera = Camera2d(zoom=2)
game.camera.follow(hero, smoothing=0.05, dead_zone=(4, 4))
game.camera.bounds = (0, 10, 500, 500)
game.camera.snap_to_pixels = True
game.camera.shake(3, 1)
chase = Camera3d()
chase.follow(tip, offset=(0, 5, 10), turn_with_target=True)
say("chase", chase.position, chase.orientation)

say("easing", [get_easing(name)(0.3) for name in get_easing_names()])
matrix = Matrix4.from_pose((1, 2, 3), (0.4, 0.5, 0.6), 2) @ Matrix4.look_at((1, 1, 1), (0, 0, 0))
say("matrix", matrix.inverse().transposed(), matrix.transform_point((1, 0, 0)))
say("plane", Plane.from_points((0, 0), (1, 0), (0, 1)).intersect_ray((1, 2, 3), (1, 1, -1)))
say("rect", Rect(0, 0, 4, 4).union((2, 2, 5, 5)).grown(1), game.camera.visible_area)
hull = convex_hull([(0, 0), (4, 0), (1, 1), Vec3(4, 4), (0, 4), (0, 4)])
print(polygon_area(hull), polygon_contains(hull, (1, 2)), Color(1, 2, 3, 4).to_hex())
say("lines", segment_intersection((0, 0), (4, 4), (0, 4), (4, 0)), [wrap_angle(10)])
say("vectors", closest_point_on_segment((1, 5), (0, 0), (3, 1)), Vec3(3, 4).limited(1))
random.seed(4)
say("colours", Color.random().brightened(0.5).to_hsv(), Vec3(1).rotated_about_axis((1, 1, 1), 1))
game.play()

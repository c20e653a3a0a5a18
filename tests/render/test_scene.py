"""The state that is kept between frames never shows: culling, order and reuse of rows."""

import random

import numpy as np
import pytest

from bge_core import Camera2d
from pictures import LIME, color_at, frame, put


def paint_by_hand(game, boxes):
    """Every enabled box, by z and then by age, on the pixel centres that it covers."""
    camera = game.camera
    ys, xs = np.mgrid[: game.height, : game.width] + 0.5
    xs = camera.position.x + (xs - game.width / 2) / camera.zoom
    ys = camera.position.y - (ys - game.height / 2) / camera.zoom
    pixels = np.zeros((game.height, game.width, 3), int)
    for box in sorted(boxes, key=lambda each: each.entity.position.z + each.offset.z):
        if box.enabled and box.entity.enabled:
            left, top, _ = box.entity.position + box.offset
            right, bottom = left + box.width * box.scale.x, top - box.height * box.scale.y
            if left < xs[0, -1] and right > xs[0, 0]:
                pixels[(xs > left) & (xs < right) & (ys < top) & (ys > bottom)] = tuple(box.color)[
                    :3
                ]
    return pixels


@pytest.mark.parametrize("seed", range(4))
def test_every_frame_equals_painting_from_scratch(make_game, seed):
    game = make_game(96, 64)
    rng = random.Random(seed)
    boxes = []

    def place():
        return rng.uniform(-200, 300), rng.uniform(-100, 200), rng.randint(-2, 2)

    def length():
        return rng.uniform(1, rng.choice([3, 20, 20, 20, 90]))

    def add():
        entity = rng.choice(boxes).entity if boxes and rng.random() < 0.2 else put(game, *place())
        name = str(rng.random())
        boxes.append(entity.add_rectangle(name, length(), length(), color=rng.getrandbits(24)))

    def destroy():
        rng.choice(boxes).entity.destroy()
        boxes[:] = [box for box in boxes if box.entity is not None]

    changes = [
        add,
        add,
        destroy,
        lambda: setattr(rng.choice(boxes).entity, "position", place()),
        lambda: setattr(rng.choice(boxes).entity.position, "z", rng.randint(-2, 2)),
        lambda: setattr(rng.choice(boxes).entity, "velocity", (rng.uniform(-99, 99), 30.3)),
        lambda: setattr(rng.choice(boxes).entity, "enabled", rng.random() < 0.7),
        lambda: setattr(rng.choice(boxes), "enabled", rng.random() < 0.7),
        lambda: setattr(rng.choice(boxes), "color", rng.getrandbits(24)),
        lambda: setattr(rng.choice(boxes).offset, "x", rng.uniform(-50, 50)),
        lambda: setattr(rng.choice(boxes).offset, "z", rng.randint(-2, 2)),
        lambda: setattr(rng.choice(boxes).scale, "y", rng.uniform(0.1, 5)),
        lambda: rng.choice(boxes).set_size(length(), length()),
    ]
    for _ in range(400):
        add()
    for _ in range(80):
        for _ in range(rng.choice([0, 1, 5, 40])):
            rng.choice(changes)()
        roll = rng.random()
        if roll < 0.3:
            game.camera.position += (rng.uniform(-20, 20), rng.uniform(-10, 10))
        elif roll < 0.4:
            game.camera.zoom = rng.uniform(0.2, 2)
        elif roll < 0.45:
            game.camera = Camera2d(place())
        assert (frame(game) == paint_by_hand(game, boxes)).all()


def test_a_long_pan_over_a_large_world_shows_just_what_is_there(make_game):
    game = make_game(64, 32)
    for column in range(3000):
        put(game, column * 8, 32).add_rectangle("body", 8, 32, color=column + 1)
    for step in range(0, 2990, 7):
        game.camera.position.x = 32 + 8 * step
        pixels = frame(game)[0, ::8]
        assert (pixels[:, 1] * 256 + pixels[:, 2]).tolist() == list(range(step + 1, step + 9))
        assert len(game.renderer.ports[0].queue) == 8


def test_shuffled_depths_come_out_in_order(make_game):
    game = make_game(1000, 1)
    depths = list(range(1000))
    random.Random(8).shuffle(depths)
    for depth in depths:
        put(game, depth, 1, depth).add_rectangle("body", 1000, 1, color=depth)
    pixels = frame(game)[0]
    assert (pixels[:, 1] * 256 + pixels[:, 2]).tolist() == sorted(depths)


@pytest.mark.parametrize("outlier", [3, -1e9, 1e308, float("inf")])
def test_a_shuffle_keeps_ties_in_order_of_creation(make_game, outlier):
    game = make_game(300, 1)
    rng = random.Random(8)
    entities = [put(game, 0, 1) for _ in range(300)]
    for number, entity in enumerate(entities):
        entity.add_rectangle("body", 300, 1, color=number)
    for _ in range(2):
        depths = [outlier, -outlier] + [rng.randrange(-20, 20) / 4 for _ in range(298)]
        rng.shuffle(depths)
        order = sorted(range(300), key=depths.__getitem__)
        for x, number in enumerate(order):
            entities[number].position = (x, 1, depths[number])
        pixels = frame(game)[0]
        assert (pixels[:, 1] * 256 + pixels[:, 2]).tolist() == order


@pytest.mark.parametrize("depth", [-1e12, 1000, 1e12])
def test_no_depth_hides_anything(game, depth):
    put(game, 0, 100, depth).add_rectangle("body", 5, 5, color="lime")
    assert color_at(frame(game), 0, 0) == LIME


def test_only_a_change_of_depth_or_a_newcomer_is_sorted(game):
    queue = game.renderer.ports[0].queue
    entity = put(game, 50, 50, velocity=(60, 0))
    entity.add_circle("body", 5)
    sorted_in = []
    for tick in range(6):
        if tick == 2:
            game.camera.position.x += 1
        if tick == 4:
            entity.position.z = 1
        game.step()
        sorted_in.append(queue.did_sort)
    assert sorted_in == [True, False, False, False, True, False]

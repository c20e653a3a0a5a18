"""A 3D scene that is edited frame by frame looks like one built afresh, where no depths tie."""

import random

import pytest

from bge_core import Camera3d, Mesh
from pictures import bitmap_of, frame, put

MODES = ["match_camera", "direct_scaled", "direct_to_camera", "wire_frame", "solid_draw_back_face"]
KINDS = ["rectangle", "circle", "polygon", "line", "image", "model"]
PYRAMID = Mesh(
    [(-20, -20, 20), (20, -20, 20), (0, -20, -20), (0, 20, 0)],
    [(0, 1, 3), (1, 2, 3), (2, 0, 3), (2, 1, 0)],
)
CHANGES = {
    "position": lambda rng: [rng.uniform(-150, 150) for _ in range(3)],
    "rotation": lambda rng: [rng.uniform(-3, 3) for _ in range(3)],
    "color": lambda rng: rng.randrange(1 << 24),
    "outline_color": lambda rng: rng.choice([None, "white"]),
    "draw_mode": lambda rng: rng.choice(MODES),
    "is_static": lambda rng: rng.random() < 0.4,
    "enabled": lambda rng: rng.random() < 0.8,
}


def build(game, kind, settings):
    arguments = {
        "rectangle": lambda: (70, 40),
        "circle": lambda: (25,),
        "polygon": lambda: ([(0, 0), (60, 0), (20, 20), (0, 60)],),
        "line": lambda: ((0, 0, 0), (30, 40, 50)),
        "image": lambda: (bitmap_of(game, [[(255, 0, 0), (255, 255, 255)] * 20] * 30),),
        "model": lambda: (PYRAMID,),
    }[kind]()
    entity = put(game)
    getattr(entity, f"add_{kind}")("it", *arguments)
    for name, value in settings.items():
        change(entity, name, value)
    return entity


def change(entity, name, value):
    setattr(entity if name in ("position", "rotation") else entity.get_drawable("it"), name, value)


@pytest.mark.parametrize("seed", range(6))
def test_edits_leave_nothing_behind(make_game, seed):
    rng = random.Random(seed)
    game = make_game()
    game.camera = Camera3d((0, 0, 250))
    things = []
    for _ in range(40):
        for _ in range(rng.randint(1, 4)):
            roll = rng.random()
            if roll < 0.3 or not things:
                kind = rng.choice(KINDS)
                settings = {name: pick(rng) for name, pick in CHANGES.items()}
                things.append((build(game, kind, settings), kind, settings))
            elif roll < 0.4:
                things.pop(rng.randrange(len(things)))[0].destroy()
            elif roll < 0.5:
                game.camera.position = [rng.uniform(-250, 250) for _ in range(3)]
                game.camera.set_target((0, 0, 0))
            else:
                entity, _, settings = rng.choice(things)
                name = rng.choice(list(CHANGES))
                settings[name] = CHANGES[name](rng)
                change(entity, name, settings[name])
        fresh = make_game()
        fresh.camera = Camera3d(game.camera.position, orientation=game.camera.orientation)
        for _, kind, settings in things:
            build(fresh, kind, settings)
        assert (frame(game) != frame(fresh)).any(axis=-1).sum() == 0

"""The worst cases for sorting and culling: depths shuffled every frame, and all in one spot."""

import math

import numpy as np

from benchmarks import answers
from benchmarks.engine.stage import new_game
from benchmarks.scenes import HEIGHT, WIDTH, movers
from benchmarks.scenes_3d import FIELD_OF_VIEW_DEGREES, FOCAL
from benchmarks.trial import Trial
from bge_core import Camera3d, GameEntity

SIZE = 12
DISTANCE = 700


def shuffled(count: int, is_3d: bool, is_one_spot: bool) -> Trial:
    """Squares, each of its own colour. In 3D they are tilted, so that they form clusters."""
    game = new_game()
    if is_3d:
        game.camera = Camera3d((0, 0, DISTANCE), FIELD_OF_VIEW_DEGREES)
        game.renderer.compute_overlap_clusters = True
    else:
        game.camera.position = (0, 0)
    places = np.zeros((count, 2)) if is_one_spot else movers(count)[:, :2] - (WIDTH / 2, HEIGHT / 2)
    places *= 0.8
    squares = []
    for index, place in enumerate(places.tolist()):
        square = GameEntity(position=place, rotation=(0, math.pi / 4 if is_3d else 0, 0))
        options = {"color": _color(index), "anchor": (0.5, 0.5), "is_shaded": False}
        game.add_entity(square).add_rectangle("body", SIZE, SIZE, **options)
        squares.append(square)
    random = np.random.default_rng(6)
    # In one spot, all but the nearest cut through each other.
    depths = np.linspace(0, SIZE / 4 if is_one_spot else 50, count)
    depths[-1] += 2 * SIZE

    def frame() -> None:
        random.shuffle(depths)
        for square, depth in zip(squares, depths.tolist(), strict=True):
            square.position.z = depth
        game.step()

    def check() -> None:
        nearest = int(depths.argmax())
        x, y = places[nearest] * (FOCAL / (DISTANCE - depths[nearest]) if is_3d else 1)
        shown = game.screenshot().getpixel((int(WIDTH / 2 + x), int(HEIGHT / 2 - y)))[:3]
        if shown != _color(nearest):
            raise answers.WrongAnswerError("The nearest square is not in front.")
        if is_3d and is_one_spot:
            largest = max(map(len, game.renderer.get_overlap_clusters()))
            if largest != count - 1:
                raise answers.WrongAnswerError(f"The cluster holds {largest}, not {count - 1}.")

    return Trial(frame, game.screenshot, check)


def _color(index: int) -> tuple[int, int, int]:
    return 255, index // 256 % 256, index % 256

"""What ten times each scene's count costs the engine, in time a frame and in memory.

Time may grow twelvefold and memory tenfold. Colliders that keep their size meet a hundred times as
often, so there the work counts contacts too. A shuffle must be sorted again, so it is allowed
n log n; a quadratic step would show as a hundredfold. Memory is the peak that tracemalloc sees
while a game is set up and runs two frames. The ground plane has no count.
"""

import argparse
import math
import sys
from dataclasses import dataclass

from benchmarks import table
from benchmarks.cases import Case
from benchmarks.rounds import Result, measure_scene
from benchmarks.scenes import COLLIDER_SIZE

MOST_TIME, MOST_MEMORY = 12, 10


@dataclass(frozen=True)
class Growth:
    title: str
    setup: str
    count: int
    small: tuple[object, ...]
    large: tuple[object, ...]
    is_sorted: bool = False


def _by_count(title: str, setup: str, count: int, *rest: object, is_sorted: bool = False) -> Growth:
    return Growth(title, setup, count, (count, *rest), (10 * count, *rest), is_sorted)


GROWTHS = (
    _by_count("Sprites moved by velocity", "sprites.by_velocity", 10_000, 32),
    _by_count("Sprites moved in `on_update`", "sprites.by_on_update", 10_000, 32),
    _by_count("Rotating sprites", "sprites.spinning", 1000, 32),
    _by_count("Particles", "particles.emitter", 10_000, 4),
    Growth("Mesh triangles", "perspective.torus", 5000, (50, 50), (200, 125)),
    _by_count("Quads", "perspective.quads", 200),
    _by_count("Quads under a `Camera3d`", "perspective.quads_in_3d", 200),
    Growth("Colliders", "colliders.callbacks", 2000, (True, 2000), (True, 20_000)),
    Growth(
        "Colliders, shrunk to meet as often",
        "colliders.callbacks",
        2000,
        (True, 2000),
        (True, 20_000, COLLIDER_SIZE / math.sqrt(10)),
    ),
    _by_count("Labels", "labels.changing", 200),
    _by_count("Entities made and destroyed", "churn.short_lives", 500, 32, 1),
    _by_count("Still objects", "still.among_still_objects", 10_000, True),
    Growth("Map cells", "tile_maps.panned", 1_000_000, (1000,), (3162,)),
    _by_count("Shuffled depths, 2D", "crowds.shuffled", 2000, False, False, is_sorted=True),
    _by_count("Shuffled depths, 3D", "crowds.shuffled", 2000, True, False, is_sorted=True),
    _by_count("Shuffled in one spot, 2D", "crowds.shuffled", 2000, False, True, is_sorted=True),
    _by_count("Shuffled in one spot, 3D", "crowds.shuffled", 2000, True, True, is_sorted=True),
)
COLUMNS = (
    ("Scene", -34), ("Count", 9), ("ms", 7), ("Tenfold", 7), ("Ratio", 6), ("Limit", 6),
    ("MB", 6), ("Tenfold", 7), ("Ratio", 6), ("Limit", 6), ("Verdict", -7),
)  # fmt: skip


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.scaling", description=__doc__)
    parser.add_argument("words", nargs="*", help="only scenes whose name has any of these")
    parser.add_argument("--rounds", type=int, default=5, help="turns that each case takes (5)")
    arguments = parser.parse_args()
    words = [word.lower() for word in arguments.words] or [""]
    growths = [each for each in GROWTHS if any(word in each.title.lower() for word in words)]
    if not growths:
        parser.error(f"no scene's name has any of {arguments.words}. Try one such as particles.")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")

    print(table.machine(), "", table.header(COLUMNS), sep="\n", flush=True)
    has_failed = False
    for growth in growths:
        cases = [
            Case(growth.title, size, f"engine.{growth.setup}", given, is_weighed=True)
            for size, given in (("small", growth.small), ("large", growth.large))
        ]
        small, large = measure_scene(cases, arguments.rounds, None).values()
        if small.is_good and large.is_good:
            cells = _cells(growth, small, large)
        else:
            has_failed = True
            cells = [""] * 8 + [f"FAILED: {(large if small.is_good else small).note}"]
        print(table.line(COLUMNS, [growth.title, f"{growth.count:,}", *cells]), flush=True)
    return int(has_failed)


def _cells(growth: Growth, small: Result, large: Result) -> list[str]:
    count = growth.count
    # A collider is called once a frame, and a contact calls both its sides.
    allowance = max((10 * count + 2 * large.pairs) / (count + 2 * small.pairs) / 10, 1)
    most_time, most_memory = MOST_TIME * allowance, MOST_MEMORY * allowance
    if growth.is_sorted:
        most_time *= math.log(10 * count) / math.log(count)
    time, memory = large.wall_ms / small.wall_ms, large.peak_bytes / small.peak_bytes
    return [
        *(f"{each.wall_ms:.2f}" for each in (small, large)),
        *(f"{ratio:.1f}x" for ratio in (time, most_time)),
        *(f"{each.peak_bytes / 1e6:.1f}" for each in (small, large)),
        *(f"{ratio:.1f}x" for ratio in (memory, most_memory)),
        table.verdict(time <= most_time and memory <= most_memory),
    ]


if __name__ == "__main__":
    sys.exit(main())

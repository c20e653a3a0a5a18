"""Frame times of the engine and of other Python libraries, at 1280x720.

  python -m benchmarks                the table of targets; what is not installed is skipped
  python -m benchmarks A10k still     in detail: cases named with these words, and their baselines
  python -m benchmarks.scaling        what ten times each scene's count costs

Scenes:
  A1k, A10k     1,000 or 10,000 moving 32x32 alpha sprites, wrapping at the edges
  B             1,000 of them, rotating and scaled
  C             10,000 moving 4x4 alpha particles
  D             a turning, flat-shaded torus of 5,000 triangles
  E             200 translucent quads in perspective, about 100x100 each
  F             a repeating ground plane that fills the screen
  G_*           2,000 moving colliders, 16 across; every overlap is reported
  churn         500 of A's sprites made, and 500 destroyed, every frame; each lives one frame
  churn_lasting the same, but each lives and moves for 20 frames
  labels        200 lines of text, each of which changes every frame
  still         A1k, alone and with 100,000 still sprites off screen
  still_panned  the same under a moving camera
  tiles         a 1000x1000 tile map and a 50x50 one, under a moving camera

A frame is update + clear + draw (+ glFinish); presenting it on a screen is left out. Peers draw
nothing in G, while the engine still clears its canvas. Each case has its own process, and the
cases of a scene take turns, so that a busy machine slows them alike. An engine case fails unless
its last frame agrees with an answer from numpy and Pillow. In D the engine's light is at the eye,
while the peers' is parallel, so the shades differ and the faces do not.

The engine draws in software, except in the cases named *_on_pyglet. Those are judged by the calling
thread's time, because a GPU would take over the rest, and print their OpenGL driver.

Every peer: pip install -e ".[all]" arcade panda3d. Arcade holds Pillow at an older version.
"""

import argparse
import itertools
import sys
from pathlib import Path

from benchmarks import summary, table
from benchmarks.cases import Case, every_case, select
from benchmarks.rounds import Result, measure_scene
from benchmarks.targets import TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("words", nargs="*")
    parser.add_argument("--all", action="store_true", help="every desktop case, in detail")
    parser.add_argument("--no-roku", action="store_true", help="leave the simulator's rows out")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save a frame of each case")
    parser.add_argument("--rounds", type=int, default=9, help="turns that each case takes (9)")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")
    cases = every_case() if arguments.all else select(arguments.words)
    if arguments.words and not cases:
        parser.error(f"no case's name has any of {arguments.words}. Try a scene, such as A10k.")

    print(table.machine(), flush=True)
    if cases:
        results = _print_details(cases, arguments.rounds, arguments.shots)
    else:
        results = _print_targets(arguments.rounds, arguments.shots)
        if not arguments.no_roku:
            print(*summary.roku_lines(), sep="\n")
    return 1 if any(result.has_failed for result in results.values()) else 0


def _print_targets(rounds: int, shots: Path | None) -> dict[str, Result]:
    names = {name for target in TARGETS for name in target.case_names}
    print("", table.header(summary.COLUMNS), sep="\n", flush=True)
    results = {}
    for scene in _by_scene([case for case in every_case() if case.name in names]):
        measured = measure_scene(scene, rounds, shots)
        results.update(measured)
        print(*summary.desktop_lines(measured), sep="\n", flush=True)
    return results


def _print_details(cases: list[Case], rounds: int, shots: Path | None) -> dict[str, Result]:
    print(table.heading(), flush=True)
    results = {}
    for scene in _by_scene(cases):
        measured = measure_scene(scene, rounds, shots)
        results.update(measured)
        rows = (table.row(result, results) for result in measured.values())
        print("", *rows, sep="\n", flush=True)
    if lines := list(summary.desktop_lines(results)):
        print("", table.header(summary.COLUMNS), *lines, sep="\n")
    return results


def _by_scene(cases: list[Case]) -> list[list[Case]]:
    return [list(scene) for _, scene in itertools.groupby(cases, lambda case: case.scene)]


if __name__ == "__main__":
    sys.exit(main())

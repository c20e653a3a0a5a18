"""Frame times of the engine and of other Python libraries, at 1280x720.

  python -m benchmarks                every case; a peer that is not installed is skipped
  python -m benchmarks A10k still     cases whose name has any of these words, and their baselines
  python -m benchmarks --shots DIR    also save a frame of each

Scenes:
  A1k, A10k     1,000 or 10,000 moving 32x32 alpha sprites, wrapping at the edges
  B             1,000 of them, rotating and scaled
  C             10,000 moving 4x4 alpha particles
  D             a turning, flat-shaded torus of 5,000 triangles
  E             200 translucent quads in perspective, about 100x100 each
  F             a repeating ground plane that fills the screen
  G_*           2,000 moving colliders, 16 across; every overlap is reported
  still         A1k, alone and with 100,000 still sprites off screen
  still_panned  the same under a moving camera

A frame is update + clear + draw (+ glFinish); presenting it on a screen is left out. Peers draw
nothing in G, while the engine still clears its canvas. Each case has its own process, and the
cases of a scene take turns, so that a busy machine slows them alike. An engine case fails unless
its last frame agrees with an answer from numpy and Pillow. In D the engine's light is at the eye,
while the peers' is parallel, so the shades differ and the faces do not.

The engine draws in software, except in the cases named *_on_pyglet. Those are judged by the calling
thread's time, because a GPU would take over the rest, and print their OpenGL driver.

Optional peers: pygame-ce, pyglet (with EGL) and arcade, which pins an older Pillow.
"""

import argparse
import itertools
import sys
from pathlib import Path

from benchmarks import table
from benchmarks.cases import select
from benchmarks.rounds import measure_scene


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("words", nargs="*")
    parser.add_argument("--shots", type=Path, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=7, help="turns that each case takes (7)")
    arguments = parser.parse_args()
    cases = select(arguments.words)
    if not cases:
        parser.error(f"no case's name has any of {arguments.words}. Try a scene, such as A10k.")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")

    print(table.heading(), flush=True)
    results = {}
    for _, scene in itertools.groupby(cases, lambda case: case.scene):
        measured = measure_scene(list(scene), arguments.rounds, arguments.shots)
        results.update(measured)
        print("", *(table.row(result, results) for result in measured.values()), sep="\n")
        sys.stdout.flush()
    print("", *table.verdicts(results), sep="\n")
    return 1 if any(result.has_failed for result in results.values()) else 0


if __name__ == "__main__":
    sys.exit(main())

"""Plays examples/asteroids for 100,000 ticks, and fails if its memory grows.

python -m benchmarks.soak [TICKS]
"""

import gc
import os
import random
import runpy
import sys
import tempfile
from pathlib import Path

from bge_core import Game, platform

ASTEROIDS = Path(__file__).parent.parent / "examples" / "asteroids"
SAMPLES = 10
# A busy moment holds more than a quiet one, and the text cache takes a while to fill.
SPARE_BLOCKS = 5000
SPARE_BYTES = 4_000_000


def main() -> int:
    ticks = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    os.environ["BGE_BACKEND"] = "pillow"
    sys.path.insert(0, str(ASTEROIDS))
    samples = []
    print(f"{'tick':>7} {'entities made':>14} {'Python blocks':>14} {'resident MB':>12}")
    with (
        tempfile.TemporaryDirectory() as saves,
        runpy.run_path(str(ASTEROIDS / "main.py"))["game"] as game,
    ):
        game.save_dir = saves
        chance = random.Random(1)
        for _ in range(SAMPLES):
            _play(game, chance, ticks // SAMPLES)
            gc.collect()
            blocks, resident = sys.getallocatedblocks(), platform.memory_in_use() or 0
            samples.append((blocks, resident))
            made = max((entity.id for entity in game.entities), default=0)
            print(f"{game.tick:7} {made:14} {blocks:14} {resident / 1e6:12.1f}", flush=True)
    (early_blocks, early_bytes), (blocks, resident) = samples[2], samples[-1]
    is_flat = blocks - early_blocks < SPARE_BLOCKS and resident - early_bytes < SPARE_BYTES
    print("Memory is flat." if is_flat else "Memory grew.")
    return 0 if is_flat else 1


def _play(game: Game, chance: random.Random, ticks: int) -> None:
    """Fly at random. OK fires, and at the menus starts another game."""
    for _ in range(ticks):
        if game.tick % 8 == 0:
            game.input.press("ok")
            game.input.release("ok")
            button = chance.choice(["left", "right", "up"])
            (game.input.release if game.input.is_held(button) else game.input.press)(button)
        game.step()


if __name__ == "__main__":
    sys.exit(main())

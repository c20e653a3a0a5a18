"""The examples' frame rates in the Roku simulator, beside an empty hand-written loop's.

Each game plays its demo by the clock, as it does for a player, and its frames count once the title
is past. A game and the loop take turns in one browser, so that a busy machine slows them alike.
The figures say nothing about a device.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bge_core.host.command.examples import find_example
from bge_roku.export import assemble, build_channel
from bge_roku.packaging.settings import read_settings
from bge_roku.simulator import Exit, Simulator

MOST_SECONDS = 45
"""A slow game is stopped after this long, and judged by the frames that it showed."""

EMPTY_LOOP = """
sub Main()
    screen = CreateObject("roScreen", true, 1280, 720)
    screen.SetAlphaEnable(true)
    for frame = 1 to 300
        screen.Clear(&h0B0E1CFF)
        screen.SwapBuffers()
    end for
end sub
"""
EMPTY_LOOP_WARM_UP = 60

# The example's own script, which ends itself.
UMPIRE = """
from example import game

game.after({ticks} / game.tick_rate, game.end, pauseable=False, persistent=True)
game.play()
"""


@dataclass(frozen=True)
class Play:
    """The ticks of a demo that are play, and the least share of the empty loop's frame rate."""

    first_tick: int
    last_tick: int
    target: float


PLAYS = {
    "breakout": Play(80, 600, 0.75),
    "asteroids": Play(24, 380, 0.5),
    "platformer": Play(50, 290, 0.5),
    "kart": Play(6, 300, 0.3),
}


@dataclass(frozen=True)
class Row:
    """One game's medians. `ratio` is its frame rate over the empty loop's in the same round."""

    name: str
    ratio: float
    target: float
    fps: float
    empty_fps: float


def measure(names: Iterable[str] = PLAYS, rounds: int = 3, is_capped: bool = True) -> list[Row]:
    """Play each game `rounds` times. Without the cap, it steps as fast as it can."""
    with Simulator() as simulator:
        return [measure_game(simulator, name, rounds, is_capped) for name in names]


def measure_game(simulator: Simulator, name: str, rounds: int, is_capped: bool) -> Row:
    play = PLAYS[name]
    game = build_game(name, is_capped)
    empty = assemble(read_settings(find_example(name).script), {"source/main.brs": EMPTY_LOOP}).zip
    baselines, rates = [], []
    for _ in range(rounds):
        baselines.append(frame_rate(simulator, empty, EMPTY_LOOP_WARM_UP, is_capped))
        # A frame is at least one tick, so play has begun by this one.
        rates.append(frame_rate(simulator, game, play.first_tick, is_capped))
    ratios = [rate / baseline for rate, baseline in zip(rates, baselines, strict=True)]
    median = statistics.median
    return Row(name, median(ratios), play.target, median(rates), median(baselines))


def build_game(name: str, is_capped: bool) -> bytes:
    example = find_example(name)
    ticks = PLAYS[name].last_tick
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(example.script.parent, Path(temporary, name)))
        script = folder / "main.py"
        script.rename(folder / "example.py")
        script.write_text(UMPIRE.format(ticks=ticks), encoding="utf-8")
        return build_channel(script, None if is_capped else ticks, example.demo_input()).zip


def frame_rate(simulator: Simulator, channel: bytes, first_frame: int, is_capped: bool) -> float:
    cap = 60 if is_capped else None
    result = simulator.run(channel, timeout=600, seconds=MOST_SECONDS, max_fps=cap)
    if result.exit not in (Exit.ENDED, Exit.STOPPED) or result.status:
        raise RuntimeError("\n".join([f"A channel {result.exit}.", result.output, *result.errors]))
    times = result.frame_times[first_frame:]
    if len(times) < 2:
        raise RuntimeError(f"Only {len(result.frame_times)} frames were shown, too few to measure.")
    return (len(times) - 1) / (times[-1] - times[0])


def time_export(script: Path) -> tuple[float, int]:
    """Return the wall time of `bge export` in a fresh process with no cache, and the size."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "game.zip")
        command = [sys.executable, "-m", "bge_core", "export", str(script), "-o", str(output)]
        variables = os.environ | {"BGE_CACHE_DIR": folder}
        start = time.perf_counter()
        subprocess.run(command, env=variables, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start, output.stat().st_size


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.roku", description=__doc__)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(PLAYS)} (all)")
    parser.add_argument("--rounds", type=int, default=3, help="turns that each channel takes (3)")
    parser.add_argument("--uncapped", action="store_true", help="step as fast as possible")
    parser.add_argument("--exports", action="store_true", help="also time and weigh each export")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")
    if unknown := [name for name in arguments.games if name not in PLAYS]:
        parser.error(f"{unknown[0]!r} is not measured. Choose from {', '.join(PLAYS)}.")

    print(f"{'game':<12}{'fps':>6}{'empty loop':>12}{'ratio':>7}{'target':>8}")
    for row in measure(arguments.games or PLAYS, arguments.rounds, not arguments.uncapped):
        line = f"{row.name:<12}{row.fps:6.1f}{row.empty_fps:12.1f}{row.ratio:7.2f}{row.target:8.2f}"
        line += "  met   " if row.ratio >= row.target else "  MISSED"
        if arguments.exports:
            seconds, size = time_export(find_example(row.name).script)
            line += f"  {size / 1000:.0f} KB, exported in {seconds:.1f} s"
        print(line.rstrip(), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

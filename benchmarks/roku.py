"""Breakout's frame rate in the Roku simulator, beside an empty hand-written loop's.

Breakout plays ten seconds of its demo rally by the clock, as it does for a player. Its frames
count from the launch. The two channels take turns in one browser, so that a busy machine slows
them alike. The figures say nothing about a device.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bge_core.host.examples import find_example
from bge_roku.export import assemble, build_channel
from bge_roku.packaging.settings import read_settings
from bge_roku.simulator import Exit, Simulator

LEAST_RATIO = 0.6
MOST_KILOBYTES = 300
MOST_EXPORT_SECONDS = 5

LAUNCH_TICK = 80
LAST_TICK = 600
# Back leaves for the title, and then quits. Those frames are not play.
QUIT = [(LAST_TICK + step, "back", step % 2 == 0) for step in range(3)]

EMPTY_LOOP = """
sub Main()
    screen = CreateObject("roScreen", true, 1280, 720)
    screen.SetAlphaEnable(true)
    for frame = 1 to 380
        screen.Clear(&h0B0E1CFF)
        screen.SwapBuffers()
    end for
end sub
"""


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.roku", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="turns that each channel takes (3)")
    parser.add_argument("--uncapped", action="store_true", help="step as fast as possible")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1.")

    example = find_example("breakout")
    seconds, size = time_export(example.script)
    inputs = [entry for entry in example.demo_input() if entry[0] < LAST_TICK] + QUIT
    frames = LAST_TICK + len(QUIT) if arguments.uncapped else None
    game = build_channel(example.script, frames, inputs).zip
    empty = assemble(read_settings(example.script), {"source/main.brs": EMPTY_LOOP}).zip

    cap = None if arguments.uncapped else 60
    ratios = []
    print("Round  Empty loop  Breakout  Ratio")
    with Simulator() as simulator:
        for number in range(1, arguments.rounds + 1):
            baseline, rate = (frame_rate(simulator, channel, cap) for channel in (empty, game))
            ratios.append(rate / baseline)
            print(
                f"{number:5}  {baseline:6.1f} fps  {rate:4.1f} fps  {ratios[-1]:5.2f}", flush=True
            )

    ratio = statistics.median(ratios)
    print()
    report(f"Median ratio {ratio:.2f}", f"{LEAST_RATIO} or more", ratio >= LEAST_RATIO)
    report(f"Zip {size / 1000:.0f} KB", f"under {MOST_KILOBYTES}", size < MOST_KILOBYTES * 1000)
    report(f"Export {seconds:.1f} s", f"under {MOST_EXPORT_SECONDS}", seconds < MOST_EXPORT_SECONDS)
    return 0


def time_export(script: Path) -> tuple[float, int]:
    """Return the wall time of `bge export` in a fresh process, and the zip's bytes."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "game.zip")
        command = [sys.executable, "-m", "bge_core", "export", str(script), "-o", str(output)]
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start, output.stat().st_size


def frame_rate(simulator: Simulator, channel: bytes, cap: int | None) -> float:
    result = simulator.run(channel, timeout=600, max_fps=cap)
    if result.exit is not Exit.ENDED:
        sys.exit("\n".join([f"A channel {result.exit}.", result.output, *result.errors]))
    # A frame is at least one tick, so the ball is in play by this one.
    times = result.frame_times[LAUNCH_TICK : -len(QUIT)]
    if len(times) < 2:
        sys.exit(f"Only {len(result.frame_times)} frames were shown, too few to measure.")
    return (len(times) - 1) / (times[-1] - times[0])


def report(figure: str, target: str, is_met: bool) -> None:
    print(f"{figure}; the target, {target}, is {'met' if is_met else 'MISSED'}.")


if __name__ == "__main__":
    sys.exit(main())

"""The table of targets, as Markdown."""

from collections.abc import Iterator

from benchmarks import table
from benchmarks.rounds import Result
from benchmarks.targets import TARGETS, Target

COLUMNS = (
    ("Scene", -40), ("Against", -29), ("BGE, ms", 7), ("It, ms", 7), ("Ratio", 14),
    ("Target", 12), ("Verdict", -7),
)  # fmt: skip


def desktop_lines(results: dict[str, Result]) -> Iterator[str]:
    """Yield a line for each target whose cases are both among these results."""
    for target in TARGETS:
        if all(name in results for name in target.case_names):
            cells = _cells(target, *(results[name] for name in target.case_names))
            yield table.line(COLUMNS, [target.title, target.against, *cells])


def roku_lines() -> Iterator[str]:
    """Play the examples in the simulator, and yield a line for each, or one that says why not."""
    # Here, because the other cases' processes must import the engine only once they are set up.
    from benchmarks import roku
    from bge_roku.simulator import SimulatorError

    against = "An empty hand-written loop"
    try:
        rows = roku.measure()
    except SimulatorError as error:
        yield table.line(COLUMNS, ["Roku simulator", against, *[""] * 4, f"skipped: {error}"])
        return
    for row in rows:
        times = [f"{1000 / rate:.1f}" for rate in (row.fps, row.empty_fps)]
        cells = [*times, *_as_fast(row.ratio, row.target)]
        yield table.line(COLUMNS, [f"Roku simulator: {row.name}", against, *cells])


def _cells(target: Target, engine: Result, baseline: Result) -> list[str]:
    times = [f"{each.wall_ms:.2f}" if each.is_good else "" for each in (engine, baseline)]
    for each in (engine, baseline):
        if not each.is_good:
            return [*times, "", "", f"{'skipped' if each.is_skipped else 'FAILED'}: {each.note}"]
    share = engine.wall_ms / baseline.wall_ms
    if target.most is None:
        return [*times, *_as_fast(1 / share, target.least)]
    is_met = share <= target.most
    return [*times, f"{share:.2f}x as long", f"{target.most:g}x at most", table.verdict(is_met)]


def _as_fast(ratio: float, least: float | None) -> list[str]:
    judged = ["", ""] if least is None else [f"{least:g}x", table.verdict(ratio >= least)]
    return [f"{ratio:.2f}x as fast", *judged]

"""The printed table, and the verdict on each target."""

import math
import os
import platform

from benchmarks.rounds import Result

LEAST_SPEED_UP = 2.0
MOST_ADDED_BY_STILL_OBJECTS = 0.2
MOST_OF_AN_OPENGL_PEER = 0.5


def heading() -> str:
    threads = os.environ.get("BGE_THREADS", "unset")
    return (
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, "
        f"BGE_THREADS {threads}. Median ms a frame; CPU counts every thread, "
        "and caller only the one that runs the frame.\n\n"
        f"{'case':<36}{'wall':>9}{'CPU':>9}{'caller':>9}  against its baseline"
    )


def row(result: Result, results: dict[str, Result]) -> str:
    name = f"{result.case.name:<36}"
    if not result.is_good:
        return f"{name}{'skipped' if result.is_skipped else 'FAILED':>9}{'':18}  {result.note}"
    comparisons = [_comparison(result, baseline) for baseline in _baselines(result, results)]
    remarks = "; ".join(filter(None, [*comparisons, result.note]))
    times = f"{result.wall_ms:9.2f}{result.cpu_ms:9.2f}{result.caller_ms:9.2f}"
    return f"{name}{times}  {remarks}".rstrip()


def verdicts(results: dict[str, Result]) -> list[str]:
    lines = []
    for name, result in results.items():
        for baseline in _baselines(result, results):
            if judged := _judge(result, baseline):
                target, is_met = judged
                verdict = "met" if is_met else "MISSED"
                lines.append(f"{name:<36}{verdict:>9}  {target}: {_comparison(result, baseline)}")
    return ["Targets", *lines] if lines else []


def _judge(result: Result, baseline: Result) -> tuple[str, bool] | None:
    """Return the case's target, if it has one, and whether it is met."""
    ratio = result.wall_ms / baseline.wall_ms
    if result.case.scene == "A10k" and result.case.is_on_opengl:
        share = _share(result.caller_ms, baseline.caller_ms)
        return f"at most {MOST_OF_AN_OPENGL_PEER:.0%}", share <= MOST_OF_AN_OPENGL_PEER
    if result.case.scene == "A10k":
        return f"at least {LEAST_SPEED_UP:g}x", 1 / ratio >= LEAST_SPEED_UP
    if result.case.scene.startswith("still"):
        most = MOST_ADDED_BY_STILL_OBJECTS
        return f"at most {most:+.0%}", ratio - 1 <= most
    return None


def _baselines(result: Result, results: dict[str, Result]) -> list[Result]:
    found = [results[name] for name in result.case.baseline_names]
    return [baseline for baseline in found if baseline.is_good and result.is_good]


def _comparison(result: Result, baseline: Result) -> str:
    method = baseline.case.method
    if result.case.is_on_opengl:
        return f"{_share(result.caller_ms, baseline.caller_ms):.0%} of {method}'s caller"
    ratio, cpu_ratio = result.wall_ms / baseline.wall_ms, _share(result.cpu_ms, baseline.cpu_ms)
    if result.case.scene.startswith("still"):
        return f"{ratio - 1:+.1%} on {method} (CPU {cpu_ratio - 1:+.1%})"
    return f"{1 / ratio:.2f}x as fast as {method} (CPU {1 / cpu_ratio:.2f}x)"


def _share(cpu_ms: float, of_ms: float) -> float:
    """A coarse CPU clock may read nothing for a short frame."""
    return cpu_ms / of_ms if cpu_ms and of_ms else math.nan

"""The printed table, and the verdict on each target."""

import math
import os
import platform

from benchmarks.rounds import Result

LEAST_SPEED_UP = 2.0
MOST_ADDED_BY_STILL_OBJECTS = 0.2


def heading() -> str:
    threads = os.environ.get("BGE_THREADS", "unset")
    return (
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, "
        f"BGE_THREADS {threads}. Median ms a frame; CPU counts every thread.\n\n"
        f"{'case':<36}{'wall':>9}{'CPU':>9}  against its baseline"
    )


def row(result: Result, results: dict[str, Result]) -> str:
    name = f"{result.case.name:<36}"
    if not result.is_good:
        return f"{name}{'skipped' if result.is_skipped else 'FAILED':>9}{'':9}  {result.note}"
    remarks = "; ".join(filter(None, [_comparison(result, results), result.note]))
    return f"{name}{result.wall_ms:9.2f}{result.cpu_ms:9.2f}  {remarks}".rstrip()


def verdicts(results: dict[str, Result]) -> list[str]:
    lines = []
    for name, result in results.items():
        ratio = _time_ratio(result, results)
        if ratio is None:
            continue
        if result.case.scene == "A10k":
            target, is_met = f"at least {LEAST_SPEED_UP:g}x", 1 / ratio >= LEAST_SPEED_UP
        elif result.case.scene.startswith("still"):
            target = f"at most {MOST_ADDED_BY_STILL_OBJECTS:+.0%}"
            is_met = ratio - 1 <= MOST_ADDED_BY_STILL_OBJECTS
        else:
            continue
        verdict = "met" if is_met else "MISSED"
        lines.append(f"{name:<36}{verdict:>9}  {target}: {_comparison(result, results)}")
    return ["Targets", *lines] if lines else []


def _time_ratio(result: Result, results: dict[str, Result]) -> float | None:
    baseline = results.get(result.case.baseline_name or "")
    if baseline is None or not (baseline.is_good and result.is_good):
        return None
    return result.wall_ms / baseline.wall_ms


def _comparison(result: Result, results: dict[str, Result]) -> str:
    ratio = _time_ratio(result, results)
    if ratio is None:
        return ""
    baseline = results[result.case.baseline_name]
    cpu_ratio = result.cpu_ms / baseline.cpu_ms if baseline.cpu_ms and result.cpu_ms else math.nan
    if result.case.scene.startswith("still"):
        return f"{ratio - 1:+.1%} on {baseline.case.method} (CPU {cpu_ratio - 1:+.1%})"
    return f"{1 / ratio:.2f}x as fast as {baseline.case.method} (CPU {1 / cpu_ratio:.2f}x)"

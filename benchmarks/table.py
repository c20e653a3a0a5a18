"""Lays out what is printed: Markdown tables, and the detailed row of a case."""

import math
import os
import platform
from collections.abc import Sequence

from benchmarks.rounds import Result

MOST_OF_AN_OPENGL_PEER = 0.5

Columns = Sequence[tuple[str, int]]
"""Each column's title and width. A negative width aligns it left."""


def machine() -> str:
    threads = os.environ.get("BGE_THREADS", "unset")
    return (
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, "
        f"BGE_THREADS {threads}. Times are median ms a frame."
    )


def header(columns: Columns) -> str:
    rules = ["-" * -width if width < 0 else "-" * (width - 1) + ":" for _, width in columns]
    return f"{line(columns, [title for title, _ in columns])}\n{line(columns, rules)}"


def line(columns: Columns, cells: Sequence[str]) -> str:
    """Return a row of a Markdown table."""
    padded = (
        cell.ljust(-width) if width < 0 else cell.rjust(width)
        for (_, width), cell in zip(columns, cells, strict=True)
    )
    return f"| {' | '.join(padded)} |"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def heading() -> str:
    return (
        "CPU counts every thread, and caller only the one that runs the frame.\n\n"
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


def _baselines(result: Result, results: dict[str, Result]) -> list[Result]:
    found = [results[name] for name in result.case.baseline_names]
    return [baseline for baseline in found if baseline.is_good and result.is_good]


def _comparison(result: Result, baseline: Result) -> str:
    method = baseline.case.method
    if result.case.is_on_opengl:
        share = _share(result.caller_ms, baseline.caller_ms)
        most = MOST_OF_AN_OPENGL_PEER
        judged = f" (at most {most:.0%}: {verdict(share <= most)})"
        return f"{share:.0%} of {method}'s caller{judged if result.case.scene == 'A10k' else ''}"
    ratio, cpu_ratio = result.wall_ms / baseline.wall_ms, _share(result.cpu_ms, baseline.cpu_ms)
    if not baseline.case.is_peer:
        return f"{ratio - 1:+.1%} on {method} (CPU {cpu_ratio - 1:+.1%})"
    return f"{1 / ratio:.2f}x as fast as {method} (CPU {1 / cpu_ratio:.2f}x)"


def _share(cpu_ms: float, of_ms: float) -> float:
    """A coarse CPU clock may read nothing for a short frame."""
    return cpu_ms / of_ms if cpu_ms and of_ms else math.nan

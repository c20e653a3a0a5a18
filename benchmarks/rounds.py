"""Measures the cases of a scene in turns, one at a time, each in its own process."""

import multiprocessing
import statistics
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path

from benchmarks import worker
from benchmarks.cases import Case


@dataclass
class Result:
    case: Case
    times: list[tuple[float, float, float]] = field(default_factory=list)
    note: str = ""
    pairs: int = 0
    """In a collider scene, how many overlapped in the first frame."""
    peak_bytes: int = 0
    is_skipped: bool = False
    has_failed: bool = False

    @property
    def is_good(self) -> bool:
        return not (self.is_skipped or self.has_failed)

    @property
    def wall_ms(self) -> float:
        return statistics.median(wall for wall, _, _ in self.times)

    @property
    def cpu_ms(self) -> float:
        return statistics.median(cpu for _, cpu, _ in self.times)

    @property
    def caller_ms(self) -> float:
        return statistics.median(caller for _, _, caller in self.times)


def measure_scene(cases: list[Case], rounds: int, shots: Path | None) -> dict[str, Result]:
    context = multiprocessing.get_context("spawn")
    running = []
    for case in cases:
        pipe, far_end = context.Pipe()
        process = context.Process(target=worker.serve, args=(case, shots, far_end), daemon=True)
        process.start()
        far_end.close()
        result = Result(case)
        _exchange(pipe, None, result)
        running.append((result, pipe, process))
    for is_turn in [True] * rounds + [False]:
        for result, pipe, _ in running:
            if result.is_good:
                _exchange(pipe, is_turn, result)
    for _, pipe, process in running:
        pipe.close()
        process.join()
    return {result.case.name: result for result, _, _ in running}


def _exchange(pipe: Connection, request: bool | None, result: Result) -> None:
    try:
        if request is not None:
            pipe.send(request)
        reply = pipe.recv()
    except (EOFError, ConnectionError):
        reply = {"failed": "its process died."}
    result.times += reply.get("times", [])
    result.pairs = reply.get("pairs", result.pairs)
    result.peak_bytes = reply.get("peak_bytes", 0)
    result.is_skipped = "skipped" in reply
    result.has_failed = "failed" in reply
    result.note = reply.get("skipped") or reply.get("failed") or reply.get("note", result.note)

"""Chooses checks, and runs them on a backend."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from bge_conformance import limits
from bge_conformance.judging import judge
from bge_conformance.lifecycle import LIFECYCLE
from bge_conformance.raw_pixels import PIXELS
from bge_conformance.results import FAILED, PASSED, SKIPPED, Result, failure
from bge_conformance.scenes.catalogue import Scene
from bge_conformance.scenes.sheet import ALL_SCENES
from bge_conformance.shooting import shoot
from bge_conformance.trials import Trial
from bge_core import Backend, BadValueError, Graphics

Check = Scene | Trial


def select(patterns: Sequence[str]) -> list[Check]:
    """Return the checks that these names, groups or wildcards pick; with none, every check."""
    checks: list[Check] = [*ALL_SCENES, *PIXELS, *LIFECYCLE]
    for pattern in patterns:
        if not any(_picks(pattern, check) for check in checks):
            groups = dict.fromkeys(check.name.partition(".")[0] for check in checks)
            raise BadValueError(
                f"No check matches {pattern!r}. The groups are {', '.join(groups)}, "
                "and --list shows every check."
            )
    return [each for each in checks if any(_picks(p, each) for p in patterns or ["*"])]


def run(backend: Backend, checks: Sequence[Check], folder: Path | None = None) -> Iterator[Result]:
    """Yield a result for each check. With a folder, save the scenes' pictures in it."""
    missing = {limit.subject for limit in limits.checked(backend) if limit.is_missing}
    if folder is not None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadValueError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    if backend.run is None:
        try:
            Graphics(backend.name).close()
        except Exception as error:
            yield failure("start", error)
            return
    scenes = [check for check in checks if isinstance(check, Scene)]
    possible = [scene for scene in scenes if missing.isdisjoint(scene.subjects)]
    if possible:
        yield from _run_scenes(backend, possible, folder)
    for scene in scenes:
        if lacking := missing.intersection(scene.subjects):
            yield Result(SKIPPED, scene.name, f"by its limit on {' and '.join(sorted(lacking))}")
    for trial in checks:
        if isinstance(trial, Trial):
            yield _run_trial(backend, trial)


def _picks(pattern: str, check: Check) -> bool:
    return fnmatchcase(check.name, pattern) or check.name.startswith(f"{pattern}.")


def _run_scenes(backend: Backend, scenes: list[Scene], folder: Path | None) -> list[Result]:
    try:
        cells = shoot(backend, scenes)
    except Exception as error:
        if backend.run is None and len(scenes) > 1:
            # Halving finds the scenes that raise, unless it takes all of them together.
            half = len(scenes) // 2
            results = _run_scenes(backend, scenes[:half], folder)
            results += _run_scenes(backend, scenes[half:], folder)
            if any(result.status == FAILED for result in results):
                return results
        return [failure(scene.name, error) for scene in scenes]
    return [
        judge(scene, cell, backend.limits, folder)
        for scene, cell in zip(scenes, cells, strict=True)
    ]


def _run_trial(backend: Backend, trial: Trial) -> Result:
    if backend.run is not None:
        return Result(SKIPPED, trial.name, "the game does not run in this process")
    try:
        trial.run(backend.name)
    except Exception as error:
        result = failure(trial.name, error)
        return result._replace(detail=f"{result.detail} {trial.rule}")
    return Result(PASSED, trial.name)

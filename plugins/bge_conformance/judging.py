"""Compares what a backend drew with what the arithmetic allows."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from bge_conformance.coverage import Floats
from bge_conformance.limits import amount
from bge_conformance.model import expected
from bge_conformance.pictures import Pixels
from bge_conformance.results import FAILED, PASSED, Result
from bge_conformance.scenes.catalogue import Scene
from bge_core import Limit, Output

_SAVED_WIDTH = 256
_WRONG = (255, 0, 255, 255)


def judge(scene: Scene, actual: Pixels, limits: Sequence[Limit], folder: Path | None) -> Result:
    """Return the verdict on a scene's cell. A limit counts only if the scene fails without it."""
    pixels, levels = scene.pixels, scene.levels
    wrong = _wrong_pixels(scene, actual, pixels, levels)
    excuse = ""
    applicable = [limit for limit in limits if limit.subject in scene.subjects]
    if wrong.any() and applicable:
        pixels = max(pixels, *(limit.pixels for limit in applicable))
        levels = max(levels, *(limit.levels for limit in applicable))
        excuse = f", by its limit on {' and '.join(limit.subject for limit in applicable)}"
        wrong = _wrong_pixels(scene, actual, pixels, levels)
    if folder is not None:
        _save(folder / f"{scene.name}.png", scene, actual, wrong)
    within = f"within {amount(pixels, levels)}{excuse}" if pixels or levels else "exact"
    if not wrong.any():
        return Result(PASSED, scene.name, within)
    y, x = divmod(int(wrong.argmax()), scene.size)
    model = expected(scene)
    wanted = tuple(round(255 * value) for value in model.colors[y, x])
    return Result(
        FAILED,
        scene.name,
        f"Pixel ({x}, {y}) is {tuple(actual[y, x].tolist())}, and should be {wanted} ({within}): "
        f"{model.explain(x, y)}. {np.count_nonzero(wrong)} of {wrong.size} pixels are wrong. "
        f"{scene.rule}",
    )


def _wrong_pixels(scene: Scene, actual: Pixels, pixels: float, levels: int) -> Floats:
    """Return how many levels each pixel lies outside what is allowed."""
    low, high = _extremes(scene, pixels)
    return np.asarray((np.maximum(low - actual, actual - high).max(-1) - levels).clip(0))


@cache
def _extremes(scene: Scene, pixels: float) -> tuple[Floats, Floats]:
    """Return each channel's least and greatest value, within `pixels` of each pixel's centre."""
    steps = np.linspace(-pixels, pixels, 2 * math.ceil(2 * pixels) + 1).tolist()
    low = high = expected(scene).colors
    for shift in product(steps, steps):
        if any(shift):
            colors = expected(scene, shift).colors
            low, high = np.minimum(low, colors), np.maximum(high, colors)
    return np.round(255 * low), np.round(255 * high)


def _save(path: Path, scene: Scene, actual: Pixels, wrong: Floats) -> None:
    marked = actual // 3
    marked[..., 3] = 255
    marked[wrong > 0] = _WRONG
    gap = np.full((scene.size, 2, 4), 255, np.uint8)
    strip = np.hstack([_extremes(scene, 0)[0].astype(np.uint8), gap, actual, gap, marked])
    zoom = max(_SAVED_WIDTH // scene.size, 1)
    with Output(path) as file:
        with file.writing() as stream:
            Image.fromarray(strip.repeat(zoom, 0).repeat(zoom, 1)).save(stream, "PNG")
        file.commit()

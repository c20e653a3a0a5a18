"""Where a picture goes in a window."""

from __future__ import annotations

from bge_core import checks


def check_scaling(scaling: str) -> str:
    """Return the name of a way to scale."""
    name = "center" if scaling == "centre" else scaling
    return checks.choice("scaling", name, ["fit", "fill", "center", "integer"])


def letterbox(
    canvas: tuple[int, int], window: tuple[int, int], scaling: str = "fit", grain: float = 1
) -> tuple[int, int, int, int]:
    """Return the x, y, width and height at which a window shows a canvas, centred.

    Both sizes and the result are in pixels, from the window's top left. `scaling` is as for
    `Window.scaling`. "integer" keeps squares of `grain` pixels a side whole.
    """
    width, height = window
    if check_scaling(scaling) != "fill":
        scale = min(window[0] / canvas[0], window[1] / canvas[1])
        whole = int(scale * grain + 1e-9)
        if scaling == "integer" and whole >= 1:
            scale = whole / grain
        elif scaling != "integer" and scaling != "fit":
            scale = 1.0
        width = max(1, round(canvas[0] * scale))
        height = max(1, round(canvas[1] * scale))
    return (window[0] - width) // 2, (window[1] - height) // 2, width, height

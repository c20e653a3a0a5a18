"""What a case's setup function returns."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image


@dataclass(frozen=True)
class Trial:
    frame: Callable[[], int | None]
    """Runs one frame. A collider scene returns its number of overlapping pairs."""
    snapshot: Callable[[], Image] | None = None
    check: Callable[[], None] | None = None
    """Raises if the latest frame was wrong."""
    note: str = ""
    """Printed beside its times."""

"""The contract between the renderer and a backend's drawing."""

from __future__ import annotations

from abc import ABC, abstractmethod

from bge_core.graphics.bitmap import Bitmap
from bge_core.graphics.draw_list import REQUIRED_OPERATIONS, DrawList


class Compositor(ABC):
    """Executes draw lists. It knows nothing of entities, cameras or draw modes."""

    operations: tuple[int, ...] = REQUIRED_OPERATIONS
    """The operations that `execute` has. The core rewrites all others into the required ones."""

    @abstractmethod
    def execute(self, draw_list: DrawList, target: Bitmap) -> None:
        """Run the rows in order onto `target`, which none of them uses as a source.

        The list is the caller's, and changes once this returns.
        """

    @abstractmethod
    def read_pixels(self, target: Bitmap) -> bytes:
        """Return RGBA bytes, not premultiplied, top row first."""

    def close(self) -> None:  # noqa: B027
        """Free whatever the compositor holds. Called once, and last."""

"""What the recording formats have in common."""

from __future__ import annotations

from typing import Protocol

from PIL import Image, ImageOps


class Writer(Protocol):
    """Writes a recording as it goes. Times are seconds from its start."""

    def wants_frame(self, seconds: float) -> bool:
        """Whether the format has room for another frame at this time."""

    def add(self, image: Image.Image, seconds: float) -> None:
        """Show an RGBA image from this time on."""

    def finish(self, seconds: float) -> None:
        """End at this time. It needs at least one frame."""


def flattened(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Return an RGBA image on black, letterboxed if the recording has another size."""
    frame = Image.new("RGB", image.size)
    frame.paste(image, mask=image)
    return frame if frame.size == size else ImageOps.pad(frame, size)

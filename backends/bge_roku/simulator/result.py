"""What became of a run."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL import Image


class Exit(enum.StrEnum):
    """How a run came to its end."""

    ENDED = "ended"
    """The channel's `Main` returned."""
    STOPPED = "stopped"
    """It was still running when its `seconds` were up, or its page was closed."""
    CRASHED = "crashed"
    """It did not load or compile, failed while running, or entered the debugger."""
    TIMED_OUT = "timed out"
    """It ran past its `timeout`, or was silent past its `patience`."""
    INTERRUPTED = "interrupted"
    """Its `is_cancelled` answered True."""


@dataclass
class Result:
    """All that a channel showed."""

    exit: Exit = Exit.STOPPED
    """How the run ended."""
    output: str = ""
    """The console, without the lines that give the canvas's place and the tick rate."""
    errors: list[str] = field(default_factory=list)
    """The simulator's error messages."""
    warnings: list[str] = field(default_factory=list)
    """The simulator's warnings."""
    status: int = 0
    """What the game gave to `sys.exit`."""
    registry: dict[str, str] = field(default_factory=dict)
    """What the channel left in the registry, by "section.key", for a later run to start with."""
    frame_times: list[float] = field(default_factory=list)
    """When each frame was shown, in seconds from the start of `Main`."""
    screen: Image.Image | None = None
    """The last frame, whole."""
    screenshot: Image.Image | None = None
    """The game's canvas in the last frame, at the canvas's own size."""

    @property
    def crashed(self) -> bool:
        """Whether the channel failed. A timeout counts, so that a hang never passes for success."""
        return self.exit in (Exit.CRASHED, Exit.TIMED_OUT)

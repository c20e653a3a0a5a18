"""Times the phases of each frame, and counts what is drawn."""

from __future__ import annotations

from bge_core import platform

PHASES = ("input", "update", "movement", "collisions", "scene", "draw", "overlays", "present")
_FRAMES_AVERAGED = 30


class Frame:
    """What one frame took, in seconds, and how many rows it gave the compositor."""

    def __init__(self, began: float) -> None:
        self.began = began
        self.seconds = dict.fromkeys(PHASES, 0.0)
        self.rows = 0


class Meter:
    """A stopwatch that is always running for exactly one phase, until the frame ends."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        """The latest whole frames, oldest first."""
        self._frame: Frame | None = None
        self._phase = "input"
        self._interrupted = "input"
        self._since = 0.0

    def begin_frame(self) -> None:
        """Start timing, with the input phase."""
        self._since = platform.now()
        self._frame = Frame(self._since)
        self._phase = "input"

    def enter(self, phase: str) -> None:
        """End the running phase, and start another."""
        frame = self._frame
        if frame is not None:
            now = platform.now()
            frame.seconds[self._phase] += now - self._since
            self._since = now
            self._phase = phase

    def begin_rows(self, count: int) -> None:
        """The compositor's time is drawing whichever phase calls it, unless it is the overlays'."""
        self._interrupted = self._phase
        frame = self._frame
        if frame is not None and self._phase != "overlays":
            frame.rows += count
            self.enter("draw")

    def end_rows(self) -> None:
        """Go back to the phase that `begin_rows` interrupted."""
        self.enter(self._interrupted)

    def end_frame(self) -> None:
        """Stop timing. A frame that began before the meter did is not kept."""
        frame = self._frame
        if frame is not None:
            self.enter("input")
            self._frame = None
            self.frames.append(frame)
            if len(self.frames) > _FRAMES_AVERAGED:
                self.frames.pop(0)

    def rate(self) -> float:
        """Return frames a second, or 0 before there are two."""
        frames = self.frames
        seconds = frames[-1].began - frames[0].began if frames else 0.0
        return (len(frames) - 1) / seconds if seconds > 0 else 0.0

    def mean_seconds(self) -> dict[str, float]:
        """Return each phase's mean time."""
        count = max(len(self.frames), 1)
        return {
            phase: sum([frame.seconds[phase] for frame in self.frames]) / count for phase in PHASES
        }

"""What the command line asks of a run."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from bge_core.errors import BadValueError
from bge_core.host.messages import near_file

InputScript = list[tuple[int, str, bool]]
LARGEST_SEED = 2**32 - 1
_NOT_REPLAYS = (".py", ".png", ".gif", ".mp4")


@dataclass(frozen=True)
class RunRequest:
    """All that the command line says about one run."""

    script: Path
    """The game's Python file."""
    backend: str | None = None
    """The name of the backend that was asked for, if any."""
    frames: int | None = None
    """How many frames to run, or None to go on until the game ends."""
    inputs: InputScript = field(default_factory=list)
    """(tick, button, is pressed), in order of tick."""
    screenshot: Path | None = None
    """Where to save the last frame, if anywhere."""
    record: Path | None = None
    """Where to save a recording, if anywhere."""
    debug: bool = False
    """Whether games start with their debug overlays on."""
    replay: Path | None = None
    """A replay to play."""
    save_replay: Path | None = None
    """Where to write a replay of the run."""
    seed: int | None = None
    """What `random` is seeded with before the script starts."""
    arguments: tuple[str, ...] = ()
    """What the script finds in `sys.argv[1:]`."""

    def __post_init__(self) -> None:
        others = {
            "--input": bool(self.inputs),
            "--save-replay": self.save_replay is not None,
            "--seed": self.seed is not None,
        }
        for other, is_given in others.items():
            if is_given and self.replay is not None:
                raise BadValueError(f"--replay cannot be used with {other}. Leave one of them out.")
        if self.save_replay is not None and self.save_replay.suffix.lower() in _NOT_REPLAYS:
            raise BadValueError(
                f"A replay must not take the place of {self.save_replay}. Name a .json file."
            )


def find_script(game: Path) -> Path:
    """Return the absolute path of a script, or of a folder's `main.py`."""
    script = game / "main.py" if game.is_dir() else game
    if script.is_file():
        return script.resolve()
    if game.is_dir():
        raise BadValueError(f"The folder {game} has no main.py. Name the game's script instead.")
    raise BadValueError(f"There is no script or folder {game}.{near_file(game.absolute())}")

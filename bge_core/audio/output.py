"""What a backend provides to make sound. These base classes are silent."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bge_core.host.files.sounds import Samples


class Voice:
    """One sound on its way out. Any method may be called after it has run out."""

    def set_volume(self, volume: float) -> None:
        """Scale its amplitude by 0 to 1. The master volume and mute are already in the number."""

    def pause(self) -> None:
        """Fall silent, and keep the place. It is called only on a voice that is not paused."""

    def resume(self) -> None:
        """Carry on from where `pause` left off."""

    def stop(self) -> None:
        """Fall silent for good."""

    def finish(self) -> None:
        """The game's clock has reached its end. Let the last samples out, and then free it."""


class AudioOutput:
    """One game's way to the speakers, which `bge_create_audio` returns.

    The engine keeps the time, the volumes and the history, so an output is asked nothing.
    """

    def load(self, samples: Samples) -> Any:
        """Return whatever `play` needs to start these samples without delay: a clip."""
        return None

    def play(self, clip: Any, volume: float, loop: bool, is_music: bool) -> Voice:
        """Start a clip from its beginning, over whatever else is sounding."""
        return Voice()

    def update(self) -> None:
        """Do any upkeep. It is called once a tick."""

    def close(self) -> None:
        """Silence this game's voices, and no other game's."""

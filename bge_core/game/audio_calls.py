"""A game's calls for sound and music."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.audio.audio import Audio

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from bge_core.audio.sound import Playback, Sound


class AudioCalls:
    """Part of `Game`."""

    _audio: Audio | None

    @property
    def audio(self: Any) -> Audio:
        """The master volume, what is playing, and what has played."""
        audio: Audio | None = self._audio
        if audio is None:
            audio = Audio(self)
            self._audio = audio
        return audio

    def load_sound(self, path: str | Path) -> Sound:
        """Return the sound in a WAV, OGG, MP3 or FLAC file. Each path is decoded only once."""
        return self.audio._load(path)

    def play_music(
        self,
        track: str | Path | Sound,
        volume: float = 1.0,
        loop: bool = False,
        *,
        pauseable: bool = False,
        on_end: Callable[[], object] | None = None,
    ) -> Playback:
        """Play a file or a loaded sound in place of any earlier track, at a volume from 0 to 1.

        At its end `on_end()` is called, and the game event "music_ended" is posted.
        It plays on through `game.pause()`, unless `pauseable` is True.
        """
        return self.audio._play_music(track, volume, loop, pauseable, on_end)

    def stop_music(self) -> None:
        """Stop the track, if there is one."""
        music = self.audio.music
        if music is not None:
            music.stop()

    def pause_music(self) -> None:
        """Hold the track where it is, if there is one."""
        music = self.audio.music
        if music is not None:
            music.pause()

    def resume_music(self) -> None:
        """Undo `pause_music`."""
        music = self.audio.music
        if music is not None:
            music.resume()

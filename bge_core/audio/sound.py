"""A loaded sound, and one playing of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.audio.audio import Audio
    from bge_core.audio.output import Voice

_ROUNDING = 1e-9


def checked_volume(value: float) -> float:
    """Return a volume, brought within 0 to 1."""
    volume = checks.number("A volume", value)
    if volume != volume:
        raise BadValueError("A volume must be a number from 0 to 1, not nan.")
    return max(0.0, min(1.0, volume))


class Sound:
    """What `game.load_sound` returns. It can play several times at once."""

    def __init__(self, audio: Audio, name: str, duration: float, clip: Any) -> None:
        self._audio = audio
        self._clip = clip
        self.name = name
        """The path that it was loaded by, with forward slashes."""
        self.duration = duration
        """Its length in seconds."""

    def __repr__(self) -> str:
        return f"<Sound {self.name}>"

    def play(
        self,
        volume: float = 1.0,
        loop: bool = False,
        *,
        pauseable: bool = True,
        on_end: Callable[[], object] | None = None,
    ) -> Playback:
        """Start it at a volume from 0 to 1. `on_end()` is called if it reaches its end.

        A later `game.pause()` holds it, unless `pauseable` is False.
        """
        return self._audio._start(Playback(self, volume, loop, pauseable, on_end, False))

    @property
    def is_playing(self) -> bool:
        """Whether any of its playbacks is playing."""
        return any(each.sound is self and each.is_playing for each in self._audio._playbacks)

    def stop(self) -> None:
        """Stop all of its playbacks."""
        for playback in self._audio.playbacks:
            if playback.sound is self:
                playback.stop()


class Playback:
    """One playing of a sound. Its state follows the game's clock, so that a run repeats."""

    def __init__(
        self,
        sound: Sound,
        volume: float,
        loop: bool,
        pauseable: bool,
        on_end: Callable[[], object] | None,
        is_music: bool,
    ) -> None:
        if on_end is not None:
            checks.callback("on_end", on_end)
        self.sound = sound
        """What is playing."""
        self._audio = sound._audio
        self._volume = checked_volume(volume)
        self._loop = bool(loop)
        self._is_pauseable = pauseable
        self._on_end = on_end
        self._is_music = is_music
        self._voice: Voice | None = None
        self._ticks = 0
        self._length_in_ticks = sound.duration * sound._audio._game.tick_rate - _ROUNDING
        self._is_paused_by_call = False
        self._is_held_by_game = False

    @property
    def loop(self) -> bool:
        """Whether it repeats until it is stopped."""
        return self._loop

    @property
    def is_playing(self) -> bool:
        """Whether it has neither finished nor been paused. Being muted does not count."""
        by_call: bool = self._is_paused_by_call
        by_game: bool = self._is_held_by_game
        return self._voice is not None and not (by_call or by_game)

    @property
    def is_paused(self) -> bool:
        """Whether `pause` or `game.pause()` is holding it."""
        return self._voice is not None and not self.is_playing

    @property
    def is_finished(self) -> bool:
        """Whether it has been stopped, or has reached its end."""
        return self._voice is None

    @property
    def position(self) -> float:
        """Seconds from the start of the sound."""
        seconds = self._ticks / self._audio._game.tick_rate
        return seconds % self.sound.duration if self._loop else min(seconds, self.sound.duration)

    @property
    def volume(self) -> float:
        """From 0 to 1. The master volume multiplies it."""
        return self._volume

    @volume.setter
    def volume(self, value: float) -> None:
        self._volume = checked_volume(value)
        self._send_volume()

    def pause(self) -> None:
        """Hold it where it is."""
        self._hold(True, self._is_held_by_game)

    def resume(self) -> None:
        """Undo `pause`."""
        self._hold(False, self._is_held_by_game)

    def stop(self) -> None:
        """End it for good, without calling `on_end`."""
        voice = self._voice
        if voice is not None:
            voice.stop()
            self._audio._finish(self, "stop")

    def _send_volume(self) -> None:
        voice = self._voice
        if voice is not None:
            voice.set_volume(self._volume * self._audio._gain())

    def _hold(self, by_call: bool, by_game: bool) -> None:
        was_playing = self.is_playing
        self._is_paused_by_call = by_call
        self._is_held_by_game = by_game
        voice = self._voice
        if voice is not None and self.is_playing != was_playing:
            if was_playing:
                voice.pause()
            else:
                voice.resume()
            self._audio._note(self, "pause" if was_playing else "resume")

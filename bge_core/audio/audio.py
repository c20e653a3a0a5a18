"""All that one game is playing."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from bge_core import platform
from bge_core.audio.sound import Playback, Sound, checked_volume
from bge_core.errors import BadValueError, StateError

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from bge_core.audio.output import AudioOutput, Voice
    from bge_core.game.game import Game

_MOST_PLAYBACKS = 32
_HISTORY_KEPT = 5000
_HISTORY_SLACK = 500


class AudioEvent(NamedTuple):
    """One line of `game.audio.history`."""

    tick: int
    """The `game.tick` at which it happened."""
    action: str
    """One of "play", "pause", "resume", "stop" and "end"."""
    name: str
    """The sound's `name`."""
    volume: float
    """The playback's own, from 0 to 1, without the master volume."""
    loop: bool
    """Whether the playback repeats."""
    is_music: bool
    """Whether it is the music, and not an effect."""


class Audio:
    """`game.audio`: the master volume, what is playing, and what has played."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._output: AudioOutput | None = None
        self._sounds: dict[str, Sound] = {}
        self._playbacks: list[Playback] = []
        self._music: Playback | None = None
        self._last_music_voice: Voice | None = None
        self._volume = 1.0
        self._is_muted = False
        self.history: list[AudioEvent] = []
        """What has happened, oldest first, on any backend. It keeps at least the last 5,000."""

    @property
    def volume(self) -> float:
        """The master volume, from 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, value: float) -> None:
        self._volume = checked_volume(value)
        self._send_volumes()

    @property
    def muted(self) -> bool:
        """Whether everything plays on in silence."""
        return self._is_muted

    @muted.setter
    def muted(self, value: bool) -> None:
        self._is_muted = bool(value)
        self._send_volumes()

    @property
    def music(self) -> Playback | None:
        """The track that is playing or paused."""
        return self._music

    @property
    def playbacks(self) -> list[Playback]:
        """All that is playing or paused, oldest first, music included."""
        return list(self._playbacks)

    def stop_all(self) -> None:
        """Stop every effect, and the music."""
        for playback in self.playbacks:
            playback.stop()

    def _load(self, path: str | Path) -> Sound:
        name = str(path).replace("\\", "/")
        if name not in self._sounds:
            samples = platform.load_sound(self._game.graphics.root, path)
            self._sounds[name] = Sound(self, name, samples.duration, self._open().load(samples))
        return self._sounds[name]

    def _open(self) -> AudioOutput:
        if self._game.graphics._is_closed:
            raise StateError("This game is closed. Load and play sounds before close().")
        output = self._output
        if output is None:
            output = self._game.graphics._backend.create_audio()
            self._output = output
        return output

    def _play_music(
        self,
        track: str | Path | Sound,
        volume: float,
        loop: bool,
        pauseable: bool,
        on_end: Callable[[], object] | None,
    ) -> Playback:
        sound = track if isinstance(track, Sound) else self._load(track)
        if sound._audio is not self:
            raise BadValueError(f"{sound.name} belongs to another game. Load it with this one.")
        playback = Playback(sound, volume, loop, pauseable, on_end, True)
        earlier, earlier_voice = self._music, self._last_music_voice
        if earlier is not None:
            earlier.stop()
        elif earlier_voice is not None:
            # Ticks that outrun real time leave a finished track still sounding.
            earlier_voice.stop()
        self._music = self._start(playback)
        self._last_music_voice = playback._voice
        return playback

    def _start(self, playback: Playback) -> Playback:
        output = self._open()
        if len(self._playbacks) >= _MOST_PLAYBACKS:
            effects = [each for each in self._playbacks if not each._is_music]
            ([each for each in effects if not each._loop] or effects)[0].stop()
        volume = playback._volume * self._gain()
        clip = playback.sound._clip
        playback._voice = output.play(clip, volume, playback._loop, playback._is_music)
        self._playbacks.append(playback)
        self._note(playback, "play")
        return playback

    def _finish(self, playback: Playback, action: str) -> None:
        playback._voice = None
        self._playbacks.remove(playback)
        if playback is self._music:
            self._music = None
        self._note(playback, action)

    def _note(self, of: Playback, action: str) -> None:
        if len(self.history) >= _HISTORY_KEPT + _HISTORY_SLACK:
            del self.history[:_HISTORY_SLACK]
        self.history.append(
            AudioEvent(self._game.tick, action, of.sound.name, of._volume, of._loop, of._is_music)
        )

    def _gain(self) -> float:
        return 0.0 if self._is_muted else self._volume

    def _send_volumes(self) -> None:
        for playback in self._playbacks:
            playback._send_volume()

    def _follow_pause(self, is_paused: bool) -> None:
        for playback in self._playbacks:
            if playback._is_pauseable:
                playback._hold(playback._is_paused_by_call, is_paused)

    def _end_tick(self) -> None:
        output = self._output
        if output is not None:
            output.update()
        if self._playbacks:
            due: list[Playback] = []
            for playback in self._playbacks:
                if playback.is_playing:
                    playback._ticks += 1
                    if not playback._loop and playback._ticks >= playback._length_in_ticks:
                        due.append(playback)
            for playback in due:
                # An earlier callback may have stopped it.
                voice = playback._voice
                if voice is not None:
                    voice.finish()
                    self._end(playback)

    def _end(self, playback: Playback) -> None:
        self._finish(playback, "end")
        on_end = playback._on_end
        if on_end is not None:
            on_end()
        if playback._is_music:
            self._game.post_game_event("music_ended", playback)

    def _close(self) -> None:
        self.stop_all()
        output = self._output
        if output is not None:
            output.close()

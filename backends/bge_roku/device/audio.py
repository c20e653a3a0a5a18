"""Effects through roAudioResource, and music and long sounds through the one roAudioPlayer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.audio.output import Voice
from bge_roku.device import assets, baked, paths
from bge_roku.runtime import native

if TYPE_CHECKING:
    from pathlib import Path


class RokuClip:
    """An entry of `baked.SOUNDS`. It stands in for `Samples`."""

    def __init__(self, name: str) -> None:
        file, frames, rate = baked.SOUNDS[name]
        self.file = str(file)
        self.duration = frames / rate
        self.is_effect = self.file.endswith(".wav")
        self.resource = native.raw("invalid")


def load_sound(root: str, path: str | Path) -> RokuClip:
    """Return an exported sound."""
    name = paths.asset_name(root, str(path))
    if name not in baked.SOUNDS:
        raise assets.refusal("sound", name, list(baked.SOUNDS))
    return RokuClip(name)


class EffectVoice(Voice):
    """A Roku can only start and stop an effect, so a loop is started again whenever it ends."""

    def __init__(self, output: RokuAudio, clip: RokuClip, volume: float) -> None:
        self.clip = clip
        self._output = output
        self._volume = volume
        self._is_paused = False
        self.trigger()

    def trigger(self) -> None:
        """Start it, unless it would be silent."""
        percent = int(self._volume * 100 + 0.5)
        if percent > 0 and not self._is_paused:
            stream = self._output.claim_stream(self)
            native.run("{0}.Trigger({1:i}, {2:i})", self.clip.resource, percent, stream)

    def is_sounding(self) -> bool:
        """Whether its clip can be heard."""
        return native.flag("{0}.IsPlaying()", self.clip.resource)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        if volume == 0:
            self._output.release_stream(self)

    def pause(self) -> None:
        self._is_paused = True
        self._output.release_stream(self)

    def resume(self) -> None:
        self._is_paused = False

    def stop(self) -> None:
        self.pause()
        if self in self._output.loops:
            self._output.loops.remove(self)


class StreamVoice(Voice):
    """The player has no volume, so silence is a pause."""

    def __init__(self, clip: RokuClip, volume: float, loop: bool, is_music: bool) -> None:
        self.keeps_player = is_music
        self._player = native.raw('CreateObject("roAudioPlayer")')
        self._is_audible = volume > 0
        self._is_paused = False
        self._has_begun = False
        self._is_running = False
        native.run("{0}.AddContent({{url: {1}}})", self._player, clip.file)
        native.run("{0}.SetLoop({1})", self._player, loop)
        self._follow()

    def set_volume(self, volume: float) -> None:
        self._is_audible = volume > 0
        self._follow()

    def pause(self) -> None:
        self._is_paused = True
        self._follow()

    def resume(self) -> None:
        self._is_paused = False
        self._follow()

    def finish(self) -> None:
        self.keeps_player = False

    def stop(self) -> None:
        self.keeps_player = False
        if self._player is not None:
            native.run("{0}.Stop()", self._player)
            self._player = native.raw("invalid")

    def _follow(self) -> None:
        should_run = self._is_audible and not self._is_paused
        if self._player is not None and should_run != self._is_running:
            self._is_running = should_run
            if not should_run:
                native.run("{0}.Pause()", self._player)
            elif self._has_begun:
                native.run("{0}.Resume()", self._player)
            else:
                self._has_begun = True
                native.run("{0}.Play()", self._player)


class RokuAudio:
    """Shares out the device's few streams."""

    def __init__(self) -> None:
        self.loops: list[EffectVoice] = []
        self._streams: list[EffectVoice | None] = []
        self._last_stream = 0
        self._streamed: StreamVoice | None = None

    def load(self, clip: RokuClip) -> RokuClip:
        """Put an effect in memory."""
        if clip.is_effect:
            clip.resource = native.raw('CreateObject("roAudioResource", {0})', clip.file)
            if clip.resource is None:
                print(f"Warning: this Roku cannot load {clip.file}, so that sound is silent.")
            elif not self._streams:
                for _ in range(max(1, native.small("{0}.MaxSimulStreams()", clip.resource))):
                    self._streams.append(None)
        return clip

    def play(self, clip: RokuClip, volume: float, loop: bool, is_music: bool) -> Voice:
        """Start a clip. A long effect takes the player only if the music does not have it."""
        if clip.is_effect and not is_music:
            if clip.resource is None:
                return Voice()
            effect = EffectVoice(self, clip, volume)
            if loop:
                self.loops.append(effect)
            return effect
        earlier = self._streamed
        if earlier is not None:
            if earlier.keeps_player and not is_music:
                return Voice()
            earlier.stop()
        streamed = StreamVoice(clip, volume, loop, is_music)
        self._streamed = streamed
        return streamed

    def update(self) -> None:
        """Start again each loop that has run out, if a stream is free."""
        for voice in self.loops:
            if not voice.is_sounding() and self._free_stream() >= 0:
                voice.trigger()

    def close(self) -> None:
        """Silence what is still running out."""
        for voice in list(self._streams):
            if voice is not None:
                voice.stop()
        streamed = self._streamed
        if streamed is not None:
            streamed.stop()

    def claim_stream(self, voice: EffectVoice) -> int:
        """Return a free stream for a voice, or else the next in turn."""
        stream = self._free_stream()
        if stream < 0:
            stream = (self._last_stream + 1) % len(self._streams)
        self._last_stream = stream
        self._streams[stream] = voice
        return stream

    def release_stream(self, voice: EffectVoice) -> None:
        """Silence a voice, if it still has a stream."""
        for stream, holder in enumerate(self._streams):
            if holder is voice:
                self._streams[stream] = None
                native.run("{0}.Stop()", voice.clip.resource)

    def _free_stream(self) -> int:
        for stream, holder in enumerate(self._streams):
            if holder is None or not holder.is_sounding():
                return stream
        return -1

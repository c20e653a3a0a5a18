"""Sound through SDL's mixer, which all the games in a process share."""

from __future__ import annotations

import io
import os
from typing import ClassVar

from bge_core import AudioOutput, BackendError, Samples, Voice

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

_RATE = 44100
_BUFFER_FRAMES = 512
_MOST_CHANNELS = 128


class PygameVoice(Voice):
    """It commands its channel only until another voice is given that."""

    by_channel: ClassVar[dict[int, PygameVoice]] = {}
    """Oldest first."""

    def __init__(self, output: PygameAudio, clip: pygame.mixer.Sound, volume: float, loop: bool):
        self.output = output
        self.is_lasting = False
        """Whether it is a loop or music, which is the last to lose its channel."""
        self._number = self._free_channel()
        self._channel = pygame.mixer.Channel(self._number)
        self.by_channel.pop(self._number, None)
        self.by_channel[self._number] = self
        # `play` resets the channel's volume, and SDL may mix a buffer before it is set again.
        # Turning the clip down meanwhile keeps a muted game from clicking.
        clip.set_volume(volume)
        self._channel.play(clip, -1 if loop else 0)
        self._channel.set_volume(volume)
        clip.set_volume(1)

    def set_volume(self, volume: float) -> None:
        if self._has_channel():
            self._channel.set_volume(volume)

    def pause(self) -> None:
        if self._has_channel():
            self._channel.pause()

    def resume(self) -> None:
        if self._has_channel():
            self._channel.unpause()

    def stop(self) -> None:
        if self._has_channel():
            self._channel.stop()
            del self.by_channel[self._number]

    def _has_channel(self) -> bool:
        return self.by_channel.get(self._number) is self and pygame.mixer.get_init() is not None

    def _free_channel(self) -> int:
        count = pygame.mixer.get_num_channels()
        for number in range(count):
            if not pygame.mixer.Channel(number).get_busy():
                return number
        if count < _MOST_CHANNELS or not self.by_channel:
            pygame.mixer.set_num_channels(count + 1)
            return count
        return min(self.by_channel, key=lambda number: self.by_channel[number].is_lasting)


class PygameAudio(AudioOutput):
    """The device is open for as long as any game is using it."""

    _users: ClassVar[set[PygameAudio]] = set()

    def __init__(self) -> None:
        try:
            pygame.mixer.init(_RATE, -16, 2, _BUFFER_FRAMES, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            raise BackendError(f"SDL found no audio device ({error})") from None
        self._users.add(self)

    def load(self, samples: Samples) -> pygame.mixer.Sound:
        # Given a file, SDL converts the rate and the channels.
        return pygame.mixer.Sound(file=io.BytesIO(samples.as_wav()))

    def play(self, clip: pygame.mixer.Sound, volume: float, loop: bool, is_music: bool) -> Voice:
        voice = PygameVoice(self, clip, volume, loop)
        voice.is_lasting = loop or is_music
        return voice

    def close(self) -> None:
        for voice in list(PygameVoice.by_channel.values()):
            if voice.output is self:
                voice.stop()
        self._users.discard(self)
        if not self._users:
            pygame.mixer.quit()

"""What is playing, by the game's clock, and what a backend is told."""

import io
import wave

import pytest

from bge_core import AudioOutput, AudioWarning, BackendError, BgeError, Game, Room, Voice, hookimpl
from tones import write_tone


@pytest.fixture
def game(make_game, tmp_path):
    write_tone(tmp_path / "pew.wav", 0.1)
    write_tone(tmp_path / "song.flac", 0.2)
    return make_game(8, 8, root=tmp_path)


@pytest.fixture
def open_with(tmp_path, monkeypatch):
    """Opens a headless game whose backend has this function as its audio hook."""
    write_tone(tmp_path / "pew.wav", 0.1)

    def open_with(hook):
        monkeypatch.setattr("bge_pillow.hooks.bge_create_audio", hookimpl(hook), raising=False)
        return Game(8, 8, backend="pillow", root=tmp_path)

    return open_with


def steps(game, count):
    for _ in range(count):
        game.step()


def history(game):
    return [(event.tick, event.action, event.name) for event in game.audio.history]


def test_a_sound_lasts_its_length_in_ticks(game):
    sound, ends = game.load_sound("pew.wav"), []
    assert (sound.duration, repr(sound)) == (0.1, "<Sound pew.wav>")
    assert game.load_sound("pew.wav") is sound
    playback = sound.play(0.25, on_end=lambda: ends.append(game.tick))
    steps(game, 5)
    assert (playback.is_playing, sound.is_playing, playback.position) == (True, True, 5 / 60)
    game.step()
    assert (playback.is_finished, sound.is_playing, ends) == (True, False, [5])
    playback.stop()
    playback.resume()
    assert game.audio.history == [
        (0, "play", "pew.wav", 0.25, False, False),
        (5, "end", "pew.wav", 0.25, False, False),
    ]


def test_a_loop_goes_on_until_it_is_stopped(game):
    sound = game.load_sound("pew.wav")
    playback = sound.play(loop=True, on_end=pytest.fail)
    steps(game, 14)
    playback.pause()
    steps(game, 2)
    assert (playback.loop, playback.is_paused) == (True, True)
    assert playback.position == pytest.approx(2 / 60)
    sound.stop()
    assert (playback.is_paused, playback.is_finished, game.audio.playbacks) == (False, True, [])


def test_pausing_the_game_holds_only_the_effects_that_were_playing(game):
    sound = game.load_sound("pew.wav")
    held, own, free = sound.play(), sound.play(), sound.play(pauseable=False)
    own.pause()
    music = game.play_music("song.flac")
    game.pause()
    click = sound.play()
    held.resume()
    steps(game, 3)
    assert [each.position * 60 for each in (held, own, free, music, click)] == [0, 0, 3, 3, 3]
    game.resume()
    assert (held.is_playing, own.is_playing) == (True, False)


def test_music_is_one_track_with_an_event_at_its_end(game):
    events = []

    class Level(Room):
        def on_game_event(self, name, data):
            events.append((name, data))

    game.change_room(Level())
    game.pause_music()
    game.play_music("pew.wav", loop=True)
    song = game.play_music(game.load_sound("song.flac"), on_end=lambda: game.play_music("pew.wav"))
    game.pause_music()
    steps(game, 2)
    game.resume_music()
    steps(game, 13)
    game.stop_music()
    assert (events, game.audio.music) == ([("music_ended", song)], None)
    assert history(game) == [
        *[(0, "play", "pew.wav"), (0, "stop", "pew.wav")],
        *[(0, "play", "song.flac"), (0, "pause", "song.flac"), (2, "resume", "song.flac")],
        *[(13, "end", "song.flac"), (13, "play", "pew.wav"), (15, "stop", "pew.wav")],
    ]


def test_a_flood_of_effects_spares_loops_and_music(game):
    sound = game.load_sound("pew.wav")
    lasting = [game.play_music("song.flac"), sound.play(loop=True)]
    effects = [sound.play() for _ in range(80)]
    assert game.audio.playbacks == lasting + effects[-30:]


def test_the_history_is_bounded(open_with):
    with open_with(lambda: None) as game:
        for _ in range(6000):
            game.load_sound("pew.wav").play().stop()
        assert 5000 <= len(game.audio.history) <= 5500


def test_mistakes(game, make_game):
    sound = game.load_sound("pew.wav")
    music = game.play_music(sound)
    assert (sound.play(50).volume, sound.play(-1).volume) == (1, 0)
    for call, cause in [
        (lambda: sound.play("loud"), "number"),
        (lambda: game.play_music(sound, float("nan")), "nan"),
        (lambda: game.play_music("gone.ogg"), "does not exist"),
        (lambda: sound.play(on_end=3), "function"),
        (lambda: make_game().play_music(sound), "another game"),
    ]:
        with pytest.raises(BgeError, match=cause):
            call()
    assert music.is_playing
    game.close()
    assert music.is_finished
    with pytest.raises(BgeError, match="closed"):
        sound.play()


def test_what_a_backend_is_told(open_with):
    told = []

    class Told(Voice):
        def set_volume(self, volume):
            told.append(volume)

        def pause(self):
            told.append("pause")

        def resume(self):
            told.append("resume")

        def stop(self):
            told.append("stop")

    class Output(AudioOutput):
        def load(self, samples):
            with wave.open(io.BytesIO(samples.as_wav())) as file:
                return file.getnframes()

        def play(self, clip, volume, loop, is_music):
            told.append((clip, volume, loop, is_music))
            return Told()

        def close(self):
            told.append("close")

    with open_with(lambda: told.append("open") or Output()) as game:
        game.audio.volume = 0.5
        game.step()
        assert told == []
        playback = game.load_sound("pew.wav").play(0.5, True)
        playback.volume = 0.25
        game.audio.muted = True
        assert (game.audio.volume, game.audio.muted, playback.is_playing) == (0.5, True, True)
        game.audio.muted = False
        game.pause()
        playback.pause()
        game.resume()
        playback.resume()
    started = ["open", (4410, 0.25, True, False)]
    assert told == [*started, 0.125, 0, 0.125, "pause", "resume", "stop", "close"]


def test_no_device_is_one_warning(open_with, recwarn):
    def hook():
        raise BackendError("nothing is plugged in")

    with open_with(hook) as game:
        game.load_sound("pew.wav").play()
        game.play_music("pew.wav")
        steps(game, 6)
        assert [action for _, action, _ in history(game)] == ["play", "play", "end", "end"]
    (warning,) = [each for each in recwarn if each.category is AudioWarning]
    assert "nothing is plugged in" in str(warning.message)
    assert warning.filename == __file__

"""Pauses and changes of room that a callback cuts short."""

import pytest

from bge_core import GameEntity, Room
from recorders import Recorder, RecorderRoom, taken


class Watcher(Recorder):
    def on_change_room(self, new_room):
        self.note("change")


@pytest.mark.parametrize("callback", ["on_change_room", "on_destroy"])
def test_a_change_of_room_goes_on_after_an_exception(game, callback):
    def fail(*arguments):
        raise KeyError

    log = []
    game.change_room(Room())
    game.add_entity(Watcher(log, "a"))
    setattr(game.add_entity(GameEntity()), callback, fail)
    game.add_entity(Watcher(log, "b"))
    second = RecorderRoom(log, "second")
    game.change_room(second)
    log.clear()
    with pytest.raises(KeyError):
        game.step()
    assert game.is_room_change_pending
    game.step()
    assert game.room is second
    assert game.entities == []
    told = [line for line in log if "update" not in line and "late" not in line]
    assert taken(told) == "a.change b.change a.destroy b.destroy second.create"


def test_the_first_room_that_opens_is_entered_at_once(game):
    class Broken(Room):
        def on_create(self):
            raise KeyError

    with pytest.raises(KeyError):
        game.change_room(Broken())
    room = Room()
    game.change_room(room)
    assert game.room is room


def test_no_one_is_told_of_a_pause_that_is_already_over(game):
    class Impatient(GameEntity):
        def on_pause(self):
            self.game.resume()

    class Music(GameEntity):
        is_playing = True

        def on_pause(self):
            self.is_playing = False

        def on_resume(self, seconds):
            self.is_playing = True

    game.add_entity(Impatient())
    music = game.add_entity(Music())
    game.pause()
    assert not game.is_paused
    assert music.is_playing

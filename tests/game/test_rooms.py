import pytest

from bge_core import BadTypeError, GameEntity, NotFoundError, Room
from pictures import box_of, frame
from recorders import Recorder, RecorderRoom, taken


def test_later_rooms_change_at_the_end_of_the_tick(game):
    log = []
    first, second = RecorderRoom(log, "first"), RecorderRoom(log, "second")
    game.change_room(first)
    game.add_entity(Recorder(log, "passing"))
    keeper = game.add_entity(Recorder(log, "keeper", persistent=True))
    log.clear()
    game.change_room(second)
    assert (game.room, game.is_room_change_pending, log) == (first, True, [])
    game.step()
    assert taken(log).endswith("keeper.late first.destroy passing.destroy second.create")
    assert (game.room, game.entities, game.is_room_change_pending) == (second, [keeper], False)
    game.step()
    assert taken(log) == "second.update keeper.update second.late keeper.late"


def test_everyone_hears_of_the_change_first(game):
    heard = []

    class Listener(GameEntity):
        def on_change_room(self, new_room):
            heard.append((self.is_valid(), new_room))

    game.change_room(Room())
    game.add_entity(Listener())
    game.change_room(following := Room())
    game.step()
    assert heard == [(True, following)]


def test_a_room_can_be_entered_again_by_name_and_keeps_its_attributes(game):
    class Level(Room):
        visits = 0

        def on_create(self):
            self.visits += 1
            self.add_rectangle("floor", self.visits, 1, offset=(0, 100))

    game.define_room(Level())
    game.define_room(Room(name="menu"))
    game.change_room("Level")
    assert box_of(frame(game)) == (0, 0, 1, 1)
    game.change_room("menu")
    assert box_of(frame(game)) is None
    game.change_room("Level")
    assert box_of(frame(game)) == (0, 0, 2, 1)
    game.reset_room()
    assert box_of(frame(game)) == (0, 0, 3, 1)
    assert game.room_names == ["Level", "menu"]


def test_entities_that_respawn_when_destroyed_do_not_follow_or_hang(game):
    class Phoenix(GameEntity):
        def on_destroy(self):
            game.add_entity(Phoenix())

    game.change_room(Room())
    game.add_entity(Phoenix())
    game.change_room(Room())
    game.step()
    assert game.entities == []


def test_a_room_that_leaves_from_on_create_waits_for_the_tick(game):
    menu = Room()

    class Boot(Room):
        def on_create(self):
            game.change_room(menu)

    game.change_room(Boot())
    assert isinstance(game.room, Boot)
    game.step()
    assert game.room is menu


def test_mistakes(game):
    game.define_room(Room(name="menu"))
    with pytest.raises(NotFoundError, match=r"'mneu'.*Did you mean 'menu'"):
        game.change_room("mneu")
    with pytest.raises(BadTypeError, match=r"Write Room\(...\)"):
        game.change_room(Room)
    with pytest.raises(ValueError, match="already defined"):
        game.define_room(Room(name="menu"))

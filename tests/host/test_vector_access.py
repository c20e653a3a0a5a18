import sys

import pytest

from bge_core import BadTypeError, GameEntity, Vec3
from bge_core.host.kernels import kernel_mode
from bge_core.host.shortcuts import vector_access


@pytest.mark.skipif(kernel_mode() == "python", reason="Nothing is compiled in this mode.")
def test_moving_an_awake_entity_runs_none_of_the_engines_python(game):
    entity = game.add_entity(GameEntity(position=(1, 2, 3)))
    calls = []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code.co_name))
    try:
        entity.position.x += 10.0
        entity.position.y += 20.0
        entity.position.z += 30.0
    finally:
        sys.setprofile(None)
    assert calls == []
    assert entity.position == Vec3(11, 22, 33)


def test_a_kept_vector_follows_its_entity_as_the_table_grows_and_after_it_leaves(game):
    entity = game.add_entity(GameEntity(position=(1, 2)))
    position = entity.position
    others = [game.add_entity(GameEntity(position=(i, i))) for i in range(300)]
    position.y += 0.5
    assert entity.position == (1, 2.5)
    entity.destroy()
    game.step()
    heir = game.add_entity(GameEntity())
    position.x = 7.0
    assert (position, heir.position) == ((7, 2.5), (0, 0))
    assert [other.position.x for other in others] == list(range(300))


def test_unusual_uses_of_a_vector_get_pythons_own_answers(game):
    position = game.add_entity(GameEntity()).position
    position.x = 3
    assert repr(position.x) == "3.0"
    with pytest.raises(TypeError):
        position.x = "4"
    with pytest.raises(AttributeError):
        del position.x
    blank = object.__new__(type(position))
    with pytest.raises(AttributeError):
        blank.x = 1.0
    with pytest.raises(AttributeError):
        blank.x  # noqa: B018
    with pytest.raises(BadTypeError, match="super"):
        object.__new__(GameEntity).position  # noqa: B018


def test_reading_a_position_leaks_no_reference(game):
    parent, child = game.add_entity(GameEntity()), game.add_entity(GameEntity())
    child.parent = parent
    watched = [parent.position, parent._engine_record, child.position, child._engine_record]
    before = [sys.getrefcount(each) for each in watched]
    for _ in range(100):
        parent.position.x = child.position.y
    assert [sys.getrefcount(each) for each in watched] == before


def test_a_subclass_can_extend_position(game):
    class Snapped(GameEntity):
        @GameEntity.position.setter
        def position(self, value):
            GameEntity.position.fset(self, (round(value[0]), round(value[1])))

    entity = Snapped()
    entity.position = (1.4, 2.6)
    assert entity.position == (1, 3)


@pytest.mark.skipif(kernel_mode() == "python", reason="Nothing is compiled in this mode.")
def test_two_threads_that_each_open_a_first_game_do_no_harm(game):
    vector_access.speed_up_vectors.__wrapped__()  # As the slower one does.
    position = game.add_entity(GameEntity()).position
    position.x = 3
    assert position.x == 3

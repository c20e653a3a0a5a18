import random

import pytest

from bge_core import GameEntity, NotFoundError
from pictures import put


class Enemy(GameEntity):
    pass


class Boss(Enemy):
    pass


def test_lookups_equal_a_plain_search_through_random_changes(game):
    rng = random.Random(4)
    alive = []
    for turn in range(600):
        action = rng.randrange(6) if alive else 0
        if action < 2:
            kind = rng.choice([GameEntity, Enemy, Boss])
            alive.append(game.add_entity(kind(name=rng.choice("ab"), tags=rng.sample("XYZ", 1))))
        elif action == 2:
            alive.pop(rng.randrange(len(alive))).destroy()
        elif action == 3:
            rng.choice(alive).name = rng.choice("ab")
        elif action == 4:
            rng.choice(alive).tags.add(rng.choice("xyZ"))
        else:
            rng.choice(alive).tags.discard(rng.choice("Xyz"))
        if turn > 30:
            assert game.entities == alive
            assert game.get_entities_by_name("a") == [e for e in alive if e.name == "a"]
            assert game.entity_count("b") == sum(e.name == "b" for e in alive)
            assert game.get_entities_by_tag("X") == [e for e in alive if "x" in e.tags]
            assert game.get_entities_by_class(Enemy) == [e for e in alive if isinstance(e, Enemy)]
    assert all(game.get_entity_by_id(each.id) is each for each in alive)


def test_the_name_defaults_to_the_class(game):
    oldest = game.add_entity(Boss())
    game.add_entity(Boss())
    other = put(game)
    assert game.get_entity_by_name("Boss") is oldest
    game.destroy_all_entities("Boss")
    assert game.entities == [other]


def test_a_missed_lookup_raises_with_the_near_match(game):
    entity = put(game, name="player")
    entity.add_circle("body", 1)
    with pytest.raises(NotFoundError, match=r"'plyer'.*Did you mean 'player'"):
        game.get_entity_by_name("plyer")
    with pytest.raises(NotFoundError, match="id 99"):
        game.get_entity_by_id(99)
    with pytest.raises(NotFoundError, match="Did you mean 'body'"):
        entity.remove_drawable("bdy")
    with pytest.raises(NotFoundError, match="no collider named 'body'"):
        entity.get_collider("body")

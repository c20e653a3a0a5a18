import math
import random
from itertools import pairwise

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, GameEntity, Room, StateError, Vec3


def near(*values):
    return pytest.approx(values, abs=1e-9)


def matrix(position, rotation, scale):
    result = np.diag([*scale, 1.0])
    for axis, angle in enumerate(rotation):
        turn = np.eye(4)
        i, j = (axis + 1) % 3, (axis + 2) % 3
        turn[i, i] = turn[j, j] = math.cos(angle)
        turn[j, i], turn[i, j] = math.sin(angle), -math.sin(angle)
        result = turn @ result
    result[:3, 3] = tuple(position)
    return result


class Mortal(GameEntity):
    def on_destroy(self):
        self.game.gone.append(self.name)


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_agree_with_matrices(game, seed):
    rng = random.Random(seed)

    def vector():
        return Vec3(*[rng.uniform(-3, 3) for _ in range(3)])

    def pose():
        size = rng.uniform(0.7, 1.4)
        turn = rng.choice([vector(), Vec3(0, 0, rng.uniform(-9, 9)), Vec3(0, math.pi / 2), Vec3()])
        return vector(), turn, Vec3(*[rng.choice([size, size, -size]) for _ in range(3)])

    def world(each):
        return local[each] if parents[each] is None else world(parents[each]) @ local[each]

    def above(each):
        return np.eye(4) if parents[each] is None else world(parents[each])

    def descends(each, ancestor):
        return each is not None and (each is ancestor or descends(parents[each], ancestor))

    entities = [game.add_entity(GameEntity()) for _ in range(8)]
    parents = dict.fromkeys(entities)
    local = {each: np.eye(4) for each in entities}
    for _ in range(120):
        each, edit = rng.choice(entities), rng.randrange(5)
        if edit == 0:
            each.local_position, each.local_rotation, each.local_scale = values = pose()
            local[each] = matrix(*values)
        elif edit == 1:
            each.position, each.rotation, each.scale = values = pose()
            local[each] = np.linalg.inv(above(each)) @ matrix(*values)
        elif edit < 4:
            parent = rng.choice([None, *entities])
            if descends(parent, each):
                with pytest.raises(BadValueError, match="own ancestor"):
                    each.set_parent(parent)
                continue
            before = world(each)
            each.set_parent(parent, keep_world_pose=edit == 2)
            parents[each] = parent
            if edit == 2:
                local[each] = np.linalg.inv(above(each)) @ before
        else:
            held = {one: (one.position, one.rotation, one.scale) for one in rng.sample(entities, 3)}
            game.step()
            for one, vectors in held.items():
                assert matrix(*vectors) == pytest.approx(world(one), abs=1e-6)
                assert one.get_parent() is parents[one]
                own = matrix(one.local_position, one.local_rotation, one.local_scale)
                assert own == pytest.approx(local[one], abs=1e-6)
                point = one.local_to_world((1, 2, 3))
                assert tuple(point) == pytest.approx((world(one) @ (1, 2, 3, 1))[:3], abs=1e-6)
                assert tuple(one.world_to_local(point)) == near(1, 2, 3)


def test_sleeping_children_are_drawn_and_hit_where_they_are_carried(game):
    hits = []

    class Hand(GameEntity):
        def on_collision(self, hit):
            hits.append(game.tick)

    body = game.add_entity(GameEntity(position=(50, 20)))
    hand = body.add_child(GameEntity(position=(10, 0))).add_child(Hand(position=(10, 0)))
    hand.add_rectangle("bar", 10, 2, anchor=(0, 0.5))
    hand.add_circle_collider("tip", 2)
    game.add_entity(GameEntity(position=(50, 60))).add_circle_collider("wall", 2)
    for _ in range(4):
        game.step()
    body.rotation, body.scale = math.pi / 2, 2
    game.step()
    assert game.screenshot().convert("L").getbbox() == (48, 20, 52, 40)
    assert hits == [4]
    hand.local_position.x += 5
    game.step()
    assert game.screenshot().convert("L").getbbox() == (48, 10, 52, 30)


def test_a_move_after_collisions_is_drawn_in_the_same_frame(game):
    class Late(GameEntity):
        def on_late_update(self, dt):
            self.position.x += 10

    game.add_entity(Late()).add_child(GameEntity(position=(0, 100))).add_rectangle("box", 4, 4)
    for left in (10, 20):
        game.step()
        assert game.screenshot().convert("L").getbbox() == (left, 0, left + 4, 4)


def test_a_riders_velocity_adds_to_its_platforms(game):
    platform = game.add_entity(GameEntity(velocity=(60, 0), rotation=math.pi / 2))
    rider = game.add_entity(GameEntity(velocity=(0, 120)))
    rider.set_parent(platform)
    for _ in range(5):
        game.step()
    assert tuple(rider.position) == near(5, 10, 0)
    assert tuple(rider.local_position) == near(10, 0, 0)


def test_a_child_comes_back_from_a_scale_of_nothing(game):
    parent = game.add_entity(GameEntity())
    child = parent.add_child(GameEntity(position=(3, 4), velocity=(0, 0, 1)))
    parent.scale = 0
    game.step()
    game.step()
    parent.scale = 2
    assert (tuple(child.position)[:2], child.scale) == ((6, 8), (2, 2, 2))


def test_a_rope_of_any_length(game):
    links = [game.add_entity(GameEntity())]
    for _ in range(1100):
        links.append(game.add_entity(GameEntity(position=(1, 0))))
    for parent, child in reversed(list(pairwise(links))):
        child.set_parent(parent)
    links[0].position.y = 5
    assert links[-1].position == (1, 5)
    links[0].enabled = False
    links[0].destroy()
    assert game.entity_count() == 0


def test_disabling_passes_down(game):
    parent = game.add_entity(GameEntity(position=(9, 9)))
    child = parent.add_child(GameEntity())
    leaf = child.add_child(GameEntity(velocity=(60, 0)))
    leaf.add_rectangle("box", 4, 4)

    def is_running():
        before = leaf.position.x
        game.step()
        assert (game.screenshot().convert("L").getbbox() is None) == (leaf.position.x == before)
        return leaf.position.x != before

    parent.enabled = child.enabled = False
    assert (is_running(), leaf.enabled) == (False, True)
    parent.enabled = True
    assert not is_running()
    leaf.set_parent(parent)
    assert is_running()
    assert parent.get_children() == [child, leaf]


def test_destroying_passes_down_whatever_callbacks_do(game):
    class Dropper(Mortal):
        def on_destroy(self):
            super().on_destroy()
            saved.set_parent(None)

    class Faulty(Mortal):
        def on_destroy(self):
            raise KeyError("fault")

    game.gone = []
    parent = game.add_entity(Dropper(position=(5, 0)))
    saved = parent.add_child(Mortal(position=(1, 0)))
    leaf = parent.add_child(Faulty()).add_child(Mortal(name="leaf", position=(2, 0)))
    kept = leaf.local_position
    parent.enabled = False
    with pytest.raises(KeyError, match="fault"):
        parent.destroy()
    assert (game.gone, game.entities) == (["Dropper", "leaf"], [saved])
    game.step()
    heirs = [saved.add_child(GameEntity()) for _ in range(3)]
    kept.x = 99
    game.step()
    assert [each.position for each in heirs] == [(6, 0)] * 3
    assert (leaf.enabled, leaf.get_parent(), leaf.position) == (True, None, (7, 0))
    saved.add_child(leaf)
    saved.invalidate()
    assert (game.gone, game.entities) == (["Dropper", "leaf"], [])


def test_persistence(game):
    game.gone = []
    game.change_room(Room(persistent=True))
    platform = game.room.add_child(Mortal(name="platform", position=(5, 5)))
    hero = platform.add_child(Mortal(name="hero", persistent=True))
    sword = hero.add_child(Mortal(name="sword"))
    game.change_room(Room())
    game.step()
    assert (game.gone, game.entities) == (["platform"], [hero, sword])
    assert (hero.get_parent(), sword.get_parent(), sword.position) == (None, hero, (5, 5))


def test_mistakes(game, make_game):
    entity = game.add_entity(GameEntity())
    game.change_room(Room())
    with pytest.raises(StateError, match="not in a game"):
        GameEntity().add_child(entity)
    with pytest.raises(StateError, match="different games"):
        entity.set_parent(make_game().add_entity(GameEntity()))
    with pytest.raises(BadTypeError, match="no parent"):
        game.room.set_parent(entity)
    with pytest.raises(BadTypeError, match=r"Write GameEntity\(...\)"):
        entity.add_child(GameEntity)

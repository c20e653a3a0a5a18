import random

import pytest

from bge_core import GameEntity, platform


def hits_of_a_brawl(game, seed):
    """Return every hit of a crowd whose callbacks now and then change what is yet to come."""
    chance = random.Random(seed)
    log = []

    def place():
        # Whole numbers make ties and seams.
        return chance.randrange(0, 160, 4) if seed % 2 else chance.uniform(0, 160)

    class Brawler(GameEntity):
        def on_collision(self, hit):
            pair = (hit.collider.entity.id, hit.entity.id, hit.other_collider.name)
            log.append(repr((pair, hit.normal, hit.depth, hit.tile)))
            deed = chance.randrange(150)
            if deed < 20:
                self.position += hit.normal * hit.depth
            elif deed < 25:
                chance.choice(crowd).position.y += 3.0
            elif deed == 25:
                chance.choice(crowd).destroy()
            elif deed == 26:
                hit.other_collider.offset.x += 2.0
            elif deed == 27:
                chance.choice(crowd).enabled = False
                game.query_point((0, 0))
            elif deed == 28:
                chance.choice(crowd).pauseable = chance.random() < 0.5
            elif deed == 29:
                hit.other_collider.member_flags = chance.choice([1, 2])
            elif deed == 30:
                hit.other_collider.enabled = False
            elif deed < 34:
                collider = chance.choice([hit.collider, hit.other_collider])
                owner = collider.entity
                owner.remove_collider(collider.name)
                owner.add_collider(collider.name, collider)

    crowd = [game.add_entity(Brawler(position=(place(), place()))) for _ in range(110)]
    for entity in crowd:
        entity.velocity = (chance.choice([-240, 0, 240]), chance.choice([-240, 0, 240]))
        entity.pauseable = chance.random() < 0.5
        kind = chance.randrange(10)
        if kind < 2:
            entity.add_rectangle_collider("box", 16, 8, one_way=kind == 0)
        elif kind == 2:
            entity.add_sphere_collider("ball", 8)
        else:
            entity.add_circle_collider("disc", chance.choice([4, 8, 12]), offset=(4, -4))
    for tick in range(8):
        if tick == 6:
            game.pause()
        game.step()
    return log


@pytest.mark.parametrize("seed", range(6))
def test_planned_hits_are_those_found_one_by_one_to_the_last_bit(make_game, monkeypatch, seed):
    if seed >= 3:
        monkeypatch.setattr("bge_core.host.shortcuts.hit_delivery._CROWD", 0)
    planned = hits_of_a_brawl(make_game(16, 16), seed)
    monkeypatch.setattr(platform, "hit_delivery", lambda: None)
    assert planned == hits_of_a_brawl(make_game(16, 16), seed)
    assert len(planned) > 200

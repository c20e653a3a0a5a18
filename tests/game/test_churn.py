"""Entities that come and go in numbers: rows are reused, and little is left to collect."""

import gc
import random
import weakref

import pytest

from bge_core import BadValueError, DrawableImage, GameEntity, Room
from bge_scene_objects import SceneObjectImage
from pictures import BLUE, RED, bitmap_of, box_of, frame, put

OPTIONS = [
    {},
    {},
    {"anchor": (0.5, 1)},
    {"flip_x": True},
    {"color": "gray"},
    {"enabled": False},
    {"layer": 2},
    {"offset": (3, 4)},
    {"blend": "additive"},
]


def pictures(game):
    sheet = bitmap_of(game, [[RED, BLUE, RED, RED], [BLUE, RED, BLUE, BLUE]])
    held = sheet.region(1, 0, 3, 2)
    held.pivot = (1, 1)
    return [sheet, sheet.region(1, 1, 2, 1), held, bitmap_of(game, [[BLUE], [RED]])]


def spawn(game, images, recipe):
    x, y, kind, options, is_stretched = recipe
    entity = put(game, x, y)
    if kind < len(images):
        drawable = entity.add_image("body", images[kind], **options)
    elif kind == 4:
        drawable = entity.add_circle("body", 3, **options)
    elif kind == 5:
        drawable = entity.add_text("body", "a", size=8, **options)
    else:
        drawable = entity.add_polygon("body", [(0, 0), (5, 0), (0, 5)], **options)
    if is_stretched:
        drawable.set_size(8, 6)
    return entity


def test_reused_rows_and_copied_geometry_draw_what_a_new_game_does(make_game):
    class Built(SceneObjectImage):
        pass

    chance = random.Random(3)
    game = make_game(40, 40)
    images = pictures(game)
    alive = {}
    for _ in range(8):
        for entity in chance.sample(list(alive), len(alive) * 2 // 3):
            entity.destroy()
            del alive[entity]
        for _ in range(25):
            place = chance.randrange(40), chance.randrange(40)
            recipe = (*place, chance.randrange(7), chance.choice(OPTIONS), chance.random() < 0.2)
            alive[spawn(game, images, recipe)] = recipe
        spawn(game, images, recipe).destroy()
        pixels = frame(game)

        fresh = make_game(40, 40)
        fresh.register_scene_object(DrawableImage, Built)
        own_images = pictures(fresh)
        for recipe in alive.values():
            spawn(fresh, own_images, recipe)
        assert (frame(fresh) == pixels).all()
    for entity in alive:
        entity.destroy()
    game.step()
    assert not any(game.graphics._bitmaps.slots)


def test_a_subclass_of_the_image_scene_object_builds_every_image(game):
    class Shifted(SceneObjectImage):
        def build_geometry(self, geometry):
            geometry.add_image(self.drawable.image)
            geometry.add_rectangle(0, 0, self.drawable.entity.id, 1)

    red = bitmap_of(game, [[RED]])
    put(game, 0, 1).add_image("body", red)
    game.register_scene_object(DrawableImage, Shifted)
    widest = [put(game, 0, 50).add_image("body", red) for _ in range(3)][-1].entity.id
    assert box_of(frame(game))[2] == widest


def test_a_copied_image_has_a_scene_object(game):
    red = bitmap_of(game, [[RED]])
    images = [put(game, x, 50).add_image("body", red) for x in range(3)]
    game.step()
    drawers = game.renderer.scene_objects
    assert {each.drawable: each.world_position.x for each in drawers} == {
        image: x for x, image in enumerate(images)
    }
    assert drawers == game.renderer.scene_objects
    images[2].entity.destroy()
    assert sorted(each.is_enabled() for each in drawers) == [False, True, True]


def test_a_bad_image_among_copies_loses_none_of_the_others(game):
    red = bitmap_of(game, [[RED]])
    entities = [put(game, x, 50) for x in range(6)]
    for entity in entities:
        entity.add_image("body", game.renderer.target if entity is entities[4] else red)
    with pytest.raises(BadValueError, match="into itself"):
        game.step()
    entities[4].get_drawable("body").image = red
    assert box_of(frame(game), RED) == (0, 50, 6, 51)
    assert (frame(game)[50, :6] == RED).all()


def test_a_destroyed_entity_is_freed_without_the_collector(game):
    entity = game.add_entity(GameEntity(tags="shot", velocity=(1, 0)))
    entity.velocity.y = 1
    parts = [entity, entity.add_circle("body", 2), entity.add_image("a", bitmap_of(game, [[RED]]))]
    entity.add_circle_collider("body", 2)
    watched = [weakref.ref(each) for each in parts]
    game.step()
    gc.disable()
    try:
        entity.destroy()
        del entity, parts
        game.step()
        assert [each() for each in watched] == [None] * 3
    finally:
        gc.enable()


def test_waves_of_entities_do_not_set_the_collector_off(game):
    red = bitmap_of(game, [[RED]])

    class Shot(GameEntity):
        def on_update(self, dt):
            pass

    class Waves(Room):
        def on_late_update(self, dt):
            for entity in game.entities:
                entity.destroy()
            for entity in [game.add_entity(Shot()) for _ in range(2000)]:
                entity.add_image("body", red)

    game.change_room(Waves())
    for _ in range(4):
        game.step()
    gc.collect(0)
    before = gc.get_stats()[0]["collections"]
    game.step()
    assert gc.get_stats()[0]["collections"] - before <= 1


def test_what_was_kept_from_a_destroyed_entity_works_again_once_it_is_back(game):
    entity = game.add_entity(GameEntity(tags="old"))
    position, tags = entity.position, entity.tags
    collider = entity.add_circle_collider("body", 1)
    entity.destroy()
    assert collider.entity is entity
    assert not game.tweens.to(position, {"x": 9}, 1).is_active
    image = entity.add_image("body", bitmap_of(game, [[RED]]))
    assert image.entity is entity
    assert game.get_entities_by_tag("new") == []
    game.add_entity(entity)
    for _ in range(3):
        game.step()
    position.set(7, 50, 0)
    tags.add("new")
    assert box_of(frame(game)) == (7, 50, 8, 51)
    assert game.get_entities_by_tag("new") == game.entities == [entity]


def test_a_callback_set_on_one_entity_is_not_lost_among_its_like(game):
    class Quiet(GameEntity):
        def note(self, dt):
            calls.append(self)

    calls = []
    entities = [game.add_entity(Quiet()) for _ in range(4)]
    entities[1].on_update = entities[1].note
    entities[2].on_late_update = lambda dt: calls.append(entities[2])
    game.step()
    assert calls == entities[1:3]

"""A label that is rewritten in place looks just as one that is built again."""

import gc
import random

import pytest

from bge_core import BadValueError, Camera3d, DrawableText, GameEntity
from bge_scene_objects import SceneObjectText

ALPHABETS = ["0123456789", "AVTjf. 17", "Wi\n", "a \r\n\t", "ЖéX\u0301\u0323j", " ", "\u200b"]
SETTINGS = {
    "alignment": ["left", "center", "right"],
    "size": [9, 14, 23],
    "anchor": [None, (0.3, 0.8)],
    "flip_x": [False, True],
    "scale": [1, 1.7],
    "rotation": [0, 0.4],
    "smooth": [False, True],
    "color": ["white", "orange"],
    "outline_color": [None, "red"],
    "enabled": [True, True, False],
    "is_static": [False, True],
}


class Rebuilt(SceneObjectText):
    builds = 0

    def build_geometry(self, geometry):
        Rebuilt.builds += 1
        super().build_geometry(geometry)


def play(game, seed):
    """Yield each frame of labels that change at random, and their sizes before it was drawn."""
    chance = random.Random(seed)
    entities = [game.add_entity(GameEntity(position=(20 + 30 * i, 90 - 12 * i))) for i in range(6)]
    labels = [entity.add_text("label", "0", size=14) for entity in entities]
    for _ in range(60):
        sizes = []
        for index, label in enumerate(labels):
            if chance.random() < 0.8:
                alphabet = (
                    ALPHABETS[index % 3] if chance.random() < 0.8 else chance.choice(ALPHABETS)
                )
                label.text = "".join(
                    chance.choices(alphabet, k=chance.choice([0, 1, 5, 5, 5, 6, 30]))
                )
            event = chance.random()
            if event < 0.15:
                name = chance.choice(list(SETTINGS))
                setattr(label, name, chance.choice(SETTINGS[name]))
            elif event < 0.16:
                label.set_size(50, 20)
            elif event < 0.2:
                entities[index].remove_drawable("label")
                entities[index].add_drawable("label", label)
            elif event < 0.3:
                sizes.append((label.width, label.height))
        game.step()
        yield sizes, game.screenshot().tobytes()


@pytest.mark.parametrize("is_3d", [False, True])
def test_changing_labels_look_as_if_built_again(make_game, is_3d):
    game, reference = make_game(), make_game()
    reference.register_scene_object(DrawableText, Rebuilt)
    if is_3d:
        for each in (game, reference):
            each.renderer.add_port(Camera3d(position=(100, 50, 150)), (100, 0, 100, 100))
    Rebuilt.builds = 0
    frames = list(play(game, 8))
    assert frames == list(play(reference, 8))
    assert len({picture for _, picture in frames}) > 50
    assert Rebuilt.builds > 200


def test_a_counter_makes_no_new_bitmaps_and_frees_its_own(game):
    def bitmaps():
        gc.collect()
        return {id(each) for each in gc.get_objects() if type(each) is kind}

    kind = type(game.create_bitmap(1, 1))
    entity = game.add_entity(GameEntity(position=(10, 50)))
    label = entity.add_text("label", "")
    game.step()
    before = bitmaps()
    for number in (888, 880):
        label.text = number
        game.step()
    made = []
    game.graphics.create_bitmap = made.append
    for number in range(100, 200):
        label.text = number
        game.step()
    assert made == []
    assert len(bitmaps() - before) == 1
    entity.remove_drawable("label")
    del label
    game.step()
    assert bitmaps() <= before


def test_text_that_grows_too_large_is_refused_and_can_be_put_right(game):
    label = game.add_entity(GameEntity(position=(10, 50))).add_text("label", "1")
    game.step()
    first = game.screenshot().tobytes()
    label.text = "2"
    game.step()
    label.text = "W" * 2000
    with pytest.raises(BadValueError, match="Show less"):
        game.step()
    label.text = "1"
    game.step()
    assert game.screenshot().tobytes() == first

"""What a game's own classes may do without upsetting the engine."""

import copy
from dataclasses import dataclass

import pytest

from bge_core import (
    BadTypeError,
    Camera2d,
    CircleCollider,
    DrawableRectangle,
    GameEntity,
    Room,
    StateError,
)
from pictures import BLUE, RED, box_of, frame, put


def test_an_entity_may_be_handed_its_game(game, make_game):
    class Ship(GameEntity):
        def __init__(self, game):
            super().__init__()
            self.game = game
            self.position = (self.game.width, 0)

    ship = game.add_entity(Ship(game))
    ship.game = game
    assert ship.game is game
    assert ship.position.x == 200
    with pytest.raises(StateError, match="another name"):
        ship.game = make_game()


@pytest.mark.parametrize("own", ["ace", 0, None])
def test_an_entity_may_have_an_id_of_its_own(game, own):
    card = GameEntity()
    card.id = own
    game.add_entity(card)
    other = put(game)
    assert card.id == own
    assert game.get_entity_by_id(other.id) is other
    card.destroy()
    assert game.entities == [other]


def test_an_attribute_named_is_valid_loses_no_callback(game):
    log = []

    class Move(GameEntity):
        def on_create(self):
            self.is_valid = False

        def on_pause(self):
            log.append("pause")

        def on_resume(self, seconds):
            log.append("resume")

        def on_change_room(self, room):
            log.append("change")

    game.change_room(Room())
    game.add_entity(Move())
    game.pause()
    game.resume()
    game.reset_room()
    game.step()
    assert log == ["pause", "resume", "change"]


def test_a_dataclass_is_told_where_to_call_its_base(game):
    @dataclass
    class Forgetful(GameEntity):
        speed: float = 1

    @dataclass
    class Ball(GameEntity):
        speed: float

        def __post_init__(self):
            super().__init__(velocity=(self.speed, 0))

    with pytest.raises(BadTypeError, match="__post_init__"):
        game.add_entity(Forgetful())
    assert game.add_entity(Ball(7)).velocity.x == 7


def test_a_camera_that_skips_its_base_is_named(game):
    class Follower(Camera2d):
        def __init__(self):
            self.speed = 1

    with pytest.raises(BadTypeError, match=r"Follower did not call super\(\)"):
        game.camera = Follower()


def test_equal_drawables_are_told_apart_on_leaving(game):
    @dataclass
    class Tile(DrawableRectangle):
        side: int

        def __post_init__(self):
            super().__init__(self.side, self.side)

    class Wall(GameEntity):
        def on_create(self):
            self.add_drawable("late", Tile(10)).offset.x = 10

    wall = Wall(position=(0, 100))
    wall.add_drawable("early", Tile(10))
    game.add_entity(wall).destroy()
    game.add_entity(wall)
    assert box_of(frame(game)) == (0, 0, 20, 10)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
@pytest.mark.parametrize(
    "make", [GameEntity, lambda: DrawableRectangle(1, 1, offset=(1, 1)), lambda: CircleCollider(1)]
)
def test_a_copy_that_would_share_state_is_refused(duplicate, make):
    with pytest.raises(BadTypeError, match="cannot be copied"):
        duplicate(make())


def test_a_drawable_takes_defaults_from_its_class_body(game):
    class Brick(DrawableRectangle):
        color = "red"
        anchor = (1, 1)
        enabled = False
        is_static = True

    brick = put(game, 50, 50).add_drawable("body", Brick(10, 10))
    put(game, 80, 50).add_drawable("body", Brick(10, 10, color="blue", enabled=True))
    pixels = frame(game)
    assert box_of(pixels) == box_of(pixels, BLUE) == (70, 40, 80, 50)
    brick.enabled = True
    assert box_of(frame(game), RED) == (40, 40, 50, 50)
    assert brick.is_static

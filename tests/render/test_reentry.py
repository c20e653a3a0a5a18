"""Scene objects that change the game from inside their own steps."""

import pytest

from bge_core import Camera2d, Drawable, SceneObject, Vec3
from pictures import BLUE, RED, bitmap_of, box_of, frame, put


class Thing(Drawable):
    side = 10


def show(game, drawer, x=0, y=100):
    game.register_scene_object(Thing, drawer)
    return put(game, x, y).add_drawable("thing", Thing())


def test_geometry_may_ask_to_be_built_again(game):
    class Growing(SceneObject):
        def build_geometry(self, geometry):
            geometry.add_rectangle(0, 0, self.drawable.side, 10)
            self.drawable.side += 10
            self.drawable.invalidate_geometry()

    show(game, Growing)
    assert [box_of(frame(game))[2] for _ in range(3)] == [10, 20, 30]


def test_an_object_may_go_while_it_is_built(game):
    image = bitmap_of(game, [[RED]])

    class Vanishing(SceneObject):
        def build_geometry(self, geometry):
            geometry.add_image(image)
            self.drawable.entity.destroy()

    # The last row of the tables is the one that a row of -1 would overwrite.
    for x in range(14):
        put(game, x, 50).add_rectangle("body", 1, 1, color="blue")
    show(game, Vanishing)
    put(game, 14, 50).add_rectangle("body", 1, 1, color="blue")
    for _ in range(2):
        pixels = frame(game)
        assert box_of(pixels) == box_of(pixels, BLUE) == (0, 50, 15, 51)
    assert not any(game.graphics._bitmaps.slots)


@pytest.mark.parametrize("step", ["update_world_position", "find_canvas_position"])
def test_a_destroyed_object_takes_no_further_step(game, step):
    log = []

    class Vanishing(SceneObject):
        def get_positions_for_frustum_check(self):
            log.append(self.drawable.entity)

        def perform_draw(self, view):
            log.append(self.drawable.entity)

    setattr(Vanishing, step, lambda self, *view: self.drawable.entity.destroy())
    show(game, Vanishing)
    game.step()
    game.step()
    assert None not in log
    assert game.renderer.object_count == 0


def test_an_image_destroyed_in_mid_frame_does_not_show_another(game):
    victim = put(game, 50, 50)
    victim.add_image("body", bitmap_of(game, [[RED]]))
    blue = bitmap_of(game, [[BLUE]])

    class Killer(SceneObject):
        def perform_draw(self, view):
            victim.destroy()
            view.draw_image(blue, 0, 0)

    show(game, Killer)
    assert box_of(frame(game), BLUE) == (0, 0, 1, 1)
    assert box_of(frame(game)) == (0, 0, 1, 1)
    assert not any(game.graphics._bitmaps.slots)


def test_a_scene_object_knows_its_entity_from_the_start(game):
    class Curious(SceneObject):
        def __init__(self, drawable):
            super().__init__(drawable)
            drawable.owner = drawable.entity

    thing = show(game, Curious)
    assert thing.owner is thing.entity


def test_a_shared_camera_answers_for_its_first_port(game):
    corner = Vec3(0, 100)
    port = game.renderer.add_port(game.camera, viewport=(0, 0, 20, 20))
    assert game.camera.world_to_canvas((0, 0)) == corner
    port.viewport = (5, 5, 20, 20)
    assert game.camera.world_to_canvas((0, 0)) == corner
    shared = game.camera
    game.camera = Camera2d()
    assert shared.world_to_canvas((100, 50)) == Vec3(15, 15)
    game.renderer.add_port(shared)
    game.renderer.remove_port(port)
    assert shared.world_to_canvas((0, 0)) == corner


def test_integers_beyond_any_float_draw_nothing(game):
    huge = 10**400
    entity = put(game, 50, 50)
    entity.add_circle("body", huge)
    entity.add_circle_collider("body", huge)
    entity.add_rectangle_collider("box", huge, huge)
    game.step()
    game.renderer.clear("black")
    game.renderer.draw_rectangle(huge, huge, 1, 1)
    assert game.screenshot().convert("RGB").getbbox() is None

"""Types that a game or a plugin adds, through the same contract as the engine's own."""

import numpy as np
import pytest

from bge_core import Camera2d, Camera3d, Drawable, PluginError, SceneObject, Vec3
from pictures import (
    BLUE,
    LIME,
    RED,
    YELLOW,
    bitmap_of,
    box_of,
    color_at,
    frame,
    mask_of,
    put,
    world_centres,
)


class Diamond(Drawable):
    def __init__(self, radius, **options):
        super().__init__(**options)
        self.radius = radius
        self.calls = []
        self.failures = 0


class SceneObjectDiamond(SceneObject):
    def build_geometry(self, geometry):
        self.drawable.calls.append("build")
        r = self.drawable.radius
        geometry.add_polygon([Vec3(r, 0), Vec3(0, r), Vec3(-r, 0), Vec3(0, -r)])


class Marker(SceneObject):
    """Draws itself each frame: a square of the same size at any zoom."""

    def get_positions_for_frustum_check(self):
        return [self.to_world((-5, -5)), self.to_world((5, 5))]

    def update_world_position(self):
        self.drawable.calls.append("world")

    def find_canvas_position(self, view):
        self.drawable.calls.append("canvas")
        view.state["at"] = view.world_to_canvas(self.world_position)

    def perform_draw(self, view):
        self.drawable.calls.append("draw")
        if self.drawable.failures > 0:
            self.drawable.failures -= 1
            return False
        at = view.state["at"]
        view.draw_rectangle(at.x - 5, at.y - 5, 10, 10, self.drawable.color)
        return True


def calls_in_step(game, drawable):
    drawable.calls.clear()
    game.step()
    return " ".join(drawable.calls)


def test_declared_geometry_gets_every_option_and_is_built_once(game):
    game.register_scene_object(Diamond, SceneObjectDiamond)
    entity = put(game, 100, 50)
    diamond = entity.add_drawable("body", Diamond(10.2, color="lime", scale=2, draw_mode="solid"))
    xs, ys = world_centres(game)
    assert (mask_of(frame(game), LIME) == (abs(xs - 100) + abs(ys - 50) < 20.4)).all()
    entity.position.x += 5
    entity.rotation.z = 1
    diamond.color = "red"
    game.camera.zoom = 2
    assert calls_in_step(game, diamond) == ""
    diamond.invalidate_geometry()
    assert calls_in_step(game, diamond) == "build"


def test_lookup_follows_base_classes_and_stays_in_its_game(make_game):
    class Gem(Diamond):
        pass

    game, other = make_game(), make_game()
    game.register_scene_object(Diamond, SceneObjectDiamond)
    put(game, 100, 50).add_drawable("body", Gem(10, color="lime"))
    assert color_at(frame(game), 100, 50) == LIME
    with pytest.raises(PluginError, match=r"No scene object draws Gem.*register_scene_object"):
        put(other).add_drawable("body", Gem(10))


def test_primitives_have_colours_and_textures_of_their_own(game):
    texture = bitmap_of(game, [[RED, BLUE]])

    class Flag(SceneObject):
        def build_geometry(self, geometry):
            geometry.add_rectangle(0, 0, 10, 10, color="cyan")
            corners = [(10, 0), (10, -10), (30, -10), (30, 0)]
            geometry.add_textured_polygon(corners, texture, [(0, 0), (0, 1), (1, 1), (1, 0)])

    game.register_scene_object(Diamond, Flag)
    flag = put(game, 0, 100).add_drawable("body", Diamond(0))
    pixels = frame(game)
    assert (box_of(pixels, RED), box_of(pixels, BLUE)) == ((10, 0, 20, 10), (20, 0, 30, 10))
    flag.color = YELLOW
    assert box_of(frame(game), LIME) == (0, 0, 10, 10)


@pytest.mark.parametrize("raises", [False, True])
def test_geometry_that_fails_at_first_is_drawn_next_frame(game, raises):
    class Late(SceneObjectDiamond):
        def build_geometry(self, geometry):
            super().build_geometry(geometry)
            if len(self.drawable.calls) == 1:
                if raises:
                    raise OSError("not yet")
                return False

    game.register_scene_object(Diamond, Late)
    put(game, 0, 100).add_rectangle("before", 10, 10, color="red")
    put(game, 100, 50).add_drawable("body", Diamond(10, color="lime"))
    put(game, 190, 10).add_rectangle("after", 10, 10, color="blue")
    if raises:
        with pytest.raises(OSError, match="not yet"):
            game.step()
    else:
        assert box_of(frame(game), LIME) is None
    pixels = frame(game)
    assert color_at(pixels, 100, 50) == LIME
    assert (box_of(pixels, RED), box_of(pixels, BLUE)) == ((0, 0, 10, 10), (190, 90, 200, 100))


def test_per_frame_steps_run_only_when_their_inputs_change(game):
    game.register_scene_object(Diamond, Marker)
    entity = put(game, 100, 50)
    marker = entity.add_drawable("body", Diamond(0))
    assert calls_in_step(game, marker) == "world canvas draw"
    assert calls_in_step(game, marker) == "draw"
    game.camera.zoom = 2
    assert calls_in_step(game, marker) == "canvas draw"
    entity.position.x = 900
    assert calls_in_step(game, marker) == "world"
    assert calls_in_step(game, marker) == ""
    assert not marker.is_on_screen()
    game.camera.position.x = 900
    assert calls_in_step(game, marker) == "canvas draw"
    assert box_of(frame(game)) == (95, 45, 105, 55)


def test_a_passing_failure_is_retried_and_a_deterministic_one_latches(game):
    class Stubborn(Marker):
        def is_deterministic_draw_failure(self, view):
            return self.drawable.radius > 0

    game.register_scene_object(Diamond, Stubborn)
    entity = put(game, 100, 50)
    marker = entity.add_drawable("body", Diamond(0))
    marker.failures = 1
    assert box_of(frame(game)) is None
    assert box_of(frame(game)) == (95, 45, 105, 55)
    marker.failures = marker.radius = 1
    assert calls_in_step(game, marker) == "draw"
    assert calls_in_step(game, marker) == ""
    assert not marker.is_on_screen()
    entity.position.x += 1
    assert box_of(frame(game)) == (96, 45, 106, 55)


class Picky(Marker):
    """Says that its failures would happen again, while its drawable has a radius."""

    def is_deterministic_draw_failure(self, view):
        return self.drawable.radius > 0

    def is_enabled(self):
        return super().is_enabled() and self.drawable.radius >= 0


class PickyInPieces(Picky):
    perform_draw = SceneObject.perform_draw

    def draw_primitive(self, view, index):
        return Marker.perform_draw(self, view)


def lift(game, entity, marker, change):
    if change == "movement":
        entity.position.x += 1
    elif change == "camera":
        game.camera.position.x += 1
    elif change == "geometry":
        marker.invalidate_geometry()
    elif change == "mode":
        marker.draw_mode = "solid"
    elif change == "enabling":
        marker.enabled = False
        game.step()
        marker.enabled = True
    elif change == "is_enabled":
        marker.radius = -1
        assert calls_in_step(game, marker) == ""
        marker.radius = 1
    elif isinstance(game.camera, Camera3d):
        game.camera.field_of_view_degrees = 60
    else:
        game.camera.zoom = 2


@pytest.mark.parametrize("kind", [Picky, PickyInPieces])
@pytest.mark.parametrize("camera", [Camera2d, Camera3d])
@pytest.mark.parametrize(
    "change", ["movement", "camera", "geometry", "mode", "enabling", "is_enabled", "projection"]
)
def test_each_change_lifts_a_latch(make_game, kind, camera, change):
    game = make_game(20, 20)
    game.camera = camera()
    game.register_scene_object(Diamond, kind)
    entity = put(game)
    marker = entity.add_drawable("body", Diamond(0, color="lime"))
    marker.failures = 2
    assert calls_in_step(game, marker) == "world canvas draw"
    marker.radius = 1
    assert calls_in_step(game, marker) == "draw"
    assert calls_in_step(game, marker) == ""
    assert not marker.is_on_screen()
    lift(game, entity, marker, change)
    assert color_at(frame(game), 10, 10) == LIME
    assert marker.is_on_screen()


def test_a_frustum_cull_latches_until_the_projection_changes(make_game):
    game = make_game(20, 20)
    game.camera = Camera3d(field_of_view_degrees=20)
    game.register_scene_object(Diamond, Marker)
    marker = put(game, 500, 0).add_drawable("body", Diamond(0))
    assert calls_in_step(game, marker) == "world"
    assert calls_in_step(game, marker) == ""
    game.camera.field_of_view_degrees = 90
    assert calls_in_step(game, marker) == "canvas draw"


def test_an_object_is_ordered_by_the_position_that_it_gives(make_game):
    class Forward(Marker):
        def get_position_for_camera_distance(self):
            return self.to_world((0, 0, self.drawable.radius))

    game = make_game(20, 20)
    game.camera = Camera3d()
    game.register_scene_object(Diamond, Forward)
    put(game, 0, 0, -50).add_drawable("body", Diamond(100, color="lime"))
    put(game).add_drawable("body", Diamond(0, color="red"))
    assert color_at(frame(game), 10, 10) == LIME
    far, near = (cluster[0] for cluster in game.renderer.get_overlap_clusters())
    assert (far.neg_distance_from_camera, near.neg_distance_from_camera) == (-1000, -950)
    assert near.get_bounding_points(game.camera) == [Vec3(-5, -5, -50), Vec3(5, 5, -50)]


def test_per_frame_objects_take_their_place_in_the_order_in_each_port(game):
    game.register_scene_object(Diamond, Marker)
    put(game, 100, 50, 2).add_circle("over", 2, color="red")
    marker = put(game, 100, 50, 1)
    marker.add_drawable("body", Diamond(0, color="lime"))
    put(game, 100, 50, 0).add_circle("under", 9, color="blue")
    game.renderer.add_port(Camera2d((100, 50)), viewport=(0, 0, 40, 40))
    for _ in range(2):
        pixels = frame(game)
        assert [color_at(pixels, x, 50) for x in (100, 104, 107)] == [RED, LIME, BLUE]
        assert np.array_equal(pixels[10:30, 10:30], pixels[40:60, 90:110])
    marker.destroy()
    assert box_of(frame(game), LIME) is None

import random

import numpy as np
import pytest

from bge_core import (
    BadTypeError,
    BadValueError,
    Camera2d,
    Camera3d,
    DrawableRectangle,
    NotFoundError,
    Renderer,
)
from pictures import BLACK, BLUE, LIME, RED, WHITE, box_of, color_at, frame, mask_of, put

CENTRED = {"anchor": (0.5, 0.5)}


def split(game, left, right):
    first = game.renderer.ports[0]
    first.viewport = (0, 0, 100, 100)
    first.camera = left
    return first, game.renderer.add_port(right, viewport=(100, 0, 100, 100))


def test_an_object_culled_in_one_port_is_drawn_in_another(game):
    left, right = split(game, Camera2d(), Camera2d((1000, 0)))
    square = put(game, 1000, 0).add_rectangle("a", 20, 20, **CENTRED)
    assert box_of(frame(game)) == (140, 40, 160, 60)
    assert (len(left.queue), len(right.queue), square.is_on_screen()) == (0, 1, True)
    left.camera.position.x, right.camera.position.x = 1000, 0
    assert box_of(frame(game)) == (40, 40, 60, 60)


@pytest.mark.parametrize("camera", [Camera2d, lambda: Camera3d(position=(0, 0, 30))])
def test_nothing_is_drawn_outside_a_viewport(game, camera):
    port = game.renderer.ports[0]
    port.camera = camera()
    port.add_overlay(lambda painter: painter.draw_circle(0, 0, 500, (0, 0, 255, 99)))
    port.add_invocation(background="red").add_listener(lambda op: op.hide())
    thing = put(game)
    thing.add_rectangle("a", 900, 900, rotation=0.3, **CENTRED)
    thing.add_line("b", (-900, 0), (900, 5), outline_width=40)
    thing.add_particles("c", "rectangle", start_size=400).burst(1)
    for x, y, width, height in [(30, 20, 50, 40), (-20, -10, 60, 50), (170, 80, 500, 500)]:
        port.viewport = (x, y, width, height)
        inside = np.zeros((100, 200), bool)
        inside[max(y, 0) : y + height, max(x, 0) : x + width] = True
        assert (mask_of(frame(game)) == inside).all()


def test_ports_come_and_go_during_play_and_show_what_a_new_game_would(make_game):
    def build(game):
        chance = random.Random(5)
        for _ in range(30):
            thing = put(game, chance.uniform(0, 200), chance.uniform(0, 100), chance.random())
            thing.add_circle("a", 12, color=chance.randrange(1 << 24))

    game = make_game()
    build(game)
    chance = random.Random(1)
    for _ in range(12):
        ports = game.renderer.ports
        area = [chance.randrange(80) for _ in range(2)] + [chance.randint(9, 99) for _ in range(2)]
        action = chance.choice(["add", "add", "resize", "remove"])
        if action == "add":
            game.renderer.add_port(Camera2d((chance.randrange(200), 50)), viewport=area)
        elif action == "resize":
            chance.choice(ports).viewport = area
        elif len(ports) > 1:
            game.renderer.remove_port(chance.choice(ports))
        fresh = make_game()
        build(fresh)
        for port in game.renderer.ports:
            fresh.renderer.add_port(Camera2d(port.camera.position), viewport=port.viewport)
        fresh.renderer.remove_port(fresh.renderer.ports[0])
        assert (frame(game) == frame(fresh)).all()


def test_the_last_port_stays(game):
    with pytest.raises(BadValueError, match="at least one port"):
        game.renderer.remove_port(game.renderer.ports[0])


def test_an_overlay_draws_in_the_ports_own_pixels_under_later_ports(game):
    _, right = split(game, Camera2d(), Camera2d())
    top = game.renderer.add_port(Camera2d(), viewport=(190, 0, 10, 100))
    top.invocations[0].background = "blue"

    def corner(painter):
        painter.draw_rectangle(painter.width - 30, painter.height - 10, 30, 10, "lime")

    right.add_overlay(corner)
    assert box_of(frame(game), LIME) == (170, 90, 190, 100)
    right.viewport = (100, 10, 50, 50)
    assert box_of(frame(game), LIME) == (120, 50, 150, 60)
    assert right.contains((100, 59))
    assert not right.contains((150, 30))
    right.remove_overlay(corner)
    assert box_of(frame(game), LIME) is None
    with pytest.raises(NotFoundError):
        right.remove_overlay(corner)


@pytest.mark.parametrize("is_3d", [False, True])
def test_a_higher_layer_wins_at_any_depth(game, is_3d):
    game.camera = Camera3d(position=(0, 0, 100)) if is_3d else Camera2d()
    far = put(game, z=-50).add_rectangle("a", 60, 60, color="red", is_static=True, **CENTRED)
    put(game, z=0).add_rectangle("b", 30, 30, color="lime", **CENTRED)
    near = put(game, z=50).add_rectangle("c", 4, 4, color="blue", **CENTRED)
    assert color_at(frame(game), 100, 50) == BLUE
    near.layer = -3
    assert color_at(frame(game), 100, 50) == LIME
    far.layer = 7
    assert color_at(frame(game), 100, 50) == RED
    far.layer = near.layer = 0
    assert color_at(frame(game), 100, 50) == BLUE


def test_at_one_depth_paint_goes_first_then_shade_then_light(game):
    light = put(game, 0, 100).add_rectangle("a", 9, 9, color=(10, 20, 30), blend="additive")
    put(game, 0, 100).add_rectangle("b", 9, 9, color=(255, 0, 255), blend="multiply")
    put(game, 0, 100).add_rectangle("c", 9, 9, color=(100, 100, 100))
    assert color_at(frame(game), 4, 4) == (110, 20, 130)
    light.blend = "normal"
    assert color_at(frame(game), 4, 4) == (100, 0, 100)


def test_particles_and_immediate_calls_blend_too(game):
    game.background = (100, 0, 0)
    sparks = put(game, 50, 50).add_particles(
        "a", "rectangle", start_color=(0, 0, 60), start_size=9, blend="additive"
    )
    sparks.burst(2)
    assert color_at(frame(game), 50, 50) == (100, 0, 120)
    with game.renderer.blending("additive"):
        game.renderer.draw_rectangle(0, 0, 5, 5, (1, 2, 3))
    game.renderer.draw_rectangle(5, 0, 5, 5, (1, 2, 3))
    picture = game.screenshot()
    assert [picture.getpixel((x, 0))[:3] for x in (0, 5)] == [(101, 2, 3), (1, 2, 3)]
    with pytest.raises(BadValueError, match="Did you mean 'additive'"):
        sparks.blend = "addative"


def test_a_game_takes_another_renderer(make_game):
    class Dots(Renderer):
        def draw_scene(self):
            self.update_scene()
            for each in self.scene_objects:
                pixel = self.camera.world_to_canvas(each.world_position)
                self.draw_rectangle(pixel.x, pixel.y, 1, 1, each.drawable.color)

    game = make_game(renderer=Dots)
    put(game, 20, 60, velocity=(60, 0)).add_circle("a", 30)
    assert box_of(frame(game), WHITE) == (21, 40, 22, 41)


def test_a_renderer_that_ignores_the_scene_does_not_hoard_it(make_game):
    class Blind(Renderer):
        def draw_scene(self):
            pass

    game = make_game(renderer=Blind)
    square = put(game, 50, 50).add_drawable("a", DrawableRectangle(9, 9))
    assert color_at(frame(game), 52, 52) == BLACK
    assert square.is_on_screen()


def test_a_renderer_of_the_wrong_kind_is_named(make_game):
    with pytest.raises(BadTypeError, match="What `renderer` makes must be a Renderer"):
        make_game(renderer=lambda canvas: canvas)

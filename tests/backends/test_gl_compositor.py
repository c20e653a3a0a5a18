"""The OpenGL compositor, against arithmetic and against the software one."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from bge_core import BadTypeError, BadValueError, StateError
from bge_core.graphics import draw_list as dl
from gl_kit import OpenGl
from raster.raster_kit import (
    HEIGHT,
    WIDTH,
    Picture,
    box,
    centres,
    channels,
    edge_distance,
    ellipse_points,
    inside_polygon,
    noise,
    random_corners,
    random_picture,
    textured,
    turned,
)

pytestmark = pytest.mark.pyglet

SHAPES = dl.ALL_OPERATIONS[1:]
WILD = [1e300, -1e300, 1.7e308, -1.7e308, 1e18, -1e18, 1e9, -1e9, 2.0**31, 0.0, 5e-324, 1e-200]
GRID_STEP = 1 / 256


@pytest.fixture
def opengl(no_display):
    with OpenGl() as kit:
        yield kit


@pytest.fixture
def draw_calls(opengl, monkeypatch):
    calls, draw = [], opengl.gl.glDrawElements
    monkeypatch.setattr(opengl.gl, "glDrawElements", lambda *given: calls.append(draw(*given)))
    return calls


def covered(opengl, operation, points, **options):
    alpha = opengl.draw(Picture().add(operation, points, alpha=100, **options))[..., 3]
    assert set(np.unique(alpha)) <= {0, 100}
    return alpha > 0


def differing(opengl, picture, by=0):
    return (abs(opengl.draw(picture) - picture.draw()) > by).any(axis=2).sum()


@pytest.mark.parametrize("seed", range(6))
def test_rows_of_every_kind_match_the_software_compositor(opengl, seed):
    picture = random_picture(seed)
    picture.list.set_clip(seed, 2 * seed, WIDTH - seed, HEIGHT - 3 * seed)
    assert differing(opengl, picture, by=4) <= 12


@pytest.mark.parametrize("operation", [dl.OP_RECTANGLE, dl.OP_FAN, dl.OP_IMAGE, dl.OP_TEXTURED_FAN])
@pytest.mark.parametrize("nudge", [0, 1e-4, -1e-4])
def test_an_edge_at_half_a_pixel_follows_the_top_left_rule(opengl, operation, nudge):
    x, y = centres()
    left, top = 10.5 + nudge, 20.5 + nudge
    drawn = covered(opengl, operation, textured(box(left, top, 30, 7)), bitmap=noise(4, 4))
    assert (drawn == (x >= left) & (x < left + 30) & (y >= top) & (y < top + 7)).all()


def test_a_slanted_edge_is_out_by_no_more_than_the_grid(opengl):
    random = np.random.default_rng(1)
    for _ in range(30):
        corners = random_corners(random)
        wrong = covered(opengl, dl.OP_FAN, corners) != inside_polygon(corners)
        assert (edge_distance(corners)[wrong] < 1.5 * GRID_STEP).all()


@pytest.mark.parametrize("reach", [200, 5000, 1e9])
def test_triangles_that_share_edges_cover_each_pixel_once(opengl, reach):
    angles = np.sort(np.random.default_rng(2).uniform(0, math.tau, 40))
    rim = [(40 + reach * math.cos(angle), 30 + reach * math.sin(angle)) for angle in angles]
    picture = Picture()
    for index in range(40):
        picture.add(dl.OP_FAN, [(40.5, 30.5), rim[index - 1], rim[index]], alpha=100)
    assert (opengl.draw(picture)[..., 3] == 100).all()


@pytest.mark.parametrize("stroke", [1, 4, 100])
def test_an_ellipses_outline_is_its_pixels_near_the_edge(opengl, stroke):
    random = np.random.default_rng(stroke)
    for corners in [turned(48, 40, 150, 14, 0.3), *(random_corners(random) for _ in range(4))]:
        edge = ellipse_points(corners, 300)
        depth = edge_distance(edge)
        drawn = covered(opengl, dl.OP_ELLIPSE_OUTLINE, corners, stroke=stroke)
        wrong = drawn != inside_polygon(edge) & (depth < stroke)
        assert (np.minimum(depth, abs(depth - stroke))[wrong] < 0.01).all()


@pytest.mark.parametrize("operation", [dl.OP_ELLIPSE, dl.OP_ELLIPSE_OUTLINE])
@pytest.mark.parametrize("radius", [5, 13, 25])
def test_a_circle_through_pixel_centres_matches_the_software_one(opengl, operation, radius):
    corners = box(40.5 - radius, 35.5 - radius, 2 * radius, 2 * radius)
    assert differing(opengl, Picture().add(operation, corners, stroke=3)) == 0


@pytest.mark.parametrize("scale", [1, -1, 0.5, 2, -2, 3])
@pytest.mark.parametrize("start", [0, 0.25, 0.5])
def test_whole_scales_and_quarter_turns_pick_the_same_texels(opengl, scale, start):
    picture = Picture(1400, 160)
    corners = box(1300 + start, 80 + start, 24 * scale, 16 * scale)
    picture.add(dl.OP_IMAGE, corners, bitmap=noise(24, 16))
    corners = box(1000 + start, 80 + start, 16 * scale, 24 * scale)
    picture.add(dl.OP_IMAGE, corners[1:] + corners[:1], bitmap=noise(24, 16))
    assert differing(opengl, picture) == 0


@pytest.mark.parametrize("sampling", range(4))
def test_perspective_matches_the_software_compositor(opengl, sampling):
    far = 1e6 if sampling & dl.SAMPLE_REPEAT else 0
    points = [(30.2, 4, 0.1, 0, 0), (61, 5.3, 0.1, 3, 0), (140, 90, 1, 3, 3), (-50, 85, 1, -1, 3)]
    points = [(x, y, w, u + far, v - far) for x, y, w, u, v in points]
    picture = Picture().add(dl.OP_TEXTURED_FAN, points, bitmap=noise(9, 7), sampling=sampling)
    assert differing(opengl, picture, by=2) <= 5


@pytest.mark.parametrize("sampling", range(4))
def test_sampling_never_leaves_the_source_rectangle(opengl, sampling):
    texels = np.full((9, 9, 4), (255, 0, 0, 255))
    texels[2:5, 3:7] = (0, 255, 0, 255)
    picture, random = Picture(), np.random.default_rng(sampling)
    options = {"bitmap": opengl.bitmap_of(texels), "source": (3, 2, 4, 3), "sampling": sampling}
    for size in (1, 3, 1e4, 1e12, 1e40):
        points = [(*at, *random.uniform(-size, size, 3)) for at in random_corners(random)]
        picture.add(dl.OP_TEXTURED_FAN, points, blend=dl.BLEND_ADD, **options)
        picture.add(dl.OP_IMAGE, points, blend=dl.BLEND_ADD, **options)
    drawn = opengl.draw(picture).reshape(-1, 4)
    assert {tuple(pixel) for pixel in drawn} == {(0, 0, 0, 0), (0, 255, 0, 255)}


def test_the_three_blends_share_a_draw_call(opengl, draw_calls):
    picture = Picture(3, 1).add(dl.OP_CLEAR, rgb=0xC86432, alpha=153)
    for x, blend in enumerate([dl.BLEND_NORMAL, dl.BLEND_ADD, dl.BLEND_MULTIPLY]):
        picture.add(dl.OP_RECTANGLE, box(x, 0, 1, 1), rgb=0x19FF80, alpha=102, blend=blend)
    below, above = np.array([200, 100, 50, 255]) * 0.6, np.array([25, 255, 128, 255]) * 0.4
    expected = [above + below * 0.6, np.minimum(above + below, 255), below * (above / 255 + 0.6)]
    assert abs(opengl.draw(picture)[0] - expected).max() <= 1
    assert len(draw_calls) == 1


def test_a_clear_overwrites_only_the_clip_and_what_came_before(opengl):
    picture = Picture().add(dl.OP_RECTANGLE, box(0, 0, 50, 50), rgb=0xFF0000)
    picture.add(dl.OP_CLEAR, alpha=0).add(dl.OP_RECTANGLE, box(0, 0, 12, 12), rgb=0x0000FF)
    picture.list.set_clip(10, 5, 30, 20)
    before = noise(WIDTH, HEIGHT)
    expected = channels(before)
    expected[5:20, 10:30] = 0
    expected[5:12, 10:12] = (0, 0, 255, 255)
    assert (opengl.draw(picture, opengl.twin_of(before)) == expected).all()


def test_small_bitmaps_share_a_draw_call_and_keep_their_order(opengl, draw_calls):
    picture, random = Picture(), np.random.default_rng(3)
    for seed in range(300):
        size = random.integers(1, 20, 2).tolist()
        corners = box(*random.integers(-5, 90, 2), *size)
        picture.add(dl.OP_IMAGE, corners, bitmap=noise(*size, seed))
        picture.add(dl.OP_RECTANGLE, box(*corners[0], 2, 2), rgb=seed)
    assert differing(opengl, picture) == 0
    assert len(draw_calls) == 1


@pytest.mark.parametrize(("textures", "calls"), [(2, 1), (4, 1), (5, 5)])
def test_large_and_small_bitmaps_keep_their_order(opengl, draw_calls, textures, calls):
    picture = Picture()
    bitmaps = [noise(8, 8), *(noise(1100, 8, seed) for seed in range(1, textures))]
    for step in range(20):
        options = {"bitmap": bitmaps[step % textures], "source": (0, 0, 8, 8), "sampling": step % 2}
        picture.add(dl.OP_IMAGE, box(3 * step, 2 * step, 8, 8), **options)
    picture.list.bitmaps.slots[:] = bitmaps
    for step in range(20):
        picture.list.rows[step * dl.ROW_SIZE + dl.BITMAP] = step % textures
    assert differing(opengl, picture) == 0
    assert len(draw_calls) == calls


def test_bitmaps_that_come_and_go_never_spoil_those_that_stay(opengl):
    random, alive = np.random.default_rng(4), []
    for _ in range(12):
        alive = [each for each in alive if random.random() < 0.6]
        for _ in range(40):
            width, height = random.integers(1, random.choice([20, 500]), 2).tolist()
            colour = (*random.integers(256, size=3), 255) if random.random() < 0.8 else (0,) * 4
            pixels = bytes(colour) * (width * height) if colour[3] else None
            alive.append((opengl.Bitmap(width, height, pixels), colour))
        picture = Picture(16, 16 * len(alive))
        for index, (bitmap, _) in enumerate(alive):
            picture.add(dl.OP_IMAGE, box(0, 16 * index, 16, 16), bitmap=bitmap, sampling=1)
        drawn = opengl.draw(picture).reshape(len(alive), -1, 4)
        assert (drawn == np.array([colour for _, colour in alive])[:, None]).all()


@pytest.mark.parametrize("width", [6, 1100])
def test_a_bitmap_can_be_a_source_and_a_target_by_turns(opengl, width):
    expected = channels(noise(width, 4))
    bitmap = opengl.bitmap_of(expected)
    showing = Picture(width, 4).add(dl.OP_IMAGE, box(0, 0, width, 4), bitmap=bitmap)
    for x in range(3):
        assert (opengl.draw(showing) == expected).all()
        assert opengl.compositor.read_pixels(bitmap) == expected.astype(np.uint8).tobytes()
        opengl.draw(Picture(width, 4).add(dl.OP_RECTANGLE, box(x, 0, 1, 2), rgb=x), bitmap)
        expected[:2, x] = (0, 0, x, 255)


def test_pixels_go_in_and_come_out_straight_but_are_held_premultiplied(opengl):
    pixels = bytes([255, 0, 100, 51, 1, 2, 3, 255])
    bitmap = opengl.Bitmap(1, 2, pixels)
    assert opengl.compositor.read_pixels(bitmap) == pixels
    assert opengl.texels(bitmap).tolist() == [[[51, 0, 20, 51]], [[1, 2, 3, 255]]]
    assert opengl.compositor.read_pixels(bitmap) == pixels


@pytest.mark.parametrize("seed", range(4))
def test_wild_numbers_stay_inside_the_clip_rectangle(opengl, seed):
    picture = random_picture(seed, 200, values=WILD + [math.nan, math.inf] * (seed % 2))
    picture.list.set_clip(10, 12, 70, 60)
    before = noise(WIDTH, HEIGHT)
    changed = (opengl.draw(picture, opengl.twin_of(before)) != channels(before)).any(axis=2)
    assert changed.sum() == changed[12:60, 10:70].sum() > 0


@pytest.mark.parametrize("operation", SHAPES)
def test_a_row_that_is_not_finite_draws_nothing(opengl, operation):
    sound = np.array(textured(box(5, 5, 40, 40))[:: 2 if operation == dl.OP_LINE else 1], float)
    assert covered(opengl, operation, sound, bitmap=noise(4, 4)).any()
    picture = Picture()
    for place in np.ndindex(len(sound), dl.VERTEX_SIZE if operation == dl.OP_TEXTURED_FAN else 2):
        for value in (math.nan, math.inf):
            points = sound.copy()
            points[place] = value
            picture.add(operation, points, bitmap=noise(4, 4))
    assert not opengl.draw(picture).any()


@pytest.mark.parametrize("far", [5e3, 1e9, 1e18])
def test_huge_shapes_keep_their_edges(opengl, far):
    x, y = centres()
    for operation in range(dl.OP_FAN, dl.OP_IMAGE + 1):
        corners = textured(box(-far, -far, 2 * far, 2 * far))
        assert covered(opengl, operation, corners, bitmap=noise(4, 4)).all()
    triangle = [(-far, -far), (far, -far), (far, far)]
    assert (covered(opengl, dl.OP_FAN, triangle) == (x >= y)).all()
    assert (covered(opengl, dl.OP_LINE, triangle[::2]) == (x == y)).all()


@pytest.mark.parametrize("far", [1e4, 1e9])
def test_the_rim_of_a_huge_ellipse(opengl, far):
    x, _ = centres()
    drawn = covered(opengl, dl.OP_ELLIPSE_OUTLINE, box(20, 40 - far, 4 * far, 2 * far), stroke=3)
    assert (drawn == (x > 20) & (x < 23)).all()


@pytest.mark.parametrize("operation", [dl.OP_IMAGE, dl.OP_TEXTURED_FAN])
def test_a_row_with_a_bad_index_is_skipped(opengl, operation):
    cases = [(dl.BITMAP, 1), (dl.SOURCE_X, 1), (dl.SOURCE_HEIGHT, 41), (dl.VERTEX_COUNT, 2)]
    for column in (dl.OPERATION, dl.FIRST_VERTEX, dl.VERTEX_COUNT, *range(dl.BITMAP, dl.SAMPLING)):
        cases += [(column, -1), (column, 2**31 - 1)]
    for column, value in cases:
        picture = Picture().add(operation, textured(box(5, 5, 40, 40)), bitmap=noise(40, 40))
        picture.list.bitmaps.slots.append(None)
        picture.list.rows[column] = value
        assert not opengl.draw(picture).any()


@pytest.mark.parametrize("row", [-1, 16, 2**31 - 1])
def test_an_order_that_names_no_row_is_skipped(opengl, row):
    picture = Picture().add(dl.OP_CLEAR).add(dl.OP_RECTANGLE, box(0, 0, 2, 3))
    picture.list.order[0] = row
    assert opengl.draw(picture).any(axis=2).sum() == 6


def test_the_largest_bitmap_works_and_a_larger_one_is_refused(opengl):
    limit = opengl.gl.GLint()
    opengl.gl.glGetIntegerv(opengl.gl.GL_MAX_TEXTURE_SIZE, limit)
    side = limit.value
    picture = Picture(side, 2).add(dl.OP_IMAGE, box(-4, 0, side, 2), bitmap=noise(side, 2))
    picture.add(dl.OP_FAN, box(side - 2, 1, 1e5, 1e5))
    assert differing(opengl, picture) == 0
    with pytest.raises(BadValueError, match=f"allows {side} pixels a side"):
        opengl.Bitmap(side + 1, 1, None)


def test_mistaken_bitmaps_are_named(opengl):
    with pytest.raises(BadTypeError, match="another backend"):
        opengl.compositor.read_pixels(noise(2, 2))
    with pytest.raises(BadValueError, match="needs 16 bytes"):
        opengl.Bitmap(2, 2, b"short")
    with OpenGl() as other:
        bitmap = other.Bitmap(WIDTH, HEIGHT)
        other.draw(Picture().add(dl.OP_CLEAR), bitmap)
    with pytest.raises(StateError, match="closed"):
        bitmap.own_texture()


def test_compositors_take_turns_and_close_separately(opengl):
    picture = Picture().add(dl.OP_IMAGE, box(3, 4, 8, 8), bitmap=opengl.twin_of(noise(8, 8)))
    first = opengl.draw(picture)
    with OpenGl() as other:
        other.draw(random_picture(0))
        assert (opengl.draw(picture) == first).all()
    assert (opengl.draw(picture) == first).all()
    assert (first[4:12, 3:11] == channels(noise(8, 8))).all()


def test_drawing_from_another_thread_is_refused(opengl):
    with ThreadPoolExecutor(1) as pool, pytest.raises(StateError, match="can draw only there"):
        pool.submit(opengl.draw, Picture().add(dl.OP_CLEAR)).result()

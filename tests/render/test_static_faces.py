"""Static faces under a 3D camera, against a ray caster that knows nothing of trees."""

import itertools
import math

import numpy as np
import pytest

from bge_core import BadValueError, Camera3d, Mesh
from bge_core.render.static import static_faces
from pictures import BLUE, LIME, RED, WHITE, bitmap_of, color_at, frame, mask_of, put

BOTH_SIDES = {"is_static": True, "is_shaded": False, "draw_mode": "oriented_draw_back_face"}
TEXELS = np.random.default_rng(0).integers(40, 256, (4, 4, 3))
TEXTURE_POINTS = [(0, 0), (1, 0), (0, 1)]
TOLERANCE = 0.002


def look(game, eye, target=(0, 0, 0)):
    game.camera = Camera3d(position=tuple(map(float, eye)))
    game.camera.set_target(target)


def cast(game, eye, triangles, paints):
    """What a camera at `eye` sees as it faces the origin. A paint is a colour, or None."""
    forward = -eye / np.linalg.norm(eye)
    right = np.cross(forward, (0, 1, 0))
    right /= np.linalg.norm(right)
    ys, xs = np.mgrid[: game.height, : game.width] + 0.5
    across = (2 * xs - game.width) / game.width
    upward = (game.height - 2 * ys) / game.width
    rays = forward + across[..., None] * right + upward[..., None] * np.cross(right, forward)
    nearest = np.full(xs.shape, np.inf)
    picture = np.zeros((*xs.shape, 3), int)
    for (a, b, c), paint in zip(triangles, paints, strict=True):
        scale = rays @ np.cross(c - a, b - a)
        with np.errstate(all="ignore"):
            u = rays @ np.cross(c - a, eye - a) / scale
            v = rays @ np.cross(eye - a, b - a) / scale
            depth = (c - a) @ np.cross(eye - a, b - a) / scale
            hit = (u >= 0) & (v >= 0) & (u + v <= 1) & (depth < nearest)
        hit &= depth > game.camera.near
        nearest[hit] = depth[hit]
        if paint is None:
            picture[hit] = TEXELS[(v[hit] * 4).astype(int), (u[hit] * 4).astype(int)]
        else:
            picture[hit] = paint
    return picture


def share_wrong(game, eye, triangles, paints):
    eye = np.array(eye, float)
    look(game, eye)
    expected = cast(game, eye, np.array(triangles, float), paints)
    assert expected.any()
    return (abs(frame(game) - expected).max(axis=-1) > 2).mean()


def add_triangles(game, triangles, paints):
    texture = bitmap_of(game, TEXELS)
    mesh = Mesh(
        np.reshape(triangles, (-1, 3)).tolist(),
        np.arange(3 * len(triangles)).reshape(-1, 3).tolist(),
        colors=paints,
        textures=[None if paint else texture for paint in paints],
        texture_points=[None if paint else TEXTURE_POINTS for paint in paints],
    )
    return put(game).add_model("body", mesh, **BOTH_SIDES)


def random_paints(rng, count):
    return [None if i % 3 == 0 else tuple(rng.integers(40, 256, 3).tolist()) for i in range(count)]


def add_square(game, size, color, z=0, rotation=(0, 0, 0), **options):
    entity = put(game, 0, 0, z, rotation=rotation)
    options = BOTH_SIDES | options
    return entity.add_rectangle("body", size, size, color=color, anchor=(0.5, 0.5), **options)


def add_unseen_knife(game):
    """A clear face in the plane x = 0, so large that it divides all the others."""
    return add_square(game, 1000, (0, 0, 0, 0), rotation=(0, math.pi / 2, 0))


@pytest.fixture
def builds(monkeypatch):
    """Gains an entry each time that a tree is built."""
    calls = []
    build = static_faces.FaceTree.build
    monkeypatch.setattr(static_faces.FaceTree, "build", lambda *args: calls.append(build(*args)))
    return calls


@pytest.mark.parametrize("seed", range(3))
def test_faces_that_cut_through_each_other_are_right_from_everywhere(game, seed):
    rng = np.random.default_rng(seed)
    triangles = rng.uniform(-100, 100, (18, 3, 3))
    paints = random_paints(rng, 18)
    for first in range(0, 18, 6):
        add_triangles(game, triangles[first : first + 6], paints[first : first + 6])
    for distance in (170, 170, 170, 170, 60, 30, 10):
        way = rng.normal(size=3)
        eye = way / np.linalg.norm(way) * distance
        assert share_wrong(game, eye, triangles, paints) <= TOLERANCE


def test_a_level_of_two_thousand_faces(game):
    rng = np.random.default_rng(4)
    triangles = []
    for x, z in itertools.product(range(-130, 130, 20), repeat=2):
        turn = rng.uniform(0, math.pi)
        arms = np.array([[math.cos(turn), 0, math.sin(turn)], [0, 1, 0], [0, 0, 0]])
        arms[2] = np.cross(arms[0], arms[1])
        arms *= rng.uniform(4, 14, (3, 1))
        for axis, sign in itertools.product(range(3), (-1, 1)):
            middle = (x, rng.uniform(-1, 1), z) + sign * arms[axis]
            a, b = arms[axis - 1], arms[axis - 2]
            triangles.append([middle - a - b, middle + a - b, middle + a + b])
            triangles.append([middle - a - b, middle + a + b, middle - a + b])
    assert len(triangles) > 2000
    paints = random_paints(rng, len(triangles))
    add_triangles(game, triangles, paints)
    assert share_wrong(game, (90, 70, 140), triangles, paints) <= TOLERANCE


def test_a_concave_polygon_and_a_circle_are_cut(game):
    outline = [(-60, -30), (60, -30), (60, -10), (-30, -10), (-30, 10), (60, 10), (60, 30)]
    put(game).add_polygon("body", [*outline, (-60, 30)], color=RED, **BOTH_SIDES)
    put(game, rotation=(math.pi / 2, 0, 0)).add_circle("body", 50, color=LIME, **BOTH_SIDES)
    add_square(game, 130, BLUE, rotation=(0, math.pi / 2, 0))
    quads = [
        [(left, low, 0), (right, low, 0), (right, high, 0), (left, high, 0)]
        for left, low, right, high in [(-60, -30, 60, -10), (-60, 10, 60, 30), (-60, -10, -30, 10)]
    ]
    quads.append([(0, -65, -65), (0, 65, -65), (0, 65, 65), (0, -65, 65)])
    triangles = [part for a, b, c, d in quads for part in ([a, b, c], [a, c, d])]
    rim = [(50 * math.cos(t), 0, 50 * math.sin(t)) for t in np.linspace(0, math.tau, 129)]
    triangles += [[(0, 0, 0), a, b] for a, b in itertools.pairwise(rim)]
    paints = [RED] * 6 + [BLUE] * 2 + [LIME] * 128
    for eye in [(40, 50, 130), (-70, -40, -110)]:
        assert share_wrong(game, eye, triangles, paints) <= TOLERANCE


@pytest.mark.parametrize("eye", [(20, 10, 100), (-20, 10, -100)])
def test_a_cut_is_not_outlined(game, eye):
    look(game, eye)
    add_square(game, 60, RED, outline_color=WHITE, outline_width=3)
    whole = frame(game)
    add_unseen_knife(game)
    assert mask_of(whole, WHITE).sum() > 500
    assert (frame(game) != whole).any(axis=-1).mean() <= TOLERANCE


def test_a_line_is_hidden_only_where_it_is_behind_a_face(game):
    look(game, (0, 0, 100))
    add_square(game, 80, RED)
    put(game).add_line(
        "body", (-30, 0, 30), (30, 0, -30), color=LIME, outline_width=4, is_static=True
    )
    pixels = frame(game)
    assert [color_at(pixels, x, 50) for x in (90, 110)] == [LIME, RED]


@pytest.mark.parametrize("eye", [(30, 20, 100), (-30, 20, -100)])
def test_faces_in_one_plane_are_drawn_in_order_of_creation(game, eye):
    look(game, eye)
    tilt = (0.3, 0.2, 0)
    first = add_square(game, 10, WHITE, rotation=tilt)
    add_square(game, 80, RED, rotation=tilt)
    frame(game)
    first.entity.destroy()
    frame(game)
    add_square(game, 30, LIME, rotation=tilt)
    add_unseen_knife(game)
    assert mask_of(frame(game), LIME)[45:55, 95:105].all()


def test_a_moving_thing_is_on_its_own_side_of_a_wall(game):
    add_square(game, 900, RED)
    mover = add_square(game, 20, LIME, is_static=False).entity
    # From here the wall's centre is nearer than the mover on either side of it.
    mover.position = (200, 0, 0)
    for eye_z, mover_z in itertools.product((60, -60), (15, -15)):
        look(game, (60, 0, eye_z), (200, 0, 0))
        mover.position.z = mover_z
        assert mask_of(frame(game), LIME).any() == (eye_z * mover_z > 0)


@pytest.mark.parametrize(("eye_x", "x", "z"), [*itertools.product((-9, 9), (-3, 3), (-20, 20))])
def test_a_moving_thing_may_reach_across_the_plane_that_cuts_a_wall(game, eye_x, x, z):
    look(game, (eye_x, 0, 100))
    add_square(game, 90, RED)
    add_square(game, 200, BLUE, z=-60)
    add_square(game, 30, LIME, z=z, is_static=False).entity.position.x = x
    add_square(game, 4, WHITE, z=z + 5, is_static=False).entity.position.x = -4 * x
    uncut = frame(game)
    assert mask_of(uncut, LIME).any() == mask_of(uncut, WHITE).any() == (z > 0)
    add_unseen_knife(game).entity.position.y = 2000
    assert (frame(game) == uncut).all()


@pytest.mark.parametrize("scale", [(1, 1, 1), (-1, 1, 1)])
def test_cut_faces_are_culled_and_shaded_as_moving_ones_are(game, scale):
    corners = [(30, 30, 30), (30, -30, -30), (-30, 30, -30), (-30, -30, 30)]
    mesh = Mesh(corners, [(0, 1, 2), (0, 3, 1), (0, 2, 3), (1, 3, 2)])
    model = put(game, scale=scale).add_model("body", mesh, alpha=200)
    add_unseen_knife(game)
    look(game, (20, 50, 90))
    model.is_static = True
    still = frame(game)
    model.is_static = False
    assert still.any()
    assert (abs(frame(game) - still).max(axis=-1) > 1).mean() <= TOLERANCE


def test_only_adding_removing_moving_and_reshaping_rebuild(game, builds):
    look(game, (0, 0, 100))
    add_square(game, 60, RED)
    square = add_square(game, 20, LIME, z=-10)
    mover = add_square(game, 2, WHITE, z=-50, is_static=False).entity
    assert color_at(frame(game), 100, 50) == RED
    square.entity.position.z = 10
    assert color_at(frame(game), 100, 50) == LIME
    assert len(builds) == 2

    square.color = BLUE
    assert color_at(frame(game), 100, 50) == BLUE
    mover.position.x = 5
    game.camera.position.x = 1
    assert color_at(frame(game), 120, 50) == RED
    assert len(builds) == 2

    square.width = 50
    assert color_at(frame(game), 120, 50) == BLUE
    square.entity.destroy()
    assert color_at(frame(game), 100, 50) == RED
    assert len(builds) == 4


def test_the_last_static_face_can_start_moving_and_go(game):
    look(game, (0, 0, 100))
    square = add_square(game, 60, (255, 0, 0, 128))
    still = frame(game)
    square.is_static = False
    assert (frame(game) == still).all()
    square.is_static = True
    assert (frame(game) == still).all()
    square.enabled = False
    assert not frame(game).any()


@pytest.mark.parametrize("scale", [0, 1e-200, 1e30, 1e200, math.inf, math.nan])
def test_a_face_of_no_sensible_size_spoils_no_other(game, scale):
    look(game, (0, 0, 100))
    add_square(game, 60, RED)
    add_square(game, 60, LIME, z=-20, outline_color=WHITE).entity.scale = (scale, scale, 1)
    assert mask_of(frame(game), RED).sum() == 3600


def test_too_many_cuts_name_the_limit_and_the_game_can_carry_on(game, monkeypatch):
    monkeypatch.setattr("bge_core.render.static.face_tree.MOST_CUTS", 100)
    look(game, (0, 0, 100))
    tangle = add_triangles(game, np.random.default_rng(1).uniform(-9, 9, (60, 3, 3)), [LIME] * 60)
    add_square(game, 60, RED, z=20)
    with pytest.raises(BadValueError, match=r"100 cuts.*is_static"):
        game.step()
    tangle.is_static = False
    assert color_at(frame(game), 100, 50) == RED

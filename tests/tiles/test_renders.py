"""Maps against Tiled's own renders of them."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from bge_core import Graphics
from pictures import frame
from tiles.level import show
from tiles.samples import ANIMATED_MILLISECONDS, RENDERS, write_samples

SHARED = Path(__file__).parents[3] / "shared/data/tiled"
# Blending rounds differently.
LEVELS = 2


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    return write_samples(tmp_path_factory.mktemp("samples"))


def on_black(path):
    render = Image.open(path).convert("RGBA")
    return np.asarray(Image.alpha_composite(Image.new("RGBA", render.size, "black"), render))[
        ..., :3
    ]


def opened(make_game, path, render):
    game = make_game(render.shape[1], render.shape[0])
    level = game.load_map(path)
    assert (level.pixel_width, level.pixel_height) == (game.width, game.height)
    return game, level


def agreement(pixels, render):
    return (np.abs(pixels - render).max(axis=-1) <= LEVELS).mean()


def test_every_sample_has_a_render(samples):
    assert set(samples) == {path.stem for path in RENDERS.iterdir()}


@pytest.mark.parametrize("name", sorted(path.stem for path in RENDERS.iterdir()))
def test_a_sample_matches_tileds_render(make_game, samples, name):
    render = on_black(RENDERS / f"{name}.png")
    game, level = opened(make_game, samples[name], render)
    drawable = show(game, level)
    game.step()
    drawable.time = ANIMATED_MILLISECONDS / 1000
    assert agreement(frame(game), render) >= 0.997


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public test files are absent")
@pytest.mark.large
@pytest.mark.parametrize("name", ["base_64_gzip.json", "rotation.json", "sandbox.tmx"])
def test_a_public_map_matches_tileds_render(make_game, name):
    render = on_black(SHARED / f"renders/{name}.png")
    game, level = opened(make_game, next(SHARED.rglob(name)), render)
    show(game, level)
    if name == "sandbox.tmx":
        # tmxrasterizer 1.8 does not read templates, and draws a small square for each instance.
        instances = [
            e for e in level.find_objects() if e.id in (58, 111, 182, 190, 191, 192, 200, 201, 202)
        ]
        assert [each.shape for each in instances] == ["tile"] * 9
        for each in instances:
            each.visible = False
    assert agreement(frame(game), render) >= 0.998


@pytest.mark.parametrize("name", sorted(path.stem for path in RENDERS.iterdir()))
def test_each_cell_owns_the_points_inside_its_outline(samples, name):
    with Graphics("pillow") as graphics:
        level = graphics.load_map(samples[name])
    outline = np.array(level.grid.outline())
    for column, row in np.ndindex(5, 5):
        cell = (column - 2, row - 2)
        centre = level.cell_to_world(*cell)
        for x, y in (outline - outline.mean(axis=0)) * 0.75:
            assert level.world_to_cell((centre.x + x, centre.y - y)) == cell

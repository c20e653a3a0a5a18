"""What a compiled game draws, beside what it draws on the desktop."""

import runpy

import numpy as np
import pytest
from PIL import Image, ImageDraw

from bge_core import Game
from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from formats.test_fonts import write_font
from roku.twins import copy_game, on_desktop, on_roku, strays

ROUNDING = 2
# How far out a cell may be, in pixels and levels of colour. The others differ only by rounding.
APPROXIMATE = {
    "spinning_shapes": (2, 64),
    "moving_shapes": (1, ROUNDING),
    "smooth_scale": (1, ROUNDING),
    "turned_image": (1, ROUNDING),
    "turned_tint": (1, ROUNDING),
    "spinning_image": (1, ROUNDING),
    "sheared_image": (1, ROUNDING),
    "turned_discs": (1, ROUNDING),
    "immediate_images": (2, ROUNDING),
    "perspective": (3, ROUNDING),
}
# Another rasteriser draws the letters, so thin strokes are paler or darker.
TEXT = (2, 64)
# Fitting a canvas to the screen blends its slivers with their surroundings.
RESAMPLED = (2, 64)


def write_art(folder):
    art = folder / "art"
    art.mkdir(exist_ok=True)
    flag = Image.new("RGBA", (40, 30), "white")
    flag.paste("red", (20, 0, 40, 15))
    flag.paste("blue", (0, 15, 20, 30))
    flag.paste((0, 0, 0, 0), (30, 20, 40, 30))
    flag.paste("black", (4, 4, 12, 8))
    flag.save(art / "flag.png")
    checker = Image.new("L", (4, 4))
    checker.putdata([255 * ((index + index // 4) % 2) for index in range(16)])
    checker.save(art / "checker.png")
    for size in (31, 32):
        disc = Image.new("RGBA", (size, size))
        ImageDraw.Draw(disc).ellipse((2, 2, size - 3, size - 3), "white")
        disc.save(art / f"disc_{size}.png")
    fringe = Image.new("RGBA", (8, 8))
    fringe.paste("white", (0, 0, 4, 8))
    fringe.save(art / "fringe.png")
    (folder / "fonts").mkdir(exist_ok=True)
    write_font(folder / "fonts" / "own.ttf")


@pytest.fixture(scope="module")
def gallery(simulator, tmp_path_factory):
    """Each cell's picture on the desktop, and on Roku."""
    folder = tmp_path_factory.mktemp("gallery")
    write_art(folder)
    script = copy_game("gallery", folder)
    runs = on_desktop(script, 12), on_roku(simulator, script, 12)
    assert runs[1].output == runs[0].output
    cells = [line.split() for line in runs[0].output.splitlines()]
    return {name: [run.picture.crop(tuple(map(int, box))) for run in runs] for name, *box in cells}


def test_each_cell_matches_the_desktops(gallery):
    wrong = {}
    for name, (desktop, roku) in gallery.items():
        assert len(desktop.getcolors(1 << 16)) > 1, f"{name} is empty"
        limits = TEXT if name.startswith("text_") else APPROXIMATE.get(name, (0, ROUNDING))
        if count := strays(desktop, roku, *limits).sum():
            wrong[name] = count
    assert APPROXIMATE.keys() < gallery.keys()
    assert wrong == {}


def test_turned_discs_stay_on_their_pivots(gallery):
    ink = (np.asarray(gallery["turned_discs"][1], int)[..., 0] - 32) / 223
    offsets = np.arange(-18, 18) + 0.5
    for y in (29, 73):
        for x in (23, 61, 99, 137):
            disc = ink[y - 18 : y + 18, x - 18 : x + 18]
            centroid = np.array([disc.sum(axis=0) @ offsets, disc.sum(axis=1) @ offsets])
            assert np.abs(centroid / disc.sum()).max() <= 0.5


@pytest.mark.parametrize("frames", [None, 2])
def test_a_canvas_of_any_size_is_shown_whole(simulator, tmp_path, frames):
    script = copy_game("canvases", tmp_path)
    shown = {}
    result = simulator.run(
        build_channel(script, frames).zip,
        on_frame=lambda image, number, _: shown.setdefault(number // 2, image.convert("RGB")),
    )
    assert result.exit is Exit.ENDED, (result.output, result.errors)
    expected = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BGE_BACKEND", "pillow")
        patch.setattr(Game, "__exit__", lambda game, *_: keep_and_close(game, expected))
        runpy.run_path(str(script))
    assert [each.size for each in shown.values()] == [each.size for each in expected]
    for desktop, roku in zip(expected, shown.values(), strict=True):
        is_unscaled = frames is not None and desktop.width <= 1280 and desktop.height <= 720
        limits = (0, 0) if is_unscaled else RESAMPLED
        assert not strays(desktop, roku, *limits).any(), desktop.size


def keep_and_close(game, pictures):
    pictures.append(game.screenshot().convert("RGB"))
    game.close()

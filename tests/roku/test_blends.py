import numpy as np
import pytest
from click.testing import CliRunner

from bge_roku.baking.blends import blend_warnings
from bge_roku.commands import check
from bge_roku.compiler import Project
from roku.twins import copy_game, on_roku

GROUND = np.array([200, 100, 40])
FIRE = [(0, 0, 0, 255), (120, 60, 20, 255), (255, 128, 0, 255), (40, 80, 200, 128)]
GREYS = [(0, 0, 0, 255), (128, 128, 128, 255), (255, 255, 255, 255), (60, 60, 60, 128)]
# A dim texel becomes a translucent one, which the simulator tints wrongly in any blend.
DIM_AND_TINTED = (520, 40)


def added(color, alpha=255):
    return np.array(color) * alpha / 255


def multiplied(color, alpha=255):
    return GROUND * (1 - alpha / 255 * (1 - np.array(color) / 255))


def test_blends_follow_arithmetic(simulator, tmp_path):
    picture = on_roku(simulator, copy_game("blends", tmp_path), 6).picture
    expected = {
        (140, 380): GROUND * 0.6 + (0, 0, 102),
        (240, 380): GROUND * (0.299 + 0.587),
    }
    for top, blend, flat, texels, under in [
        (0, added, (120, 60, 20), FIRE, np.zeros(3)),
        (240, multiplied, (64, 64, 64), GREYS, GROUND),
    ]:
        y = top + 40
        expected |= {(x, y): blend(flat) for x in (40, 240, 340, 740)}
        expected[140, y] = blend(flat, 128)
        expected[40, y + 100] = blend(flat)
        expected[202, top + 2] = under
        expected[300, y] = blend((255, 255, 255)) if blend is added else blend(flat)
        for index, (*color, alpha) in enumerate(texels):
            expected[410 + 20 * index, y] = expected[610 + 20 * index, y] = blend(color, alpha)
            expected[410 + 20 * index, y + 100] = added(color, alpha) + under * (1 - alpha / 255)
        for index in (1, 2):
            expected[480 + 40 * index, y] = blend(np.array(GREYS[index][:3]) * 128 / 255)
    wrong = {
        pixel: (picture.getpixel(pixel), color)
        for pixel, color in expected.items()
        if np.abs(picture.getpixel(pixel) - color).max() > (20 if pixel == DIM_AND_TINTED else 3)
    }
    assert not wrong, str(wrong)


@pytest.mark.parametrize(
    ("source", "blends"),
    [
        ("e.add_circle('a', 1, blend='additive')", ["additive"]),
        ("e.blend = 'multiply' if e else 'normal'", ["multiply"]),
        ("with e.blending(GLOW): pass\nGLOW = 'additive'", ["additive"]),
        ("options = {'blend': 'multiply'}", ["multiply"]),
        ("e.blend = 'normal'; operation = 'multiply'", []),
        ("e.blend = e.other", []),
    ],
)
def test_only_a_line_that_chooses_a_blend_is_warned_of(tmp_path, monkeypatch, source, blends):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.py").write_text("import part\n")
    (tmp_path / "part.py").write_text(f"e = None\n{source}\n")
    found = [each.split(" is ")[0] for each in blend_warnings(Project(tmp_path / "main.py"))]
    assert found == [f"part.py:2: The {name} blend" for name in blends]


def test_check_shows_the_warning_and_passes(tmp_path):
    script = tmp_path / "glow.py"
    script.write_text("from bge_core import Material\nMaterial('red', blend='additive')\n")
    result = CliRunner().invoke(check, [str(script)])
    assert result.exit_code == 0
    assert "glow.py:2: The additive blend is approximated" in result.stderr

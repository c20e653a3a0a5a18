import colorsys
import random

import pytest
from PIL import ImageColor

from bge_core import BadTypeError, BadValueError, Color


@pytest.mark.parametrize(
    ("value", "channels"),
    [
        ("lime", (0, 255, 0, 255)),
        (" Green ", (0, 128, 0, 255)),
        ("#102030", (16, 32, 48, 255)),
        ("#1020307F", (16, 32, 48, 127)),
        ("#f80", (255, 136, 0, 255)),
        ("transparent", (0, 0, 0, 0)),
        (0x0000FF, (0, 0, 255, 255)),
        (0, (0, 0, 0, 255)),
        ((1, 2, 3), (1, 2, 3, 255)),
        ([1, 2.6, 3, 4], (1, 3, 3, 4)),
    ],
)
def test_every_form(value, channels):
    assert tuple(Color.of(value)) == channels


def test_css_names_agree_with_pillow():
    for name in list(ImageColor.colormap):
        assert tuple(Color.of(name)) == ImageColor.getcolor(name, "RGBA")


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("limee", "'limee'.*Did you mean 'lime'"),
        ("#12345", "#rrggbb"),
        ("#+1-2_3", "no colour"),
        (0xFF0000FF, "holds no alpha"),
        (-1, "0xRRGGBB"),
        ((256, 0, 0), "red must be from 0 to 255"),
        ((0, float("nan"), 0), "green"),
    ],
)
def test_bad_values_name_the_remedy(value, message):
    with pytest.raises(BadValueError, match=message):
        Color.of(value)


@pytest.mark.parametrize("value", [None, True, 1.5, (1, 2)])
def test_other_types_are_refused(value):
    with pytest.raises(BadTypeError, match="A colour must be"):
        Color.of(value)


def test_hsv_agrees_with_colorsys():
    rng = random.Random(2)
    for _ in range(100):
        h, s, v = rng.random(), rng.random(), rng.random()
        expected = [255 * level for level in colorsys.hsv_to_rgb(h, s, v)]
        assert tuple(Color.from_hsv(h * 360, s * 100, v * 100))[:3] == pytest.approx(
            expected, abs=0.501
        )


def test_is_an_immutable_value():
    color = Color(10, 20, 30)
    assert {color: 1}[Color.of("#0a141e")] == 1
    assert color.lerp((30, 40, 50, 55), 0.5) == Color(20, 30, 40, 155)
    assert color.with_alpha(1) == Color(10, 20, 30, 1) != color
    with pytest.raises(AttributeError):
        color.r = 5

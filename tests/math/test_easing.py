import math

import pytest

from bge_core import BadTypeError
from bge_core.math import get_easing, get_easing_names


def test_there_are_57():
    assert len(set(get_easing_names())) == 57


def test_every_curve_is_exact_at_its_ends_and_continuous_between():
    for name in get_easing_names():
        curve = get_easing(name)
        assert [curve(t) for t in (-1, 0, 1, 2)] == [0, 0, 1, 1], name
        values = [curve(i / 2000) for i in range(2001)]
        # A circular curve is upright at one point.
        limit = 0.033 if name.startswith("circular") else 0.01
        assert max(abs(values[i + 1] - values[i]) for i in range(2000)) < limit, name


@pytest.mark.parametrize(
    ("name", "t", "expected"),
    [
        ("linear", 0.3, 0.3),
        ("square_in", 0.5, 0.25),
        ("quadratic_out", 0.5, 0.75),
        ("cubic", 0.25, 0.0625),
        ("quartic_in_out", 0.75, 1 - 0.5**4 / 2),
        ("quintic_out_in", 0.25, (1 - 0.5**5) / 2),
        ("quintic_out_in", 0.75, (1 + 0.5**5) / 2),
        ("spherical", 0.2, (1 - math.cos(0.2 * math.pi)) / 2),
        ("exponential_in", 0.7, 0.125),
        ("circular_in", 0.6, 0.2),
        ("elastic_out", 0.2, 2**-2 * math.sin((0.2 - 0.075) * math.tau / 0.3) + 1),
        ("elastic", 0.4, -0.5 * 2**-2 * math.sin((-0.2 - 0.1125) * math.tau / 0.45)),
        ("overshoot_in", 0.5, 2.70158 / 8 - 1.70158 / 4),
        ("overshoot", 0.25, (3.5949095 / 8 - 2.5949095 / 4) / 2),
        ("bounce_out", 0.2, 7.5625 * 0.04),
        ("bounce_out", 0.5, 7.5625 * (0.5 - 1.5 / 2.75) ** 2 + 0.75),
        ("bounce_out", 0.8, 7.5625 * (0.8 - 2.25 / 2.75) ** 2 + 0.9375),
        ("bounce_out", 0.97, 7.5625 * (0.97 - 2.625 / 2.75) ** 2 + 0.984375),
    ],
)
def test_known_values(name, t, expected):
    assert get_easing(name)(t) == pytest.approx(expected)


def test_a_function_is_its_own_curve():
    assert get_easing(math.sqrt) is math.sqrt
    with pytest.raises(BadTypeError, match="a name such as"):
        get_easing(3)


def test_back_is_another_name_for_overshoot():
    assert get_easing("back_out") is get_easing("overshoot_out")

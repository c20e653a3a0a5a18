"""Each example drawn off screen by OpenGL, beside Pillow's frames."""

import pytest

from bge_core.host.command.examples import examples, find_example
from windowed import play_example

pytestmark = pytest.mark.pyglet

LAST_TICK = 650


@pytest.mark.parametrize("name", examples())
def test_opengl_draws_what_pillow_does(no_display, name):
    ticks = range(1, min(find_example(name).demo_input()[-1][0] + 60, LAST_TICK), 40)
    ours, theirs = (play_example(name, backend, ticks) for backend in ("pyglet", "pillow"))
    assert len({picture.tobytes() for picture in theirs}) > 5
    for tick, first, second in zip(ticks, ours, theirs, strict=True):
        share = (abs(first.astype(int) - second) > 8).any(axis=2).mean()
        assert share <= 0.005, f"after tick {tick}"

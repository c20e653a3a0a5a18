"""Each example in a real pyglet window, as the X server shows it, beside Pillow's frames."""

import os
import subprocess

import pytest

from bge_core.host.command.examples import examples
from windowed import play_example, process_on

pytestmark = pytest.mark.pyglet

TICKS = (1, 60, 150)
# Far enough for its rings and its house.
GALLERY_TICKS = (*TICKS, 340, 400)


@pytest.fixture(scope="module")
def process(bare_display):
    # From the middle of the screen, where it would light a menu's button up.
    subprocess.run(
        ["xdotool", "mousemove", "0", "0"], env=os.environ | {"DISPLAY": bare_display}, check=True
    )
    with process_on(bare_display) as process:
        yield process


@pytest.mark.parametrize("name", examples())
def test_the_window_shows_what_pillow_draws(process, name):
    ticks = GALLERY_TICKS if name == "gallery" else TICKS
    shown, drawn = (
        process.submit(play_example, name, backend, ticks).result(600)
        for backend in ("pyglet", "pillow")
    )
    assert len({picture.tobytes() for picture in drawn}) == len(ticks)
    for tick, ours, theirs in zip(ticks, shown, drawn, strict=True):
        share = (abs(ours.astype(int) - theirs) > 8).any(axis=2).mean()
        assert share <= 0.005, f"after tick {tick}"

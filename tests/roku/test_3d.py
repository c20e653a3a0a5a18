"""3D games in the simulator, beside the desktop's picture."""

import shutil

import pytest

from bge_core.host.command.examples import examples
from roku.twins import copy_game, differing, on_desktop, on_roku, strays


@pytest.mark.parametrize(
    ("name", "frames", "inputs"), [("gallery", 5, "0:ok, 2:ok"), ("kart", 2, "")]
)
def test_the_picture_is_the_desktops_to_three_pixels(simulator, tmp_path, name, frames, inputs):
    script = shutil.copytree(examples()[name].script.parent, tmp_path / name) / "main.py"
    desktop = on_desktop(script, frames, inputs).picture
    roku = on_roku(simulator, script, frames, inputs).picture
    assert len(desktop.getcolors(1 << 20)) > 100
    assert strays(desktop, roku, 3, 24).mean() < 0.002


def test_moving_models_are_shown_by_pictures_that_keep_up_with_them(simulator, tmp_path):
    script = copy_game("models", tmp_path)
    desktop = on_desktop(script, 22)
    roku = on_roku(simulator, script, 22)
    found = strays(desktop.picture, roku.picture, 3, 24)
    # The translucent one keeps its faces, and they have seams.
    assert found[:150, 340:].sum() < 100
    found[:150, 340:] = False
    assert found.sum() < 20
    at_rest = (0, 200, 200, 360)
    assert len(desktop.picture.crop(at_rest).getcolors()) > 4
    assert not differing(desktop.picture.crop(at_rest), roku.picture.crop(at_rest)).any()
    # Nothing is kept of a camera that has gone, and three models have one row for their eight.
    _, held, _, rows = roku.output.split()
    assert held == "0"
    assert int(rows) <= int(desktop.output.split()[-1]) - 3 * 6

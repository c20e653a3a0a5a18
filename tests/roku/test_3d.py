"""The 3D examples in the simulator, beside the desktop's picture."""

import shutil

import pytest

from bge_core.host.examples import examples
from roku.twins import on_desktop, on_roku, strays


@pytest.mark.parametrize(
    ("name", "frames", "inputs"), [("gallery", 5, "0:ok, 2:ok"), ("kart", 2, "")]
)
def test_the_picture_is_the_desktops_to_three_pixels(simulator, tmp_path, name, frames, inputs):
    script = shutil.copytree(examples()[name].script.parent, tmp_path / name) / "main.py"
    desktop = on_desktop(script, frames, inputs).picture
    roku = on_roku(simulator, script, frames, inputs).picture
    assert len(desktop.getcolors(1 << 20)) > 100
    assert strays(desktop, roku, 3, 24).mean() < 0.002

"""`bge demo`."""

import os
from pathlib import Path

from PIL import Image


def test_list_gives_each_example_with_its_description(bge):
    rows = dict(line.split(maxsplit=1) for line in bge("demo", "--list").stdout.splitlines())
    assert {"breakout", "quickstart"} <= set(rows)
    assert len(rows["breakout"].split()) > 1


def test_an_unknown_example_gets_its_near_match(bge):
    result = bge("demo", "brakeout")
    assert result.exit_code == 1
    assert "Did you mean 'breakout'?" in result.stderr


def test_with_frames_it_writes_only_what_was_asked_for(bge):
    result = bge("demo", "quickstart", "--frames", "2", "--screenshot", "shot.png")
    assert (result.exit_code, result.stderr) == (0, "")
    assert os.listdir() == ["shot.png"]


def test_with_no_display_it_says_so_and_writes_a_new_gif(bge):
    Path("breakout.gif").write_text("earlier")
    result = bge("demo")
    assert (result.exit_code, result.stdout) == (0, "Wrote breakout-2.gif\n")
    assert "no display" in result.stderr
    assert Path("breakout.gif").read_text() == "earlier"
    with Image.open("breakout-2.gif") as gif:
        assert gif.n_frames > 30

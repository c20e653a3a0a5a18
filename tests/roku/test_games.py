"""The bundled examples and the public API, compiled, beside the same on the desktop."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from bge_core.host.command.examples import examples
from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from roku.twins import GAMES, copy_game, differing, on_desktop, on_roku

# A launch and a miss, and then a second launch and a rally.
RALLY = (
    "5:ok, 10:ok, 120:ok, 174:+right, 198:-right, 273:+right, 317:-right, "
    "365:+left, 384:-left, 456:+left, 472:-left, 544:+left, 567:-left"
)
# These carry sound and widgets, and the platformer tile maps too.
MOST_BYTES = {"asteroids": 365_000, "platformer": 520_000}
TOUR = re.findall(r"^def (\w+)\(game\):", (GAMES / "tour.py").read_text("utf-8"), re.MULTILINE)


@pytest.fixture(scope="module", params=examples())
def exported(request):
    example = examples()[request.param]
    return example, build_channel(example.script).zip


def test_bsc_accepts_each_example(exported, bsc):
    assert bsc(exported[1]) == []


@pytest.mark.roku  # Where the export above has been made already.
def test_another_process_exports_the_same_bytes_from_another_folder(exported, tmp_path):
    example, channel = exported
    folder = shutil.copytree(example.script.parent, tmp_path / example.name)
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    command = [sys.executable, "-m", "bge_core", "export", folder, "-o", tmp_path / "a.zip"]
    afresh = {"PYTHONHASHSEED": seed, "BGE_CACHE_DIR": str(tmp_path / "cache")}
    subprocess.run(command, env=os.environ | afresh, check=True)
    assert (tmp_path / "a.zip").read_bytes() == channel
    assert len(channel) < MOST_BYTES.get(example.name, 300_000)


def test_quickstart_collects_the_same_coin(simulator, tmp_path):
    script = shutil.copytree(examples()["quickstart"].script.parent, tmp_path / "a") / "main.py"
    desktop = on_desktop(script, 60, "0:+up, 40:-up, 40:+left")
    roku = on_roku(simulator, script, 60, "0:+up, 40:-up, 40:+left")
    assert not differing(desktop.picture, roku.picture).any()
    assert (roku.picture.getpixel((640, 160)), roku.picture.getpixel((540, 160))) == (
        (16, 20, 38),
        (0, 255, 0),
    )


def breakout_under(wrapper, folder):
    shutil.copytree(examples()["breakout"].script.parent, folder, dirs_exist_ok=True)
    (folder / "main.py").rename(folder / "breakout.py")
    return copy_game(wrapper, folder)


def test_breakout_plays_as_it_does_on_the_desktop(simulator, tmp_path):
    script = breakout_under("breakout_report", tmp_path)
    desktop, roku = on_desktop(script, 600, RALLY), on_roku(simulator, script, 600, RALLY)
    assert roku.output == desktop.output
    ticks, score, lives, bricks = map(int, roku.output.split()[:4])
    assert (ticks, lives) == (600, 2)
    assert score > 0
    assert bricks < 50
    below_the_figures = differing(desktop.picture, roku.picture)[76:]
    assert below_the_figures.mean() <= 0.002


def test_breakout_answers_the_remote_and_quits_from_its_title(simulator, tmp_path):
    channel = build_channel(breakout_under("breakout_keys", tmp_path)).zip
    for buttons, said in [
        (["ok", "right"], "launched and steered\nended in Play\n"),
        (["back"], "ended in Title\n"),
    ]:
        # Pressed over and over, so that the machine's speed does not matter.
        keys = [(400 * index, button, 300) for index, button in enumerate(buttons * 150)]
        result = simulator.run(channel, keys=keys)
        assert (result.exit, result.output) == (Exit.ENDED, said), result.errors


@pytest.fixture(scope="module")
def tour(simulator, tmp_path_factory):
    """What each section printed on the desktop, and on Roku."""
    script = copy_game("tour", tmp_path_factory.mktemp("tour"))
    # With a number of frames, `play` does not go by the clock.
    runs = on_desktop(script, 100), on_roku(simulator, script, 100)
    pieces = [re.split(r"^### (\w+)\n", run.output, flags=re.MULTILINE) for run in runs]
    return [dict(zip(each[1::2], each[2::2], strict=True)) for each in pieces]


@pytest.mark.parametrize("section", TOUR)
def test_the_api_prints_the_same(tour, section):
    desktop, roku = tour
    assert desktop[section]
    assert not re.search("^(UNCAUGHT|accepted)", desktop[section], re.MULTILINE)
    assert roku[section] == desktop[section]

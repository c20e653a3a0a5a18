"""The README's and the tutorial's code, taken from the pages, does what they say."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
import zipfile

import pytest
from PIL import Image, ImageColor

from bge_core.testing import step, step_until
from manual.pages import DOCS, README, steps

TUTORIAL = steps(DOCS / "tutorial.md")
ON_ROKU = "Put it on Roku"
(README_STEP,) = steps(README).values()


@pytest.fixture
def follow(tmp_path):
    """Writes the tutorial's files as far as a heading, and returns their folder."""

    def follow(heading):
        for name in list(TUTORIAL)[: list(TUTORIAL).index(heading) + 1]:
            TUTORIAL[name].write(tmp_path)
        return tmp_path

    return follow


def run(line, folder, *more):
    """Run a line of a shell block, off screen, and return what it printed."""
    program, *arguments = shlex.split(line)
    module = {"bge": "bge_core", "pytest": "pytest"}[program]
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    done = subprocess.run(
        [sys.executable, "-P", "-m", module, *arguments, *more],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in hidden},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, f"{line}\n{done.stdout}{done.stderr}"
    return done.stdout


def shows(picture, color):
    colors = picture.convert("RGB").getcolors(picture.width * picture.height)
    return ImageColor.getrgb(color) in [each for _, each in colors]


def test_the_readme_game_collects_coins_with_the_arrows(load_game, tmp_path):
    assert len(README_STEP.files["main.py"].splitlines()) <= 20
    README_STEP.write(tmp_path)
    game = load_game(tmp_path).game
    step(game)
    assert shows(game.screenshot(), "gold")
    step(game, 345, input="0:+right,170:-right,170:+up,194:-up,194:+left")
    assert game.entity_count() == 1
    assert shows(game.screenshot(), "lime")
    assert not shows(game.screenshot(), "gold")


def test_the_balloon_falls_and_ok_lifts_it(load_game, follow):
    game = load_game(follow("A balloon")).game
    balloon = game.get_entity_by_name("Balloon")
    step(game, 30)
    assert balloon.position.y == pytest.approx(300 - 600 * 0.5**2 / 2, abs=3)
    step(game, 24, input="0:ok")
    assert balloon.position.y == pytest.approx(225 + 240**2 / (2 * 600), abs=6)
    assert shows(game.screenshot(), "tomato")


def test_the_flight_waits_for_ok_and_starts_again_after_a_fall_or_a_tower(load_game, follow):
    game = load_game(follow("Towers")).game
    step(game, 20)
    assert game.get_entity_by_name("Balloon").position.y == 300
    assert len(game.ui.children) == 1

    step(game, input="0:ok")
    assert not game.ui.children
    balloon = game.get_entity_by_name("Balloon")
    step_until(game, lambda: game.is_paused)
    assert balloon.position.y <= 0
    assert [entity.name for entity in game.entities] == ["Balloon"]

    step(game, input="0:ok")
    balloon, gate = game.entities
    balloon.acceleration = balloon.velocity = (0, 0)
    balloon.position.y = 40
    step_until(game, lambda: game.is_paused)
    assert gate.position.x == pytest.approx(200 + 20, abs=4)


def test_the_score_counts_gates_and_the_best_is_there_next_time(load_game, follow):
    folder = follow("A score")
    game = load_game(folder).game
    step(game, input="0:ok")
    game.get_entity_by_name("Gate").position.x = 125
    game.get_entity_by_name("Balloon").position.x = 400
    step(game, 5)
    assert game.get_entity_by_name("Score").label.text == "Score 1   Best 1"
    assert load_game(folder).game.get_entity_by_name("Score").label.text == "Score 0   Best 1"


@pytest.mark.long
def test_the_tutorial_commands_on_a_desktop(follow):
    folder = follow("Package it")
    assert list(TUTORIAL) == [
        "Install",
        "A balloon",
        "Towers",
        "A score",
        "Test it",
        "Record it",
        "Package it",
        ON_ROKU,
    ]
    assert not TUTORIAL["Towers"].commands + TUTORIAL["A score"].commands

    (play,) = TUTORIAL["A balloon"].commands
    run(play, folder, "--frames=2", "--screenshot=first.png")
    assert shows(Image.open(folder / "first.png"), "tomato")

    for line in TUTORIAL["Test it"].commands:
        assert "2 passed" in run(line, folder)
    assert len(list(folder.glob("snapshots/*/*.png"))) == 1

    play, replay = TUTORIAL["Record it"].commands
    run(play, folder, "--frames=60", "--input=0:ok,20:ok,45:ok", "--screenshot=played.png")
    run(replay, folder, "--screenshot=replayed.png")
    played, replayed = Image.open(folder / "played.png"), Image.open(folder / "replayed.png")
    assert shows(played, "slategray")
    assert played.tobytes() == replayed.tobytes()
    assert Image.open(folder / "flight.gif").n_frames > 20

    # A build takes minutes, and has tests of its own. This checks the command and its options.
    _, package = TUTORIAL["Package it"].commands
    assert "Usage:" in run(package, folder, "--help")


def test_the_extras_that_the_pages_install_exist():
    project = tomllib.loads(README.with_name("pyproject.toml").read_text("utf-8"))["project"]
    text = "".join(page.read_text("utf-8") for page in [README, *DOCS.glob("*.md")])
    extras = ",".join(re.findall(r'pip install[^"\n]*"[./\w]*\[([\w,]+)\]"', text)).split(",")
    assert {"pygame", "roku"} <= set(extras) <= set(project["optional-dependencies"])


@pytest.mark.roku
def test_the_tutorial_ends_on_roku(follow):
    folder = follow(ON_ROKU)
    check, simulate, export, deploy = TUTORIAL[ON_ROKU].commands
    run(check, folder)
    run(simulate, folder, "--frames=60", "--input=0:ok,20:ok,45:ok", "--screenshot=roku.png")
    picture = Image.open(folder / "roku.png")
    assert all(shows(picture, color) for color in ["lightskyblue", "tomato", "slategray"])
    run(export, folder)
    assert "title=Updraft" in zipfile.ZipFile(folder / "updraft.zip").read("manifest").decode()
    # There is no device. This checks the command and its options.
    assert "Usage:" in run(deploy, folder, "--help")


@pytest.mark.roku
def test_the_readme_game_exports(tmp_path):
    README_STEP.write(tmp_path)
    run(re.search(r"`(bge export .*?)`", README.read_text("utf-8"))[1], tmp_path)
    assert "title=Coins" in zipfile.ZipFile(tmp_path / "game.zip").read("manifest").decode()

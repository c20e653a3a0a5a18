"""`bge export`, `bge check` and `bge run --backend roku`, from Python source."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bge_core import BackendError, Game
from bge_core.host.command.cli import main
from roku.batches import write_game
from roku.twins import copy_game, differing

UNPORTABLE = "import socket\nimport ctypes\nprint(socket.socket, ctypes.c_int)\n"
DIAMONDS = """
from bge_core import Drawable, DrawMode, SceneObject, Vec3, hookimpl


class Diamond(Drawable):
    def __init__(self, radius: float, **options) -> None:
        super().__init__(**options)
        self.radius = radius


class SceneObjectDiamond(SceneObject):
    def build_geometry(self, geometry) -> None:
        r = self.drawable.radius
        geometry.add_polygon([Vec3(r, 0), Vec3(0, r), Vec3(-r, 0), Vec3(0, -r)])


@hookimpl
def bge_register_scene_objects(registry) -> None:
    registry.add(Diamond, SceneObjectDiamond)


@hookimpl
def bge_register_draw_modes(registry):
    registry.add(DrawMode("blueprint", facing="screen", fill="none", draws_edges=True))
"""


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "BGE_BACKEND"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "pong").mkdir()
    monkeypatch.chdir(tmp_path / "pong")
    Path("main.py").write_text("print('hello')\n")


def bge(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def python(*arguments, **variables):
    command, environment = [sys.executable, *arguments], os.environ | variables
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_help_lists_the_commands_without_loading_them():
    program = (
        "import sys; from bge_core.__main__ import main; main(['--help'], standalone_mode=False);"
        "print(*sys.modules)"
    )
    words = set(python("-c", program).stdout.split())
    assert {"check", "deploy", "export", "bge_roku.commands"} <= words
    assert not words & {"bge_roku.compiler", "bge_roku.simulator", "requests", "PIL", "numba"}


def test_a_game_cannot_open_roku_in_this_process():
    with pytest.raises(BackendError, match="bge run GAME --backend roku"):
        Game(8, 8, backend="roku")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["main.py", "-o", "main.py"], "must end in .zip"),
        (["main.py", "-o", "gone/a.zip"], "there is no folder"),
        (["mian.py"], "Did you mean 'main.py'?"),
    ],
)
def test_export_refuses_bad_paths(arguments, said):
    result = bge("export", *arguments)
    assert result.exit_code != 0
    assert said in result.stderr
    assert os.listdir() == ["main.py"]


def test_export_names_the_zip_after_the_game_and_reports_its_size():
    result = bge("export", ".")
    assert result.exit_code == 0
    assert result.stdout.startswith("Wrote pong.zip (")
    assert "code" in result.stdout
    assert zipfile.ZipFile("pong.zip").read("manifest").startswith(b"title=pong\n")


def test_exporting_again_beside_the_first_zip_gives_the_same_bytes(tmp_path):
    python("-m", "bge_core", "export", ".", PYTHONHASHSEED="1")
    first = Path("pong.zip").read_bytes()
    afresh = {"PYTHONHASHSEED": "2", "BGE_CACHE_DIR": str(tmp_path / "cache")}
    python("-m", "bge_core", "export", ".", BGE_BACKEND="roku", **afresh)
    assert Path("pong.zip").read_bytes() == first


def test_a_failed_export_leaves_the_earlier_zip():
    Path("a.zip").write_bytes(b"earlier")
    Path("main.py").write_text(UNPORTABLE)
    assert bge("export", ".", "-o", "a.zip").exit_code == 1
    assert Path("a.zip").read_bytes() == b"earlier"
    assert sorted(os.listdir()) == ["a.zip", "main.py"]


def test_check_gives_one_line_or_every_problem_and_writes_nothing():
    result = bge("check", "main.py")
    assert (result.exit_code, result.output) == (0, "main.py is portable.\n")
    Path("main.py").write_text(UNPORTABLE)
    result = bge("check", "main.py")
    assert result.exit_code == 1
    assert {"main.py:1:", "main.py:2:"} <= {line.split()[0] for line in result.output.splitlines()}
    assert os.listdir() == ["main.py"]


@pytest.mark.roku
def test_a_printing_script_runs_to_its_exit_status(monkeypatch):
    monkeypatch.setenv("BGE_BACKEND", "roku")
    Path("main.py").write_text("import sys\nprint('a\\n')\nprint(1, end='')\nsys.exit(4)\n")
    result = bge("run", ".")
    assert (result.exit_code, result.stdout) == (4, "a\n\n1")


@pytest.mark.roku
def test_a_screenshot_has_the_size_of_the_games_canvas():
    Path("main.py").write_text(
        "from bge_core import Game\n"
        "game = Game(200, 100, background='red')\n"
        "game.play()\n"
        "print(game.tick)\n"
    )
    result = bge("run", ".", "--backend", "roku", "--frames", "3", "--screenshot", "a.png")
    assert (result.exit_code, result.stdout) == (0, "3\n")
    assert Image.open("a.png").getcolors() == [(20_000, (255, 0, 0, 255))]


@pytest.mark.roku
def test_scripted_input_steers_a_game_from_the_command_line():
    copy_game("hello", Path())
    script = "2:+right,6:+up,12:-right"
    options = ["--frames", "16", "--input", script, "--screenshot", "a.png"]
    assert python("-m", "bge_core", "run", ".", "--backend", "roku", *options).stdout == ""
    assert Image.open("a.png").convert("RGB").getbbox() == (670, 290, 710, 330)


@pytest.mark.roku
def test_an_installed_plugin_is_exported_and_draws(tmp_path):
    site = tmp_path / "site"
    write_game(
        site,
        {
            "diamonds.py": DIAMONDS,
            "diamonds-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: diamonds\nVersion: 1\n",
            "diamonds-1.dist-info/entry_points.txt": "[bge]\ndiamonds = diamonds\n",
        },
    )
    Path("main.py").write_text(
        "from bge_core import Game, GameEntity\n"
        "from diamonds import Diamond\n"
        "game = Game(200, 100)\n"
        "gem = game.add_entity(GameEntity(position=(100, 50)))\n"
        "gem.add_drawable('a', Diamond(30, color='cyan', outline_color='red'))\n"
        "gem.add_drawable('b', Diamond(20, offset=(60, 0), draw_mode='blueprint'))\n"
        "game.play()\n"
    )
    pictures = []
    for backend in ("pillow", "roku"):
        options = ["--backend", backend, "--frames", "2", "--screenshot", f"../{backend}.png"]
        python("-m", "bge_core", "run", ".", *options, PYTHONPATH=str(site))
        pictures.append(Image.open(f"../{backend}.png").convert("RGB"))
    assert [pictures[1].getpixel((x, 50)) for x in (100, 160)] == [(0, 255, 255), (0, 0, 0)]
    assert not differing(*pictures).any()


@pytest.mark.roku
def test_an_exception_in_a_callback_names_the_games_line():
    Path("hero.py").write_text(
        "from bge_core import GameEntity\n"
        "class Hero(GameEntity):\n"
        "    def on_update(self, dt):\n"
        "        self.add_circle('a', 1, color='gren')\n"
    )
    Path("main.py").write_text(
        "from bge_core import Game\n"
        "from hero import Hero\n"
        "game = Game(200, 100)\n"
        "game.add_entity(Hero())\n"
        "game.play()\n"
    )
    result = bge("run", ".", "--backend", "roku", "--frames", "3")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[-2:] == [
        '  File "hero.py", line 4',
        "BadValueError: There is no colour 'gren'. Did you mean 'green'?",
    ]
    assert result.stderr == "bge: the channel crashed.\n"


def test_check_names_raw_pixels():
    statements = [
        "game.screenshot()",
        "game.create_bitmap(1, 1).to_image()",
        "game.graphics.read_pixels(game.renderer.target)",
        "game.create_bitmap(1, 1, b'abcd')",
    ]
    branches = "".join(f"if game.tick == {n}: {each}\n" for n, each in enumerate(statements))
    Path("main.py").write_text(f"from bge_core import Game\ngame = Game(8, 8)\n{branches}")
    result = bge("check", "main.py")
    assert result.exit_code == 1
    assert [line for line in range(1, 7) if f"main.py:{line}:" in result.output] == [3, 4, 5, 6]

"""What `bge package` decides before PyInstaller runs."""

import importlib.util
import os
import sys
import zipfile

import pytest
from click.testing import CliRunner

from bge_core import BadValueError
from bge_core.host.command.cli import main
from bge_packager import sources
from bge_packager.destination import Destination
from bge_packager.project import Project


def write(folder, *names, text=""):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder / names[0]


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Runs the command, which must refuse, and returns its message."""
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "game/main.py")

    def package(*arguments):
        before = sorted(tmp_path.rglob("*"))
        result = CliRunner().invoke(main, ["package", *arguments], catch_exceptions=False)
        assert result.exit_code == 1
        assert sorted(tmp_path.rglob("*")) == before
        return result.output

    return package


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Zoë's Big  Day!", "zoes-big-day"),
        ("../../etc; rm -rf $HOME", "etc-rm-rf-home"),
        ("NUL", "nul-game"),
        ("忍者", "my-folder"),
        ("x" * 300, "x" * 40),
    ],
)
def test_the_name_is_safe(tmp_path, title, name):
    script = write(tmp_path, "My Folder/main.py", text=f"T = {title!r}\nGame(1, 1, title=T)")
    assert Project(script, "pillow").name == name


def test_the_option_wins_over_the_script_and_that_over_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("BGE_BACKEND", "unknown")
    script = write(tmp_path, "a.py", text="Game(1, 1, backend='pillow')")
    assert Project(script, None).backend.name == "pillow"
    script = write(tmp_path, "a.py", text="Game(1, 1, backend='unknown')")
    assert Project(script, "pillow").backend.name == "pillow"


def test_only_the_games_own_files_are_chosen(tmp_path):
    home = tmp_path / "game"
    wanted = ["main.py", "art/é 1.png", "levels/test/a.tmx", "levels/build/b.tmx", "data.zip"]
    write(home, *wanted, text="Game(1, 1, save_dir='profile')")
    write(home, ".git/config", "art/.secret", "venv/pyvenv.cfg", "venv/x.png", "dist/x", "build/x")
    write(home, "tests/test_a.py", "tests/a.png", "test_b.py", "pyproject.toml", "main.spec")
    write(home, "saves.json", "profile/x", "out/.bge-package", "out/x", "__pycache__/a.pyc")
    write(home, "bug.json", "art/flight", text='{"format": "bge-replay", "version": 1}')
    with zipfile.ZipFile(home / "game.zip", "w") as channel:
        channel.writestr("manifest", "")
        channel.writestr("source/main.brs", "")
    assert sorted(Project(home / "main.py", "pillow").files([])) == sorted(wanted)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_out_of_the_folder_is_reported(tmp_path):
    script = write(tmp_path, "game/main.py", "shared/a.png")
    (tmp_path / "game/art").symlink_to(tmp_path / "shared")
    warnings = []
    assert list(Project(script, "pillow").files(warnings)) == ["main.py"]
    assert warnings == ["art is left out: it links outside the game's folder."]


@pytest.mark.parametrize(
    ("text", "defines", "is_late"),
    [
        ("import bge_core\nkernel = [1, 2, 1]\nprint(kernel)", False, False),
        ("from bge_core import kernel\n@kernel\ndef f(): pass", True, False),
        ("import bge_core as b\n@b.kernel\ndef f(): pass", True, False),
        ("from bge_core import kernel as k\ndef g():\n  @k\n  def f(): pass", True, True),
    ],
)
def test_kernels_are_noticed(tmp_path, text, defines, is_late):
    file = write(tmp_path, "a.py", text=text)
    assert (sources.defines_kernels(file), sources.defines_kernels_late(file)) == (defines, is_late)


def test_without_pyinstaller_it_says_what_to_install(package, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "bge-engine[package]" in package("game", "--backend", "pillow", "-o", "a/b/c")


def test_mistakes_are_named_and_leave_nothing(package, tmp_path):
    assert "bge export" in package("game", "--backend", "roku")
    assert "Unknown backend 'pygmae'" in package("game", "--backend", "pygmae")
    assert "holds main.py, which" in package("game", "-o", "game")
    assert "is a file" in package("game", "-o", "game/main.py")
    assert "Cannot write" in package("game", "-o", "game/main.py/out")
    write(tmp_path, "game/main.py", text="Game(1, 1, root='../art')")
    assert "outside its script's folder" in package("game")
    write(tmp_path, "game/main.py", text="\ndef (")
    assert "main.py:2:" in package("game")


def build(folder, *names):
    with Destination(folder) as destination:
        write(destination.draft / "new", *names, text="1234")
        return destination.commit(destination.draft / "new")


def test_a_build_replaces_an_earlier_one_unless_something_was_added(tmp_path):
    assert build(tmp_path, "old", "_internal/a") == 8
    assert build(tmp_path, "new", "_internal/b") == 8
    assert sorted(os.listdir(tmp_path)) == [".bge-package", "_internal", "new"]
    assert os.listdir(tmp_path / "_internal") == ["b"]
    mine = write(tmp_path, "_internal/mine.txt")
    with pytest.raises(BadValueError, match=r"holds _internal/mine\.txt"):
        build(tmp_path, "newer")
    assert mine.exists()


def test_an_interrupted_build_keeps_the_earlier_one(tmp_path):
    build(tmp_path, "old")
    with pytest.raises(KeyboardInterrupt), Destination(tmp_path):
        raise KeyboardInterrupt
    assert sorted(os.listdir(tmp_path)) == [".bge-package", "old"]

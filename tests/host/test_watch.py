"""`bge run --watch`. tests/backends/test_endings.py has it in a real window."""

import os
import signal
from contextlib import closing
from pathlib import Path

import pytest

from bge_core.host.reloading.changes import Changes
from bge_core.host.reloading.ignoring import Ignoring
from commands import started_bge

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")

GAME = """\
import sqlite3, sys, tempfile
from pathlib import Path
sys.path.append(str(Path("../library").resolve()))
import rules, shared
from bge_core import Game

with tempfile.TemporaryDirectory() as scratch:
    Path(scratch, "rules.py").touch()
Path("best.txt").write_text("1")
with sqlite3.connect("scores.db") as scores:
    scores.execute("create table if not exists t (x)")
    scores.execute("insert into t values (1)")
game = Game(8, 8, save_dir="saves")
game.save_value("key", 1)
game.play()
print("played", rules.SPEED, shared.NAME, Path("../library/level.txt").read_text())
"""


def write(path, text=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def save_atomically(path, text):
    write(f"{path}.8Xq2", text)
    os.replace(f"{path}.8Xq2", path)


@pytest.mark.long
def test_a_game_restarts_after_each_save_and_never_of_itself(workspace, monkeypatch):
    write("library/shared.py", "NAME = 'a'")
    write("library/level.txt", "one")
    write("my gäme/main.py", GAME)
    write("my gäme/rules.py", "SPEED = 1")
    monkeypatch.chdir("my gäme")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    with started_bge("run", ".", "--watch", "--frames", 2, "--screenshot", "a.png") as command:
        assert "played 1 a one\nbge: the game ended." in command.until("Waiting")
        assert Path("a.png").exists()

        # With the same size and time, Python would use its cached bytecode.
        before = os.stat("rules.py")
        write("rules.py", "SPEED = 2")
        os.utime("rules.py", ns=(before.st_atime_ns, before.st_mtime_ns))
        assert command.until("Waiting").startswith("bge: rules.py changed; restarting.\nplayed 2")

        save_atomically("main.py", "def broken(:")
        report = command.until("failed with status 1")
        assert report.startswith("bge: main.py changed; restarting.\n")
        assert "SyntaxError" in report

        write("../library/level.txt", "two")
        command.until("level.txt changed")
        write("../library/shared.py", "NAME = 'bb'")
        command.until("shared.py changed")
        save_atomically("main.py", GAME)
        command.until("played 2 bb two")
        command.until("Waiting")
        command.ctrl_c()
        assert command.end() == (130, "bge: interrupted.\n")
    assert command.transcript.count("restarting") == 5


@pytest.mark.long
def test_a_hung_game_is_killed_and_no_game_outlives_the_watcher(workspace):
    write(
        "main.py",
        "import signal, subprocess, time\n"
        "signal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
        "subprocess.Popen(['sleep', '999'])\n"
        "print('stuck')\n"
        "time.sleep(999)",
    )
    with started_bge("run", ".", "--watch") as command:
        command.until("stuck")
        write("main.py", "import time\nprint('asleep')\ntime.sleep(999)")
        assert "so it was killed" in command.until("asleep")
        command.process.kill()
        assert command.end() == (-signal.SIGKILL, "")


@pytest.mark.parametrize("flag", [("--backend", "pilow"), ("--record", "nowhere/a.gif")])
def test_a_mistake_in_the_options_is_not_waited_out(bge, flag):
    write("main.py")
    assert bge("run", ".", "--watch", *flag).exit_code == 1


@pytest.fixture
def changes(workspace):
    write("main.py")
    with closing(Changes(workspace.resolve() / "main.py", print)) as changes:
        yield changes


def changed_names(changes):
    """What calls for a restart, up to a last file that is sure to."""
    write("last.py")
    found = set()
    for _ in range(600):
        found |= set(changes.worth_a_restart(changes.wait_briefly()))
        if (last := Path("last.py").resolve()) in found:
            return {file.relative_to(last.parent).as_posix() for file in found - {last}}
    raise AssertionError("No change was noticed.")


def test_only_code_and_assets_count(changes, tmp_path, monkeypatch):
    os.mkdir("build")
    assert changed_names(changes) == set()
    for name in (
        *(".git/index", ".main.py.swp", "main.py~", "__pycache__/a.pyc", "run.log", "game.zip"),
        *("dist/game/a.png", "build/a.py", "env/pyvenv.cfg", "env/bin/a.py", "node_modules/a.js"),
        *("shot.png", "4913", "build/atlas.png", "new.py"),
    ):
        write(name)
    os.remove("4913")
    os.mkdir("empty")
    write(tmp_path / "art/hero.png")
    os.rename(tmp_path / "art", "art")
    changes.note_written(Path("shot.png"))
    changes.note_read(Path("build/atlas.png"))
    assert changed_names(changes) == {"art", "build/atlas.png", "new.py"}
    os.remove("art/hero.png")
    assert changed_names(changes) == {"art/hero.png"}
    monkeypatch.setattr("bge_core.host.reloading.changes._SECONDS_FOR_LATE_EVENTS", 0)
    changes.note_restart()
    write("shot.png")
    assert changed_names(changes) == {"shot.png"}


def test_the_engines_cache_is_no_part_of_a_game(workspace, tmp_path, monkeypatch):
    monkeypatch.delenv("BGE_CACHE_DIR", raising=False)
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: str(tmp_path / "cache" / name))
    ignoring = Ignoring(workspace.resolve())
    assert ignoring.is_foreign(tmp_path.resolve() / "cache/bge/kernels/sort.code")
    assert not ignoring.is_foreign(tmp_path.resolve() / "cache/art/hero.png")


def test_a_file_that_another_program_keeps_writing_is_given_up_until_it_is_read(changes, capsys):
    file = Path("copied by tee.txt").resolve()
    assert [len(changes.worth_a_restart({file})) for _ in range(5)] == [1, 1, 1, 0, 0]
    assert "keeps changing" in capsys.readouterr().out
    changes.note_read(file)
    assert [len(changes.worth_a_restart({file})) for _ in range(5)] == [1] * 5

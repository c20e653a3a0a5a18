"""Saved values, and what can happen to their file."""

import enum
import errno
import json
import os
import random
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bge_core import BgeError, Game, SaveError, SaveWarning, Vec3, save_files

FIXTURE = Path(__file__).with_name("version-1.json")
IN_FIXTURE = {
    "best": 1200,
    "Best": -(2**53) - 1,
    "hero": {"name": "Zoë 🚀", "at": [3.5, 0.1, 1e-7], "alive": True, "pet": None},
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saves.json"


@pytest.fixture
def restart(tmp_path):
    games = []

    def restart(**options):
        games.append(Game(8, 8, backend="pillow", **(options or {"save_dir": tmp_path})))
        return games[-1]

    yield restart
    for game in games:
        game.close()


def child(file, code):
    """The store that a game has, without the second that opening a game takes."""
    program = (
        "from bge_core.save_files import SaveFile; from bge_core.saves.store import Store\n"
        f"store = Store(SaveFile({str(file)!r}))\n{code}"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-u", "-c", program], text=True, **pipes)


def everything(game):
    return {key: game.load_value(key) for key in game.saved_keys()}


def test_values_come_back_exactly_after_a_restart(restart):
    rng = random.Random(1)
    floats = [struct.unpack("d", rng.randbytes(8))[0] for _ in range(200)]
    values = {
        "z": [each for each in floats if each == each],
        "Z": {"b": 1, "B": 1.0, "a": True, "": -0.0},
        "text": '\0"\\\n é 🚀 \ud800',
        "none": None,
        "big": 2**70,
    }
    game = restart()
    for key, value in values.items():
        game.save_value(key, value)
    assert repr(everything(game)) == repr(everything(restart())) == repr(values)
    assert game.load_value("none", 5) is None


def test_values_are_copies(restart):
    game, value = restart(), {"items": [1]}
    game.save_value("bag", value)
    value["items"].append(2)
    game.load_value("bag")["items"].append(3)
    assert game.load_value("bag") == {"items": [1]}
    game.save_value("level", enum.IntEnum("Level", "EASY").EASY)
    assert type(game.load_value("level")) is int


def test_reading_makes_nothing_and_deleting_leaves_the_rest(restart, tmp_path):
    game = restart(save_dir=tmp_path / "a" / "b")
    assert (game.load_value("x", 7), game.delete_value("x"), game.saved_keys()) == (7, False, [])
    assert list(tmp_path.iterdir()) == []
    game.save_value("x", 1)
    game.save_value("y", 2)
    assert game.delete_value("x") is True
    assert everything(restart(save_dir=tmp_path / "a" / "b")) == {"y": 2}


def test_what_json_cannot_hold_is_refused_by_name(restart):
    game, circle = restart(), []
    circle.append(circle)
    game.save_value("k", 1)
    for value, cause in [
        ({"at": [0, (1, 2)]}, r"'k'\['at'\]\[1\]: JSON has no tuple"),
        ({1: 2}, "key 1 is not a str"),
        ([float("inf")], "no inf"),
        (Vec3(), "no Vec3"),
        (b"x", "no bytes"),
        (circle, "contains itself"),
    ]:
        with pytest.raises(BgeError, match=cause):
            game.save_value("k", value)
    with pytest.raises(TypeError, match="key must be a str"):
        game.save_value(1, 1)
    assert everything(restart()) == {"k": 1}


def test_keys_and_titles_are_never_paths(restart, tmp_path, monkeypatch):
    monkeypatch.setenv("BGE_SAVE_DIR", str(tmp_path / "in" / "here"))
    keys = ["../x", str(tmp_path / "y"), "a\\b", "", "CON", "version", "k" * 1000]
    for key in keys:
        restart(title="../..").save_value(key, key)
    assert everything(restart(title="../..")) == {key: key for key in keys}
    files = [each for each in tmp_path.rglob("*") if each.is_file() and each.suffix != ".lock"]
    assert [(each.name, each.parent.parent.name) for each in files] == [("saves.json", "here")]


def test_each_game_has_its_own_folder(restart, tmp_path):
    one, two = tmp_path / "one" / "game", tmp_path / "two" / "game"
    restart(root=one).save_value("who", "untitled")
    restart(root=one, title="Zoë's").save_value("who", "titled")
    restart(root=one, save_dir="kept").save_value("who", "relative")
    assert restart(root=one).load_value("who") == "untitled"
    assert restart(root=two).load_value("who") is None
    assert restart(root=two, title="Zoë's").load_value("who") == "titled"
    assert restart(root=two, title="Zoé's").load_value("who") is None
    assert "relative" in (one / "kept" / "saves.json").read_text()
    folders = {save_files.save_folder("BGE", str(one), name, None) for name in ("a.py", "b.py")}
    assert len(folders) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's data folder can be moved")
def test_the_usual_folder_never_changes(restart, tmp_path, monkeypatch):
    monkeypatch.delenv("BGE_SAVE_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    restart(title="Try").save_value("n", 1)
    assert (tmp_path / "bge" / "saves" / "try-85d6c0718cfe" / "saves.json").is_file()


def test_version_1_is_read_and_written_as_documented(restart, file):
    shutil.copy(FIXTURE, file)
    game = restart()
    assert repr(everything(game)) == repr(IN_FIXTURE)
    game.save_value("best", 1200)
    assert file.read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_loads(restart, file, encoding):
    text = json.dumps(json.loads(FIXTURE.read_text()), indent="\t", ensure_ascii=False)
    file.write_text(text, encoding, newline="\r\n")
    assert everything(restart()) == IN_FIXTURE


def test_a_version_rewritten_with_a_point_is_the_same_version(restart, file):
    file.write_text('{"format": "bge-saves", "version": 1.0, "values": {"best": 7}}')
    assert everything(restart()) == {"best": 7}


def test_corrupt_files_are_each_kept_aside_and_reported(restart, file):
    game = restart()
    damaged = [FIXTURE.read_bytes()[:60], b"", b'"\xff"', b"[]", b"{}", b'{"version":1}']
    for number, data in enumerate([*damaged, b"[" * 100_000], 1):
        file.write_bytes(data)
        with pytest.warns(SaveWarning, match=f"kept as saves.corrupt-{number}.json"):
            game.save_value("new", 1) if number % 2 else game.load_value("new")
        assert everything(game) == ({"new": 1} if number % 2 else {})
    assert [file.with_stem(f"saves.corrupt-{n}").read_bytes() for n in range(1, 7)] == damaged


def test_a_newer_format_is_never_overwritten(restart, file):
    game = restart()
    game.save_value("a", 1)
    file.write_text('{"version": 2, "slots": []}')
    for call in (game.load_value, game.delete_value, lambda key: game.save_value(key, 2)):
        with pytest.raises(SaveError, match="format version 2"):
            call("a")
    assert file.read_text() == '{"version": 2, "slots": []}'


def test_a_failed_sync_leaves_the_earlier_save(restart, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = restart()
    game.save_value("a", 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        game.save_value("a", 2)
    assert game.load_value("a") == restart().load_value("a") == 1
    assert not (tmp_path / "saves.json.new").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
def test_a_write_cut_short_by_the_system_leaves_the_earlier_save(restart, file):
    restart().save_value("a", 1)
    code = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
        "try: store.save('a', 'x' * 5000)\n"
        "except OSError as error: print(type(error).__name__)"
    )
    assert child(file, code).communicate(timeout=100)[0] == "SaveError\n"
    assert everything(restart()) == {"a": 1}


def test_an_unusable_folder_or_a_held_lock_is_named(restart, file, monkeypatch):
    restart().save_value("a", 1)
    with pytest.raises(SaveError, match="Cannot write the saves"):
        restart(save_dir=file).save_value("a", 2)
    monkeypatch.setattr(save_files, "_LOCK_SECONDS", 0.01)
    with save_files.SaveFile(file), pytest.raises(SaveError, match="Another process"):
        restart().save_value("a", 2)


def test_a_kill_never_loses_the_last_save(restart, tmp_path):
    code = "input()\nfor n in range(10**6): store.save('a', [n, 'x' * 300_000]); print(n)"
    children = [child(tmp_path / str(each) / "saves.json", code) for each in range(4)]
    for number, process in enumerate(children):
        with process:
            print(file=process.stdin, flush=True)
            first = process.stdout.readline()
            time.sleep(0.007 * number + 0.002)
            process.kill()
            last = int((first + process.stdout.read()).split()[-1])
        game = restart(save_dir=tmp_path / str(number))
        assert game.load_value("a") in ([last, "x" * 300_000], [last + 1, "x" * 300_000])
        game.save_value("a", "the lock died with it")


def test_processes_keep_each_others_keys(restart, file):
    game = restart()
    assert game.saved_keys() == []
    code = "print(); input()\nfor n in range(40): store.save(f'{}{{n}}', n)"
    children = [child(file, code.format(name)) for name in "ab"]
    for process in children:
        process.stdout.readline()
    for process in children:
        print(file=process.stdin, flush=True)
    for process in children:
        process.communicate(timeout=100)
    assert everything(game) == {f"{name}{n}": n for name in "ab" for n in range(40)}

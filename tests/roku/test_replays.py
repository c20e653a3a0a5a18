"""A replay that was saved in a desktop's window, on Roku."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from bge_core.host.command.cli import main
from loopback import serving
from replay_kit import VERSION_1, version_1_output, write_witness

pytestmark = pytest.mark.roku


def test_it_plays_as_on_a_desktop_and_tells_of_a_divergence(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    document = json.loads(VERSION_1.read_text())
    events = document["games"][0]["events"]
    last_tick = events[-1][0]
    events[-1][3] += 1
    events += [[last_tick, "text", 'é"😀'], [last_tick, "remote", "rewind", True]]
    file = tmp_path / "run.json"
    file.write_text(json.dumps(document))
    with serving() as server:
        command = ["run", str(write_witness(tmp_path, server)), "--replay", str(file)]
        command += ["--screenshot", str(tmp_path / "last.png"), "--backend"]
        desktop, roku = (CliRunner().invoke(main, [*command, name]) for name in ("pillow", "roku"))
    assert roku.stdout == desktop.stdout
    assert len(roku.stdout.splitlines()) == len(version_1_output().splitlines()) + 4
    assert roku.exit_code == 1
    assert f"diverged by tick {last_tick}: entities are in other places" in roku.stderr
    assert not Path(os.environ["BGE_SAVE_DIR"]).exists()


def test_saving_is_refused(tmp_path):
    (tmp_path / "main.py").write_text("")
    options = ["--backend", "roku", "--save-replay", str(tmp_path / "run.json")]
    result = CliRunner().invoke(main, ["run", str(tmp_path), *options])
    assert result.exit_code == 1
    assert "cannot be saved on Roku" in result.stderr


def test_another_games_replay_is_refused_in_one_line(tmp_path):
    (tmp_path / "main.py").write_text("import bge_core\nbge_core.Game(8, 8, title='Other').play()")
    options = ["--backend", "roku", "--replay", str(VERSION_1), "--frames", "1"]
    result = CliRunner().invoke(main, ["run", str(tmp_path), *options])
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert line.startswith("bge: The replay belongs to another game: ")
    assert "and not 'Other' (8x8" in line

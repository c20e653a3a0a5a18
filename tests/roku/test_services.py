"""Sound, saves and requests on Roku."""

import io
import json
import os
from pathlib import Path

import numpy as np
import pytest
import soundfile
from click.testing import CliRunner

from bge_core import SaveWarning
from bge_core.host.command.cli import main
from bge_roku import export
from bge_roku.kept_registry import KeptRegistry
from bge_roku.simulator import Exit, Simulator
from loopback import serving
from roku.twins import copy_game, on_desktop
from tones import pitch_of, tone, write_tone

pytestmark = pytest.mark.roku


@pytest.fixture(scope="module")
def server():
    with serving() as server:
        yield server


@pytest.fixture(scope="module")
def script(tmp_path_factory, server):
    folder = tmp_path_factory.mktemp("services")
    soundfile.write(folder / "pew.wav", np.stack([tone(0.1)] * 2, axis=1), 44100, "PCM_24")
    write_tone(folder / "hum.ogg", 0.05)
    write_tone(folder / "theme.mp3", 0.25)
    write_tone(folder / "long.flac", 11, 330, 8000)
    script = copy_game("services", folder)
    script.write_text(script.read_text("utf-8").replace("(the test's)", server.url), "utf-8")
    return script


@pytest.fixture(scope="module")
def channel(script):
    return export.build_channel(script)


@pytest.fixture(scope="module")
def connected(server):
    with Simulator(loopback_port=server.server_port) as simulator:
        yield simulator


def run(simulator, channel, **options):
    result = simulator.run(channel.zip, timeout=200, max_fps=None, **options)
    assert (result.exit, result.status, result.errors) == (Exit.ENDED, 0, []), result.output
    return result


def test_two_runs_print_what_they_do_on_a_desktop(connected, script, channel):
    first = run(connected, channel)
    assert first.output == on_desktop(script).output
    assert '200 ["PUT", "é"' in first.output
    (file,) = Path(os.environ["BGE_SAVE_DIR"]).glob("*/saves.json")
    assert first.registry == {"bge.saves": file.read_text()}
    nearly_full = {**first.registry, "other.filler": "x" * 32000}
    lines = run(connected, channel, registry=nearly_full).output.splitlines()
    assert "32 KB" in lines.pop(-2)
    assert lines == on_desktop(script).output.splitlines()


def test_damaged_saves_are_kept_and_the_page_reaches_no_server_unasked(simulator, channel):
    result = run(simulator, channel, registry={"bge.saves": "{oops"})
    assert "are corrupt" in result.output
    assert result.registry["bge.corrupt-1"] == "{oops"
    assert result.output.count("The request failed") == 7


def test_newer_saves_are_left_alone(simulator, channel):
    registry = {"bge.saves": '{"version":2}'}
    result = simulator.run(channel.zip, registry=registry)
    assert "format version 2" in result.output
    assert result.registry == registry


def test_bge_run_keeps_the_registry(script, channel, monkeypatch):
    monkeypatch.setattr(export, "build_channel", lambda *arguments: channel)
    KeptRegistry(script).write(
        {"bge.saves": '{"format":"bge-saves","version":1,"values":{"runs":7}}'}
    )
    command = ["run", str(script), "--backend", "roku", "--frames", "1"]
    assert CliRunner().invoke(main, command).stdout.startswith("7 ['runs'] None False")
    (file,) = Path(os.environ["BGE_SAVE_DIR"]).glob("services-*/roku-registry.json")
    assert '"runs":8' in json.loads(file.read_text())["bge.saves"]


def test_the_kept_registry_follows_save_dir(tmp_path):
    script = tmp_path / "main.py"
    script.write_text("HERE = Path(__file__).resolve().parent\nGame(1, 1, save_dir=HERE / 'kept')")
    KeptRegistry(script).write({"a.b": "c"})
    assert KeptRegistry(script).read() == {"a.b": "c"}
    (tmp_path / "kept" / "roku-registry.json").write_text("[1]")
    with pytest.warns(SaveWarning):
        assert KeptRegistry(script).read() == {}


def test_sounds_are_exported_as_a_roku_plays_them(script, channel):
    sounds = [data for path, data in channel.files.items() if path.startswith("sounds/")]
    found = {}
    for data in sounds:
        info = soundfile.info(io.BytesIO(data))
        found[round(info.duration, 2)] = data
        assert (info.channels, info.samplerate) == (1, 44100)
        assert info.subtype == ("PCM_16" if info.duration < 0.2 else "MPEG_LAYER_III")
    assert sorted(found) == [0.05, 0.1, 0.25, 11]
    assert found[0.25] == script.with_name("theme.mp3").read_bytes()
    assert pitch_of(*soundfile.read(io.BytesIO(found[11]))) == pytest.approx(330, abs=1)
    assert len(found[11]) < 11 * 8000


def test_check_names_what_a_roku_cannot_do(script, channel, bsc):
    lines = script.read_text("utf-8").splitlines()
    causes = {"0.5)": "full volume", "hum.volume": "next start", "hum.pause": "cannot pause"}
    assert len(channel.warnings) == len(causes)
    for warning, (code, cause) in zip(channel.warnings, causes.items(), strict=True):
        number = next(n for n, line in enumerate(lines, 1) if code in line)
        assert f"main.py:{number}" in warning
        assert cause in warning
    assert bsc(channel.zip) == []

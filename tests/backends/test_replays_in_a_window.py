"""A run saved in a real window, with real keys and a real mouse, repeats."""

import json

import pytest
from click.testing import CliRunner

import gamepads
from bge_core import Game
from bge_core.host.command.cli import main
from loopback import serving
from replay_kit import run_in_window, write_witness
from windowed import process_on

BACKENDS = [pytest.param(name, marks=getattr(pytest.mark, name)) for name in ("pygame", "pyglet")]


def play_and_close(desktop, log):
    def until(text, *commands):
        if commands:
            desktop.xdotool(*commands)
        desktop.wait_for(lambda: text in log.read_text(), True)

    desktop.wait_for(desktop.active_title, "Witness")
    window = desktop.xdotool("getactivewindow")
    until(" 0 left False")  # The gamepad has gone.
    until(" 404 ")
    until(" key m", "key", "--delay", 0, "space", "x", "m")
    until(" best 7 ", "key", "x")
    until(" True 1.0 ", "mousemove", "--window", window, 31, 47, "click", 1, "click", 4)
    until(" 0 right True", "keydown", "Right")
    until(" 0 right False", "windowminimize", window)
    desktop.xdotool("keyup", "Right", "windowactivate", window)
    desktop.wait_for(desktop.active_title, "Witness")
    until("last ", "key", "alt+F4")


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_run_in_a_window_repeats_there_and_headless(desktop, tmp_path, backend):
    file = tmp_path / "run.json"
    with Game(8, 8, title="Witness", backend="pillow") as earlier:
        earlier.save_value("best", 5)
    with serving() as server, process_on(desktop.display) as process:
        script = write_witness(tmp_path, server)
        log = script.with_suffix(".txt")
        process.submit(gamepads.prepare, backend).result(60)
        saving = process.submit(
            run_in_window, script, backend, save_replay=file, inputs=[(3, "p2:up", True)]
        )
        try:
            play_and_close(desktop, log)
            status, live = saving.result(60), log.read_text()
            again = process.submit(run_in_window, script, backend, replay=file)
            desktop.wait_for(again.done, True, lambda: desktop.xdotool("key", "space", "Left"))
            assert (again.result(), log.read_text()) == (0, live)
        finally:
            desktop.xdotool("key", "alt+F4")
        headless = CliRunner().invoke(
            main, ["run", str(script), "--backend", "pillow", "--replay", str(file)]
        )
    assert (status, headless.exit_code, headless.stdout) == (0, 0, live)
    assert live.count(" 2 play True") == 2, "what the game injects"
    assert earlier.load_value("best") == 7, "the replays leave the saves alone"
    kinds = {event[1] for event in json.loads(file.read_text())["games"][0]["events"]}
    assert kinds >= {"key", "text", "move", "click", "wheel", "close", "frame", "response"}
    assert kinds >= {"pad_in", "pad_axis", "pad_button", "pad_out", "button"}

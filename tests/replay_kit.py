"""The game that the replay tests play, and the saving of a run in a real window."""

import contextlib
from pathlib import Path
from unittest import mock

import gamepads
from bge_core import Game, RunRequest
from bge_core.commands import run_script

FOLDER = Path(__file__).with_name("replays")
VERSION_1 = FOLDER / "version-1.json"
PAD_BY_FRAME = {
    2: lambda pad: pad.plug(),
    5: lambda pad: pad.axis("y", 20000),
    7: lambda pad: pad.button("dpleft", True),
    10: lambda pad: pad.unplug(),
}


def write_witness(folder, server):
    script = folder / "witness.py"
    source = (FOLDER / "witness.py").read_text("utf-8")
    script.write_text(source.replace("the test's server", server.url), "utf-8")
    return script


def version_1_output():
    """What the witness printed in the window in which the file was saved."""
    return (FOLDER / "version-1.txt").read_text("utf-8")


def run_in_window(script, backend, **options):
    """Run while a gamepad comes and goes, printing to the script's .txt. Return the status."""
    run_frame, frames = Game._run_frame, iter(range(10**9))

    def run_frame_with_pad(game, pacer):
        PAD_BY_FRAME.get(next(frames), id)(gamepads.pad)
        run_frame(game, pacer)

    with (
        mock.patch.object(Game, "_run_frame", run_frame_with_pad),
        script.with_suffix(".txt").open("w", buffering=1) as output,
        contextlib.redirect_stdout(output),
    ):
        return run_script(RunRequest(script, backend, **options))

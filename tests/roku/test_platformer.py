import shutil

from bge_core.host.command.examples import examples
from bge_core.input.script import parse_input_script
from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from roku.twins import copy_game, on_desktop, strays

# Straight into the first thorns, three times.
INPUTS = "0:ok, 2:+right"
GAME_OVER = 320


def test_the_platformer_agrees_with_the_desktop_from_title_to_game_over(simulator, tmp_path):
    shutil.copytree(examples()["platformer"].script.parent, tmp_path, dirs_exist_ok=True)
    (tmp_path / "main.py").rename(tmp_path / "platformer.py")
    script = copy_game("platformer_report", tmp_path)
    channel = build_channel(script, GAME_OVER, parse_input_script(INPUTS)).zip
    result = simulator.run(channel, timeout=300, max_fps=None)
    assert result.exit is Exit.ENDED, (result.output, result.errors)
    desktop = on_desktop(script, GAME_OVER, INPUTS)
    assert result.output == desktop.output
    assert result.output.startswith("0 1 ")
    roku = result.screenshot.convert("RGB")
    assert strays(desktop.picture, roku, 1, 8).mean() < 0.002
    assert strays(desktop.picture, roku, 1, 48).mean() < 0.0002

import shutil

from asteroids_kit import CRASHES, GAME_OVER_TICK
from bge_core.host.command.examples import examples
from bge_core.input.script import parse_input_script
from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from roku.twins import copy_game, on_desktop, strays


def test_asteroids_plays_to_game_over_and_keeps_its_high_score(simulator, tmp_path):
    folder = shutil.copytree(examples()["asteroids"].script.parent, tmp_path / "game")
    (folder / "main.py").rename(folder / "asteroids.py")
    script = copy_game("asteroids_report", folder)
    channel = build_channel(script, GAME_OVER_TICK, parse_input_script(CRASHES)).zip
    first = simulator.run(channel, timeout=300, max_fps=None)
    assert first.exit is Exit.ENDED, (first.output, first.errors)
    desktop = on_desktop(script, GAME_OVER_TICK, CRASHES)
    assert first.output == desktop.output
    assert first.output.startswith("best before 0\nbest after 90\n")
    assert strays(desktop.picture, first.screenshot.convert("RGB"), 2, 24).mean() < 0.002

    said = []
    second = simulator.run(
        channel,
        timeout=300,
        registry=first.registry,
        on_output=said.append,
        is_cancelled=lambda: "\n" in "".join(said),
    )
    assert second.output.startswith("best before 90\n")

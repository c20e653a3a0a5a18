import shutil

from bge_core.host.command.examples import examples
from bge_core.input.script import parse_input_script
from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from roku.twins import copy_game, on_desktop, strays

INPUTS = "1:+left, 25:-left, 25:+up, 42:options, 42:p2+right"
ALONE, TOGETHER = 41, 52
MAP_FRAME = (138, 132, 176)


def test_orbit_agrees_with_the_desktop_for_one_player_and_two(simulator, tmp_path):
    shutil.copytree(examples()["orbit"].script.parent, tmp_path, dirs_exist_ok=True)
    (tmp_path / "main.py").rename(tmp_path / "orbit.py")
    script = copy_game("orbit_report", tmp_path)
    shown = {}

    def keep(picture, number, seconds):
        if number + 1 in (ALONE, TOGETHER):
            shown[number + 1] = picture.convert("RGB")

    channel = build_channel(script, TOGETHER, parse_input_script(INPUTS)).zip
    result = simulator.run(channel, timeout=300, max_fps=None, on_frame=keep)
    assert result.exit is Exit.ENDED, (result.output, result.errors)
    for frames, map_corner in [(ALONE, (1104, 544)), (TOGETHER, (560, 544))]:
        desktop, roku = on_desktop(script, frames, INPUTS), shown[frames]
        assert strays(desktop.picture, roku, 1, 8).mean() < 0.002
        assert strays(desktop.picture, roku, 1, 48).mean() < 0.00005
        assert roku.getpixel(map_corner) == MAP_FRAME
    assert result.output == desktop.output
    assert [line.split()[:2] for line in result.output.splitlines()] == [["300", "3"], ["0", "3"]]

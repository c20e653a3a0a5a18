"""Widgets, typed text and scaling in the simulator."""

from bge_roku.export import build_channel
from bge_roku.simulator import Exit
from roku.twins import copy_game, differing, on_desktop, on_roku, strays

BUTTONS = "back ok down right right down ok ok right ok up right right right ok down ok back down"


def test_a_menu_works_and_looks_as_on_a_desktop(simulator, tmp_path):
    script = copy_game("menus", tmp_path)
    inputs = ",".join(f"{2 * index}:{name}" for index, name in enumerate(BUTTONS.split()))
    desktop, roku = on_desktop(script, 40, inputs), on_roku(simulator, script, 40, inputs)
    assert "{'music': False, 'volume': 0.3, 'who': 'AB'}" in desktop.output
    assert desktop.output.count("entered with ['badge']") == desktop.output.count("game heard") == 2
    assert roku.output == desktop.output
    # All but the edges of letters.
    assert differing(desktop.picture, roku.picture, 3).mean() < 0.02
    assert strays(desktop.picture, roku.picture, 2, 60).mean() < 0.0005


def test_characters_arrive_and_are_not_taken_for_buttons(simulator, tmp_path):
    # The code of "d" is that of back's release.
    keys = ["lit_d", "lit_É", "backspace", "back"]
    timed = [(2500 + 400 * index, key, 200) for index, key in enumerate(keys)]
    result = simulator.run(build_channel(copy_game("typist", tmp_path)).zip, keys=timed)
    assert result.exit == Exit.ENDED, result.errors
    assert result.output == "typed 100\ntyped 201\ntyped 8\nback True\nback False\n"
    assert result.screen.convert("RGB").getbbox() == (190, 60, 1090, 660)

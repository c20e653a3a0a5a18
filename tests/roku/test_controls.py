"""Players, handlers and controllables in the simulator, and the pointer that it lacks."""

from bge_roku.baking.pointer import pointer_warnings
from bge_roku.compiler import Project
from roku.twins import copy_game, on_desktop, on_roku


def test_input_is_the_desktops(simulator, tmp_path):
    script = copy_game("controls", tmp_path)
    inputs = "0:+right,1:p2+left,3:p2-left,5:p3:ok"
    desktop = on_desktop(script, 7, inputs).output
    assert {"2 ship0 0.250 0.000 False", "2 ship1 -1.000 0.000 True"} <= set(desktop.splitlines())
    assert on_roku(simulator, script, 7, inputs).output.splitlines() == desktop.splitlines()


def test_reading_the_pointer_is_warned_of(tmp_path):
    script = tmp_path / "main.py"
    script.write_text(
        "from bge_core import Game\n"
        "game = Game(64, 64)\n"
        "print(game.input.pointer.x)\n"
        "keys = game.input\n"
        "mouse = keys.pointer\n"
        "game.pointer = 'a sprite of its own'\n"
    )
    first, second = pointer_warnings(Project(script))
    assert "main.py:3" in first
    assert "main.py:5" in second
    assert "no pointer" in first

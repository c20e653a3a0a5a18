"""What `bge check` and `bge export` say of installed plugins that are not portable."""

import re
from pathlib import Path

import pytest

GEMS = """
    class Gem(Drawable):
        pass

    class SceneObjectGem(SceneObject):
        def build_geometry(self, geometry):
            geometry.add_rectangle(0, 0, eval("4"), 4)

    @hookimpl
    def bge_register_scene_objects(registry):
        registry.add(Gem, SceneObjectGem)
"""
HAZE = """
    import numpy

    @hookimpl
    def bge_register_draw_modes(registry):
        registry.add(DrawMode("hazy", draws_edges=bool(numpy.ones(1))))
"""
METHODS = """
    class Plugin:
        @hookimpl
        def bge_register_draw_modes(self, registry):
            registry.add(DrawMode("methodical"))

    plugin = Plugin()
"""


@pytest.fixture(autouse=True)
def plugins(install):
    install("gems", GEMS)
    install("haze", HAZE)
    (install("methods", METHODS) / "entry_points.txt").write_text("[bge]\nm = methods:plugin\n")
    (install("damaged", "") / "entry_points.txt").write_text("[bge]\nno equals sign\n")


def write_game(*lines):
    start = ["from bge_core import *", "game = Game(8, 8)", "e = game.add_entity(GameEntity())"]
    Path("main.py").write_text("\n".join([*start, *lines, "game.play()"]))


def problems(result):
    """Return each one's distribution, the source line that it points at, and its text."""
    assert result.exit_code == 1
    found = re.findall(r"^(.+):(\d+): In the plugin (\S+): (.+)$", result.stderr, re.MULTILINE)
    assert f"{len(found)} problem" in result.stderr
    return [
        (distribution, Path(file).read_text().splitlines()[int(line) - 1].strip(), text)
        for file, line, distribution, text in found
    ]


def test_plugins_used_by_import_or_by_a_modes_name_are_named_with_line_and_remedy(bge):
    write_game("from gems import Gem", "e.add_drawable('gem', Gem(draw_mode='hazy'))")
    gems, haze = problems(bge("export", "main.py", "-o", "game.zip"))
    assert gems[:2] == ("gems-dist", 'geometry.add_rectangle(0, 0, eval("4"), 4)')
    assert gems[2].endswith("Write the code out; a Roku cannot compile it.")
    assert haze[0] == "haze-dist"
    assert "numpy.ones" in haze[1]
    assert haze[2].endswith("Use lists, or a @kernel over bge_core.arrays.")
    assert not Path("game.zip").exists()


@pytest.mark.parametrize("command", ["check", "export"])
def test_a_hook_that_is_a_method_is_refused(bge, command):
    write_game("e.add_circle('dot', 2, draw_mode='methodical')")
    ((distribution, line, text),) = problems(bge(command, "main.py"))
    assert (distribution, line) == ("methods-dist", "@hookimpl")
    assert text.endswith("Make the hook a function at the top level of its module.")


def test_those_that_a_game_does_not_use_do_not_stop_its_export(bge):
    write_game("e.add_circle('dot', 2)")
    result = bge("export", "main.py", "-o", "game.zip")
    assert result.exit_code == 0, result.stderr
    assert Path("game.zip").is_file()

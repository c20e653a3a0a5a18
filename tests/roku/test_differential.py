"""Programs print the same in the simulator as under CPython."""

import subprocess
import sys

import pytest

from bge_roku.export import build_channel
from roku.batches import run_batch, write_game
from roku.corpus import expected_output, load_programs
from roku.expressions import generate_program

PROGRAMS = load_programs()


def topic_of(name):
    return name.partition("/")[0]


@pytest.fixture(scope="module")
def printed(simulator, tmp_path_factory):
    """Returns a program's output. The first of each topic runs the whole topic, in one channel."""
    outputs = {}

    def output_of(name):
        if name not in outputs:
            batch = {key: PROGRAMS[key] for key in PROGRAMS if topic_of(key) == topic_of(name)}
            outputs.update(dict.fromkeys(batch, "The topic's channel failed."))
            outputs.update(run_batch(simulator, tmp_path_factory.mktemp("topic"), batch))
        return outputs[name]

    return output_of


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(printed, name):
    assert printed(name) == expected_output(PROGRAMS[name])


@pytest.mark.parametrize("name", list(PROGRAMS)[::25])
def test_program_by_itself(simulator, tmp_path, name):
    """Alone, its types are sharper and its variables are the script's locals."""
    result = simulator.run(build_channel(write_game(tmp_path, {"main.py": PROGRAMS[name]})).zip)
    assert (result.output, result.crashed) == (expected_output(PROGRAMS[name]), False)


@pytest.mark.parametrize("seed", range(3))
def test_generated_expressions(simulator, tmp_path, seed):
    source = generate_program(seed, 400)
    result = simulator.run(build_channel(write_game(tmp_path, {"main.py": source})).zip)
    assert result.output.splitlines() == expected_output(source).splitlines()


PACKAGED_GAME = {
    "main.py": """
import settings
import world.places.town as town
from world import Hero, tools
from world.tools import *
from settings import lives as lives_at_start

def main():
    import late
    settings.lives -= 1
    settings.cheat()
    print(settings.lives, lives_at_start, settings.SPEED * 2, late.VALUE, town.describe())
    print(Hero("Ann", 3, cloak="red"), double(4), tools.double("ab"), __name__)

if __name__ == "__main__":
    main()
    import late
""",
    "settings.py": """
SPEED = 1.5
lives = 3
def cheat():
    global lives
    lives += 10
print("settings", __name__)
""",
    "late.py": 'print("late")\nVALUE = [1]\nif __name__ == "__main__":\n    print("never")\n',
    "world/__init__.py": 'print("world")\nfrom .heroes import Hero\nNAME = "Arda".lower()\n',
    "world/things.py": """
from dataclasses import dataclass
@dataclass
class Thing:
    name: str
@dataclass
class Actor(Thing):
    level: int = 1
""",
    "world/heroes.py": """
from dataclasses import dataclass
from .things import Actor
@dataclass
class Hero(Actor):
    cloak: str = "grey"
""",
    "world/tools.py": '__all__ = ["double"]\ndef double(x):\n    return x * 2\n',
    "world/places/town.py": """
import world
from .. import tools
def describe():
    return tools.double(world.NAME) + " " + __name__
""",
}


def test_modules_and_packages(simulator, tmp_path):
    script = write_game(tmp_path, PACKAGED_GAME)
    command = [sys.executable, "-I", "-c", _RUN_AS_SCRIPT, script]
    expected = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert simulator.run(build_channel(script).zip).output == expected


_RUN_AS_SCRIPT = """
import os, runpy, sys
sys.path.insert(0, os.path.dirname(sys.argv[1]))
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def test_an_uncaught_exception_shows_the_python_files_and_lines(simulator, tmp_path):
    files = {
        "main.py": """from rules import score

print("before")
score.total({"a": 1})
print("after")
""",
        "rules/score.py": """def total(points):
    try:
        return points["b"]
    finally:
        print("tidy")
""",
    }
    result = simulator.run(build_channel(write_game(tmp_path, files)).zip)
    assert result.crashed
    assert result.output.splitlines() == [
        "before",
        "tidy",
        "Traceback (most recent call last):",
        '  File "main.py", line 4',
        '  File "rules/score.py", line 3',
        "KeyError: 'b'",
    ]


def test_text_that_looks_like_brightscript_stays_text(simulator, bsc, tmp_path):
    texts = [
        '" : end : print "',
        "\nend sub\nsub main()\n",
        "' rem",
        "{0} f_x() m.t9 bge_start()",
        "\r\t\u2028\\",
    ]
    source = f"for text in {texts!r}:\n    print(len(text), ascii(text))\n"
    channel = build_channel(write_game(tmp_path, {"main.py": source})).zip
    assert simulator.run(channel).output == expected_output(source)
    assert bsc(channel) == []

"""What the compiler refuses, and the shape of what it emits. Nothing here needs the simulator."""

import pkgutil
import re
from pathlib import Path

import pytest

import bge_core
from bge_roku.compiler import CompileError, Project, check_modules, compile_project
from bge_roku.compiler.catalogue import catalogue
from roku.batches import write_game
from roku.corpus import load_programs

DESKTOP_ONLY = (
    "__main__",
    "arrays",
    "commands",
    "decoding",
    "freezing",
    "hookspecs",
    "host",
    "inspection",
    "platform",
    "raster",
    "save_files",
    "testing",
)


def compiled(folder, source):
    files = compile_project(Project(write_game(folder, {"main.py": source})))
    return "".join(text for path, text in files.items() if path.endswith(".brs"))


def routine(code, name):
    return re.search(rf"^sub f_{name}\(.*?^end sub$", code, re.M | re.S)[0]


def problems_of(folder, files):
    with pytest.raises(CompileError) as caught:
        compile_project(Project(write_game(folder, files)))
    return caught.value.problems


def test_the_whole_core_and_its_plugins_are_portable(tmp_path):
    found = pkgutil.walk_packages(bge_core.__path__, "bge_core.")
    names = [each.name for each in found if each.name.split(".")[1] not in DESKTOP_ONLY]
    for package in ("bge_draw_modes", "bge_scene_objects", "bge_roku.device"):
        path = __import__(package, fromlist=["_"]).__path__
        names += [package, *(each.name for each in pkgutil.walk_packages(path, f"{package}."))]
    assert "bge_core.render.flat.queueing" in names
    project = Project(write_game(tmp_path, {"main.py": ""}))
    assert [str(problem) for problem in check_modules(project, names)] == []


def test_that_check_can_fail(tmp_path):
    project = Project(write_game(tmp_path, {"main.py": ""}))
    assert any("numpy" in each.cause for each in check_modules(project, ["bge_formats.fonts"]))


def test_every_problem_is_reported_at_once_even_in_code_that_never_runs(tmp_path):
    files = {
        "main.py": """import os
import helper
from math import sqrt, nonesuch

def unused():
    yield 1
    return open("save.txt")

def also_unused(thing):
    class Local:
        pass
    return thing.__dict__, "text".encode(), b"bytes", misspelt
""",
        "helper.py": "import numpy\n\nasync def fetch():\n    pass\n",
    }
    problems = problems_of(tmp_path, files)
    expected = [
        ("helper.py", 1, "numpy"),
        ("helper.py", 3, "async"),
        ("main.py", 1, "module os"),
        ("main.py", 3, "math.nonesuch"),
        ("main.py", 6, "yield"),
        ("main.py", 7, "open"),
        ("main.py", 10, "class"),
        ("main.py", 12, "__dict__"),
        ("main.py", 12, "str.encode"),
        ("main.py", 12, "bytes"),
        ("main.py", 12, "misspelt"),
    ]
    assert len(problems) == len(expected)
    for file, line, word in expected:
        assert any(
            (p.file.name, p.line) == (file, line) and word in p.cause.lower() and p.remedy
            for p in problems
        ), word


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("x = (1,\n", 1, "SyntaxError"),
        ("print(1)\nbreak\n", 2, "SyntaxError"),
        ("import nowhere_at_all\n", 1, "no module nowhere_at_all"),
        ("import bge_core.save_files\n", 1, "only on a desktop"),
        ("import math\nprint(math)\n", 2, "used as a value"),
        ("import math\nmath.pi = 3\n", 2, "cannot be assigned"),
        ("x = 1\nprint(2 ** 64)\n", 2, "64 bits"),
        ("from pathlib import Path\nPath('a').unlink()\n", 2, "Path.unlink"),
        ("import json\njson.dumps(1, cls=None)\n", 2, "no argument cls"),
        ("class A(int):\n    pass\n", 1, "subclass of int"),
        ("class A:\n    def f(self): pass\nA.f = None\n", 3, "cannot be replaced"),
        ("from typing import Sized\nprint(isinstance([], Sized))\n", 2, "only for annotations"),
        (
            "from bge_core import Game\ndef f(game):\n    game.screenshot()\n",
            3,
            "only on a desktop",
        ),
    ],
)
def test_refusals(tmp_path, source, line, cause):
    (problem,) = problems_of(tmp_path, {"main.py": source})
    assert (problem.line, cause in problem.cause) == (line, True), problem


def test_compiling_never_runs_the_game(tmp_path, capsys):
    compiled(tmp_path, "print('ran')\nraise SystemExit(3)\n")
    assert capsys.readouterr().out == ""


def test_numeric_code_becomes_plain_arithmetic(tmp_path):
    source = """
def energy(mass: float, speed: float, steps: int) -> float:
    total = 0.0
    for step in range(steps):
        total += 0.5 * mass * speed * speed + step
    return total
print(energy(2.0, 3.0, 10))
"""
    body = routine(compiled(tmp_path, source), "energy").split("\n", 1)[1]
    assert "for v_step = 0 to" in body
    assert not re.search(r"\w\(|try", body)


def test_a_kernel_has_no_calls_checks_or_long_integers(tmp_path):
    source = """
from bge_core import kernel
from bge_core.arrays import FloatArray, floats
@kernel
def scale(values: FloatArray, count: int, factor: float) -> None:
    for i in range(count):
        values[2 * i + 1] *= factor
scale(floats(8), 4, 2)
"""
    body = routine(compiled(tmp_path, source), "scale").split("\n", 1)[1]
    assert "* v_factor" in body
    assert not re.search(r"\w\(|&|\bif\b", body)


def test_what_is_unreachable_is_dropped(tmp_path):
    source = """
import json
class Ship:
    def fly(self):
        return "flying"
    def sink(self):
        return json.dumps("sinking")
def never():
    return "never"
print(Ship().fly())
"""
    code = compiled(tmp_path, source)
    assert '"flying"' in code
    assert not any(word in code for word in ("sinking", "never", "dumps", "sort"))


@pytest.mark.parametrize("topic", ["sizes", "branches", "names", "exceptions"])
def test_output_stays_inside_the_limits_of_devices(tmp_path, topic):
    programs = [source for name, source in load_programs().items() if name.startswith(topic)]
    files = {f"part_{index}.py": source for index, source in enumerate(programs)}
    files["main.py"] = "".join(f"import {Path(name).stem}\n" for name in files)
    for path, code in compile_project(Project(write_game(tmp_path, files))).items():
        if path.endswith(".brs"):
            assert len(code.encode()) < 2_000_000
            assert code.count("\n") < 65_536
            check_routines(re.sub(r'"[^"\n]*"', '""', code))


def check_routines(code):
    routines = re.findall(r"^sub (\w+)\((.*?)\)$(.*?)^end sub$", code, re.M | re.S)
    assert len({name.lower() for name, _, _ in routines}) == len(routines) > 0
    for name, parameters, body in routines:
        assert len(name) <= 89
        assert len(parameters.split(",")) <= 32
        assigned = re.findall(r"(?:^|then|:|for)\s*([a-z_]\w*[%&]?) = ", body, re.M)
        assert len({*assigned, *parameters.split(", ")}) <= 253
        assert not re.search(r"\b(return|goto|exit|continue|each)\b", body)
        chains = []
        for line in body.splitlines():
            if line.startswith("if ") and line.endswith(" then"):
                chains.append(0)
            elif line.startswith("else if "):
                chains[-1] += 1
            elif line == "end if":
                assert chains.pop() < 25


def test_the_manual_lists_every_supported_name():
    page = Path(__file__).parents[2] / "docs" / "portable-python.md"
    assert page.read_text(encoding="utf-8").endswith(catalogue())

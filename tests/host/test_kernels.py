"""The kernel compiler, and its cache as separate processes see it."""

import enum
import os
import pickle
import re
import subprocess
import sys
import time
import types

import numpy as np
import pytest

from bge_core import BadTypeError, StateError, kernel
from bge_core.arrays import FloatArray, IntArray, floats, ints
from bge_core.host import kernels
from bge_core.host.kernels import kernel_mode

MAIN = """
from pathlib import Path
from bge_core.arrays import IntArray, ints
from bge_core.host import kernels
from bge_core.host.kernels import installed, kernel, prepare_kernels
from helpers import _twice
from settings import OFFSET

# The engine's own would take many seconds to compile.
kernels._unprepared.clear()
installed._sources = lambda: {path.stem: str(path) for path in Path(__file__).parent.glob("*.py")}

@kernel
def answer(values: IntArray, index: int) -> int:
    return _twice(values[index] + 5) + OFFSET

prepare_kernels()
print(answer(ints(1), 0))
"""
HELPERS = """
from bge_core.platform import kernel

@kernel
def _twice(value: int) -> int:
    return value * 2
"""
LATER = """
from bge_core import kernel

@kernel
def halve(value: float) -> float:
    return value / 2

@kernel
def broken(value: float) -> float:
    return value.missing
"""
WITH_A_WORKER = """
import os, sys, time
from bge_core.host.kernels import building, cache
from later import broken, halve

os.sched_getaffinity = lambda process: {0, 1}
building._WORK_PER_PROCESS = 1
with building._workers([broken, halve]):
    while not cache.read(cache.name_of(halve)):
        time.sleep(0.05)
print(halve(3), "numba" in sys.modules)
"""
HOUR = 60 * 60
NEEDS_NUMBA = sys.platform != "linux"


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.cache = folder / "cache"
        self.write(main=MAIN, helpers=HELPERS, settings="OFFSET = 1")

    def write(self, **modules):
        for name, source in modules.items():
            (self.folder / f"{name}.py").write_text(source)

    def run(self, mode="compiled"):
        settings = {"BGE_CACHE_DIR": str(self.cache), "BGE_KERNELS": mode, "NUMBA_DISABLE_JIT": "0"}
        return subprocess.run(
            [sys.executable, "-B", str(self.folder / "main.py")],
            env={**os.environ, **settings},
            capture_output=True,
            text=True,
            timeout=120,
        )

    def answer(self, mode="compiled"):
        done = self.run(mode)
        assert done.returncode == 0, done.stderr
        return int(done.stdout)

    def compiled(self, name="answer"):
        return set(self.cache.glob(f"kernels/*/{name}-*.code"))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


def test_only_the_first_run_compiles_wherever_the_files_lie(project, tmp_path):
    project.write(later=LATER)
    first = project.run()
    assert "this happens once" in first.stderr
    assert project.compiled("halve"), "It is installed, though not yet imported."

    (tmp_path / "moved").mkdir()
    moved = Project(tmp_path / "moved")
    moved.cache = project.cache
    moved.write(main=MAIN + "import sys; print('numba' in sys.modules)", helpers="\n\n" + HELPERS)
    second = moved.run()
    assert (first.stdout, second.stdout, second.stderr) == ("11\n", f"11\n{NEEDS_NUMBA}\n", "")

    # The cache turns read-only. Permissions would not stop root.
    moved.write(main="import tempfile; tempfile.TemporaryFile = lambda dir: open(dir)" + MAIN)
    third = moved.run()
    assert (third.stdout, third.stderr) == ("11\n", "")


def test_a_worker_compiles_into_the_same_cache(project):
    project.write(later=LATER, main=WITH_A_WORKER)
    assert project.run().stdout == f"1.5 {NEEDS_NUMBA}\n"


def test_an_edit_in_another_file_and_a_damaged_entry_are_noticed(project):
    assert project.answer() == 11
    (code,) = project.compiled()
    code.write_bytes(code.read_bytes()[:-100])
    assert project.answer() == 11
    project.write(helpers=HELPERS.replace("* 2", "* 3"))
    assert project.answer() == 16
    project.write(settings="OFFSET = 2")
    assert project.answer() == 17


def test_only_long_unused_machine_code_is_pruned(project):
    build = project.cache / "kernels" / "cpython-39-numba0.1-compiled-00000000"
    build.mkdir(parents=True)
    abandoned, in_use = (build / f"{name}-{'0' * 20}.code" for name in ("old", "other"))
    foreign = build / "notes"
    for file, hours in [(abandoned, 1000), (in_use, 48), (foreign, 1000)]:
        file.touch()
        age(file, hours * HOUR)
    assert project.answer() == 11
    assert set(build.iterdir()) == {in_use, foreign}


def test_a_cache_that_cannot_be_written_is_done_without(project):
    project.cache.write_text("a file, so no folder can be made here")
    assert project.answer() == 11


def test_python_mode_compiles_nothing(project):
    assert project.answer("python") == 11
    assert not project.cache.exists()


def test_checked_mode_catches_a_bad_index(project):
    project.write(main=MAIN.replace("ints(1), 0", "ints(1), 1"))
    assert "IndexError" in project.run("checked").stderr


def test_a_missing_annotation_is_explained(project):
    project.write(main=MAIN.replace("index: int", "index"))
    assert "answer needs its parameter 'index' annotated" in project.run().stderr


def test_an_unknown_mode_is_explained(project):
    assert "BGE_KERNELS is 'fast'. Use one of" in project.run("fast").stderr


@kernel
def mixture(reals: FloatArray, wholes: IntArray, index: int, scale: float, is_on: bool):
    if index == 99:
        raise ValueError("Not that one.")
    wholes[index] = int(reals[index] * scale)
    return reals[index] * scale, _factorial(len(wholes)), not is_on


@kernel
def _factorial(count: int) -> int:
    return 1 if count < 2 else count * _factorial(count - 1)


def test_arguments_results_and_errors_cross_between_python_and_machine_code():
    reals, wholes = floats(3), ints(5)
    reals[2] = 1.25
    assert mixture(reals, wholes, np.int32(-1), 3, True) == (3.75, 120, False)
    assert list(wholes) == [0, 0, 0, 0, 3]
    with pytest.raises(ValueError, match="Not that one"):
        mixture(reals, wholes, 99, 1.0, False)
    wholes.append(0)  # An array that was still lent out could not grow.


@pytest.mark.skipif(kernel_mode() == "python", reason="Plain functions check nothing.")
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ((floats(1), ints(1), 0, 1.0), "takes 5 arguments, not 4"),
        ((ints(2), ints(1), 0, 1.0, True), "a FloatArray for 'reals'"),
        (([1.0], ints(1), 0, 1.0, True), "a FloatArray for 'reals'"),
        ((np.zeros(4)[::2], ints(1), 0, 1.0, True), "a FloatArray for 'reals'"),
        ((floats(1), np.zeros(1, np.float32), 0, 1.0, True), "an IntArray for 'wholes'"),
        ((floats(1), ints(1), "0", 1.0, True), "a number for 'index'"),
        ((floats(1), ints(1), 0, None, True), "a number for 'scale'"),
    ],
)
def test_an_unfit_argument_is_named(arguments, complaint):
    with pytest.raises(BadTypeError, match=re.escape(complaint)):
        mixture(*arguments)


def test_a_kernel_is_pickled_by_name_as_a_function_is():
    assert pickle.loads(pickle.dumps(mixture)) is mixture


@pytest.fixture
def define(monkeypatch):
    """Runs source as a module that no later game will prepare."""
    monkeypatch.setattr(kernels, "_unprepared", [])

    def define_(source="", **names):
        module = types.ModuleType("defined")
        vars(module).update(names, kernel=kernel, FloatArray=FloatArray)
        exec(source, vars(module))
        return module

    return define_


def test_kernels_from_one_factory_each_keep_their_own_values(define):
    def multiplier(factor):
        @kernel
        def multiply(value: int) -> int:
            return value * factor

        return multiply

    assert [multiplier(factor)(5) for factor in (2, 3)] == [10, 15]


@pytest.mark.parametrize(
    ("expression", "holding"),
    [
        ("held.twice(1) // 2", "@kernel\ndef twice(value: int): return value * 2 * N"),
        ("held.inner.SIZE", "inner = define(SIZE=N)"),
        ("held.TABLE[0]", "TABLE = np.array([N])"),
        ("held.Kind.FIRST.value", "class Kind(enum.Enum): FIRST = N"),
    ],
)
def test_an_edit_to_what_is_reached_through_a_module_is_noticed(define, expression, holding):
    for number in (1, 2):
        held = define(holding, N=number, np=np, enum=enum, define=define)
        assert define(f"@kernel\ndef read(): return {expression}", held=held).read() == number


@pytest.mark.skipif(kernel_mode() == "python", reason="Plain functions check nothing.")
@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return values", "unfit must return numbers"),
        ("return 1, values", "unfit must return numbers"),
        ("print(values[0])", "unfit cannot print"),
        ("return [1, 2][len(values)]", "unfit cannot be compiled"),
        ("return plain(values)", "(?s)unfit cannot be compiled.*'plain'"),
    ],
)
def test_what_a_kernel_cannot_do_is_refused(define, body, complaint):
    module = define(f"@kernel\ndef unfit(values: FloatArray): {body}", plain=lambda values: 0)
    with pytest.raises(BadTypeError, match=complaint):
        module.unfit(floats(1))


@pytest.mark.skipif(kernel_mode() == "python", reason="Plain functions check nothing.")
def test_code_is_never_cached_under_the_name_of_other_constants(define):
    module = define("@kernel\ndef read_late(): return LATE")
    with pytest.raises(BadTypeError, match="LATE"):
        module.read_late()
    module.LATE = 1
    with pytest.raises(StateError, match="read_late"):
        module.read_late()


@pytest.mark.skipif(kernel_mode() == "python", reason="Plain functions check nothing.")
def test_an_annotation_that_only_a_type_checker_imports_is_explained(define):
    module = define("@kernel\ndef clear(values: 'IntArray'): values[0] = 0")
    with pytest.raises(BadTypeError, match=r"clear.*'values'.*IntArray.*TYPE_CHECKING"):
        module.clear(ints(1))

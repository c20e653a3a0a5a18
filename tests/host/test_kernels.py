"""The kernel compiler and its cache, each run in a process of its own."""

import os
import subprocess
import sys
import time

import pytest

MAIN = """
from bge_core.arrays import IntArray, ints
from bge_core.host import kernels
from bge_core.platform import kernel, prepare_kernels
from helpers import _twice
from settings import OFFSET

kernels._unprepared.clear()  # The engine's own would take many seconds to compile.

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
HOUR = 60 * 60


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

    def folders(self):
        return set(self.cache.glob("kernels/*/answer-*"))


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)


def test_only_the_first_run_compiles_and_says_so(project):
    first = project.run()
    (code,) = project.cache.rglob("*.nbc")
    written = code.stat().st_mtime_ns
    second = project.run()
    assert first.stdout == second.stdout == "11\n"
    assert "this happens once" in first.stderr
    assert second.stderr == ""
    assert code.stat().st_mtime_ns == written


def test_an_edit_in_another_file_is_noticed_and_old_code_is_pruned(project):
    assert project.answer() == 11
    (original,) = project.folders()
    project.write(helpers=HELPERS.replace("* 2", "* 3"))
    assert project.answer() == 16
    (recent,) = project.folders() - {original}

    assert original.exists()
    age(original, 2 * HOUR)
    project.write(settings="OFFSET = 2")
    assert project.answer() == 17
    assert not original.exists()
    assert recent.exists()


def test_only_long_unused_kernel_folders_of_other_builds_are_pruned(project):
    build = project.cache / "kernels" / "cpython-39-numba0.1-compiled-00000000"
    abandoned, in_use = (build / f"{name}-{'0' * 8}-{'0' * 20}" for name in ("old", "other"))
    foreign = build / "notes"
    for folder, hours in [(abandoned, 1000), (in_use, 48), (foreign, 1000)]:
        folder.mkdir(parents=True)
        age(folder, hours * HOUR)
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

"""Compiled code is reused only for the same sources, and its cache can come to any harm."""

import pytest

from bge_roku.compiler import CompileError, Project, compile_project, driver, keeping
from bge_roku.compiler.resolve import reading
from roku.batches import write_game

GAME = {"main.py": "import words\nprint(words.WORD)\n", "words.py": "WORD = 'first'\n"}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("BGE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def compile_game(tmp_path, cache):
    def compile_game(files=GAME, native_source="", **generated):
        project = Project(write_game(tmp_path / "game", files))
        project.generated.update(generated)
        return compile_project(project, native_source)

    return compile_game


@pytest.fixture
def compilations(monkeypatch):
    """Stands a counter in for the compiler."""
    made = []

    def count(project, native_source):
        made.append({"source/main.brs": f"é {len(made)}"})
        return made[-1]

    monkeypatch.setattr(driver, "_compile", count)
    return made


def test_each_change_compiles_again_and_nothing_else_does(
    compile_game, compilations, tmp_path, monkeypatch
):
    write_game(tmp_path / "site", {"gadget/__init__.py": "", "gadget/part.py": "SIZE = 1\n"})
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr(Project, "plugin_packages", {"gadget": "gadget"})
    changes = [
        {},
        {"files": GAME | {"words.py": "WORD = 'other'\n"}},
        {"native_source": "sub bge_a()\nend sub"},
        {"baked": "FRAMES = 1"},
    ]
    assert [compile_game(**each) for each in changes * 2] == compilations * 2
    assert len(compilations) == 4
    (tmp_path / "site/gadget/part.py").write_text("SIZE = 2\n")
    assert compile_game() == compilations[4]


def test_a_module_that_only_compiling_finds_is_never_stale(compile_game):
    files = {"main.py": "import parts\nprint(parts.late.WORD)\n", "parts/__init__.py": ""}
    for word in ("first", "other"):
        code = compile_game(files | {"parts/late.py": f"WORD = {word!r}\n"})
        assert f'"{word}"' in code["source/main.brs"]


def test_a_broken_file_is_not_taken_for_an_empty_one(compile_game, tmp_path):
    script = write_game(tmp_path / "game", {"main.py": ""})
    compile_game({})
    script.write_bytes(b"\xff\xfe")
    with pytest.raises(CompileError):
        compile_game({})


def test_a_damaged_or_unwritable_cache_is_done_without(compile_game, compilations, cache):
    compile_game()
    (file,) = cache.glob("*/*")
    whole = file.read_bytes()
    for count, damaged in enumerate([b"", whole[:-3], whole[:20] + b"\0" * 4 + whole[24:]], 1):
        file.write_bytes(damaged)
        assert compile_game() == compile_game() == compilations[count]
    file.unlink()
    file.parent.rmdir()
    file.parent.touch()
    assert compile_game() == compilations[4]


def test_the_cache_does_not_grow_for_ever(compile_game, compilations, cache, monkeypatch):
    monkeypatch.setattr(keeping, "_MOST_KEPT", 2)
    for number in range(4):
        compile_game(native_source=str(number))
    assert len(list(cache.glob("*/*"))) == 2


def test_modules_read_for_an_earlier_game_give_the_same_code(compile_game, monkeypatch, tmp_path):
    files = {"main.py": "from collections import deque\nprint(deque(sorted({3, 1.5})))\n"}
    monkeypatch.setattr(reading, "_READINGS", {})
    first = compile_game(files)
    monkeypatch.setenv("BGE_CACHE_DIR", str(tmp_path / "empty"))
    assert compile_game(files) == first

"""Builds one game, which takes a minute, and runs it where there is nothing else."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
import wave
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

pytestmark = pytest.mark.pygame

GAME = {
    "main.py": """
        import importlib, importlib.util, json, os
        from importlib import metadata
        from bge_core import Camera3d, Game, GameEntity, Mesh, kernel
        from stranger.gem import Gem

        game = Game(160, 90, background="navy", backend="pillow", root="art", save_dir="kept")
        STEP = 3

        @kernel
        def total(count: int) -> int:
            result = 0
            for index in range(count):
                result += index * STEP
            return result

        thing = game.add_entity(GameEntity(position=(10, 80), velocity=(total(5), -20)))
        for index in range(2):
            thing.add_image(f"i{index}", game.load_bitmap(f"tile {index}é.png"), rotation=index)
        thing.add_text("label", "Shipped", offset=(30, 0))
        thing.add_drawable("gem", Gem(color="orange", offset=(90, -40)))
        game.load_sound("beep.wav").play()
        for _ in range(10):
            game.step()

        # Whatever is first used in mid-play must have its machine code too.
        level = importlib.import_module("levels." + "one")
        game.renderer.add_port(Camera3d(position=(0, 0, 90)), viewport=(0, 45, 80, 45))
        model = game.add_entity(GameEntity())
        model.add_model("m", Mesh([(0, 0, 0), (40, 0, 0), (0, 30, 9)], [(0, 1, 2)]), color="red")
        game.step()
        game.screenshot().save(os.environ["PICTURE"])
        game.save_value("runs", game.load_value("runs", 0) + 1)
        names = "pygame pyglet numba trimesh playwright pytest bge_roku bge_pyglet bge_pillow"
        names += " bge_examples bge_packager PyInstaller stranger_tv"
        print(json.dumps({
            "backend": game.backend,
            "runs": game.load_value("runs"),
            "cube": level.cube(3),
            "modules": [name for name in names.split() if importlib.util.find_spec(name)],
            "stranger": [each.name for each in metadata.distribution("stranger").entry_points],
        }))
    """,
    "levels/one.py": """
        from bge_core import kernel as fast

        @fast
        def cube(side: int) -> int:
            return side ** 3
    """,
    ".env": "secret",
    "tests/test_game.py": "import pytest",
    "env/pyvenv.cfg": "",
    "art/kept/notes.txt": "a save",
}
PLUGIN = {
    "stranger/__init__.py": """
        from bge_core import hookimpl

        @hookimpl
        def bge_register_scene_objects(registry):
            from stranger.gem import Gem, GemObject
            registry.add(Gem, GemObject)
    """,
    "stranger/gem.py": """
        from pathlib import Path
        from bge_core import Drawable, SceneObject, Vec3, kernel

        @kernel
        def doubled(value: float) -> float:
            return value * 2

        class Gem(Drawable):
            pass

        class GemObject(SceneObject):
            def build_geometry(self, geometry):
                r = doubled(float(Path(__file__).with_name("radius.txt").read_text()))
                geometry.add_polygon([Vec3(r, 0), Vec3(0, r), Vec3(-r, 0), Vec3(0, -r)])
    """,
    "stranger/radius.txt": "7",
    "stranger_tv.py": """
        from bge_core import Backend, hookimpl

        @hookimpl
        def bge_register_backends(registry):
            registry.add(Backend("tv", headless=True))
    """,
    "stranger-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: stranger\nVersion: 1.0\n",
    "stranger-1.0.dist-info/entry_points.txt": "[bge]\ngems = stranger\ntv = stranger_tv\n",
    "stranger-1.0.dist-info/licenses/TERMS": "Be kind.",
    "stranger-1.0.dist-info/RECORD": "stranger-1.0.dist-info/licenses/TERMS,,\n",
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text), "utf-8")


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def run(command, variables, cwd):
    done = subprocess.run(
        command, env=variables, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The build, after its sources have been deleted and it has been moved."""
    top = tmp_path_factory.mktemp("packaging")
    source, site, work = top / "Zoë's game [1]", top / "site", top / "work"
    write(source, GAME)
    write(site, PLUGIN)
    work.mkdir()
    for index, colour in enumerate(("lime", "yellow")):
        Image.new("RGB", (20, 12), colour).save(source / "art" / f"tile {index}é.png")
    write_beep(source / "art" / "beep.wav")
    variables = {**os.environ, "PYTHONPATH": str(site), "PICTURE": str(top / "expected.png")}
    variables |= {"SDL_VIDEODRIVER": "dummy", "PYTHONUTF8": "1"}
    bge = [sys.executable, "-m", "bge_core"]

    before = names_in(source)
    packaged = run([*bge, "package", source, "--backend", "pygame"], variables, work)
    assert names_in(source) == before
    assert [path.name for path in work.glob("*/*")] == ["zoes-game-1"]
    run([*bge, "run", source, "--backend", "pygame"], variables, source)

    shutil.rmtree(source)
    shutil.rmtree(site)
    folder = (work / "dist" / "zoes-game-1").rename(top / "moved é")
    return SimpleNamespace(top=top, folder=folder, output=packaged.stdout + packaged.stderr)


def write_beep(file):
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(2000))


def play(built, home, **more):
    home.mkdir(exist_ok=True)
    variables = {"HOME": str(home), "PATH": "", "PICTURE": str(built.top / "actual.png"), **more}
    variables |= {"SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
    if sys.platform == "win32":
        variables |= {"SYSTEMROOT": os.environ["SYSTEMROOT"], "BGE_SAVE_DIR": str(home)}
    done = run([built.folder / "zoes-game-1"], variables, home)
    # A kernel that is compiled, or left uncompiled, is reported there.
    assert done.stderr == ""
    return json.loads(done.stdout)


@pytest.mark.parametrize("is_old", [False, True], ids=["this processor", "the oldest"])
def test_it_draws_what_bge_run_draws(built, tmp_path, is_old):
    oldest = min(path.name for path in built.folder.glob("_internal/bge-package/*/"))
    report = play(built, tmp_path, BGE_PROCESSOR=oldest if is_old else "")
    assert (report["backend"], report["cube"]) == ("pygame", 27)
    actual, expected = (Image.open(built.top / f"{name}.png") for name in ("actual", "expected"))
    colours = {colour[:3] for _, colour in expected.getcolors(1 << 16)}
    assert colours >= {(0, 255, 0), (255, 255, 0), (255, 165, 0), (255, 255, 255)}
    assert np.array_equal(actual, expected)


def test_saves_survive_a_move_and_nothing_else_is_written(built, tmp_path):
    before = names_in(built.folder)
    assert play(built, tmp_path)["runs"] == 1
    built.folder = built.folder.rename(built.top / "moved again")
    assert play(built, tmp_path)["runs"] == 2
    assert names_in(built.folder) == before
    assert {path.name for path in tmp_path.rglob("*.*") if path.is_file()} <= {
        "saves.json",
        "saves.json.lock",
    }


def test_it_has_only_what_it_needs(built, tmp_path):
    report = play(built, tmp_path)
    assert (report["modules"], report["stranger"]) == (["pygame"], ["gems"])
    inside = set(names_in(built.folder / "_internal"))
    assert not inside & {".env", "tests", "env", "art/kept"}


def test_it_carries_its_licences(built):
    licences = built.folder / "licences"
    assert (licences / "stranger" / "TERMS").read_text() == "Be kind."
    assert "Open Font License" in (licences / "fontpkg-inter" / "LICENSE").read_text("utf-8")
    assert list((licences / "pygame-ce").rglob("LGPL.txt"))
    assert not (licences / "numba").exists()


@pytest.mark.skipif(not Path("/usr/share/doc/zlib1g/copyright").exists(), reason="needs Debian's")
def test_it_carries_the_licences_of_the_systems_libraries(built):
    licences = built.folder / "licences"
    assert "libz.so.1: see system/libz.so.1\n" in (licences / "README.txt").read_text("utf-8")
    assert "Jean-loup Gailly" in (licences / "system/libz.so.1/copyright").read_text("utf-8")


def test_the_command_gives_the_size_and_the_program(built):
    files = [path for path in built.folder.rglob("*") if not path.is_dir()]
    size = sum(path.lstat().st_size for path in files if path.name != ".bge-package")
    assert f"({size / 1e6:.0f} MB)" in built.output
    assert os.path.join("dist", "zoes-game-1", "zoes-game-1") in built.output
    assert "Warning" not in built.output

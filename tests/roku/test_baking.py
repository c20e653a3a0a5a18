"""What export makes of a game's assets, settings and plugins."""

import io
import json
import random
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from bge_core import DrawModeRegistry, Graphics, SceneObjectRegistry
from bge_core.host.registration.plugins import forget_plugins
from bge_core.inspection import installed_loaders
from bge_roku.baking import bake
from bge_roku.device import paths, spelling


class Project:
    def __init__(self, folder, *, strings=(), packages=(), modules=()):
        self.script = folder / "main.py"
        self.script.touch()
        self.uses_engine = True
        self.generated = {}
        self.strings = lambda: set(strings)
        self.imported_packages = lambda: set(packages)
        self.user_modules = lambda: {name: folder / name for name in modules}

    def add_generated(self, name, source):
        self.generated[name.rpartition(".")[2]] = namespace = {}
        exec(source, namespace)


def baked(folder, frames=None, inputs=(), **options):
    project = Project(folder, **options)
    result = bake(project, frames, list(inputs))
    return result, project.generated["baked"], project.generated["baked_plugins"]


def save_image(path, size=(4, 3), color=(200, 30, 10, 128)):
    path.parent.mkdir(parents=True, exist_ok=True)
    image = Image.new("RGBA", size, color)
    image.putpixel((0, 0), (1, 2, 3, 255))
    (image.convert("RGB") if path.suffix == ".jpg" else image).save(path)


def test_a_program_without_the_engine_gets_nothing(tmp_path):
    project = Project(tmp_path)
    project.uses_engine = False
    result = bake(project, None, [])
    assert (result.files, result.native_source, project.generated) == ({}, "", {})


@pytest.mark.parametrize("name", ["a.png", "art/B.jpg", "é \"'{0}.9.png", "c.gif", "d.bmp"])
def test_images_keep_their_pixels_under_safe_names(tmp_path, name):
    save_image(tmp_path / name)
    result, settings, _ = baked(tmp_path)
    file, width, height = settings["IMAGES"][name]
    assert re.fullmatch(r"pkg:/images/[0-9a-f]+\.png", file)
    shipped = Image.open(io.BytesIO(result.files[file.removeprefix("pkg:/")])).convert("RGBA")
    loader = installed_loaders().entries["images"]
    assert (width, height, shipped.tobytes()) == loader.load(tmp_path / name)


@pytest.mark.parametrize(("colors", "mode"), [(3, "P"), (256, "P"), (257, "RGBA")])
def test_an_image_of_few_colours_gets_a_palette_and_loses_nothing(tmp_path, colors, mode):
    chance = random.Random(1)
    palette = [chance.randbytes(4) for _ in range(colors)]
    pixels = b"".join(chance.choices(palette, k=128 * 128))
    Image.frombytes("RGBA", (128, 128), pixels).save(tmp_path / "a.png")
    result, settings, _ = baked(tmp_path)
    file = settings["IMAGES"]["a.png"][0]
    shipped = Image.open(io.BytesIO(result.files[file.removeprefix("pkg:/")]))
    assert (shipped.mode, shipped.convert("RGBA").tobytes()) == (mode, pixels)


def test_only_the_games_own_files_are_baked(tmp_path):
    home = tmp_path / "game"
    left_out = [".a.png", ".git/a.png", "env/a.png", "node_modules/a.png", "build/a.png"]
    for name in ["a.png", "A.png", "art/build/a.png", "../outside/a.png", *left_out]:
        save_image(home / name)
    (home / "env/pyvenv.cfg").touch()
    links = {"out.png": "../outside/a.png", "far": "../outside", "loop": ".", "in.png": "a.png"}
    for name, target in {**links, "lost.png": "none", "secret.png": ".a.png"}.items():
        (home / name).symlink_to(target)
    result, settings, _ = baked(home)
    assert list(settings["IMAGES"]) == ["A.png", "a.png", "art/build/a.png", "in.png"]
    assert len([name for name in result.files if name.startswith("images/")]) == 1
    assert result.warnings == []


def test_the_pictures_of_tests_are_not_baked(tmp_path):
    kept = ["art/snapshots/a.png", "levels/test/a.png"]
    for name in [*kept, "tests/snapshots/test_a/a.png", "snapshots/test_b/a.png"]:
        save_image(tmp_path / name)
    (tmp_path / "tests/test_a.py").touch()
    (tmp_path / "test_b.py").touch()
    assert list(baked(tmp_path)[1]["IMAGES"]) == kept


def test_an_unreadable_file_only_warns(tmp_path):
    (tmp_path / "torn.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (tmp_path / "empty.ttf").touch()
    result, settings, _ = baked(tmp_path)
    assert list(settings["UNREADABLE"]) == ["empty.ttf", "torn.png"]
    assert [each.split()[0] for each in result.warnings] == ["empty.ttf", "torn.png"]
    assert str(tmp_path) not in repr(settings["UNREADABLE"])


def test_a_large_image_is_reduced_but_keeps_its_size(tmp_path):
    save_image(tmp_path / "wide.png", (4097, 10))
    result, settings, _ = baked(tmp_path)
    file, *size = settings["IMAGES"]["wide.png"]
    assert size == [4097, 10]
    assert Image.open(io.BytesIO(result.files[file.removeprefix("pkg:/")])).size == (1025, 3)
    assert "1/4" in result.warnings[0]


def test_the_font_has_the_games_characters_and_is_small(tmp_path):
    (tmp_path / "words.json").write_text('"Ж"', encoding="utf-8")
    result, settings, _ = baked(tmp_path, strings=["Ω\ud800"])
    family = settings["DEFAULT_FONT"]
    font = TTFont(io.BytesIO(result.files[f"fonts/{family}.ttf"]), checkChecksums=2)
    assert {ord(each) for each in "~ÿЖΩ"} <= set(font.getBestCmap())
    assert ord("Я") not in font.getBestCmap()
    assert font["name"].getDebugName(1) == family
    assert "Inter" in font["name"].getDebugName(0)
    assert "fvar" not in font
    assert sum(map(len, result.files.values())) < 70_000


def test_a_games_own_font_is_measured(tmp_path):
    source = installed_loaders().entries["fonts"].default_file()
    (tmp_path / "Mine.ttf").write_bytes(source.read_bytes() + bytes(4))
    result, settings, _ = baked(tmp_path)
    assert settings["FONTS"]["Mine.ttf"] != settings["DEFAULT_FONT"]
    table = json.loads(result.files[f"fonts/{settings['FONTS']['Mine.ttf']}.json"])
    first, second = (table["glyphs"][str(ord(each))] for each in "AV")
    kern = table["kerning"][first[1]][second[2]]
    with Graphics(root=tmp_path) as graphics:
        assert kern < 0
        assert first[0] + kern + second[0] == graphics.load_font("Mine.ttf", 2048).text_width("AV")


def test_text_that_needs_shaping_warns(tmp_path):
    assert "right-to-left" in baked(tmp_path, strings=["שלום"])[0].warnings[0]


def test_run_options_are_baked(tmp_path):
    _, settings, _ = baked(tmp_path, 600, [(3, "ok", True)])
    assert (settings["FRAMES"], settings["INPUTS"]) == (600, [(3, "ok", True)])
    placeholder = runpy.run_module("bge_roku.device.baked")
    assert set(filter(str.isupper, settings)) == set(filter(str.isupper, placeholder))


def test_assets_start_from_the_file_that_calls_game(tmp_path):
    assert baked(tmp_path)[1]["ASSET_ROOT"] == "pkg:/game"
    (tmp_path / "src").mkdir()
    (tmp_path / "src/app.py").write_text("from bge_core import Game as G\ngame = G(1, 1)\n")
    assert baked(tmp_path, modules=["src/app.py"])[1]["ASSET_ROOT"] == "pkg:/game/src"


@pytest.fixture
def stranger(tmp_path, monkeypatch):
    site = tmp_path / "site-packages"
    (site / "glow-1.dist-info").mkdir(parents=True)
    (site / "glow-1.dist-info/METADATA").write_text("Name: glow\nVersion: 1\n")
    (site / "glow-1.dist-info/entry_points.txt").write_text("[bge]\nglow = glow\n")
    (site / "glow.py").write_text(
        "from bge_core import DrawMode, hookimpl\n"
        "@hookimpl\n"
        "def bge_register_draw_modes(registry): registry.add(DrawMode('glowing'))\n"
        "@hookimpl\n"
        "def bge_register_scene_objects(): pass\n"
    )
    monkeypatch.syspath_prepend(site)
    forget_plugins()
    yield
    sys.modules.pop("glow", None)
    forget_plugins()


@pytest.mark.usefixtures("stranger")
@pytest.mark.parametrize("use", [{}, {"strings": ["glowing"]}, {"packages": ["glow"]}])
def test_another_plugin_is_included_when_used(tmp_path, use):
    plugins = baked(tmp_path, **use)[2]
    modes, objects = DrawModeRegistry(), SceneObjectRegistry()
    plugins["register_draw_modes"](modes)
    plugins["register_scene_objects"](objects)
    assert "match_camera" in modes.entries
    assert len(objects.entries) >= 6
    assert ("glowing" in modes.entries) == bool(use)


def test_baking_repeats_exactly_and_needs_no_numba(tmp_path):
    save_image(tmp_path / "a.png")
    script = (
        "import hashlib, runpy, sys, pathlib\n"
        f"baked = runpy.run_path({__file__!r})['baked']\n"
        "result = baked(pathlib.Path(sys.argv[1]), strings=['Жук', 'Ω'])[0]\n"
        "print(hashlib.sha256(repr(result).encode()).hexdigest(), 'numba' in sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path]
    first, second = (subprocess.check_output(command, text=True) for _ in range(2))
    assert first == second
    assert first.endswith("False\n")


def test_the_native_source_keeps_the_compilers_rules(tmp_path):
    source = baked(tmp_path)[0].native_source
    defined = re.findall(r"^(?:sub|function) (\w+)", source, re.MULTILINE)
    assert len(defined) == len(re.findall(r"(?<!end )\b(?:sub|function)\b", source))
    device = Path(paths.__file__).parent
    callers = source + "".join(file.read_text() for file in device.glob("*.py"))
    assert set(defined) == set(re.findall(r"\b(bge_\w+)\(", callers))
    assert "DL_" not in source


@pytest.mark.parametrize(
    ("root", "path", "name"),
    [
        ("pkg:/game", "./art//a.png", "art/a.png"),
        ("pkg:/game/src", "..\\art\\a.png", "art/a.png"),
        ("pkg:/game/src", "pkg:/game/x/../a.png", "a.png"),
        ("pkg:/game", "../../a.png", "pkg:/a.png"),
        ("pkg:/game", "/home/a.png", "/home/a.png"),
    ],
)
def test_paths_are_normalised(root, path, name):
    assert paths.asset_name(root, path) == name


@pytest.mark.parametrize(("name", "meant"), [("Rihgt", "right"), ("lef", "left"), ("jump", None)])
def test_near_matches(name, meant):
    assert spelling.nearest(name, ["left", "right", "ok"]) == meant

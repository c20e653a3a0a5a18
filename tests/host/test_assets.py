"""Finding asset files, and choosing their loader."""

import os
from pathlib import Path

import pytest
from PIL import Image

from bge_core import AssetError, BadTypeError, Game, Graphics, MissingAssetError, PluginError

pytestmark = pytest.mark.usefixtures("workspace")

DOTS = """
    def load(path):
        return {result}

    @hookimpl
    def bge_register_loaders(registry):
        registry.add(Loader("dots", kind="image", extensions=[".dot"], load=load))
"""


@pytest.fixture
def graphics(workspace):
    (workspace / "art").mkdir()
    Image.new("RGB", (3, 2), "red").save(workspace / "art" / "hero.png")
    with Graphics(root=workspace) as graphics:
        yield graphics


@pytest.mark.parametrize("path", ["art/hero.png", Path("art/hero.png"), "art\\hero.png"])
def test_paths_follow_the_root_and_not_the_working_directory(graphics, path):
    os.chdir("art")
    assert graphics.load_bitmap(path).width == 3


def test_a_relative_root_is_fixed_when_it_is_given(graphics):
    relative = Graphics(root="art")
    os.chdir("..")
    assert relative.load_bitmap("hero.png").width == 3


def test_the_default_root_is_the_folder_of_the_calling_file():
    assert Graphics().root == str(Path(__file__).parent)


def test_with_no_calling_file_the_root_is_the_working_directory(workspace):
    assert eval("Graphics().root", {"Graphics": Graphics}) == str(workspace)


def test_a_script_finds_its_assets_after_changing_directory(graphics, python):
    Path("art/main.py").write_text(
        "import os\nfrom bge_core import Game\nos.chdir('..')\n"
        "print(Game(8, 8).load_bitmap('hero.png').width)\n"
    )
    assert python("art/main.py").stdout == "3\n"


@pytest.mark.parametrize("name", ["hero.PNG", "hero.jpg", "hero.ttf", "hero.dat", "hero"])
def test_content_decides_where_the_extension_is_wrong(graphics, name):
    Path("art/hero.png").rename(name)
    assert graphics.load_bitmap(name).to_image().getpixel((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("art/heroo.png", "Did you mean 'hero.png'?"),
        ("art/HERO.JPG", "Did you mean 'hero.png'?"),
        ("arts/hero.png", "Did you mean 'art'?"),
        ("zzz.xyz", "Paths are relative to"),
        ("art\tiles.png", "control character"),
        ("art\0.png", "control character"),
        pytest.param("x" * 5000, "Paths are relative to", id="too long"),
    ],
)
def test_a_missing_file_is_named_in_full_with_advice(graphics, workspace, path, advice):
    with pytest.raises(MissingAssetError) as caught:
        graphics.load_bitmap(path)
    assert isinstance(caught.value, FileNotFoundError)
    assert str(workspace / path) in str(caught.value)
    assert advice in str(caught.value)


@pytest.mark.parametrize("method", ["load_bitmap", "load_font"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "is a folder"),
        (b"", "is empty"),
        (b"plain words", "Convert it to one of"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_what_is_no_asset_is_refused_with_the_cause(workspace, method, content, cause):
    file = workspace / "thing.bin"
    if content is None:
        file.mkdir()
    else:
        file.write_bytes(content)
    with Game(8, 8, root=workspace) as game, pytest.raises(AssetError, match=cause) as caught:
        getattr(game, method)("thing.bin")
    assert str(file) in str(caught.value)


def test_a_path_must_be_text(graphics):
    with pytest.raises(BadTypeError, match="str or a Path, not int"):
        graphics.load_bitmap(7)


def test_a_plugin_adds_a_format(install, graphics):
    install("dots", DOTS.format(result="1, 1, path.read_bytes()"))
    Path("blue.DOT").write_bytes(bytes([0, 0, 255, 255]))
    assert graphics.load_bitmap("blue.DOT").to_image().getpixel((0, 0)) == (0, 0, 255, 255)


@pytest.mark.parametrize(
    ("result", "error"),
    [("1 / 0", AssetError), ("None", PluginError), ("2, 2, b'short'", PluginError)],
)
def test_a_faulty_loader_is_named_with_the_file(install, graphics, result, error):
    install("dots", DOTS.format(result=result))
    Path("blue.dot").write_bytes(b"data")
    with pytest.raises(error, match="loader 'dots'") as caught:
        graphics.load_bitmap("blue.dot")
    assert "blue.dot" in str(caught.value)

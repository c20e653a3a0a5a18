"""The manifest, the artwork and the zip."""

import io
import random
import zipfile

import pytest
from PIL import Image

from bge_core import BgeError
from bge_roku.export import assemble
from bge_roku.packaging.settings import Settings, read_settings

SIZES = {
    "mm_icon_focus_fhd": (540, 405),
    "mm_icon_focus_hd": (290, 218),
    "splash_screen_fhd": (1920, 1080),
    "splash_screen_hd": (1280, 720),
    "splash_screen_sd": (720, 480),
}


@pytest.fixture
def settings_of(tmp_path):
    def read(toml=None, source=""):
        script = tmp_path / "main.py"
        script.write_text(source, "utf-8")
        if toml is not None:
            (tmp_path / "pyproject.toml").write_bytes(toml.encode() if type(toml) is str else toml)
        return read_settings(script)

    return read


def manifest_of(channel):
    text = zipfile.ZipFile(io.BytesIO(channel.zip)).read("manifest").decode()
    assert text.endswith("\n")
    entries = [line.split("=", 1) for line in text.splitlines()]
    assert len(dict(entries)) == len(entries)
    return dict(entries)


def pictures_of(channel):
    manifest = manifest_of(channel)
    return {
        key: Image.open(io.BytesIO(channel.files[manifest[key].removeprefix("pkg:/")]))
        for key in SIZES
    }


def test_the_title_falls_back_from_the_roku_table_to_the_folder(settings_of, tmp_path):
    source = "game = bge_core.Game(8, 8, title='Script')"
    project = "[project]\nname = 'project'\n"
    assert settings_of(source="Game(8, 8, title=name)").title == tmp_path.name
    assert settings_of(source="def (").title == tmp_path.name
    assert settings_of(source=source).title == "Script"
    assert settings_of(source="NAME = 'Named'\nGame(8, 8, title=NAME)").title == "Named"
    assert settings_of(project, source).title == "project"
    assert settings_of(project + "[tool.bge.roku]\ntitle = 'Own'", source).title == "Own"


@pytest.mark.parametrize(
    ("toml", "version"),
    [
        (None, ["1", "0", "0"]),
        ("project.version = '2.3.4rc1'", ["2", "3", "4"]),
        ("project.version = '9'\ntool.bge.roku.version = '1.5'", ["1", "5", "0"]),
        ("\ufeff[tool.bge.roku]\r\nversion = '3.2.1'\r\n", ["3", "2", "1"]),
    ],
)
def test_the_version_reaches_the_manifest(settings_of, toml, version):
    manifest = manifest_of(assemble(settings_of(toml), {}))
    assert [manifest[f"{part}_version"] for part in ("major", "minor", "build")] == version
    assert manifest["splash_min_time"] == "0"


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("tool.bge.roku.titel = 'x'", "no key 'titel'. Did you mean 'title'"),
        ("tool.bge.roku.zzz = 'x'", "The keys are: title, version"),
        ("tool.bge.roku.title = 3", "title in .* must be some text"),
        ("tool.bge.roku.title = ' '", "title in .* must be some text"),
        ("tool.bge.roku.version = 1.2", "version in .* must be some text"),
        ("tool.bge.roku.version = '1.2.3.4'", "cannot have the version '1.2.3.4'"),
        ("project.version = 'soon'", "cannot have the version 'soon'"),
        ("tool.bge.roku.icon = 'gone.png'", "the icon 'gone.png' is not a file"),
        ("tool.bge.roku.splash = 'main.py'", "Cannot use .*main.py as artwork"),
        ("tool.bge = 1", "bge must be a table"),
        ("[tool", "not valid TOML"),
        (b"# \xff", "not UTF-8"),
    ],
)
def test_a_bad_setting_is_explained(settings_of, toml, message):
    with pytest.raises(BgeError, match=message):
        assemble(settings_of(toml), {})


def test_a_title_cannot_add_entries_to_the_manifest(settings_of):
    source = r"Game(1, 1, title='#1 a=b\r\nhidden=1\u2028Ünï\0宇宙\ud800')"
    manifest = manifest_of(assemble(settings_of(source=source), {}))
    assert manifest["title"] == "#1 a=b hidden=1 Ünï 宇宙"
    assert "hidden" not in manifest


@pytest.mark.parametrize("title", ["Breakout", "i", "宇宙", "W" * 300, "many words " * 30])
def test_generated_artwork_is_small_and_shows_text_inside_its_edges(title):
    channel = assemble(Settings(title), {})
    assert len(channel.zip) < 45_000
    for key, picture in pictures_of(channel).items():
        assert picture.size == SIZES[key]
        assert not picture.has_transparency_data
        left, top, right, bottom = picture.convert("L").point(lambda v: v > 250).getbbox()
        assert 0 < left < right < picture.width
        assert 0 < top < bottom < picture.height


def test_a_games_own_artwork_is_fitted_and_made_opaque(settings_of, tmp_path):
    icon = Image.new("RGBA", (100, 100), "red")
    icon.paste((0, 255, 0, 0), (0, 0, 50, 100))
    icon.save(tmp_path / "icon.png")
    Image.frombytes("RGB", (32, 18), random.Random(1).randbytes(1728)).save(tmp_path / "photo.png")
    settings = settings_of("[tool.bge.roku]\nicon = 'icon.png'\nsplash = 'photo.png'")
    pictures = pictures_of(assemble(settings, {}))
    assert {key: picture.size for key, picture in pictures.items()} == SIZES
    assert pictures["mm_icon_focus_hd"].getpixel((10, 100)) == (0, 0, 0)
    assert pictures["mm_icon_focus_hd"].getpixel((280, 100)) == (255, 0, 0)
    assert pictures["splash_screen_hd"].format == "JPEG"


def test_a_zip_depends_on_neither_the_order_of_its_files_nor_the_time():
    files = {"source/a.brs": "' é", "assets/b.png": b"b"}
    first = assemble(Settings("Same"), files).zip
    assert first == assemble(Settings("Same"), dict(reversed(files.items()))).zip
    archive = zipfile.ZipFile(io.BytesIO(first))
    assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
    assert archive.read("source/a.brs").decode() == "' é"


def test_a_channel_too_large_for_the_store_names_its_largest_file():
    assert assemble(Settings("Small"), {}, ["Baked."]).all_warnings() == ["Baked."]
    channel = assemble(Settings("Big"), {"assets/noise.png": random.Random(1).randbytes(4_200_000)})
    [warning] = channel.all_warnings()
    assert "at most 4 MB" in warning
    assert "assets/noise.png" in warning
    assert "assets    4.20 MB in 1 file\n" in channel.size_report()

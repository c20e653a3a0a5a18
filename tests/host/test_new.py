"""`bge new`, and what it makes."""

import ast
import errno
import os
import re
import shlex
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

import bge_starter

TITLES = {
    "space pong": "space-pong",
    "Zoë's Straße": "zoes-strasse",
    "3d": "3d",
    "class": "class",
    "random": "random",
    "numpy": "numpy-game",
    "bge-engine": "bge-engine-game",
    "星 🚀": "game",
    "starter_name, Starter Title": "starter-name-starter-title",
    "-[a](b) #_`${x}%s": "a-b-x-s",
}
if sys.platform != "win32":
    TITLES['"""+exit()+\'\\n\\'] = "exit-n"


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def title_in(script):
    [value] = [
        node.value.value
        for node in ast.parse(script.read_bytes()).body
        if isinstance(node, ast.Assign) and node.targets[0].id == "TITLE"
    ]
    return value


def settings_of(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))


@pytest.mark.parametrize(("title", "name"), TITLES.items())
def test_a_name_stays_text(bge, workspace, title, name):
    result = bge("new", "--", title)
    assert result.exit_code == 0, result.output
    folder = workspace / title
    assert title_in(folder / "main.py") == title
    assert settings_of(folder)["tool"]["bge"]["roku"]["title"] == title
    assert settings_of(folder)["project"]["name"] == name
    heading = (folder / "README.md").read_text("utf-8").splitlines()[0].removeprefix("# ")
    assert re.sub(r"\\(.)", r"\1", heading) == title
    assert not set(re.sub(r"\\.", "", heading)) & set("[]_`#$\\")
    if sys.platform != "win32":
        [line] = [line for line in result.output.splitlines() if line.startswith("  cd ")]
        _, argument = shlex.split(line)
        assert not argument.startswith("-")
        assert folder.samefile(argument)


@pytest.mark.parametrize(
    ("title", "package"),
    [("class", "bge_class"), ("3 Étoiles", "bge_3_etoiles"), ("bge-snow", "bge_snow")],
)
def test_a_plugin_has_an_importable_name(bge, workspace, title, package):
    assert bge("new", "--plugin", title).exit_code == 0
    folder = workspace / title
    assert settings_of(folder)["project"]["entry-points"]["bge"] == {package: package}
    assert (folder / "src" / package / "__init__.py").is_file()
    assert title_in(folder / "showcase" / "main.py") == title
    for path, contents in everything_in(folder).items():
        assert "starter" not in f"{path.relative_to(folder)} {contents}".lower()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([""], "Give the project a name"),
        (["two\nlines"], "line break"),
        (["two\u2028lines"], "line break"),
        (["bad\udcff"], "not valid Unicode"),
        (["x" * 81], "more than 80"),
        (["--plugin", "星"], "letters from a to z"),
        (["--plugin", "core"], "bge_core is already installed"),
        (["--plugin", "engine"], "bge_engine is already installed"),
        (["full"], "not empty"),
        (["."], "not empty"),
        (["full/.notes"], "not a folder"),
        (["full/.notes/game"], "Cannot make"),
    ],
)
def test_a_refusal_gives_its_cause_and_changes_nothing(bge, workspace, arguments, cause):
    (workspace / "full").mkdir()
    (workspace / "full" / ".notes").write_text("mine")
    before = everything_in(workspace)
    result = bge("new", *arguments)
    assert result.exit_code == 1
    assert cause in result.output
    assert everything_in(workspace) == before


def test_the_working_directory_will_do_if_it_is_empty(bge, workspace):
    result = bge("new", ".")
    assert title_in(workspace / "main.py") == workspace.name
    assert "cd " not in result.output
    assert "python main.py" in result.output


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "Disk full"), KeyboardInterrupt()])
@pytest.mark.parametrize("name", ["empty", "empty/new/game"])
def test_a_failure_half_way_leaves_nothing(bge, workspace, monkeypatch, name, failure):
    real_open = Path.open

    def failing_open(path, *arguments, **keywords):
        if path.name == "crash.wav":
            assert (workspace / name / "main.py").is_file()
            raise failure
        return real_open(path, *arguments, **keywords)

    (workspace / "empty").mkdir()
    monkeypatch.setattr(Path, "open", failing_open)
    result = bge("new", name)
    assert result.exit_code != 0
    assert ("Disk full" in result.output) == isinstance(failure, OSError)
    assert list(workspace.rglob("*")) == [workspace / "empty"]


def test_the_templates_are_installed_whole():
    templates = Path(bge_starter.__file__).with_name("templates")
    source = Path(__file__).parents[2] / "plugins/bge_starter/templates"
    for file in source.rglob("*"):
        if file.is_file() and "cache" not in str(file.relative_to(source)):
            assert (templates / file.relative_to(source)).read_bytes() == file.read_bytes()


@pytest.mark.long
def test_a_new_game_passes_its_tests_and_exports(bge, python, workspace):
    title = "Zoë's random = 1"
    bge("new", f"games/{title}")
    folder = workspace / "games" / title
    (folder / "tests" / "test_rules.py").write_text("import level\n")
    # Like the `pytest` command, -P keeps the working directory off the path.
    done = python("-P", "-m", "pytest", str(folder))
    assert "5 passed" in done.stdout, done.stdout + done.stderr
    result = bge("export", str(folder), "-o", "game.zip")
    assert result.exit_code == 0, result.output
    assert "warning" not in result.output.lower()
    with zipfile.ZipFile("game.zip") as channel:
        assert f"title={title}" in channel.read("manifest").decode().splitlines()


@pytest.mark.long
def test_a_new_plugin_passes_its_tests_before_and_after_installing(
    bge, python, workspace, monkeypatch
):
    bge("new", "--plugin", "my gears")
    folder = workspace / "my gears"
    done = python("-m", "pytest", folder)
    assert "3 passed, 2 skipped" in done.stdout, done.stdout + done.stderr

    # What an installer would write, without the network that it would need.
    project = settings_of(folder)["project"]
    [(name, module)] = project["entry-points"]["bge"].items()
    info = folder / "src" / f"{module}-0.1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0.1.0\n")
    (info / "entry_points.txt").write_text(f"[bge]\n{name} = {module}\n")
    monkeypatch.setenv("PYTHONPATH", str(folder / "src"), prepend=os.pathsep)
    done = python("-m", "pytest", folder)
    assert "5 passed" in done.stdout, done.stdout + done.stderr
    done = python("-m", "bge_core", "check", folder / "showcase")
    assert "is portable" in done.stdout, done.stdout + done.stderr

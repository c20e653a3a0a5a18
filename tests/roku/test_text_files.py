"""A game's own files of text, read through `pathlib` on Roku."""

import fnmatch
import random
import subprocess
import sys

import pytest
from PIL import Image

from bge_roku.baking.texts import bake_texts
from bge_roku.compiler import Project
from bge_roku.export import build_channel
from bge_roku.runtime.library._wildcards import matches_path
from bge_roku.simulator import Exit

FILES = {
    "levels/01.txt": "#####\r\n#@$.#\r\n",
    "levels/02.txt": "",
    "levels/more/Zoë's 3.txt": 'é ★ 😀 "quoted" \\ \t\n',
    "levels/marked.csv": "\ufeffa,b",
    "items.json": '{"Sword": [1, 2.5], "sword": null}',
}
SCRIPT = """
import json
from pathlib import Path

HERE = Path(__file__).parent
LEVELS = HERE / "levels"
for file in sorted(LEVELS.rglob("*.txt")):
    print(ascii(file.name), ascii(file.read_text(encoding="utf-8")))
print(json.loads(Path("levels/../items.json").read_text()))
for encoding in ("utf8", "UTF-8-sig"):
    print(ascii((LEVELS / "marked.csv").read_text(encoding)))
print(sorted(file.name for file in LEVELS.iterdir()))
for pattern in ("levels/0[!1].t?t", "*/*.csv", "**/m*", "*.png", "*.ogg"):
    print(sorted(str(file) for file in Path().glob(pattern)))
for path in (HERE, LEVELS, LEVELS / "01.txt", HERE / "level", HERE / "dot.png"):
    print(path.exists(), path.is_file(), path.is_dir())
for path in (LEVELS / "03.txt", LEVELS, HERE / "dot.png"):
    try:
        path.read_text()
    except (FileNotFoundError, IsADirectoryError) as error:
        print(type(error).__name__)
    except ValueError:
        print("Not text")
"""


@pytest.fixture
def script(tmp_path):
    (tmp_path / "levels" / "more").mkdir(parents=True)
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(text.encode())
    Image.new("RGB", (1, 1)).save(tmp_path / "dot.png")
    return tmp_path / "main.py"


def test_files_are_listed_and_read_as_in_cpython(simulator, script):
    script.write_text(SCRIPT)
    command = [sys.executable, script]
    expected = subprocess.check_output(command, cwd=script.parent, encoding="utf-8")
    result = simulator.run(build_channel(script).zip, timeout=300)
    assert (result.exit, result.output) == (Exit.ENDED, expected), result.errors


@pytest.mark.parametrize(("method", "count"), [("resolve", 0), ("exists", 0), ("read_text", 5)])
def test_only_a_game_that_reads_text_ships_it(script, method, count):
    script.write_text(f"from pathlib import Path\nPath('items.json').{method}()\n")
    script.with_name(".secret.txt").write_text("hidden")
    assert len(bake_texts(Project(script))) == count


def test_the_makers_replays_and_saves_are_not_shipped(script):
    script.write_text(
        "from pathlib import Path\n"
        "from bge_core import Game\n"
        "Path(__file__).with_name('items.json').read_text()\n"
        "game = Game(8, 8, backend='pillow', save_dir='.')\n"
        "game.save_value('token', 'private')\n"
        "game.play()\n"
    )
    command = [sys.executable, "-m", "bge_core", "run", script, "--frames", "1"]
    for options in ([], ["--save-replay", "bug.json"]):
        subprocess.run([*command, *options], cwd=script.parent, check=True)
    for name in ("saves.json", "bug.json"):
        assert "private" in script.with_name(name).read_text()
    texts = bake_texts(Project(script))
    assert len(texts) == len(FILES)
    assert not any(b"private" in text for text in texts.values())


def test_wildcards_agree_with_fnmatch():
    chance = random.Random(1)
    pieces = ["a", "b", "*", "?", "[ab]", "[!a]", "[a-c]", "[]]", "[b-]", "]", "-"]
    for _ in range(3000):
        name = "".join(chance.choices("abc[]-", k=chance.randint(1, 3)))
        pattern = "".join(chance.choices(pieces, k=chance.randint(1, 3))) + chance.choice(["", "["])
        assert matches_path([name], [pattern]) == fnmatch.fnmatchcase(name, pattern), pattern

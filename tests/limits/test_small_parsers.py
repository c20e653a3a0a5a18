"""Saves, colours, fonts and what export reads and writes, against independent answers."""

import io
import json
import math
import warnings

import pytest
import uharfbuzz as harfbuzz
from fontTools.ttLib import TTFont
from PIL import ImageColor

from bge_core import BadValueError, Color, Game, SaveError, SaveWarning
from bge_roku.baking.documents import bake_document
from bge_roku.baking.sfnt import rebuild
from bge_roku.packaging.settings import read_settings
from bge_roku.runtime import native
from formats.test_fonts import write_font
from limits.damage import ROUNDS, check_each, damaged, reshaped
from roku import runtime_stand_ins


def random_value(rng, depth=3):
    kind = rng.randrange(8 if depth else 5)
    if kind < 5:
        whole = rng.randint(-(2**63), 2**63 - 1) >> rng.randrange(64)
        fraction = math.ldexp(rng.uniform(-1, 1), rng.choice([0, rng.randint(-1074, 1023)]))
        text = "".join(rng.choices('aA"\\\n\0é😀', k=rng.randrange(4)))
        return [None, rng.random() < 0.5, whole, fraction, text][kind]
    if kind == 5:
        return [random_value(rng, 0)] * rng.choice([11, 12, 64, 130])
    items = [random_value(rng, depth - 1) for _ in range(rng.randrange(5))]
    return items if kind == 6 else {rng.choice(["a", "A", "", "é"]): item for item in items}


def test_damaged_saves_load_or_are_kept_aside(tmp_path, rng):
    """tests/saves has the round trip."""
    file = tmp_path / "saves.json"
    with Game(8, 8, backend="pillow", save_dir=tmp_path) as game:
        for _ in range(60 * ROUNDS):
            values = {"a": random_value(rng), "b": [1]}
            document = {"format": "bge-saves", "version": 1, "values": values}
            data = rng.choice(
                [reshaped(document, rng), damaged(json.dumps(document).encode(), rng)]
            )
            file.write_bytes(data)
            try:
                with warnings.catch_warnings(record=True, action="always") as caught:
                    loaded = {key: game.load_value(key) for key in game.saved_keys()}
            except SaveError:
                assert json.loads(data)["version"] > 1
                assert file.read_bytes() == data
                continue
            if any(each.category is SaveWarning for each in caught):
                kept = tmp_path / "saves.corrupt-1.json"
                assert (loaded, kept.read_bytes()) == ({}, data)
                kept.unlink()
            else:
                assert repr(loaded) == repr(json.loads(data)["values"])


def test_colours_are_read_as_pillow_reads_them(rng):
    for _ in range(500 * ROUNDS):
        text = "#" + "".join(rng.choices("0123456789abcdefABCDEF", k=rng.choice([3, 4, 6, 8])))
        if rng.random() < 0.5:
            at = rng.randrange(len(text))
            text = (
                text[:at]
                + rng.choice(["", "0", "g", "#", "_", "-", "+", "\u0663"])
                + text[at + 1 :]
            )
        try:
            expected = ImageColor.getcolor(text, "RGBA")
        except ValueError:
            with pytest.raises(BadValueError, match="no colour"):
                Color.of(text)
        else:
            assert tuple(Color.of(text)) == expected


def test_roku_settings_come_back_or_are_refused_by_name(tmp_path, rng):
    file, script = tmp_path / "pyproject.toml", tmp_path / "main.py"
    (tmp_path / "a.png").touch()
    for _ in range(100 * ROUNDS):
        title = "".join(rng.choices("aZ9é=#'\"\\", k=5))
        version = tuple(rng.randrange(999) for _ in range(3))
        data = (
            f'[project]\nname = "a"\nversion = "{".".join(map(str, version))}rc1"\n'
            f'[tool.bge.roku]\ntitle = {json.dumps(title)}\nicon = "a.png"\n'
        ).encode()
        file.write_bytes(data)
        settings = read_settings(script)
        assert (settings.title, settings.version) == (title, version)
        file.write_bytes(damaged(data, rng))
        try:
            outcome = read_settings(script).title
        except BadValueError as error:
            outcome = file.name in str(error)
        assert outcome


@pytest.mark.parametrize("name", ["a.ttf", "a.otf"])
def test_a_damaged_font_draws_or_is_refused(graphics, tmp_path, rng, name):
    def use(file):
        font = graphics.load_font(file, 10)
        font.render(graphics, 16, 16, ["AA?"], [0], 0)
        assert isinstance(font._typeface.pairwise_characters, frozenset)

    write_font(tmp_path / name)
    whole = (tmp_path / name).read_bytes()
    versions = [whole[: rng.randrange(len(whole))] for _ in range(10)]
    for count in range(150 * ROUNDS):
        data = bytearray(whole)
        for _ in range(3):
            data[rng.randrange(len(data))] = rng.choice([0, 1, 127, 255])
        # Sizes differ, so that a coarse clock cannot make a version look like the one before.
        versions.append(data + bytes(count))
    check_each(use, tmp_path / name, versions)


@pytest.mark.parametrize("name", ["a.ttf", "a.otf"])
def test_fonttools_reads_a_rebuilt_font(tmp_path, rng, name):
    for _ in range(3 * ROUNDS):
        advance, family = rng.randint(1, 99), "bge" + "x" * rng.randrange(9)
        write_font(tmp_path / name, advance)
        data = rebuild(harfbuzz.Face((tmp_path / name).read_bytes()), family)
        font = TTFont(io.BytesIO(data), checkChecksums=2)
        font.ensureDecompiled()
        assert font["name"].getDebugName(1) == family
        assert font["hmtx"][font.getBestCmap()[ord("A")]] == (100 * advance, 100)
        words = (int.from_bytes(data[at : at + 4]) for at in range(0, len(data), 4))
        assert sum(words) % 2**32 == 0xB1B0AFBA


def test_the_devices_reader_restores_a_baked_document(monkeypatch, rng):
    runtime_stand_ins.install(native, monkeypatch)
    templates = {
        f"{{0}}.{name}": lambda table, name=name: table[name]
        for name in ("codes", "values", "texts")
    }
    templates["(0 + {0}[{1:i}])"] = templates['("" + {0}[{1:i}])'] = list.__getitem__
    templates["{0}.Push({1}[{2}[{3:i}]])"] = lambda to, values, codes, at: to.append(
        values[codes[at]]
    )
    for template, function in templates.items():
        monkeypatch.setitem(runtime_stand_ins.TEMPLATES, template, function)
    from bge_roku.device import documents

    monkeypatch.setattr(documents, "list_of", list)
    for _ in range(200 * ROUNDS):
        value = [random_value(rng), -0.0, math.inf]
        table = json.loads(bake_document(value, ["a"]))
        assert repr(documents._Reader(table).read()) == repr([value, ["a"]])

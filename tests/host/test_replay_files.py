"""The parsers of replay files and of `--input`, on good, odd and damaged input."""

import copy
import json
import random
import re
from pathlib import Path

import pytest

from bge_core import BadValueError, Game, ReplayError
from bge_core.commands import read_replay
from bge_core.host.replays.document import LARGEST_REPLAY, decode, encode
from bge_core.input.script import parse_input_script
from bge_core.replay.replayer import Replayer
from replay_kit import VERSION_1

GOOD = VERSION_1.read_text("ascii")
BUTTONS = ["up", "down", "left", "right", "ok", "back", "options", "play", "rewind"]
ODD_VALUES = [None, True, 0, -1, 3, 2.5, 10**400, 1e308, float("nan"), "", "ok", "left", "p9:ok"]
ODD_VALUES += ["a", "\ud800", "left_x", "move", "remote", "frame", [], [[]], {}, {"a": 1}]


def test_writing_what_was_read_gives_the_same_file():
    assert encode(read_replay(VERSION_1)).decode() == GOOD


def test_the_manuals_example_is_a_replay():
    page = (Path(__file__).parents[2] / "docs" / "replays.md").read_text("utf-8")
    replay = decode(re.search(r"```json\n(.*?)```", page, re.DOTALL)[1].encode(), "example")
    assert (replay.seed, len(replay.tracks[0].events)) == (7, 4)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_the_same(encoding):
    text = json.dumps({**json.loads(GOOD), "note": "é"}, indent=2, ensure_ascii=False)
    assert encode(decode(text.replace("\n", "\r\n").encode(encoding), "x")).decode() == GOOD


@pytest.mark.parametrize(
    ("data", "message"),
    [
        pytest.param(b"", "it is empty", id="empty"),
        pytest.param(b"\x89PNG\r\n", "not UTF-8", id="picture"),
        pytest.param(b"[" * 10**6, "nested", id="deep"),
        pytest.param(b'{"format": "bge-saves"}', '"format" is not', id="saves"),
        pytest.param(b'{"format": "bge-replay", "version": 2}', "version 2.*Upgrade", id="newer"),
        pytest.param(GOOD[:-20].encode(), r"line \d+ is cut short", id="cut"),
        pytest.param(GOOD.replace('"wheel"', '"shake"').encode(), "no known kind", id="kind"),
        pytest.param(GOOD.replace('"p2:up"', '"jump"').encode(), "event 4 .*a button", id="button"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with pytest.raises(ReplayError, match=message):
        decode(data, "x")


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(LARGEST_REPLAY + 1)
    with pytest.raises(ReplayError, match=f"limit of {LARGEST_REPLAY} bytes"):
        read_replay(tmp_path / "huge")


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def test_a_changed_file_is_refused_or_else_plays():
    chance = random.Random(1)
    played = refused = 0
    for _ in range(400):
        document = json.loads(GOOD)
        holder, key = chance.choice(list(places_in(document)))
        if chance.random() < 0.2:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
        try:
            replay = decode(json.dumps(document).encode(), "x")
            with Game(200, 100, title="Witness", backend="pillow") as game:
                Replayer(replay.tracks).attach(game)
                game.play()
        except ReplayError:
            refused += 1
        else:
            played += 1
            assert game.tick == replay.tracks[0].ticks
    assert played > 30
    assert refused > 200


def test_damaged_bytes_are_refused_or_else_survive_being_written_again():
    chance = random.Random(2)
    refused = 0
    for _ in range(1000):
        data = bytearray(GOOD.encode())
        start = chance.randrange(len(data))
        data[start : start + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
        try:
            written = encode(decode(bytes(data), "x"))
        except ReplayError:
            refused += 1
        else:
            assert encode(decode(written, "x")) == written
    assert 500 < refused < 1000


def test_an_input_script_means_the_same_however_it_is_spelt():
    chance = random.Random(3)
    for _ in range(200):
        entries, expected = [], []
        for tick in chance.sample(range(0, 1000, 2), chance.randrange(8)):
            button, player = chance.choice(BUTTONS), chance.randint(1, 8)
            sign = chance.choice(["+", "-", ""])
            name = button if player == 1 else f"p{player}:{button}"
            expected += [(tick, name, sign != "-")] + [(tick + 1, name, False)] * (not sign)
            who = chance.choice([f"{sign}p{player}:", f"P{player}:{sign}"])
            gap = chance.choice(["", " ", "\t"])
            entries.append(f"{gap}{tick}{gap}:{gap}{who}{chance.choice([button, button.upper()])}")
        text = "".join(each + chance.choice([",", "\n", "\r\n", " # 1:no,\n"]) for each in entries)
        assert parse_input_script(text) == sorted(expected)


def test_any_text_is_an_input_script_or_is_refused():
    chance = random.Random(4)
    pieces = ["1", "25", ":", ":", "+", "-", "p", "p2", "ok", "ok", ",", " ", "²", "٣", "9" * 5000]
    accepted = 0
    for _ in range(3000):
        text = chance.choice(["", "7:"]) + "".join(chance.choices(pieces, k=chance.randint(1, 4)))
        try:
            entries = parse_input_script(text)
        except BadValueError:
            continue
        accepted += bool(entries)
        assert entries == sorted(entries, key=lambda entry: entry[0])
        assert all(tick >= 0 and re.fullmatch(r"(p[2-8]:)?ok", name) for tick, name, _ in entries)
    assert accepted > 30

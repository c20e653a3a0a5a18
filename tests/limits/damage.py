"""Damages files at random, and says what a loader may do about it."""

import copy
import json
import os
import re
import warnings

from bge_core import AssetError

ROUNDS = int(os.environ.get("BGE_TEST_ROUNDS", "1"))
"""Multiplies the cases of each property test, for a longer search."""

WORDS = [b"", b"0", b"-1", b"1.5", b"nan", b"inf", b"1e999", b"4294967295", b"9" * 400, b"x", b'"']
VALUES = [None, True, 0, -1, 3, 1.5, 10**9, 10**400, float("inf"), float("nan"), "", "x", "\0"]
VALUES += [[], [1], [[]], [{}], {}, {"x": 1}]


def damaged(data, rng):
    """Cut it short, or change a byte, a word or a line."""
    at = rng.randrange(len(data))
    kind = rng.randrange(6)
    if kind == 0:
        return data[:at]
    if kind == 1:
        return data[:at] + rng.randbytes(rng.randint(1, 4)) + data[at + rng.randint(1, 4) :]
    if kind == 2:
        lines = data.splitlines(keepends=True)
        lines[rng.randrange(len(lines))] = rng.choice([b"", *lines])
        return b"".join(lines)
    words = list(re.finditer(rb"[-\w.]+", data))
    if not words:
        return data[at:]
    word = rng.choice(words)
    other = rng.choice(words)[0] if kind == 3 else rng.choice(WORDS)
    return data[: word.start()] + other + data[word.end() :]


def reshaped(document, rng):
    """Return valid JSON in which one value is missing, or of another kind."""
    document = copy.deepcopy(document)
    holders, places = [document], []
    for holder in holders:
        for key in holder if isinstance(holder, dict) else range(min(len(holder), 4)):
            places.append((holder, key))
            if isinstance(holder[key], (dict, list)):
                holders.append(holder[key])
    holder, key = rng.choice(places)
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(VALUES)
    return json.dumps(document).encode()


def check_each(load, file, versions, named=None):
    """Each version of a file loads, or is refused by name and not for a loader's own crash."""
    outcomes = set()
    for data in versions:
        file.write_bytes(data)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                load(file)
            outcomes.add("loaded")
        except AssetError as error:
            if "failed with" in str(error) or (named or file.name) not in str(error):
                raise
            outcomes.add("refused")
    assert "refused" in outcomes

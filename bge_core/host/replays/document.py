"""The replay file. docs/replays.md defines it, and every version must stay readable."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bge_core.errors import BadValueError, ReplayError
from bge_core.host.command.request import LARGEST_SEED
from bge_core.input.axes import AXES
from bge_core.input.buttons import BUTTONS
from bge_core.input.controls import MOST_PLAYERS
from bge_core.input.gamepad_handler import gamepad_control
from bge_core.input.keyboard_handler import key_name
from bge_core.replay.track import Track

FORMAT = "bge-replay"
VERSION = 1
LARGEST_REPLAY = 64 * 2**20
"""Bytes."""
_LARGEST_WHOLE = 2**31 - 1
_OPENING = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"%b"' % FORMAT.encode())
_PLAYER_PREFIX = re.compile(f"p[2-{MOST_PLAYERS}]:")


@dataclass
class Replay:
    """A checked replay: the seed of `random`, and a track for each game that the script made."""

    seed: int
    """What `random` is seeded with before the script starts."""
    tracks: list[Track] = field(default_factory=list)
    """One for each game that the script made, in order."""


def read_replay(path: Path) -> Replay:
    """Read and check a replay file. Raises ReplayError, with the cause, if it cannot be played."""
    try:
        with path.open("rb") as stream:
            data = stream.read(LARGEST_REPLAY + 1)
    except OSError as error:
        raise ReplayError(
            f"Cannot read the replay {path}: {error.strerror or error}. "
            "Name a file that --save-replay wrote."
        ) from None
    return decode(data, str(path))


def decode(data: bytes, name: str) -> Replay:
    """Check a file's bytes, and return its replay. `name` is how to refer to the file."""
    if len(data) > LARGEST_REPLAY:
        raise ReplayError(
            f"The replay {name} is over the limit of {LARGEST_REPLAY} bytes. Save a shorter one."
        )
    try:
        return _replay_in(_parsed(data), name)
    except ValueError as error:
        raise ReplayError(
            f"{name} is damaged, or is not a replay: {error}. Save it again with --save-replay."
        ) from None


def encode(replay: Replay) -> bytes:
    """Return a replay's file: ASCII JSON with an event on each line, so that it diffs well."""
    games = []
    for track in replay.tracks:
        settings = {name: getattr(track, name) for name in _SETTINGS}
        events = ",\n".join(json.dumps(event, separators=(",", ":")) for event in track.events)
        games.append(f'{json.dumps(settings)[:-1]}, "events": [\n{events}\n]}}')
    head = json.dumps({"format": FORMAT, "version": VERSION, "seed": replay.seed})[:-1]
    body = ",\n".join(games)
    return f'{head}, "games": [\n{body}]}}\n'.encode("ascii")


def is_replay(file: Path) -> bool:
    """Whether a file begins as a replay does, whatever its name."""
    try:
        with file.open("rb") as stream:
            return _OPENING.match(stream.read(128)) is not None
    except OSError:
        return False


def _parsed(data: bytes) -> Any:
    if not data.strip():
        raise ValueError("it is empty")
    try:
        return json.loads(data)
    except RecursionError:
        raise ValueError("it is nested far deeper than the limit of 6 levels") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is cut short or is not JSON ({error.msg})") from None
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text") from None


def _replay_in(document: Any, name: str) -> Replay:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(f'its "format" is not "{FORMAT}"')
    version = _field(document, "version", _COUNT, "its")
    if version > VERSION:
        raise ReplayError(
            f"The replay {name} has format version {version}, and this engine knows only up to "
            f"{VERSION}. Upgrade bge-engine to play it."
        )
    seed = _field(document, "seed", _whole(0, LARGEST_SEED), "its")
    games = _field(document, "games", _GAMES, "its")
    return Replay(seed, [_track_in(game, number) for number, game in enumerate(games, 1)])


def _track_in(game: dict[str, Any], number: int) -> Track:
    owner = f"game {number}'s"
    values = {name: _field(game, name, rule, owner) for name, rule in _SETTINGS.items()}
    track = Track(values["title"], values["width"], values["height"], values["tick_rate"])
    track.ticks, track.saves = values["ticks"], values["saves"]
    track.events = _field(game, "events", _LIST, owner)
    earliest = 0
    for index, event in enumerate(track.events, 1):
        if fault := _fault_in(event, earliest, track.ticks):
            raise ValueError(f"{owner} event {index} {fault}")
        earliest = event[0]
    return track


def _field(holder: dict[str, Any], name: str, rule: _Rule, owner: str) -> Any:
    if not rule.allows(holder.get(name)):
        raise ValueError(f'{owner} "{name}" must be {rule.meaning}')
    return holder.get(name)


def _fault_in(event: Any, earliest: int, ticks: int) -> str | None:
    if not isinstance(event, list) or len(event) < 2:
        return "is not a list that starts with a tick and a kind"
    tick, kind, *values = event
    if type(tick) is not int or not earliest <= tick < ticks:
        return f'needs a tick that is {earliest} or later, and less than "ticks" ({ticks})'
    rules = _KINDS.get(kind) if isinstance(kind, str) else None
    if rules is None:
        return f"is of no known kind (the kinds are {', '.join(_KINDS)})"
    if len(values) != len(rules) or not all(map(_allows, rules, values)):
        wanted = "; ".join(rule.meaning for rule in rules) or "nothing"
        return f'("{kind}" at tick {tick}) must go on with: {wanted}'
    return None


@dataclass(frozen=True)
class _Rule:
    meaning: str
    allows: Callable[[Any], bool]


def _allows(rule: _Rule, value: Any) -> bool:
    return rule.allows(value)


def _whole(least: int, most: int = _LARGEST_WHOLE) -> _Rule:
    return _Rule(
        f"a whole number from {least} to {most}",
        lambda value: type(value) is int and least <= value <= most,
    )


def _one_of(meaning: str, names: tuple[str, ...]) -> _Rule:
    return _Rule(meaning, lambda value: isinstance(value, str) and value in names)


def _named_by(meaning: str, check: Callable[[str], str]) -> _Rule:
    def allows(value: Any) -> bool:
        try:
            return isinstance(value, str) and len(value) < 32 and bool(check(value))
        except BadValueError:
            return False

    return _Rule(meaning, allows)


def _is_number(value: Any) -> bool:
    return math.isfinite(value) if type(value) is float else _WHOLE.allows(value)


def _is_players_button(value: Any) -> bool:
    return isinstance(value, str) and value[3 if _PLAYER_PREFIX.match(value) else 0 :] in BUTTONS


def _is_headers(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())


def _is_games(value: Any) -> bool:
    return bool(value) and isinstance(value, list) and all(isinstance(e, dict) for e in value)


_COUNT = _whole(1)
_INDEX = _whole(0)
_WHOLE = _whole(-(2**63), 2**63 - 1)
_NUMBER = _Rule("a finite number", _is_number)
_FLAG = _Rule("true or false", lambda value: isinstance(value, bool))
_TEXT = _Rule("a text", lambda value: isinstance(value, str))
_MAYBE_TEXT = _Rule("a text or null", lambda value: isinstance(value, str | None))
_LIST = _Rule("a list", lambda value: isinstance(value, list))
_GAMES = _Rule("a list of one or more objects", _is_games)
_SETTINGS = {
    "title": _TEXT,
    "width": _COUNT,
    "height": _COUNT,
    "tick_rate": _Rule("a number above 0", lambda value: _is_number(value) and value > 0),
    "ticks": _INDEX,
    "saves": _MAYBE_TEXT,
}
_KINDS: dict[str, tuple[_Rule, ...]] = {
    "button": (_Rule("a button", _is_players_button), _FLAG),
    "key": (_named_by("a key", key_name), _MAYBE_TEXT, _FLAG),
    "text": (_TEXT,),
    "remote": (_one_of("a button", BUTTONS), _FLAG),
    "pad_in": (_WHOLE, _TEXT),
    "pad_out": (_WHOLE,),
    "pad_button": (_WHOLE, _named_by("a gamepad's button", gamepad_control), _FLAG),
    "pad_axis": (_WHOLE, _one_of("an axis", AXES), _NUMBER),
    "move": (_NUMBER, _NUMBER),
    "leave": (),
    "click": (_one_of("left, middle or right", ("left", "middle", "right")), _FLAG),
    "wheel": (_NUMBER, _NUMBER),
    "close": (),
    "stop": (),
    "frame": (_COUNT,),
    "response": (_INDEX, _INDEX, _TEXT, _Rule("headers", _is_headers), _MAYBE_TEXT, _FLAG),
    "check": (_INDEX, _NUMBER, _INDEX),
}

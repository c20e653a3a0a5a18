"""Encodes sounds as a Roku plays them, and finds where a game asks for more than it can do."""

from __future__ import annotations

import ast
import hashlib
import io
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import numpy as np

from bge_core import Samples
from bge_roku.baking.project import Project
from bge_roku.compiler.problems import Problem

LONGEST_EFFECT = 10
"""Seconds. Anything longer is compressed, and streamed."""

_STREAM_RATES = (44100, 48000)
_MP3_COMPRESSION = 0.6


def bake_sound(file: Path, samples: Samples, is_music: bool) -> tuple[str, bytes]:
    """Return a sound's path in the channel, and its contents: WAV for an effect, or else MP3."""
    frames = np.frombuffer(samples.data, "<i2").reshape(-1, samples.channels)
    if (frames[:, :1] == frames).all():
        samples = Samples(samples.rate, 1, frames[:, 0].tobytes())
    if is_music or samples.duration > LONGEST_EFFECT:
        suffix, data = "mp3", _as_mp3(file, samples)
    else:
        suffix, data = "wav", samples.as_wav()
    return f"sounds/{hashlib.sha256(data).hexdigest()[:16]}.{suffix}", data


def _as_mp3(file: Path, samples: Samples) -> bytes:
    import soundfile

    original = file.read_bytes()
    try:
        if soundfile.info(io.BytesIO(original)).subtype == "MPEG_LAYER_III":
            return original
    except soundfile.LibsndfileError:
        pass  # It is in a plugin's format.
    frames = np.frombuffer(samples.data, "<i2").reshape(-1, samples.channels) / np.float32(32768)
    rate = samples.rate if samples.rate in _STREAM_RATES else _STREAM_RATES[0]
    if rate != samples.rate:
        count = max(1, round(samples.duration * rate))
        frames = np.fft.irfft(np.fft.rfft(frames, axis=0), count, axis=0) * (count / len(frames))
    stream = io.BytesIO()
    soundfile.write(
        stream,
        frames.clip(-1, 1),
        rate,
        format="MP3",
        compression_level=_MP3_COMPRESSION,
        bitrate_mode="VARIABLE",
    )
    return stream.getvalue()


class SoundUses:
    """What a game's own source says about its sounds."""

    def __init__(self, project: Project) -> None:
        self._nodes: list[tuple[Path, ast.AST]] = []
        for path in sorted(project.user_modules().values()):
            with warnings.catch_warnings(action="ignore"):
                self._nodes += [(path, each) for each in ast.walk(ast.parse(path.read_bytes()))]
        self._tracks = {name for _, _, name in self._files_given_to("play_music")}
        self._effects = {name for _, _, name in self._files_given_to("load_sound")}

    def is_only_music(self, name: str) -> bool:
        """Whether a file is named in a call of `play_music`, and in none of `load_sound`."""
        return PurePosixPath(name).name in self._tracks - self._effects

    def warnings(self, sounds: dict[str, tuple[str, int, int]]) -> list[str]:
        """Return a warning for each line that will sound different on a Roku."""
        streamed = {PurePosixPath(name).name for name in sounds if sounds[name][0].endswith("mp3")}
        problems = [
            Problem(
                path,
                line,
                f"{name} is over {LONGEST_EFFECT} s long, so a Roku streams it.",
                "It plays at full volume, and never beside music. Shorten it if it is an effect.",
            )
            for path, line, name in self._files_given_to("load_sound")
            if name in streamed
        ]
        if sounds:
            problems += self._volume_problems()
            problems += self._pause_problems()
        return [str(each) for each in sorted(set(problems))]

    def _files_given_to(self, method: str) -> Iterator[tuple[Path, int, str]]:
        """Yield the last part of each path that is written out in a call."""
        for path, node in self._nodes:
            if isinstance(node, ast.Call) and _last_name(node.func) == method:
                for part in ast.walk(node):
                    if isinstance(part, ast.Constant) and isinstance(part.value, str):
                        yield path, node.lineno, part.value.replace("\\", "/").rpartition("/")[2]

    def _volume_problems(self) -> Iterator[Problem]:
        owners = self._names_holding("play", "play_music") | {"audio", "music"}
        for path, node in self._nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr="play_music")) if len(node.args) > 1 or any(
                    keyword.arg == "volume" for keyword in node.keywords
                ):
                    yield Problem(
                        path,
                        node.lineno,
                        "A Roku plays music at full volume, or at 0.",
                        "Make the file itself quieter.",
                    )
                case ast.Attribute(attr="volume", ctx=ast.Store(), value=owner) if (
                    _last_name(owner) in owners
                ):
                    yield Problem(
                        path,
                        node.lineno,
                        "On a Roku a new volume applies only from an effect's next start.",
                        "Music ignores it. A volume of 0, and mute, work at once on both.",
                    )

    def _pause_problems(self) -> Iterator[Problem]:
        effects = self._names_holding("play")
        for path, node in self._nodes:
            match node:
                case ast.Call(func=ast.Attribute(attr="pause", value=owner)) if (
                    _last_name(owner) in effects
                ):
                    yield Problem(
                        path,
                        node.lineno,
                        "A Roku cannot pause an effect.",
                        "It is cut off, and a loop starts afresh on resume. Music can be paused.",
                    )

    def _names_holding(self, *methods: str) -> set[str]:
        """Return the variables and attributes that are given the result of such a call."""
        names = set()
        for _, node in self._nodes:
            match node:
                case (
                    ast.Assign(targets=[target], value=ast.Call(func=called))
                    | ast.AnnAssign(target=target, value=ast.Call(func=called))
                ) if _last_name(called) in methods:
                    names.add(_last_name(target))
        return names - {""}


def _last_name(node: ast.expr) -> str:
    return str(getattr(node, "attr", getattr(node, "id", "")))

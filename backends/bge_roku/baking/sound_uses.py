"""Finds which sounds a game plays as music, and where it asks for more than a Roku can do."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from bge_roku.baking.project import Project
from bge_roku.baking.sounds import LONGEST_EFFECT
from bge_roku.baking.syntax import last_name, user_nodes
from bge_roku.compiler.problems import Problem


class SoundUses:
    """What a game's own source says about its sounds."""

    def __init__(self, project: Project) -> None:
        self._nodes = [(path, node) for path, nodes in user_nodes(project) for node in nodes]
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
            if isinstance(node, ast.Call) and last_name(node.func) == method:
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
                    last_name(owner) in owners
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
                    last_name(owner) in effects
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
                ) if last_name(called) in methods:
                    names.add(last_name(target))
        return names - {""}

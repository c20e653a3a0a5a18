"""Turns a game into a channel."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from bge_core.commands import Replay
from bge_roku.packaging.archive import Channel
from bge_roku.packaging.artwork import artwork
from bge_roku.packaging.manifest import manifest
from bge_roku.packaging.settings import Settings, read_settings

__all__ = ["Channel", "assemble", "build_channel"]


def build_channel(
    script: Path,
    frames: int | None = None,
    inputs: Iterable[tuple[int, str, bool]] = (),
    debug: bool = False,
    seed: int | None = None,
    replay: Replay | None = None,
) -> Channel:
    """Compile and package a game, which ends after `frames` steps and presses `inputs` itself.

    Each input is a tick from 0, a button, and whether it goes down. `debug`, `seed` and `replay`
    are `bge run`'s options of those names. Code that is not portable raises CompileError.
    """
    from bge_roku.baking import bake
    from bge_roku.compiler import Project, compile_project

    script = script.resolve()
    settings = read_settings(script)
    project = Project(script)
    baked = bake(project, frames, list(inputs), debug, seed, replay)
    code = compile_project(project, baked.native_source)
    return assemble(settings, {**baked.files, **code}, baked.warnings)


def assemble(
    settings: Settings, files: Mapping[str, bytes | str], warnings: Iterable[str] = ()
) -> Channel:
    """Add the manifest and the artwork to a channel's code and assets."""
    pictures = artwork(settings)
    contents = {
        **{path: each.encode() if isinstance(each, str) else each for path, each in files.items()},
        **{picture.path: picture.content for picture in pictures},
        "manifest": manifest(settings, {picture.key: picture.path for picture in pictures}),
    }
    return Channel(settings.title, contents, tuple(warnings))

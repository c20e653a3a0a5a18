"""Makes all that a channel needs besides its compiled code, without running the game."""

from __future__ import annotations

from dataclasses import dataclass, field

from bge_core.commands import Replay
from bge_roku.baking.assets import bake_assets
from bge_roku.baking.blends import blend_warnings
from bge_roku.baking.modules import asset_root, plugins_module, settings_module
from bge_roku.baking.native_source import native_source
from bge_roku.baking.pointer import pointer_warnings
from bge_roku.baking.project import Project
from bge_roku.baking.replays import replay_files
from bge_roku.baking.sound_uses import SoundUses
from bge_roku.baking.texts import bake_texts

__all__ = ["Baked", "Project", "bake"]


@dataclass
class Baked:
    """What `bake` made."""

    files: dict[str, bytes] = field(default_factory=dict)
    """By their paths in the channel."""
    native_source: str = ""
    """The hand-written BrightScript, of which the compiler ships what is used."""
    warnings: list[str] = field(default_factory=list)


def bake(
    project: Project,
    frames: int | None,
    inputs: list[tuple[int, str, bool]],
    debug: bool = False,
    seed: int | None = None,
    replay: Replay | None = None,
) -> Baked:
    """Convert a game's assets, and give the project the modules that describe them.

    `frames` and `inputs` become the channel's `RunOptions.frames` and `RunOptions.script`.
    With `debug`, its games start with their overlays on. `random` starts from `seed`, or from
    that of `replay`, which the games then play.
    """
    if replay is not None or seed is not None:
        source = f"def run_seed() -> int:\n    return {replay.seed if replay else seed}\n"
        project.add_generated("bge_roku.runtime.library._seed", source)
    texts = bake_texts(project)
    if not project.uses_engine:
        return Baked(texts)
    sounds = SoundUses(project)
    assets = bake_assets(project.script.resolve().parent, project.strings(), sounds.is_only_music)
    warnings = assets.warnings + blend_warnings(project) + pointer_warnings(project)
    warnings += sounds.warnings(assets.sounds)
    tracks = {} if replay is None else replay_files(replay)
    root = asset_root(project, warnings)
    settings = settings_module(frames, inputs, debug, list(tracks), root, assets)
    project.add_generated("bge_roku.device.baked", settings)
    project.add_generated("bge_roku.device.baked_plugins", plugins_module(project))
    return Baked(assets.files | tracks | texts, native_source(), warnings)

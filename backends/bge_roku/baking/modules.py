"""Writes the portable modules that stand in for the placeholders in `bge_roku.device`."""

from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator
from pathlib import Path

from bge_core.inspection import DrawingPlugin, Hook, drawing_plugins
from bge_roku.baking.assets import Assets
from bge_roku.baking.project import Project
from bge_roku.baking.syntax import nodes_in
from bge_roku.compiler.problems import CompileError, Problem
from bge_roku.device.paths import GAME_FOLDER


def settings_module(
    frames: int | None,
    inputs: list[tuple[int, str, bool]],
    debug: bool,
    tracks: list[str],
    root: str,
    assets: Assets,
) -> str:
    """Return the source of `bge_roku.device.baked`. `tracks` are a replay's files."""
    script = [(int(tick), str(button), bool(is_pressed)) for tick, button, is_pressed in inputs]
    return (
        f"FRAMES: int | None = {frames!r}\n"
        f"INPUTS: list[tuple[int, str, bool]] = {script!r}\n"
        f"DEBUG: bool | None = {debug or None!r}\n"
        f"REPLAY: list[str] | None = {['pkg:/' + path for path in tracks] or None!r}\n"
        f"ASSET_ROOT = {root!r}\n"
        f"IMAGES: dict[str, tuple[str, int, int]] = {assets.images!r}\n"
        f"FONTS: dict[str, str] = {assets.fonts!r}\n"
        f"MODELS: dict[str, str] = {assets.models!r}\n"
        f"DOCUMENTS: dict[str, tuple[str, str]] = {assets.documents!r}\n"
        f"SOUNDS: dict[str, tuple[str, int, int]] = {assets.sounds!r}\n"
        f"UNREADABLE: dict[str, str] = {assets.unreadable!r}\n"
        f"DEFAULT_FONT: str | None = {assets.default_font!r}\n"
    )


def asset_root(project: Project, warnings: list[str]) -> str:
    """Return the channel's name for the folder of the file that calls `Game`."""
    home = project.script.resolve().parent
    files = [file.resolve() for file in (project.script, *sorted(project.user_modules().values()))]
    files = [file for file in files if file.is_file() and file.is_relative_to(home)]
    if all(file.parent == home for file in files):
        return GAME_FOLDER
    uses = {file: _names_constructed(file) for file in files}
    callers = [file for file in uses if "Game" in uses[file]]
    callers = callers or [file for file in uses if "Graphics" in uses[file]]
    folders = list(dict.fromkeys(file.parent for file in callers)) or [home]
    if len(folders) > 1:
        warnings.append(
            "Games are made in several folders, but on a Roku all asset paths start from that of "
            f"{callers[0].relative_to(home).as_posix()}. Pass root=Path(__file__).parent to each."
        )
    return "/".join([GAME_FOLDER, *folders[0].relative_to(home).parts])


def _names_constructed(file: Path) -> set[str]:
    """Return what a file calls, and the classes whose constructors its own classes wrap."""
    nodes = nodes_in(file)
    aliases = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    used: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Call):
            used.append(node.func)
        elif isinstance(node, ast.ClassDef):
            if any(getattr(member, "name", "") == "__init__" for member in node.body):
                used += node.bases
    names = {aliases.get(each.id, each.id) for each in used if isinstance(each, ast.Name)}
    return names | {each.attr for each in used if isinstance(each, ast.Attribute)}


def plugins_module(project: Project) -> str:
    """Return the source of `bge_roku.device.baked_plugins`."""
    packages, strings = project.imported_packages(), project.strings()
    imports = ["from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry"]
    modes: list[str] = []
    objects: list[str] = []
    problems: list[Problem] = []
    for plugin in drawing_plugins():
        is_used = plugin.package in packages or not plugin.draw_mode_names.isdisjoint(strings)
        if plugin.is_built_in or is_used:
            problems += _uncallable_hooks(plugin, project)
            modes += [_call(hook, imports) for hook in plugin.draw_mode_hooks]
            objects += [_call(hook, imports) for hook in plugin.scene_object_hooks]
    if problems:
        raise CompileError(problems)
    lines = [
        *imports,
        "def register_draw_modes(registry: DrawModeRegistry) -> None:",
        *(modes or ["    pass"]),
        "def register_scene_objects(registry: SceneObjectRegistry) -> None:",
        *(objects or ["    pass"]),
    ]
    return "\n".join(lines) + "\n"


def _uncallable_hooks(plugin: DrawingPlugin, project: Project) -> Iterator[Problem]:
    for hook in (*plugin.draw_mode_hooks, *plugin.scene_object_hooks):
        function = hook.function
        if getattr(sys.modules.get(function.__module__), function.__name__, None) is not function:
            code = getattr(inspect.unwrap(function), "__code__", None)
            yield Problem(
                Path(code.co_filename) if code else project.script,
                code.co_firstlineno if code else 1,
                f"In the plugin {plugin.distribution}: A Roku cannot call {function.__qualname__}.",
                "Make the hook a function at the top level of its module.",
            )


def _call(hook: Hook, imports: list[str]) -> str:
    alias = f"hook_{len(imports)}"
    imports.append(f"from {hook.function.__module__} import {hook.function.__name__} as {alias}")
    return f"    {alias}({'registry' if hook.takes_registry else ''})"

"""The whole plugin contract.

A plugin is a module with functions marked `@hookimpl`, named by an entry point in the group
`bge`:

    [project.entry-points.bge]
    my_plugin = "my_plugin"

Every hook is optional, and an implementation may leave out arguments that it does not need.
Hooks only fill registries and create objects, which the engine then calls directly.

Plugins are loaded once in a process, when first needed: the engine's own first, then the others
by the name of their distribution. A plugin is left out whole, with a `PluginWarning`, if it fails
to import, misspells a hook or an argument, raises, or claims a name that is already taken.

`bge --help` loads every plugin, so import anything slow only where it is used.
"""

# mypy: disable-error-code="empty-body"

from __future__ import annotations

from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from bge_core.audio.output import AudioOutput
    from bge_core.game.window import Window
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.compositor import Compositor
    from bge_core.host.registration.backends import BackendRegistry
    from bge_core.host.registration.commands import CommandRegistry
    from bge_core.host.registration.loaders import LoaderRegistry
    from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry

__all__ = ["hookimpl"]

hookspec = pluggy.HookspecMarker("bge")
hookimpl = pluggy.HookimplMarker("bge")
"""Marks a function as a plugin's implementation of the hook that has its name."""


# --- Registration ---------------------------------------------------------------------------------
# Each is called once, as the plugin loads, in the order below. The registry holds this plugin's
# entries alone; they join everyone else's when all of its registration hooks have returned.


@hookspec
def bge_register_backends(registry: BackendRegistry) -> None:
    """Offer ways to draw and show a game, with `registry.add(Backend(...))`."""


@hookspec
def bge_register_draw_modes(registry: DrawModeRegistry) -> None:
    """Offer values for a drawable's `draw_mode`, with `registry.add(DrawMode(...))`."""


@hookspec
def bge_register_scene_objects(registry: SceneObjectRegistry) -> None:
    """Say what draws a drawable, with `registry.add(drawable_class, scene_object_class)`."""


@hookspec
def bge_register_loaders(registry: LoaderRegistry) -> None:
    """Offer decoders of asset files, with `registry.add(Loader(...))`."""


@hookspec
def bge_register_commands(registry: CommandRegistry) -> None:
    """Add subcommands to `bge`, with `registry.add(click_command)`."""


# --- Backend --------------------------------------------------------------------------------------
# Each is called on the chosen backend alone: on its `Backend.hooks`, which by default is the plugin
# that registered it. Several games may use one backend at the same time. A backend with
# `Backend.run` needs none of them: it is handed the whole command instead.


@hookspec(firstresult=True)
def bge_create_compositor() -> Compositor:
    """Return what executes draw lists. Required. Called once for each `Game` or `Graphics`."""


@hookspec(firstresult=True)
def bge_create_bitmap(width: int, height: int, pixels: bytes | None) -> Bitmap:
    """Return a bitmap that this backend's compositor can draw from and on. Required.

    `pixels` is RGBA, not premultiplied, top row first; None asks for a clear bitmap. Called for
    the canvas, each loaded image and each rendered text, so it may be called during play.
    """


@hookspec(firstresult=True)
def bge_create_window(width: int, height: int, title: str, fullscreen: bool) -> Window | None:
    """Return a window for a canvas of this many pixels. Called once for each `Game`.

    Without this hook, or if it returns None, the game draws off screen as fast as it can.
    """


@hookspec(firstresult=True)
def bge_create_audio() -> AudioOutput | None:
    """Return a way to the speakers. Called once for each `Game`, when it first loads a sound.

    Without this hook, or if it returns None, the game is silent. If there is no device, raise
    `BackendError` with the cause: the game is then silent, with one `AudioWarning`.
    """

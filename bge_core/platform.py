"""The one door from portable code to the host.

Portable code reaches plugins, the backend, the clock and files only through these functions,
so another target needs to replace only this module and `arrays`.
"""

from __future__ import annotations

import difflib
import operator
import sys
import time
from inspect import CO_VARARGS
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any

from bge_core.host import kernels
from bge_core.host.kernels import kernel

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from PIL.Image import Image

    from bge_core.game.run_options import RunOptions
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.font import Font
    from bge_core.graphics.graphics import Graphics
    from bge_core.graphics.lowering.rewriting import Lowering
    from bge_core.graphics.mesh import Mesh
    from bge_core.host.files.sounds import Samples
    from bge_core.host.registration.backends import OpenBackend
    from bge_core.host.shortcuts.hit_delivery import HitDelivery
    from bge_core.host.shortcuts.image_copying import ImageCopier
    from bge_core.host.shortcuts.relabelling import Relabeller
    from bge_core.host.web.transfer import Transfer
    from bge_core.network.message import Message
    from bge_core.render.deep.impostors import ModelPictures
    from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry
    from bge_core.save_files import SaveFile

__all__ = [
    "asset_root",
    "callbacks_of",
    "default_font",
    "draw_modes",
    "field_names",
    "get_field",
    "hit_delivery",
    "image_copier",
    "is_replaced",
    "kernel",
    "lift_defaults",
    "load_bitmap",
    "load_document",
    "load_font",
    "load_model",
    "load_sound",
    "log",
    "lowering_for",
    "memory_in_use",
    "model_pictures",
    "near_match",
    "now",
    "open_backend",
    "prepare_kernels",
    "relabeller",
    "run_options",
    "save_place",
    "scene_objects",
    "set_field",
    "sleep",
    "start_transfer",
    "takes_no_argument",
    "to_image",
]


_PHASES = "input text_input update late_update draw_begin draw_end game_event"
_phase_functions = operator.attrgetter(*[f"on_{phase}.__func__" for phase in _PHASES.split()])


def prepare_kernels() -> None:
    """Load or compile every kernel imported so far, so that none compiles during play."""
    kernels.prepare_kernels()
    if kernels.kernel_mode() != "python":
        from bge_core.host.shortcuts.vector_access import speed_up_vectors

        speed_up_vectors()


def now() -> float:
    """Return seconds on a clock that never goes back."""
    return time.perf_counter()


def sleep(seconds: float) -> None:
    """Give the processor up for about this long."""
    time.sleep(seconds)


def log(message: str, level: str) -> None:
    """Write a message for `Game.log`, as coming from whoever called that."""
    from bge_core.host import logs

    logs.write(message, level)


def memory_in_use() -> int | None:
    """Return the bytes of memory that the process occupies, where that is known."""
    from bge_core.host import memory

    return memory.resident_bytes()


def hit_delivery() -> HitDelivery | None:
    """Return what delivers a game's hits faster than its table, on a target that has one."""
    from bge_core.host.shortcuts.hit_delivery import HitDelivery

    return HitDelivery()


def model_pictures(graphics: Graphics) -> ModelPictures | None:
    """Return a new cache of pictures to show moving models by, on a target too slow for faces."""
    return None


def relabeller() -> Relabeller | None:
    """Return what rewrites a scene's changed labels together, on a target that has one."""
    from bge_core.host.shortcuts.relabelling import Relabeller

    return Relabeller()


def image_copier() -> ImageCopier | None:
    """Return what copies geometry between a scene's new images, on a target that has one."""
    from bge_core.host.shortcuts.image_copying import ImageCopier

    return ImageCopier()


def near_match(name: str, choices: list[str]) -> str | None:
    """Return the choice that `name` is probably a misspelling of."""
    matches = difflib.get_close_matches(name.lower(), choices, n=1)
    return matches[0] if matches else None


def takes_no_argument(callback: object) -> bool:
    """Whether it is a plain function or method that is certain to refuse any argument."""
    function = callback.__func__ if isinstance(callback, MethodType) else callback
    if not isinstance(function, FunctionType) or function.__code__.co_flags & CO_VARARGS:
        return False
    return function.__code__.co_argcount == (function is not callback)


def is_replaced(method: Callable[..., Any], original: Callable[..., Any]) -> bool:
    """Whether a bound method is anything other than the function `original`."""
    return getattr(method, "__func__", None) is not original


def callbacks_of(entity: object) -> object | None:
    """Return a key that entities share if their phases' callbacks are the same methods.

    None if some are not methods, or on a target where `is_replaced` is quicker than this.
    """
    try:
        functions: object = _phase_functions(entity)
    except AttributeError:
        return None
    return functions


def field_names(holder: object) -> list[str]:
    """Return the public names that `get_field` finds, to suggest one. Other targets give none."""
    return [name for name in dir(holder) if not name.startswith("_")]


def get_field(holder: object, name: str) -> Any:
    """Return a field or property. Other targets find only names that the game has in a string."""
    return getattr(holder, name)


def set_field(holder: object, name: str, value: Any) -> None:
    """Assign to something that `get_field` finds."""
    setattr(holder, name, value)


def lift_defaults(subclass: type) -> None:
    """Rename each value `x` in a class body to `_default_x`, where a base class has that.

    Left as it is, `pauseable = False` would hide the base class's property of that name.
    Where a class keeps all its base's defaults, this may also clear its `_has_defaults`.
    """
    for name, value in list(vars(subclass).items()):
        if hasattr(subclass, f"_default_{name}") and not hasattr(value, "__get__"):
            inherited = getattr(super(subclass, subclass), name, None)
            if isinstance(inherited, property):
                setattr(subclass, f"_default_{name}", value)
                delattr(subclass, name)
    givers = [base for base in subclass.__mro__ if any("_default_" in key for key in vars(base))]
    set_field(subclass, "_has_defaults", len(givers) > 1)


def to_image(width: int, height: int, pixels: bytes) -> Image:
    """Wrap straight RGBA bytes in a Pillow image."""
    from PIL import Image

    return Image.frombytes("RGBA", (width, height), pixels)


def draw_modes() -> DrawModeRegistry:
    """Return the draw modes that plugins have registered."""
    from bge_core.host.registration.plugins import installed_plugins

    return installed_plugins().draw_modes


def scene_objects() -> SceneObjectRegistry:
    """Return the scene-object types that plugins have registered."""
    from bge_core.host.registration.plugins import installed_plugins

    return installed_plugins().scene_objects


def open_backend(name: str | None, needs_window: bool) -> OpenBackend:
    """Start a backend: the named one, else `BGE_BACKEND`, else the best that can run here.

    Without `needs_window`, the best is the best headless one.
    """
    # The last two are imported now so that their kernels are prepared along with the others.
    from bge_core.host.registration import backends
    from bge_core.host.shortcuts import (
        hit_delivery,  # noqa: F401
        image_copying,  # noqa: F401
    )

    return backends.open_backend(name, needs_window)


def lowering_for(operations: tuple[int, ...]) -> Lowering | None:
    """Return what rewrites draw lists for a compositor, or None if it has every operation.

    It is chosen here so that a target whose compositor is complete carries none of its code.
    """
    from bge_core.graphics.draw_list import ALL_OPERATIONS

    if all(operation in operations for operation in ALL_OPERATIONS):
        return None
    from bge_core.graphics.lowering.rewriting import Lowering

    return Lowering(tuple(operations))


def run_options() -> RunOptions:
    """Return what the command line asks of a new game."""
    from bge_core.host import running

    return running.current_options()


def asset_root(root: str | Path | None) -> str:
    """Return `root` as an absolute path; by default, the folder of the game's calling file."""
    from bge_core.host.files import assets

    return assets.asset_root(root)


def load_bitmap(graphics: Graphics, path: str | Path) -> Bitmap:
    """Decode an image file, relative to `graphics.root`."""
    from bge_core.host.files import assets

    return assets.load_bitmap(graphics, path)


def load_model(graphics: Graphics, path: str | Path) -> Mesh:
    """Decode a model file, relative to `graphics.root`, with its textures."""
    from bge_core.host.files import models

    return models.load_model(graphics, path)


def load_document(
    graphics: Graphics, kind: str, path: str | Path
) -> tuple[dict[str, Any], list[Bitmap]]:
    """Decode an "atlas" or a "map": its loader's data, and a bitmap for each of its images."""
    from bge_core.host.files import documents

    return documents.load_document(graphics, kind, path)


def load_font(root: str, path: str | Path, size: int) -> Font:
    """Open a font file, relative to `root`, at `size` pixels to the em."""
    from bge_core.host.files import assets

    return assets.load_font(root, path, size)


def default_font(size: int) -> Font:
    """Return the font that text has unless given another, at `size` pixels to the em."""
    from bge_core.host.files import assets

    return assets.default_font(size)


def load_sound(root: str, path: str | Path) -> Samples:
    """Decode a sound file, relative to `root`."""
    from bge_core.host.files import sounds

    return sounds.load_sound(root, path)


def save_place(title: str, root: str, save_dir: str | Path | None) -> SaveFile:
    """Return what holds the text of a game's saves."""
    from bge_core.save_files import SaveFile, save_folder

    script = getattr(sys.modules.get("__main__"), "__file__", None) or ""
    return SaveFile(save_folder(title, root, script, save_dir) / "saves.json")


def start_transfer(message: Message) -> Transfer:
    """Begin an HTTP exchange, and return at once."""
    from bge_core.host.web.transfer import Transfer

    return Transfer(message)

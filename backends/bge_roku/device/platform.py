"""What stands in for `bge_core.platform` in a channel.

Nearly all of the core imports this module, so it imports the core only inside its functions.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_roku.device import baked, paths, spelling
from bge_roku.runtime import native

if TYPE_CHECKING:
    from pathlib import Path

    from bge_core.game.run_options import RunOptions
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.font import Font
    from bge_core.graphics.graphics import Graphics
    from bge_core.graphics.mesh import Mesh
    from bge_core.network.message import Message
    from bge_core.render.registries import DrawModeRegistry, SceneObjectRegistry
    from bge_roku.device.audio import RokuClip
    from bge_roku.device.backend import RokuBackend
    from bge_roku.device.model_pictures import RokuModelPictures
    from bge_roku.device.registry import RegistryEntry
    from bge_roku.device.transfer import RokuTransfer

_clock = native.raw('CreateObject("roTimespan")')
_draw_modes: DrawModeRegistry | None = None
_scene_objects: SceneObjectRegistry | None = None


def now() -> float:
    """Return seconds, to the millisecond, on a clock that never goes back."""
    return native.double("({0}.TotalMilliseconds() / 1000#)", _clock)


def sleep(seconds: float) -> None:
    """Give the processor up for about this long."""
    if seconds >= 0.001:
        native.run("Sleep({0:i})", int(seconds * 1000))


def log(message: str, level: str) -> None:
    """Write a message of `Game.log` on the console."""
    print(level.upper() + ": " + message)


def memory_in_use() -> int | None:
    """Return None: a channel is not told."""
    return None


def hit_delivery() -> None:
    """Return None: an interpreted kernel would only work each hit out twice."""
    return None


def model_pictures(graphics: Graphics) -> RokuModelPictures:
    """Return a new cache of pictures to show moving models by."""
    from bge_roku.device.model_pictures import RokuModelPictures

    return RokuModelPictures(graphics._bitmaps)


def relabeller() -> None:
    """Return None: Roku draws its own text, a label at a time."""
    return None


def callbacks_of(entity: object) -> None:
    """Return None: the compiler answers `is_replaced` from the entity's class."""
    return None


def image_copier() -> None:
    """Return None: interpreted, a copy takes as long as building."""
    return None


def takes_no_argument(callback: object) -> bool:
    """Return False: that shows only when it is called."""
    return False


def field_names(holder: object) -> list[str]:
    """Return none: a channel keeps no list of an object's fields."""
    return []


def near_match(name: str, choices: list[str]) -> str | None:
    """Return the choice that `name` is probably a misspelling of."""
    return spelling.nearest(name, choices)


def prepare_kernels() -> None:
    """Do nothing: kernels were compiled at export."""


def lowering_for(operations: tuple[int, ...]) -> None:
    """Return None: the Roku compositor has every operation."""
    return None


def draw_modes() -> DrawModeRegistry:
    """Return the draw modes of the plugins that were exported."""
    global _draw_modes
    registry = _draw_modes
    if registry is None:
        from bge_core.render.registries import DrawModeRegistry
        from bge_roku.device.baked_plugins import register_draw_modes

        registry = DrawModeRegistry()
        _draw_modes = registry
        register_draw_modes(registry)
    return registry


def scene_objects() -> SceneObjectRegistry:
    """Return the scene-object types of the plugins that were exported."""
    global _scene_objects
    registry = _scene_objects
    if registry is None:
        from bge_core.render.registries import SceneObjectRegistry
        from bge_roku.device.baked_plugins import register_scene_objects

        registry = SceneObjectRegistry()
        _scene_objects = registry
        register_scene_objects(registry)
    return registry


def open_backend(name: str | None, needs_window: bool) -> RokuBackend:
    """Start the Roku backend, whichever one the game names."""
    from bge_roku.device.backend import RokuBackend

    return RokuBackend()


def run_options() -> RunOptions:
    """Return what the command line asked for at export."""
    from bge_core.game.run_options import RunOptions

    options = RunOptions()
    if baked.FRAMES is not None or baked.DEBUG is not None or baked.REPLAY is not None:
        from bge_roku.device.command_options import CommandOptions

        options = CommandOptions()
    options.frames = baked.FRAMES
    options.script = baked.INPUTS
    return options


def asset_root(root: str | Path | None) -> str:
    """Return `root` as an absolute path; by default, the folder of the file that calls `Game`."""
    return baked.ASSET_ROOT if root is None else paths.join(paths.GAME_FOLDER, str(root))


def load_bitmap(graphics: Graphics, path: str | Path) -> Bitmap:
    """Return an exported image, relative to `graphics.root`."""
    from bge_roku.device import assets

    return assets.load_bitmap(graphics, path)


def load_model(graphics: Graphics, path: str | Path) -> Mesh:
    """Return an exported model, relative to `graphics.root`."""
    from bge_roku.device import models

    return models.load_model(graphics, path)


def load_document(
    graphics: Graphics, kind: str, path: str | Path
) -> tuple[dict[str, Any], list[Bitmap]]:
    """Return an exported atlas or map: its data, and a bitmap for each of its images."""
    from bge_roku.device import documents

    return documents.load_document(graphics, kind, path)


def load_font(root: str, path: str | Path, size: int) -> Font:
    """Return an exported font, relative to `root`, at `size` pixels to the em."""
    from bge_roku.device import assets

    return assets.load_font(root, path, size)


def default_font(size: int) -> Font:
    """Return the font that text has unless given another, at `size` pixels to the em."""
    from bge_roku.device import font

    return font.default_font(size)


def load_sound(root: str, path: str | Path) -> RokuClip:
    """Return an exported sound, relative to `root`."""
    from bge_roku.device import audio

    return audio.load_sound(root, path)


def save_place(title: str, root: str, save_dir: str | Path | None) -> RegistryEntry:
    """Return what holds the text of the channel's saves."""
    from bge_roku.device.registry import RegistryEntry

    return RegistryEntry()


def start_transfer(message: Message) -> RokuTransfer:
    """Begin an HTTP exchange, and return at once."""
    from bge_roku.device.transfer import RokuTransfer

    return RokuTransfer(message)

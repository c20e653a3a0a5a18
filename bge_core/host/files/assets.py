"""Finds asset files, hands them to a loader, and explains what goes wrong."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any

from bge_core.errors import (
    AssetError,
    BadTypeError,
    BadValueError,
    MissingAssetError,
    PluginError,
)
from bge_core.graphics.font import Font
from bge_core.host import frozen
from bge_core.host.messages import describe, near_file
from bge_core.host.registration.loaders import HEAD_LENGTH, Loader
from bge_core.host.registration.plugins import installed_plugins

if TYPE_CHECKING:
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.graphics import Graphics

_LFS_POINTER = b"version https://git-lfs"


def asset_root(root: str | Path | None) -> str:
    """Return `root` as an absolute path; by default, the folder of the engine's caller."""
    if root is not None:
        program = frozen.program()  # Its working directory is wherever the player happens to be.
        return os.path.abspath(os.path.join(program.home if program else "", _as_path(root)))
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if str(frame.f_globals.get("__name__")).partition(".")[0] != "bge_core":
            # Python makes `__file__` absolute as it starts, so it survives a change of directory.
            for file in (frame.f_globals.get("__file__"), frame.f_code.co_filename):
                if isinstance(file, str) and os.path.isfile(file):
                    return os.path.dirname(os.path.abspath(file))
            break
        frame = frame.f_back
    return os.getcwd()


def load_bitmap(graphics: Graphics, path: str | Path) -> Bitmap:
    """Decode an image file, relative to `graphics.root`."""
    file = _locate("image", graphics.root, path)
    loader = _loader_for("image", file)
    match _decode(loader, file):
        case (int(width), int(height), bytes(pixels)) if len(pixels) == width * height * 4:
            try:
                return graphics.create_bitmap(width, height, pixels)
            except BadValueError as error:
                raise _refusal("image", file, str(error)) from None
    raise PluginError(
        f"The loader {loader.name!r} must return (width, height, RGBA bytes), "
        f"but did not for {file}."
    )


def load_font(root: str, path: str | Path, size: int) -> Font:
    """Open a font file, relative to `root`, at `size` pixels to the em."""
    file = _locate("font", root, path)
    return _open_font(_loader_for("font", file), file, size)


def default_font(size: int) -> Font:
    """Return the font that a plugin offers as the default, at `size` pixels to the em."""
    for loader in reversed(installed_plugins().loaders.of_kind("font")):
        if loader.default_file is not None:
            return _open_font(loader, loader.default_file(), size)
    raise AssetError("No plugin offers a default font. Reinstall bge-engine, or use load_font.")


def _open_font(loader: Loader, file: Path, size: int) -> Font:
    font = _decode(loader, file, size)
    if not isinstance(font, Font):
        raise PluginError(f"The loader {loader.name!r} must return a Font, not {font!r}.")
    return font


def _as_path(path: object) -> Path:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str):
        raise BadTypeError(f"A path must be a str or a Path, not {type(path).__name__}.")
    return Path(text)


def _locate(kind: str, root: str, path: str | Path) -> Path:
    given = _as_path(path)
    file = Path(root, given)
    if not os.path.exists(file):
        # A game written on Windows may separate its folders with backslashes.
        file = Path(root, str(given).replace("\\", "/"))
    if os.path.isdir(file):
        raise _refusal(kind, file, "It is a folder. Name a file inside it.")
    if os.path.exists(file) and not os.path.isfile(file):
        raise _refusal(kind, file, "It is a pipe or a device. Use an ordinary file.")
    if not os.path.isfile(file):
        advice = near_file(file) or f" Paths are relative to {root}."
        if not str(given).isprintable():
            advice = f" {str(given)!r} holds a control character; separate folders with '/'."
        raise MissingAssetError(f"The {kind} {file} does not exist.{advice}")
    return file


def _loader_for(kind: str, file: Path) -> Loader:
    try:
        with file.open("rb") as stream:
            head = stream.read(HEAD_LENGTH)
    except OSError as error:
        raise _refusal(kind, file, f"{error.strerror}. Check that it can be read.") from None
    if not head:
        raise _refusal(kind, file, "The file is empty. Save or copy it again.")
    if head.startswith(_LFS_POINTER):
        raise _refusal(kind, file, "It is only a Git LFS pointer. Run `git lfs pull`.")
    loaders = installed_plugins().loaders
    loader = loaders.choose(kind, file.name, head)
    if loader is None:
        known = sorted({end for each in loaders.of_kind(kind) for end in each.extensions})
        remedy = f"Convert it to one of: {', '.join(known)}." if known else "Reinstall bge-engine."
        raise _refusal(kind, file, f"No installed loader knows its format. {remedy}")
    return loader


def _decode(loader: Loader, file: Path, *arguments: object) -> Any:
    try:
        return loader.load(file, *arguments)
    except AssetError as error:
        raise _refusal(loader.kind, file, str(error)) from error.__cause__
    except Exception as error:
        cause = f"The loader {loader.name!r} failed with {describe(error)}."
        raise _refusal(loader.kind, file, f"{cause} Check that the file is whole.") from error


def _refusal(kind: str, file: Path, reason: str) -> AssetError:
    return AssetError(f"Cannot load the {kind} {file}. {reason}")

"""Decodes a game's assets with the desktop's loaders, and encodes them for Roku."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bge_core import AssetError, BgeError, Loader
from bge_core.freezing import game_files
from bge_core.inspection import installed_loaders, loader_for, split_document
from bge_roku.baking.documents import bake_document
from bge_roku.baking.fonts import bake_font, needs_shaping
from bge_roku.baking.images import LARGEST_SIDE, bake_image
from bge_roku.baking.models import bake_model
from bge_roku.baking.sounds import bake_sound

_TEXT_SUFFIXES = {".csv", ".ini", ".json", ".po", ".tmj", ".tmx", ".toml", ".txt", ".xml", ".yaml"}
_LARGEST_TEXT_FILE = 1 << 20
_ANY_FONT_SIZE = 16


@dataclass
class Assets:
    """The channel's files, and the tables of `bge_roku.device.baked` that lead to them."""

    files: dict[str, bytes] = field(default_factory=dict)
    images: dict[str, tuple[str, int, int]] = field(default_factory=dict)
    fonts: dict[str, str] = field(default_factory=dict)
    models: dict[str, str] = field(default_factory=dict)
    documents: dict[str, tuple[str, str]] = field(default_factory=dict)
    sounds: dict[str, tuple[str, int, int]] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    default_font: str | None = None
    warnings: list[str] = field(default_factory=list)

    def store(self, folder: str, extension: str, data: bytes) -> str:
        """Add a file, and return its `pkg:` path. Equal contents share one."""
        path = f"{folder}/{hashlib.sha256(data).hexdigest()[:16]}.{extension}"
        self.files[path] = data
        return f"pkg:/{path}"


def bake_assets(
    home: Path, strings: set[str], is_music: Callable[[str], bool] = lambda name: False
) -> Assets:
    """Convert every file under `home` that a loader recognises, and the default font."""
    assets = Assets()
    files = list(game_files(home, assets.warnings))
    texts = strings | {_text_of(file) for _, file in files}
    if needs_shaping(texts):
        assets.warnings.append(
            "The game has right-to-left text or combining marks. A Roku draws one character at a "
            "time, from left to right, so these will not look as they do on a desktop."
        )
    composites: list[tuple[str, Loader, Path]] = []
    for name, file in files:
        try:
            loader = loader_for(file)
            if loader is not None and loader.kind == "image":
                assets.images[name] = _add_image(assets, name, *loader.load(file))
            elif loader is not None and loader.kind in ("model", "atlas", "map"):
                composites.append((name, loader, file))
            elif loader is not None and loader.kind == "sound":
                samples = loader.load(file)
                path = assets.store("sounds", *bake_sound(file, samples, is_music(name)))
                assets.sounds[name] = path, samples.frames, samples.rate
            elif loader is not None:
                assets.fonts[name] = _add_font(assets, loader, file, texts)
        except Exception as error:
            _leave_out(assets, home, name, error)
    # These come last, as they refer to the images.
    for name, loader, file in composites:
        try:
            if loader.kind == "model":
                assets.models[name] = _add_model(assets, home, name, loader.load(file))
            else:
                assets.documents[name] = loader.kind, _add_document(assets, home, name, loader)
        except Exception as error:
            _leave_out(assets, home, name, error)
    for loader in reversed(installed_loaders().of_kind("font")):
        if loader.default_file is not None:
            try:
                assets.default_font = _add_font(assets, loader, loader.default_file(), texts)
            except AssetError as error:
                assets.warnings.append(f"The default font is left out. {error}")
            break
    return assets


def _leave_out(assets: Assets, home: Path, name: str, error: Exception) -> None:
    # A plugin's loader may raise anything. The exporter's own folders stay out of the zip.
    reason = str(error) if isinstance(error, BgeError) else f"{error!r}."
    assets.unreadable[name] = reason = reason.replace(str(home), ".")
    assets.warnings.append(f"{name} is left out, and loading it will fail. {reason}")


def _text_of(file: Path) -> str:
    try:
        if file.suffix.lower() in _TEXT_SUFFIXES and file.stat().st_size <= _LARGEST_TEXT_FILE:
            return file.read_text(encoding="utf-8", errors="ignore")
    except OSError:
        pass
    return ""


def _add_model(assets: Assets, home: Path, name: str, model: dict[str, Any]) -> str:
    notes = list(model.get("warnings", ()))
    images: list[str | None] = []
    for image in model.get("images", ()):
        key = _image_key(assets, home, f"{name}#{len(images)}", image)
        if key not in assets.images:
            notes.append(f"Its texture {key} is not an image under the script's folder.")
        images.append(key if key in assets.images else None)
    assets.warnings += [f"The model {name} is incomplete. {note}" for note in notes]
    return assets.store("models", "json", bake_model(model, images))


def _add_document(assets: Assets, home: Path, name: str, loader: Loader) -> str:
    document, images, notes = split_document(loader, loader.load(home / name))
    keys = [_image_key(assets, home, f"{name}#{at}", image) for at, image in enumerate(images)]
    for key in keys:
        if key not in assets.images:
            cause = assets.unreadable.get(
                key, "Only images under the script's folder are exported."
            )
            raise AssetError(f"Its image {key} is left out. {cause}")
    assets.warnings += [f"The {loader.kind} {name} is incomplete. {note}" for note in notes]
    return assets.store("documents", "json", bake_document(document, keys))


def _image_key(assets: Assets, home: Path, spare_key: str, image: Any) -> str:
    """Return the key for a file's image. One that is given as pixels is added."""
    if isinstance(image, Path):
        return Path(os.path.relpath(image, home)).as_posix()
    assets.images[spare_key] = _add_image(assets, spare_key, *image)
    return spare_key


def _add_image(
    assets: Assets, name: str, width: int, height: int, pixels: bytes
) -> tuple[str, int, int]:
    data, factor = bake_image(width, height, pixels)
    if factor > 1:
        assets.warnings.append(
            f"{name} is {width}x{height}, and a Roku holds {LARGEST_SIDE} pixels a side. It is "
            f"drawn at its full size from 1/{factor} of its resolution. Split it to keep it sharp."
        )
    return assets.store("images", "png", data), width, height


def _add_font(assets: Assets, loader: Loader, file: Path, texts: set[str]) -> str:
    loader.load(file, _ANY_FONT_SIZE)  # It refuses what a desktop would.
    data = file.read_bytes()
    family = f"bge{hashlib.sha256(data).hexdigest()[:12]}"
    if f"fonts/{family}.json" not in assets.files:
        assets.files.update(bake_font(data, family, texts))
    return family

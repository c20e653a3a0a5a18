"""Loaders for images, fonts and models, and the default font."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bge_core import Loader, hookimpl
from bge_formats import signatures

if TYPE_CHECKING:
    from bge_core import Font, Samples

__all__: list[str] = []


@hookimpl
def bge_register_loaders(registry: Any) -> None:
    registry.add(
        Loader(
            "images",
            kind="image",
            extensions=signatures.IMAGE_EXTENSIONS,
            load=_load_image,
            recognizes=signatures.is_image,
        )
    )
    registry.add(
        Loader(
            "fonts",
            kind="font",
            extensions=signatures.FONT_EXTENSIONS,
            load=_load_font,
            recognizes=signatures.is_font,
            default_file=_default_font_file,
        )
    )
    registry.add(
        Loader(
            "sounds",
            kind="sound",
            extensions=signatures.SOUND_EXTENSIONS,
            load=_load_sound,
            recognizes=signatures.is_sound,
        )
    )
    registry.add(
        Loader("atlases", kind="atlas", extensions=[".json"], load=_load_atlas, claims=_is_atlas)
    )
    for name, extensions in signatures.MODEL_EXTENSIONS.items():
        load = partial(_load_model, name)
        registry.add(Loader(name, kind="model", extensions=extensions, load=load))


def _load_model(name: str, path: Path) -> dict[str, Any]:
    reader = getattr(import_module(f"bge_formats.{name}"), f"read_{name}")
    return dict(vars(reader(path)))


def _load_atlas(path: Path) -> dict[str, Any]:
    from bge_formats.atlas import read_atlas

    return read_atlas(path)


def _is_atlas(path: Path) -> bool:
    from bge_formats.atlas import is_atlas

    return is_atlas(path)


def _load_image(path: Path) -> tuple[int, int, bytes]:
    from bge_formats.images import load_image

    return load_image(path)


def _load_sound(path: Path) -> Samples:
    from bge_formats.sounds import load_sound

    return load_sound(path)


def _load_font(path: Path, size: int) -> Font:
    from bge_formats.typefaces import open_typeface

    return open_typeface(path).at_size(size)


def _default_font_file() -> Path:
    from importlib import resources

    return Path(str(resources.files("fontpkg_inter")), "files", "Inter[opsz,wght].ttf")

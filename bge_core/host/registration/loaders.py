"""Descriptions of asset decoders, and the choice among them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from bge_core.errors import PluginError

if TYPE_CHECKING:
    from pathlib import Path

KINDS = ("atlas", "font", "image", "map", "model", "sound")
HEAD_LENGTH = 256


@dataclass(frozen=True)
class Loader:
    """A decoder of one kind of asset, for `bge_register_loaders`."""

    name: str
    """The format's name, for messages and `bge plugins`."""
    _: KW_ONLY
    kind: str
    """What it loads: "image", "atlas", "map", "font", "model" or "sound"."""
    extensions: Sequence[str]
    """How its files' names end, such as ".png". Letter case is ignored."""
    load: Callable[..., Any]
    """Decodes the file at an absolute `Path`, which exists and is not empty.

    An image loader is called as `load(path)` and returns `(width, height, pixels)`, the pixels
    being RGBA bytes, not premultiplied, top row first. A font loader is called as
    `load(path, size)` and returns a `Font`. To refuse a file, raise `AssetError` with the cause
    and the remedy; the engine adds the file's name.

    A model loader is called as `load(path)` and returns a dict. "vertices" and "faces", and
    optionally "colors" and "texture_points", are as `Mesh` takes them. "images" lists textures,
    each an absolute `Path` or `(width, height, pixels)`, and "textures" has an index into it, or
    None, for each face. "warnings" lists sentences about what was left out.

    A sound loader is called as `load(path)` and returns `Samples`.

    An atlas or map loader is called as `load(path)` and returns a dict of plain data (None, bool,
    int, float, str, list and dict), which may also have such "images" and "warnings".
    """
    recognizes: Callable[[bytes], bool] | None = None
    """Whether a file that starts with these bytes (256 at most) is one of its own."""
    claims: Callable[[Path], bool] | None = None
    """Whether a file with one of its extensions is its own, where that leaves doubt, as ".json"
    does. Export passes over a file that no loader claims."""
    default_file: Callable[[], Path] | None = None
    """Finds the asset for games that name none. The last plugin loaded that has one wins."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise PluginError(
                f"The loader {self.name!r} has the kind {self.kind!r}. "
                f"Use one of: {', '.join(KINDS)}."
            )
        if isinstance(self.extensions, str) or not all(e.startswith(".") for e in self.extensions):
            raise PluginError(
                f"The loader {self.name!r} needs a list of extensions with their dots, "
                f"such as ['.png'], not {self.extensions!r}."
            )
        if not callable(self.load):
            raise PluginError(f"The loader {self.name!r} needs a function as `load`.")


class LoaderRegistry:
    """What `bge_register_loaders` is given."""

    def __init__(self) -> None:
        self.entries: dict[str, Loader] = {}
        """The loaders so far, by name."""

    def add(self, loader: Loader) -> None:
        """Offer a loader under its own name."""
        if not isinstance(loader, Loader):
            raise PluginError(f"registry.add needs a Loader, not {loader!r}.")
        if loader.name in self.entries:
            raise PluginError(f"The loader {loader.name!r} is registered twice.")
        self.entries[loader.name] = loader

    def of_kind(self, kind: str) -> list[Loader]:
        """Return the loaders of one kind, in the order they were registered."""
        return [loader for loader in self.entries.values() if loader.kind == kind]

    def claimant(self, file: Path, preferred_kind: str = "") -> Loader | None:
        """Return a loader whose `claims` accepts a file; of several, one of the preferred kind."""
        for loader in sorted(self.entries.values(), key=lambda each: each.kind != preferred_kind):
            if loader.claims is not None and _is_named_for(loader, file.name):
                # A file that cannot even be examined gets its error from `load`.
                with suppress(Exception):
                    if loader.claims(file):
                        return loader
        return None

    def choose(self, kind: str, file_name: str, head: bytes) -> Loader | None:
        """Return the loader for a file: by its name, unless its first bytes say otherwise."""
        loaders = self.of_kind(kind)
        named = [loader for loader in loaders if _is_named_for(loader, file_name)]
        for loader in named:
            if loader.recognizes is None or loader.recognizes(head):
                return loader
        for loader in loaders:
            if loader.recognizes is not None and loader.recognizes(head):
                return loader
        return named[0] if named else None


def _is_named_for(loader: Loader, file_name: str) -> bool:
    return file_name.lower().endswith(tuple(each.lower() for each in loader.extensions))

"""Texture atlases: named frames, and the animations that run through them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import NotFoundError
from bge_core.graphics.animation import Animation
from bge_core.graphics.bitmap import Region

if TYPE_CHECKING:
    from collections.abc import Iterator

    from bge_core.graphics.bitmap import Bitmap

_DIGITS = "0123456789"


class AtlasFrame(Region):
    """One picture of an atlas, as it was before packing: untrimmed and upright."""

    def __init__(self, pages: list[Bitmap], index: int, data: dict[str, Any]) -> None:
        page, x, y = data["place"]
        width, height = data["size"]
        super().__init__(pages[page], int(x), int(y), int(width), int(height))
        self.name = str(data["name"])
        """Its name in the atlas's file."""
        self.index = index
        """Its place in the atlas, from 0."""
        self.duration = float(data["duration"])
        """Seconds that an animation shows it for: Aseprite's, or else 0.1."""
        self.slices: dict[str, tuple[int, int, int, int]] = {
            name: (box[0], box[1], box[2], box[3]) for name, box in data["slices"].items()
        }
        """Aseprite's slices: x, y, width and height, in pixels from the frame's top left."""
        pivot = data["pivot"]
        if pivot is not None:
            self.pivot = (float(pivot[0]), float(pivot[1]))

    def __repr__(self) -> str:
        return f"<AtlasFrame {self.name!r} {self.width}x{self.height}>"


class Atlas:
    """What `load_atlas` returns. `atlas["hero.png"]`, `atlas["hero"]` or `atlas[0]` is a frame."""

    def __init__(self, data: dict[str, Any], pages: list[Bitmap]) -> None:
        self.frames = [AtlasFrame(pages, at, each) for at, each in enumerate(data["frames"])]
        """In the file's order."""
        self.scale = float(data["scale"])
        """What the packer scaled the art by. Frames draw one texel a unit, whatever it is."""
        self.animations: dict[str, Animation] = {}
        """Aseprite's tags, or TexturePacker's animations, by name."""
        for name, each in data["animations"].items():
            numbers = [int(number) for number in each["frames"]]
            durations = [self.frames[number].duration for number in numbers]
            self.animations[name] = Animation(numbers, durations, each["mode"], each["repeat"])
        self._named: dict[str, AtlasFrame] = {}
        for frame in self.frames:
            self._named.setdefault(frame.name, frame)
        for frame in self.frames:
            self._named.setdefault(frame.name.rpartition(".")[0] or frame.name, frame)

    def __repr__(self) -> str:
        return f"<Atlas of {len(self.frames)} frames>"

    def __len__(self) -> int:
        return len(self.frames)

    def __iter__(self) -> Iterator[AtlasFrame]:
        return iter(self.frames)

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def __getitem__(self, key: str | int) -> AtlasFrame:
        if not isinstance(key, str):
            count = len(self.frames)
            return self.frames[checks.whole("A frame's index", key, -count, count - 1)]
        if key not in self._named:
            raise self._missing("named", key)
        return self._named[key]

    @property
    def names(self) -> list[str]:
        """The frames' names, in the file's order."""
        return [frame.name for frame in self.frames]

    def series(self, prefix: str) -> list[AtlasFrame]:
        """Return the frames whose names start so, in counting order: "run2" before "run10"."""
        found = [frame for frame in self.frames if frame.name.startswith(prefix)]
        if not found:
            raise self._missing("whose name starts with", prefix)
        return sorted(found, key=lambda frame: _with_even_numbers(frame.name))

    def _missing(self, relation: str, name: str) -> NotFoundError:
        remedy = checks.suggestion(name, self.names)
        return NotFoundError(f"The atlas has no frame {relation} {name!r}. {remedy}")


def _with_even_numbers(name: str) -> str:
    """Pad each number in a name to one length, so that text order is counting order."""
    text = digits = ""
    for character in name + " ":
        if character in _DIGITS:
            digits += character
        else:
            text += (digits.zfill(12) if digits else "") + character
            digits = ""
    return text

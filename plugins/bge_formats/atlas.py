"""Reads the JSON atlases of TexturePacker and Aseprite."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path
from typing import Any

from bge_core import AssetError, MissingAssetError, find_beside, limits
from bge_core.decoding import Tally, parse_json, read_file
from bge_formats.atlas_pages import Cutting, lay_out
from bge_formats.signatures import IMAGE_EXTENSIONS
from bge_formats.text import text_of

_USUAL_MILLISECONDS = 100
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_REMEDY = "Export it again as JSON, hash or array."


def is_atlas(path: Path) -> bool:
    """Whether a JSON file lists frames with rectangles, or is a broken one that set out to."""
    text = _text(path)
    if '"frames"' not in text:
        return False
    try:
        sheets = _sheets_in(_parse(text))
    except AssetError:
        return '"spriteSourceSize"' in text
    return any("frame" in entry for sheet in sheets for _, entry in _entries(sheet))


def read_atlas(path: Path) -> dict[str, Any]:
    """Return what `bge_core.Atlas` is made from."""
    frames: list[dict[str, Any]] = []
    cuttings: list[Cutting] = []
    animations: dict[str, dict[str, Any]] = {}
    named_series: dict[str, Any] = {}
    sheets = _all_sheets(path)
    uses = Tally("uses of frames by tags and slices", limits.MOST_ITEMS, "Cut it up.")
    for file, sheet in sheets:
        meta = _part(sheet, "meta", dict) or sheet
        image = _image_of(file, meta)
        own = []
        for name, entry in _entries(sheet):
            cuttings.append(_cutting(name, entry, image))
            own.append(_frame(name, entry, cuttings[-1]))
        slices = _objects(meta, "slices")
        uses.add(len(slices) * len(own))
        _apply_slices(slices, own)
        for tag in _objects(meta, "frameTags"):
            animation = _tag(tag, len(frames), len(own))
            uses.add(len(animation["frames"]))
            animations.setdefault(str(tag.get("name")), animation)
        named_series.update(_part(sheet, "animations", dict))
        frames += own
    if not frames:
        raise AssetError(f"It has no frames. {_REMEDY}")
    numbers = {frame["name"]: at for at, frame in reversed(list(enumerate(frames)))}
    for name, series in named_series.items():
        animations[name] = _series(name, series, numbers)
    images, places = lay_out(cuttings)
    for frame, place in zip(frames, places, strict=True):
        frame["place"] = place
    first = sheets[0][1]
    scale = _number("Its meta", {"scale": 1, **(_part(first, "meta", dict) or first)}, "scale")
    return {"frames": frames, "animations": animations, "scale": scale, "images": images}


class _Object(dict[str, Any]):
    """A JSON object that keeps repeated keys: Aseprite's frames need not have distinct names."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def _text(path: Path) -> str:
    return text_of(read_file(path))


def _parse(text: str) -> Any:
    try:
        return parse_json(text, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise AssetError(f"Line {error.lineno} is not JSON: {error.msg}. {_REMEDY}") from None
    except AssetError:
        raise
    except ValueError:
        raise AssetError(f"It has a number with thousands of digits. {_REMEDY}") from None


def _sheets_in(document: Any) -> list[dict[str, Any]]:
    if not isinstance(document, dict):
        return []
    listed = document.get("textures")
    sheets = listed if isinstance(listed, list) else [document]
    return [each for each in sheets if isinstance(each, dict) and "frames" in each]


def _all_sheets(path: Path) -> list[tuple[Path, dict[str, Any]]]:
    """Return a file's sheets, and those of the files that a multipack links to it."""
    files = [path]
    found = []
    for file in files:
        sheets = _sheets_in(_parse(_text(file)))
        if not sheets:
            raise AssetError(f'{file.name} has no "frames", so it is not an atlas. {_REMEDY}')
        for sheet in sheets:
            found.append((file, sheet))
            for name in _part(_part(sheet, "meta", dict), "related_multi_packs", list):
                other = find_beside(file, str(name))
                if not any(other.samefile(each) for each in files):
                    files.append(other)
    return found


def _entries(sheet: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    frames = sheet["frames"]
    pairs = []
    if isinstance(frames, _Object):
        pairs = frames.pairs
        if _part(_part(sheet, "meta", dict), "frameTags", list):
            pairs = _as_numbered(pairs)
    elif isinstance(frames, list):
        pairs = [(str(at), entry) for at, entry in enumerate(frames)]
    entries = [(name, entry if isinstance(entry, dict) else {}) for name, entry in pairs]
    return [(str(entry.get("filename", name)), entry) for name, entry in entries]


def _as_numbered(pairs: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
    """Put "hero 0.ase", "hero 1.ase"... back in the order that tags count, if keys were sorted."""
    found = re.fullmatch(r"(.* )\d+(\.\w+)", pairs[0][0]) if pairs else None
    if found is None:
        return pairs
    entries = dict(pairs)
    names = [f"{found[1]}{number}{found[2]}" for number in range(len(pairs))]
    return [(name, entries[name]) for name in names] if set(names) == set(entries) else pairs


def _image_of(file: Path, meta: dict[str, Any]) -> Path:
    if meta.get("image"):
        return find_beside(file, str(meta["image"]))
    for extension in (".png", *IMAGE_EXTENSIONS):
        try:
            return find_beside(file, file.stem + extension)
        except MissingAssetError:
            continue
    raise AssetError(f"It names no image, and there is no {file.stem}.png. Put one beside it.")


def _part(owner: dict[str, Any], key: str, kind: type) -> Any:
    value = owner.get(key) or kind()
    if not isinstance(value, kind):
        raise AssetError(f'Its "{key}" is not a {kind.__name__}. {_REMEDY}')
    return value


def _objects(owner: dict[str, Any], key: str) -> list[dict[str, Any]]:
    entries: list[Any] = _part(owner, key, list)
    if not all(isinstance(each, dict) for each in entries):
        raise AssetError(f'Its "{key}" is not a list of objects. {_REMEDY}')
    return entries


def _number(what: str, owner: Any, key: str) -> float:
    try:
        value = float(owner[key])
    except (KeyError, OverflowError, TypeError, ValueError):
        value = math.nan
    if not math.isfinite(value):
        raise AssetError(f'{what} needs a number as "{key}". {_REMEDY}')
    if abs(value) > limits.LARGEST_NUMBER:
        raise AssetError(
            f'{what} has {value:.10g} as "{key}", and the limit is {limits.LARGEST_NUMBER}. '
            + _REMEDY
        )
    return value


def _pixels(what: str, owner: Any, key: str, fields: str) -> list[int]:
    box = owner.get(key) if isinstance(owner, dict) else None
    return [round(_number(f'The "{key}" of {what}', box, field)) for field in fields]


def _cutting(name: str, entry: dict[str, Any], image: Path) -> Cutting:
    what = f"the frame {name!r}"
    x, y, width, height = _pixels(what, entry, "frame", "xywh")
    is_rotated = bool(entry.get("rotated"))
    left, top, across, down = 0, 0, width, height
    if "spriteSourceSize" in entry and "sourceSize" in entry:
        left, top = _pixels(what, entry, "spriteSourceSize", "xy")
        across, down = _pixels(what, entry, "sourceSize", "wh")
        kept_width, kept_height = _pixels(what, entry, "spriteSourceSize", "wh")
        padding = (width - kept_width) // 2
        if is_rotated and (height, width) == (kept_width, kept_height):
            width, height = height, width  # Some packers give the size as it is stored.
        elif padding > 0 and height - kept_height == 2 * padding:
            # Aseprite's inner padding is in the frame, and not in its source.
            x, y, width, height = x + padding, y + padding, kept_width, kept_height
    return Cutting(image, x, y, width, height, is_rotated, left, top, across, down, name)


def _frame(name: str, entry: dict[str, Any], cutting: Cutting) -> dict[str, Any]:
    what = f"The frame {name!r}"
    pivot = entry.get("pivot") or entry.get("anchor")
    milliseconds = _number(what, {"duration": _USUAL_MILLISECONDS, **entry}, "duration")
    return {
        "name": name,
        "size": [cutting.whole_width, cutting.whole_height],
        "pivot": [_number(f"{what}'s pivot", pivot, axis) for axis in "xy"] if pivot else None,
        "duration": max(milliseconds, 1) / 1000,
        "slices": {},
    }


def _apply_slices(slices: list[Any], frames: list[dict[str, Any]]) -> None:
    """Give frames their slices, each key holding until the next. The first pivot wins."""
    for each in slices:
        what = f"the slice {each.get('name')!r}"
        keys = {
            round(_number(f"A key of {what}", k, "frame")): k for k in _part(each, "keys", list)
        }
        key = None
        for at, frame in enumerate(frames):
            key = keys.get(at, key)
            box = [0, 0, 0, 0] if key is None else _pixels(what, key, "bounds", "xywh")
            if key is not None and box[2] > 0 and box[3] > 0:
                frame["slices"].setdefault(str(each.get("name")), box)
                if "pivot" in key and frame["pivot"] is None:
                    x, y = _pixels(what, key, "pivot", "xy")
                    width, height = frame["size"]
                    frame["pivot"] = [(box[0] + x) / max(width, 1), (box[1] + y) / max(height, 1)]


def _tag(tag: dict[str, Any], first: int, count: int) -> dict[str, Any]:
    what = f"The tag {tag.get('name')!r}"
    start, end = (round(_number(what, tag, key)) for key in ("from", "to"))
    if not 0 <= start <= end < count:
        raise AssetError(
            f"{what} runs from frame {start} to {end}, and the frames are 0 to {count - 1}. "
            "Export it again with all of its frames, the empty ones too."
        )
    direction = tag.get("direction", "forward")
    if direction not in _DIRECTIONS:
        raise AssetError(f"{what} runs {direction!r}. Use one of: {', '.join(_DIRECTIONS)}.")
    numbers = list(range(first + start, first + end + 1))
    return {
        "frames": numbers[::-1] if direction.endswith("reverse") else numbers,
        "mode": "ping_pong" if direction.startswith("pingpong") else "loop",
        "repeat": max(0, round(_number(what, {"repeat": 0, **tag}, "repeat"))),
    }


def _series(name: str, series: Any, numbers: dict[str, int]) -> dict[str, Any]:
    if not isinstance(series, list) or not series:
        raise AssetError(f"The animation {name!r} needs a list of frames' names. {_REMEDY}")
    for each in series:
        if str(each) not in numbers:
            raise AssetError(f"The animation {name!r} names a missing frame, {each!r}. {_REMEDY}")
    return {"frames": [numbers[str(each)] for each in series], "mode": "loop", "repeat": 0}

"""Packs pictures as TexturePacker and Aseprite do, for tests of what unpacks them."""

import json

import numpy as np
from PIL import Image


def art(seed, size=(12, 9), box=(2, 1, 9, 6)):
    """A clear picture with a box of noise in it."""
    picture = Image.new("RGBA", size)
    shape = (box[3] - box[1], box[2] - box[0], 3)
    noise = np.random.default_rng(seed).integers(40, 256, shape, dtype=np.uint8)
    picture.paste(Image.fromarray(noise), box)
    return picture


def pack(file, pictures, *, trim=True, rotate=True, extras=None):
    """Write a sheet to `file`, and return its frames in the hash form."""
    across = sum(max(each.size) + 2 for each in pictures.values())
    sheet = Image.new("RGBA", (across, max(max(e.size) for e in pictures.values()) + 2), "magenta")
    frames = {}
    x = 1
    for name, picture in pictures.items():
        box = picture.getbbox() if trim else (0, 0, *picture.size)
        kept = picture.crop(box)
        sheet.paste(kept.rotate(-90, expand=True) if rotate else kept, (x, 1))
        size = {"w": kept.width, "h": kept.height}
        frames[name] = {
            "frame": {"x": x, "y": 1, **size},
            "rotated": rotate,
            "trimmed": trim,
            "spriteSourceSize": {"x": box[0], "y": box[1], **size},
            "sourceSize": {"w": picture.width, "h": picture.height},
            **(extras or {}).get(name, {}),
        }
        x += max(kept.size) + 1
    sheet.save(file, "PNG")
    return frames


def as_array(frames):
    return [{"filename": name, **entry} for name, entry in frames.items()]


def save(file, **document):
    file.write_text(json.dumps(document, indent=1, ensure_ascii=False), encoding="utf-8")
    return file

"""Pixel arithmetic, against plain integers."""

import numpy as np
import pytest

from bge_core.graphics import draw_list as dl
from bge_core.raster import SoftwareBitmap, SoftwareCompositor
from raster.raster_kit import HEIGHT, WIDTH, Picture, bitmap_of, box, channels, noise, textured

BLENDS = [dl.BLEND_NORMAL, dl.BLEND_ADD, dl.BLEND_MULTIPLY]


def times(first, second):
    return (2 * np.asarray(first) * second + 255) // 510


def blended(source, target, blend):
    rest = 255 - source[..., 3:]
    if blend == dl.BLEND_ADD:
        return np.minimum(source + target, 255)
    if blend == dl.BLEND_MULTIPLY:
        return np.dstack([times(target, source + rest)[..., :3], target[..., 3]])
    return source + times(target, rest)


def every_value_and_alpha():
    alpha, value = np.mgrid[:256, :256]
    return np.dstack([value, 255 - value, value // 2, alpha])


def test_premultiplying_is_correctly_rounded():
    straight = every_value_and_alpha()
    stored = channels(bitmap_of(straight))
    assert (stored[..., :3] == times(straight[..., :3], straight[..., 3:])).all()
    assert (stored[..., 3] == straight[..., 3]).all()


def test_reading_is_correctly_rounded_and_changes_nothing():
    bitmap = bitmap_of(every_value_and_alpha())
    stored = channels(bitmap)
    read = np.frombuffer(SoftwareCompositor().read_pixels(bitmap), np.uint8).reshape(256, 256, 4)
    alpha = stored[..., 3:]
    assert (read[..., :3] == (stored[..., :3] * 510 + alpha) // np.maximum(2 * alpha, 1)).all()
    assert (read[..., 3:] == alpha).all()
    assert (channels(bitmap) == stored).all()


def test_opaque_bytes_come_back_as_they_went_in():
    pixels = bytes([1, 2, 3, 255, 200, 100, 0, 255])
    assert SoftwareCompositor().read_pixels(SoftwareBitmap(2, 1, pixels)) == pixels


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.parametrize("alpha", [0, 1, 128, 254, 255])
def test_a_flat_colour(blend, alpha):
    target = noise(WIDTH, HEIGHT, opaque=False)
    expected = blended(times([0x20, 0x90, 0xFF, 255], alpha), channels(target), blend)
    picture = Picture().add(
        dl.OP_RECTANGLE, box(0, 0, WIDTH, HEIGHT), rgb=0x2090FF, alpha=alpha, blend=blend
    )
    assert (picture.draw(target) == expected).all()


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.parametrize("operation", [dl.OP_IMAGE, dl.OP_TEXTURED_FAN])
@pytest.mark.parametrize(("rgb", "alpha"), [(0xFFFFFF, 255), (0x80FF33, 255), (0x80FF33, 77)])
def test_a_tinted_texture(blend, operation, rgb, alpha):
    source, target = noise(WIDTH, HEIGHT, 1, opaque=False), noise(WIDTH, HEIGHT, 2, opaque=False)
    tint = times([*rgb.to_bytes(3), 255], alpha)
    expected = blended(times(channels(source), tint), channels(target), blend)
    corners = textured(box(0, 0, WIDTH, HEIGHT))
    picture = Picture().add(operation, corners, bitmap=source, rgb=rgb, alpha=alpha, blend=blend)
    assert (picture.draw(target) == expected).all()


def test_half_white_through_a_clear_bitmap_onto_black_is_128():
    layer = SoftwareBitmap(WIDTH, HEIGHT)
    Picture().add(dl.OP_RECTANGLE, box(0, 0, WIDTH, HEIGHT), alpha=128).draw(layer)
    picture = Picture().add(dl.OP_CLEAR, rgb=0)
    picture.add(dl.OP_IMAGE, box(0, 0, WIDTH, HEIGHT), bitmap=layer)
    assert (picture.draw() == [128, 128, 128, 255]).all()


@pytest.mark.parametrize("alpha", [0, 51])
def test_clear_overwrites_only_the_clip_rectangle(alpha):
    target = noise(WIDTH, HEIGHT)
    expected = channels(target)
    expected[4:30, 3:20] = [alpha, 0, 0, alpha]
    picture = Picture().add(dl.OP_CLEAR, rgb=0xFF0000, alpha=alpha, blend=dl.BLEND_ADD)
    picture.list.set_clip(3, 4, 20, 30)
    assert (picture.draw(target) == expected).all()

"""Image files of every kind, whole and damaged."""

import json
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image

from bge_core import AssetError, Graphics

PNG_SUITE = Path(__file__).resolve().parents[3] / "shared" / "data" / "png"
GREY, COLOUR = 0, 2


@pytest.fixture
def load(tmp_path):
    with Graphics(root=tmp_path) as graphics:
        yield lambda path: np.asarray(graphics.load_bitmap(path).to_image()).astype(int)


def png(width, height, depth, colour_type, rows, key=None):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0))
        + (chunk(b"tRNS", words(*key)) if key else b"")
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
        + chunk(b"IEND", b"")
    )


def words(*values):
    return struct.pack(f">{len(values)}H", *values)


def noise():
    return Image.fromarray(np.random.default_rng(1).integers(0, 256, (40, 40, 3), np.uint8))


@pytest.mark.skipif(not PNG_SUITE.is_dir(), reason="there is no shared/data beside the checkout")
def test_png_suite(load):
    cases = json.loads((PNG_SUITE / "expected.json").read_text())
    assert set(cases) == {file.name for file in PNG_SUITE.glob("*.png")}
    for name, case in cases.items():
        expected = np.frombuffer(bytes.fromhex(case["rgba8_hex"]), np.uint8).astype(int)
        expected = expected.reshape(case["height"], case["width"], 4)
        difference = abs(load(PNG_SUITE / name) - expected)
        alpha = expected[..., 3:]
        assert difference[..., 3].max() <= case["tolerance"], name
        # A bitmap holds premultiplied bytes, which round the colour of translucent pixels.
        rounding = np.where(alpha == 255, 0, 255 / np.maximum(alpha, 1))
        assert (difference[..., :3] <= case["tolerance"] + rounding).all(), name


def test_16_bit_grey_is_scaled_and_not_clipped(load, tmp_path):
    (tmp_path / "a.png").write_bytes(png(4, 1, 16, GREY, [words(0, 257, 0x8080, 0xFFFF)]))
    assert load("a.png")[0].tolist() == [[level] * 3 + [255] for level in (0, 1, 128, 255)]


@pytest.mark.parametrize(
    ("depth", "colour_type", "row", "key"),
    [
        (1, GREY, bytes([0b1000_0000]), [1]),
        (1, GREY, bytes([0b0100_0000]), [0]),
        (2, GREY, bytes([0b1001_0000]), [2]),
        (4, GREY, bytes([0xF7]), [15]),
        (8, GREY, bytes([9, 10]), [9]),
        (16, GREY, words(0x1234, 0x1235), [0x1234]),
        (8, COLOUR, bytes([1, 2, 3, 1, 2, 4]), [1, 2, 3]),
        (16, COLOUR, words(0x1234, 2, 3, 0x1235, 2, 3), [0x1234, 2, 3]),
    ],
)
def test_exactly_the_keyed_colour_is_transparent(load, tmp_path, depth, colour_type, row, key):
    (tmp_path / "a.png").write_bytes(png(2, 1, depth, colour_type, [row], key))
    assert load("a.png")[0, :, 3].tolist() == [0, 255]


@pytest.mark.parametrize("extension", ["png", "gif", "bmp", "webp", "tiff", "tga", "ppm", "qoi"])
def test_lossless_formats_are_exact(load, tmp_path, extension):
    picture = noise().quantize(16).convert("RGB")
    picture.save(tmp_path / f"a.{extension}", lossless=True)
    assert (load(f"a.{extension}") == np.asarray(picture.convert("RGBA"))).all()


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_jpeg(load, tmp_path, mode):
    Image.new("RGB", (8, 8), (200, 100, 0)).convert(mode).save(tmp_path / "a.jpg", quality=95)
    assert abs(load("a.jpg") - (200, 100, 0, 255)).max() <= 2


def test_an_animation_gives_its_first_frame(load, tmp_path):
    red, blue = (Image.new("RGB", (2, 2), colour) for colour in ("red", "blue"))
    red.save(tmp_path / "a.gif", save_all=True, append_images=[blue])
    assert (load("a.gif") == (255, 0, 0, 255)).all()


@pytest.mark.parametrize("extension", ["jpg", "png", "webp", "tiff"])
def test_exif_orientation_is_applied(load, tmp_path, extension):
    white_on_the_left = Image.new("RGB", (32, 16))
    white_on_the_left.paste("white", (0, 0, 16, 16))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    white_on_the_left.save(tmp_path / f"a.{extension}", exif=exif)
    pixels = load(f"a.{extension}")
    assert pixels.shape == (32, 16, 4)
    assert pixels[4, 8, 0] > 250
    assert pixels[28, 8, 0] < 5


@pytest.mark.parametrize("extension", ["png", "jpg", "gif", "bmp", "webp"])
@pytest.mark.parametrize("share", [0.005, 0.5])
def test_a_file_that_is_cut_short_is_refused(load, tmp_path, extension, share):
    file = tmp_path / f"a.{extension}"
    noise().save(file)
    data = file.read_bytes()
    file.write_bytes(data[: int(len(data) * share)])
    with pytest.raises(AssetError, match=rf"a\.{extension}.*damaged.*again"):
        load(file)


def test_a_png_with_a_changed_byte_is_refused(load, tmp_path):
    noise().save(tmp_path / "a.png")
    data = bytearray((tmp_path / "a.png").read_bytes())
    data[len(data) // 2] ^= 0xFF
    (tmp_path / "a.png").write_bytes(data)
    with pytest.raises(AssetError, match="damaged"):
        load("a.png")


@pytest.mark.parametrize("size", [(16385, 1), (100_000, 100_000)])
def test_an_oversized_image_is_refused_before_it_is_decoded(load, tmp_path, size):
    (tmp_path / "a.png").write_bytes(png(*size, 8, GREY, []))
    with pytest.raises(AssetError, match=r"a\.png.*Scale it down"):
        load("a.png")

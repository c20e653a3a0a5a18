"""Draws the artwork of a game that has none."""

from __future__ import annotations

import colorsys
import textwrap
import zlib
from importlib import resources

from PIL import Image, ImageDraw, ImageFont

_MEASURING_SIZE = 100
_LINE_HEIGHT = 1.15
_MOST_LINES = 3
_LONGEST_LINE = 24
# Few colours keep the files small: shades from the background to white, then the tiles.
_SHADES = 12
_TILES = 4
# The tiles that rise from the bottom edge; each digit is the height of one column.
_SKYLINE = "3423121101001011213243"


class TitleCard:
    """The title over a skyline of tiles, in colours that the title picks."""

    def __init__(self, title: str) -> None:
        file = resources.files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
        self._font_file = str(file)
        self._font = self._sized(_MEASURING_SIZE)
        self._lines = _wrap(self._drawable(title))
        self._palette = _palette(zlib.crc32(title.encode()) % 360 / 360)

    def draw(self, size: tuple[int, int], text_width: float) -> Image.Image:
        """Return the card, with the title across at most this fraction of its width."""
        card = self._text(size, text_width).point(lambda value: round(value * (_SHADES - 1) / 255))
        self._draw_tiles(card)
        card.putpalette(self._palette)
        return card

    def _text(self, size: tuple[int, int], text_width: float) -> Image.Image:
        width, height = size
        widest = max(1.0, *map(self._font.getlength, self._lines)) / _MEASURING_SIZE
        tallest = height * text_width * min(0.3, 0.55 / len(self._lines))
        font = self._sized(max(1, int(min(width * text_width / widest, tallest))))
        mask = Image.new("L", size)
        for row, line in enumerate(self._lines):
            offset = (row - (len(self._lines) - 1) / 2) * font.size * _LINE_HEIGHT
            ImageDraw.Draw(mask).text((width / 2, height * 0.44 + offset), line, 255, font, "mm")
        return mask

    def _draw_tiles(self, card: Image.Image) -> None:
        draw = ImageDraw.Draw(card)
        pitch = card.width / len(_SKYLINE)
        gap = max(1, round(pitch / 10))
        step = round(pitch * 0.7)
        for column, count in enumerate(_SKYLINE):
            left, right = round(column * pitch + gap / 2), round((column + 1) * pitch - gap / 2)
            for row in range(int(count)):
                top = card.height - (row + 1) * step
                draw.rectangle((left, top, right - 1, top + step - gap - 1), _SHADES + row)

    def _sized(self, size: int) -> ImageFont.FreeTypeFont:
        # The other layout engine is optional, so pictures would differ between machines.
        font = ImageFont.truetype(self._font_file, size, layout_engine=ImageFont.Layout.BASIC)
        font.set_variation_by_axes([32, 700])
        return font

    def _drawable(self, title: str) -> str:
        """Leave out what the font lacks, which would be drawn as boxes."""
        small = self._sized(16)

        def look(character: str) -> bytes:
            return bytes(small.getmask(character))

        missing = look("\U0010ffff")
        lacking = {character for character in set(title) if look(character) == missing}
        return "".join(character for character in title if character not in lacking)


def _wrap(title: str) -> list[str]:
    longest_word = max(map(len, title.split()), default=0)
    width = min(_LONGEST_LINE, max(12, longest_word, len(title) // 2 + 2))
    return textwrap.wrap(title, width, max_lines=_MOST_LINES, placeholder="…") or ["▶"]


def _palette(hue: float) -> list[int]:
    background = colorsys.hls_to_rgb(0.64, 0.11, 0.42)
    shades = [
        [part + (1 - part) * shade / (_SHADES - 1) for part in background]
        for shade in range(_SHADES)
    ]
    tiles = [colorsys.hls_to_rgb((hue + row * 0.06) % 1, 0.62, 0.8) for row in range(_TILES)]
    return [round(part * 255) for color in (*shades, *tiles) for part in color]

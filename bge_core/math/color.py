"""The engine's one colour type, and everything that is accepted in its place."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from bge_core import checks, platform
from bge_core.errors import BadValueError
from bge_core.math.color_names import CSS_COLORS
from bge_core.math.scalars import clamp

_FORMS = 'a Color, a CSS name, "#rrggbb", "#rrggbbaa", (r, g, b), (r, g, b, a) or 0xRRGGBB'
_MOST_REMEMBERED = 1024


class Color:
    """An immutable colour. Channels run from 0 to 255, and alpha is not premultiplied."""

    __slots__ = ("_alpha", "_rgb")

    def __init__(self, r: float, g: float, b: float, a: float = 255) -> None:
        self._rgb = _channel("red", r) * 65536 + _channel("green", g) * 256 + _channel("blue", b)
        self._alpha = _channel("alpha", a)

    @staticmethod
    def of(value: ColorLike) -> Color:
        """Return the Color for a CSS name, hex text, a tuple or an integer 0xRRGGBB."""
        if isinstance(value, Color):
            return value
        if isinstance(value, str):
            color = _parsed.get(value)
            if color is None:
                color = _parse(value)
                if len(_parsed) < _MOST_REMEMBERED:
                    _parsed[value] = color
            return color
        if isinstance(value, int) and not isinstance(value, bool):
            if not 0 <= value <= 0xFFFFFF:
                raise BadValueError(
                    f"The colour {value:#x} is not 0xRRGGBB. An integer holds no alpha; "
                    'for that write "#rrggbbaa" or Color(r, g, b, a).'
                )
            return _unpack(value, 255)
        channels: Any = value
        if not hasattr(channels, "__len__") or len(channels) not in (3, 4):
            raise checks.wrong_kind("A colour", _FORMS, value)
        alpha = channels[3] if len(channels) == 4 else 255
        return Color(channels[0], channels[1], channels[2], alpha)

    @staticmethod
    def from_hsv(hue_degrees: float, saturation: float, value: float, a: float = 255) -> Color:
        """Return a colour from its hue, and a saturation and value from 0 to 100."""
        levels = []
        for start in (5, 3, 1):
            place = (start + hue_degrees / 60) % 6
            drop = max(0.0, min(place, 4 - place, 1.0))
            levels.append(255 * value / 100 * (1 - saturation / 100 * drop))
        return Color(levels[0], levels[1], levels[2], a)

    @staticmethod
    def random(a: float = 255) -> Color:
        """Return any colour, drawn from Python's `random`, so `random.seed` repeats it."""
        rgb = random.getrandbits(24)
        return _unpack(rgb, _channel("alpha", a))

    @property
    def r(self) -> int:
        """Red, 0 to 255."""
        return self._rgb >> 16

    @property
    def g(self) -> int:
        """Green, 0 to 255."""
        return (self._rgb >> 8) & 255

    @property
    def b(self) -> int:
        """Blue, 0 to 255."""
        return self._rgb & 255

    @property
    def a(self) -> int:
        """Opacity, 0 (clear) to 255 (opaque)."""
        return self._alpha

    def with_alpha(self, a: float) -> Color:
        """Return the same colour at another opacity, 0 to 255."""
        return Color(self.r, self.g, self.b, a)

    def brightened(self, factor: float) -> Color:
        """Return it with red, green and blue multiplied, up to 255. A factor below 1 darkens."""
        r, g, b = [clamp(level * factor, 0, 255) for level in (self.r, self.g, self.b)]
        return Color(r, g, b, self._alpha)

    def to_hsv(self) -> tuple[float, float, float]:
        """Return the hue in degrees, and the saturation and value from 0 to 100."""
        r, g, b = self.r, self.g, self.b
        most = max(r, g, b)
        spread = most - min(r, g, b)
        if spread == 0:
            return 0.0, 0.0, most * 100 / 255
        start, lean = (0, g - b) if most == r else (120, b - r) if most == g else (240, r - g)
        return (start + 60 * lean / spread) % 360, spread * 100 / most, most * 100 / 255

    def to_hex(self) -> str:
        """Return "#rrggbb", or "#rrggbbaa" if it is not opaque."""
        return f"#{self._rgb:06x}" + ("" if self._alpha == 255 else f"{self._alpha:02x}")

    def lerp(self, other: ColorLike, amount: float) -> Color:
        """Return the blend `amount` of the way to `other`: this one at 0, that one at 1."""
        to = Color.of(other)
        t = max(0.0, min(amount, 1.0))
        return Color(
            self.r + (to.r - self.r) * t,
            self.g + (to.g - self.g) * t,
            self.b + (to.b - self.b) * t,
            self.a + (to.a - self.a) * t,
        )

    def __repr__(self) -> str:
        return f"Color({self.r}, {self.g}, {self.b}, {self.a})"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Color):
            return self._rgb == other._rgb and self._alpha == other._alpha
        return NotImplemented

    def __hash__(self) -> int:
        return self._rgb * 256 + self._alpha

    def __iter__(self) -> Iterator[int]:
        return iter((self.r, self.g, self.b, self._alpha))


ColorLike: TypeAlias = Color | str | int | Sequence[float]

_parsed: dict[str, Color] = {}


def _channel(name: str, value: float) -> int:
    level = checks.number(name, value)
    if not -0.5 < level < 255.5:
        raise BadValueError(f"A colour's {name} must be from 0 to 255, not {value}.")
    return int(level + 0.5)


def _unpack(rgb: int, alpha: int) -> Color:
    return Color(rgb >> 16, (rgb >> 8) & 255, rgb & 255, alpha)


def _parse(text: str) -> Color:
    name = text.strip().lower()
    if name in CSS_COLORS:
        return _unpack(CSS_COLORS[name], 255)
    if name == "transparent":
        return Color(0, 0, 0, 0)
    digits = name[1:]
    if name.startswith("#") and all(digit in "0123456789abcdef" for digit in digits):
        if len(digits) in (3, 4):
            digits = "".join([digit + digit for digit in digits])
        if len(digits) in (6, 8):
            return _unpack(int(digits[:6], 16), int(digits[6:] or "ff", 16))
    match = platform.near_match(name, list(CSS_COLORS))
    remedy = f"Use {_FORMS}." if match is None else f"Did you mean {match!r}?"
    raise BadValueError(f"There is no colour {text!r}. {remedy}")


WHITE = Color(255, 255, 255)

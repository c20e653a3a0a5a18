"""The colours and the font of widgets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.graphics.text import check_font
from bge_core.limits import LARGEST_FONT
from bge_core.math.color import Color

if TYPE_CHECKING:
    from bge_core.graphics.font import Font
    from bge_core.math.color import ColorLike


@dataclass(frozen=True, kw_only=True)
class Theme:
    """How a widget and all inside it look. To change one, assign another.

    Controls take their sizes and spacing from the font's size.
    """

    font: Font | None = None
    """By default, the engine's own."""
    font_size: int | None = None
    """UI pixels to the em. By default the font's own, or 28 for each 720 of the UI's height."""
    text: ColorLike = 0xF2F4F8
    """The colour of ordinary text."""
    muted_text: ColorLike = 0x838BA0
    """Of what is disabled, and of placeholders."""
    control: ColorLike = 0x2B3245
    """A control's plate at rest."""
    hover: ColorLike = 0x414B66
    """A control under the pointer, if it does not have the focus."""
    focus: ColorLike = 0xF2F4F8
    """The control that has the focus."""
    focus_text: ColorLike = 0x12151E
    """The text on that control."""
    accent: ColorLike = 0x3D8BFD
    """A toggle that is on, the filled part of a slider, and a button that is pressed."""
    track: ColorLike = 0x6B7489
    """A toggle that is off, and the rest of a slider."""
    panel: ColorLike = 0x171B26
    """A menu's background."""
    shade: ColorLike = (0, 0, 0, 150)
    """Laid over all that is behind a menu."""

    def __post_init__(self) -> None:
        if self.font is not None:
            check_font(self.font)
        if self.font_size is not None:
            checks.whole("font_size", self.font_size, 1, LARGEST_FONT)
        for color in (
            self.text, self.muted_text, self.control, self.hover, self.focus,
            self.focus_text, self.accent, self.track, self.panel, self.shade,
        ):  # fmt: skip
            Color.of(color)

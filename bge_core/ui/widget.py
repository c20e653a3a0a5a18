"""The base of everything in a user interface."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.errors import BadValueError, StateError
from bge_core.graphics.text import fraction_across, fraction_down
from bge_core.math.color import Color
from bge_core.math.vec3 import to_vec3
from bge_core.ui.measures import FARTHEST, Edges, extent, pixels
from bge_core.ui.theme import Theme

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bge_core.graphics.font import Font
    from bge_core.math.color import ColorLike
    from bge_core.math.vec3 import VectorLike
    from bge_core.ui.container import Container
    from bge_core.ui.painter import WidgetPainter
    from bge_core.ui.root import UiRoot

_OPTION_NAMES = (
    "name width height margin padding alignment vertical_alignment offset background visible "
    "enabled focusable persistent theme"
)


class Widget:
    """A rectangle of the interface. Measures are UI pixels, from the top left with y down.

    For one of your own, override `measure` and `draw`, and call `invalidate` when it changes.
    To take input, set `is_interactive` and override the `handle_` methods and `activate`.
    """

    is_interactive = False
    """Whether widgets of this class take the focus and the pointer."""
    takes_text = False
    """Whether, with the focus in them, they get `handle_text`, and keys that type only type."""

    def __init__(
        self,
        *,
        name: str = "",
        width: float | str | None = None,
        height: float | str | None = None,
        margin: float | Sequence[float] = 0,
        padding: float | Sequence[float] | None = None,
        alignment: str | None = None,
        vertical_alignment: str | None = None,
        offset: VectorLike = (0, 0),
        background: ColorLike | None = None,
        visible: bool = True,
        enabled: bool = True,
        focusable: bool = True,
        persistent: bool = False,
        theme: Theme | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise checks.unknown_option(self, unknown, self._option_names().split())
        self._parent: Container | None = None
        self._root: UiRoot | None = None
        # What layout found: the size that it asks for, then its place, padding and inheritance.
        self._wanted_width = 0
        self._wanted_height = 0
        self._x = 0
        self._y = 0
        self._box_width = 0
        self._box_height = 0
        self._inset = Edges("padding", 0)
        self._inset_em = 0
        self._is_usable = True
        self.name = name
        """Its key in a container's `get_value`, and for `find`."""
        self.persistent = persistent
        """Whether, as a direct child of a root, it stays when the room changes."""
        self.width = width
        self.height = height
        self.margin = margin
        self.padding = padding
        self.alignment = alignment
        self.vertical_alignment = vertical_alignment
        self.offset = offset
        self.background = background
        self._visible = bool(visible)
        self._enabled = bool(enabled)
        self.focusable = focusable
        self.theme = theme

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r}>" if self.name else f"<{type(self).__name__}>"

    # For subclasses

    def measure(self, max_width: int) -> tuple[float, float]:
        """Return the size of its content in UI pixels, without padding, given this much width."""
        return 0, 0

    def draw(self, painter: WidgetPainter) -> None:
        """Draw over its background. Called only after something in the interface has changed."""

    def get_value(self) -> Any:
        """Return what it holds, or None."""
        return None

    def activate(self) -> None:
        """It has been clicked, or `ok` was pressed while it had the focus."""

    def handle_button(self, button: str) -> bool:
        """A button was pressed, or a direction repeats, while it has the focus. True uses it up."""
        return False

    def handle_drag(self, x: float, y: float) -> None:
        """The pointer is going down on it, or has moved while `is_pressed`, to its own (x, y)."""

    def handle_text(self, character: str) -> None:
        """A character was typed, as for an entity's `on_text_input`."""

    def invalidate(self) -> None:
        """Have it measured and drawn again. Setting any of the engine's attributes does so."""
        if self._root is not None:
            self._root._is_layout_stale = True

    # State

    @property
    def parent(self) -> Container | None:
        """The container that it is in."""
        return self._parent

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its x, y, width and height when last visible, in UI pixels from its root's top left."""
        self._own_root()._refresh()
        return self._x, self._y, self._box_width, self._box_height

    @property
    def font(self) -> Font:
        """The font that its theme gives it."""
        return self._own_root()._font_of(self.theme)

    @property
    def has_focus(self) -> bool:
        """Whether it is the one that buttons work."""
        return self._root is not None and self._root.focused is self

    @property
    def is_hovered(self) -> bool:
        """Whether it is interactive, and the pointer is over it."""
        return self._root is not None and self._root._hovered is self

    @property
    def is_pressed(self) -> bool:
        """Whether the pointer went down on it, and is still down."""
        return self._root is not None and self._root._pressed is self

    def focus(self) -> None:
        """Give it the focus."""
        self._own_root()._request_focus(self)

    def destroy(self) -> None:
        """Take it out of its container, if it is in one. It can be added again."""
        if self._parent is not None:
            self._parent.remove(self)

    # Settings

    @property
    def width(self) -> float | str | None:
        """Pixels with padding, "fill" for the room that is left, or None to fit its content."""
        return self._width

    @width.setter
    def width(self, value: float | str | None) -> None:
        self._width = extent("width", value)
        self.invalidate()

    @property
    def height(self) -> float | str | None:
        """As `width`."""
        return self._height

    @height.setter
    def height(self, value: float | str | None) -> None:
        self._height = extent("height", value)
        self.invalidate()

    @property
    def margin(self) -> float | Sequence[float]:
        """Pixels around it: a number, (vertical, horizontal) or (top, right, bottom, left)."""
        return self._margin.sides()

    @margin.setter
    def margin(self, value: float | Sequence[float]) -> None:
        self._margin = Edges("margin", value)
        self.invalidate()

    @property
    def padding(self) -> float | Sequence[float] | None:
        """Pixels inside it, given as `margin` is. None follows the font."""
        return None if self._padding is None else self._padding.sides()

    @padding.setter
    def padding(self, value: float | Sequence[float] | None) -> None:
        self._padding = None if value is None else Edges("padding", value)
        self.invalidate()

    @property
    def alignment(self) -> str | None:
        """It is "left", "center" or "right" in its container, or as that says for None."""
        return self._alignment

    @alignment.setter
    def alignment(self, value: str | None) -> None:
        self._share_across = -1.0 if value is None else fraction_across(value)
        self._alignment = value
        self.invalidate()

    @property
    def vertical_alignment(self) -> str | None:
        """It is "top", "center" or "bottom" in its container, or as that says for None."""
        return self._vertical_alignment

    @vertical_alignment.setter
    def vertical_alignment(self, value: str | None) -> None:
        self._share_down = -1.0 if value is None else fraction_down(value)
        self._vertical_alignment = value
        self.invalidate()

    @property
    def offset(self) -> VectorLike:
        """Pixels right and down from where layout puts it. Its neighbours stay where they are."""
        return self._offset_x, self._offset_y

    @offset.setter
    def offset(self, value: VectorLike) -> None:
        shift = to_vec3(value, "offset")
        self._offset_x, self._offset_y = (
            pixels("offset", shift.x, -FARTHEST),
            pixels("offset", shift.y, -FARTHEST),
        )
        self.invalidate()

    @property
    def background(self) -> ColorLike | None:
        """The colour behind it, or None."""
        return self._background

    @background.setter
    def background(self, value: ColorLike | None) -> None:
        self._background = None if value is None else Color.of(value)
        self.invalidate()

    @property
    def visible(self) -> bool:
        """False hides it and all inside it, and gives up its room."""
        return self._visible

    @visible.setter
    def visible(self, value: bool) -> None:
        if bool(value) != self._visible:
            self._visible = bool(value)
            self.invalidate()

    @property
    def enabled(self) -> bool:
        """False greys it and all inside it, and keeps input from them."""
        return self._enabled

    @enabled.setter
    def enabled(self, value: bool) -> None:
        if bool(value) != self._enabled:
            self._enabled = bool(value)
            self.invalidate()

    @property
    def focusable(self) -> bool:
        """False leaves an interactive widget to the pointer, so that it takes no buttons."""
        return self._focusable

    @focusable.setter
    def focusable(self, value: bool) -> None:
        self._focusable = bool(value)
        self.invalidate()

    @property
    def theme(self) -> Theme:
        """Its own theme, or else its container's. Set it to None to follow the container again."""
        if self._theme is not None:
            return self._theme
        return Theme() if self._parent is None else self._parent.theme

    @theme.setter
    def theme(self, value: Theme | None) -> None:
        if value is not None and not isinstance(value, Theme):
            raise checks.wrong_kind("theme", "a Theme", value)
        self._theme = value
        self.invalidate()

    # Layout and drawing

    def _option_names(self) -> str:
        return _OPTION_NAMES

    def _own_root(self) -> UiRoot:
        if self._root is None:
            raise StateError(f"{self!r} is not in an interface. Add it to game.ui first.")
        return self._root

    def _join(self, root: UiRoot | None) -> None:
        self._root = root

    def _usual_padding(self, em: int) -> tuple[int, int]:
        return 0, 0

    def _measure(self, room: int, font: Font) -> None:
        """Find the size that it asks for, within this width."""
        if self._theme is not None:
            font = self.font
        self._font = font
        if self._padding is not None:
            self._inset = self._padding
            self._inset_em = 0
        elif self._inset_em != font.size:
            self._inset = Edges("padding", self._usual_padding(font.size))
            self._inset_em = font.size
        inset = self._inset
        width = self._width
        height = self._height
        size = self.measure(max(0, (width if isinstance(width, int) else room) - inset.across))
        if not isinstance(size, (tuple, list)) or len(size) != 2:
            raise BadValueError(f"{self!r}.measure must return (width, height), not {size!r}.")
        if not isinstance(width, int):
            width = pixels("A measured width", size[0]) + inset.across
        if not isinstance(height, int):
            height = pixels("A measured height", size[1]) + inset.down
        self._wanted_width = width
        self._wanted_height = height

    def _place(self, x: int, y: int, width: int, height: int) -> None:
        self._x = x + self._offset_x
        self._y = y + self._offset_y
        self._box_width = width
        self._box_height = height

    def _gather(self, shown: list[Widget], is_usable: bool) -> None:
        """List what is visible, in drawing order."""
        self._is_usable = is_usable and self._enabled
        shown.append(self)

    def _is_within(self, other: Widget) -> bool:
        widget: Widget | None = self
        while widget is not None and widget is not other:
            widget = widget._parent
        return widget is other

    def _covers(self, x: float, y: float) -> bool:
        return 0 <= x - self._x < self._box_width and 0 <= y - self._y < self._box_height

    def _is_solid(self) -> bool:
        """Whether it keeps the pointer from what is behind it."""
        return self.is_interactive or self._background is not None

    def _paint_background(self, painter: WidgetPainter) -> None:
        if self._background is not None:
            painter.draw_rectangle(0, 0, painter.width, painter.height, self._background)

"""The top of an interface: `game.ui`, or a port's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.errors import StateError
from bge_core.input.controls import player_index
from bge_core.math.vec3 import Vec3, to_vec3
from bge_core.ui.container import Container
from bge_core.ui.focus import neighbour
from bge_core.ui.painter import WidgetPainter
from bge_core.ui.theme import Theme

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.game.screen import Screen
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.graphics.font import Font
    from bge_core.input.event import InputEvent
    from bge_core.math.vec3 import VectorLike
    from bge_core.ui.widget import Widget

_USUAL_HEIGHT = 720
_USUAL_FONT_SIZE = 28
_USUAL_PADDING = 32
_SMALLEST_FONT = 10


class UiRoot(Container):
    """A clear container that covers the screen or a port, and keeps the focus of all inside it."""

    def __init__(self, target: Bitmap, width: int, height: int, screen: Screen | None) -> None:
        super().__init__(padding=_USUAL_PADDING * height / _USUAL_HEIGHT, theme=Theme())
        self.on_focus: Callable[[Widget], object] | None = None
        """Called with each widget that the player moves the focus to: the place for a sound."""
        self._player: int | None = None
        self._root = self
        self._screen = screen
        self._viewport = (0, 0, width, height)
        self._usual_font_size = max(
            _SMALLEST_FONT, round(_USUAL_FONT_SIZE * height / _USUAL_HEIGHT)
        )
        self._painter = WidgetPainter(target)
        self._painter._zoom_x = target.width / width
        self._painter._zoom_y = target.height / height
        self._is_layout_stale = True
        self._is_paint_stale = True
        self._is_from_keyboard = False
        self._shown: list[Widget] = []
        self._top_modal: Container | None = None
        self._focusable_widgets: list[Widget] = []
        self._focused: Widget | None = None
        # The latest last, so that the focus returns to where it was when a modal goes.
        self._once_focused: list[Widget] = []
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height in UI pixels."""
        return self._viewport[2], self._viewport[3]

    @property
    def focused(self) -> Widget | None:
        """The widget that buttons work. There is one whenever any can take the focus."""
        self._refresh()
        return self._focused

    @property
    def player(self) -> int | None:
        """The only player, from 0, whose buttons work it. None, at first, lets them all."""
        return self._player

    @player.setter
    def player(self, value: int | None) -> None:
        self._player = None if value is None else player_index(value)

    def canvas_to_ui(self, pixel: VectorLike) -> Vec3:
        """Return the point of this interface that is over a canvas pixel. Both have y down."""
        at = to_vec3(pixel, "A pixel")
        x, y, across, down = self._canvas_placement()
        return Vec3(x + at.x * across, y + at.y * down)

    def ui_to_canvas(self, pixel: VectorLike) -> Vec3:
        """Undo `canvas_to_ui`."""
        at = to_vec3(pixel, "A pixel")
        x, y, across, down = self._canvas_placement()
        return Vec3((at.x - x) / across, (at.y - y) / down)

    def _canvas_placement(self) -> tuple[float, float, float, float]:
        """Return the canvas's top left, and the size of one of its pixels, in UI pixels."""
        screen = self._screen
        if screen is None:
            return -self._viewport[0], -self._viewport[1], 1.0, 1.0
        x, y, across, down = screen.canvas_placement()
        zoom_x = self._painter._zoom_x
        zoom_y = self._painter._zoom_y
        return x / zoom_x, y / zoom_y, across / zoom_x, down / zoom_y

    def _font_of(self, theme: Theme) -> Font:
        if theme.font is None:
            size = theme.font_size or self._usual_font_size
            return self._painter.target.graphics.load_font(None, size)
        return theme.font if theme.font_size is None else theme.font.with_size(theme.font_size)

    def _leave_room(self) -> None:
        for child in self.children:
            if not child.persistent:
                child.destroy()

    # Layout and drawing

    def _set_viewport(self, viewport: tuple[int, int, int, int]) -> None:
        if viewport is not self._viewport:
            self._viewport = viewport
            self._is_layout_stale = True

    def _refresh(self) -> None:
        """Bring places and the focus up to date."""
        if not self._is_layout_stale:
            return
        self._is_layout_stale = False
        self._is_paint_stale = True
        width, height = self.size
        try:
            self._measure(width, self.font)
        except BaseException:
            self._is_layout_stale = True
            raise
        self._place(0, 0, width, height)
        self._shown = []
        if self._visible:
            self._gather(self._shown, True)
        modal = None
        for widget in self._shown:
            if isinstance(widget, Container) and widget._modal:
                modal = widget
        self._top_modal = modal
        self._focusable_widgets = [
            each for each in self._shown if each._focusable and self._can_work(each)
        ]
        self._once_focused = [each for each in self._once_focused if each._root is self]
        if self._focused not in self._focusable_widgets:
            earlier = [each for each in self._once_focused if each in self._focusable_widgets]
            choices = earlier[-1:] or self._focusable_widgets
            self._set_focus(choices[0] if choices else None)

    def _forget_drawing(self) -> None:
        self._painter._start()
        self._is_paint_stale = True

    def _draw(self) -> None:
        self._refresh()
        painter = self._painter
        if self._is_paint_stale:
            self._forget_drawing()
            # Cleared first, as a widget that animates asks for the next frame from its `draw`.
            self._is_paint_stale = False
            try:
                self._record(painter)
            except BaseException:
                self._is_paint_stale = True
                raise
        painter._show()

    def _record(self, painter: WidgetPainter) -> None:
        left = self._viewport[0]
        top = self._viewport[1]
        for widget in self._shown:
            painter._aim(left + widget._x, top + widget._y, widget._box_width, widget._box_height)
            widget._paint_background(painter)
            widget.draw(painter)

    # Input

    def _can_work(self, widget: Widget) -> bool:
        modal = self._top_modal
        is_in_reach = widget.is_interactive and widget._is_usable
        return is_in_reach and (modal is None or widget._is_within(modal))

    def _set_focus(self, widget: Widget | None) -> None:
        self._focused = widget
        self._is_paint_stale = True
        if widget is not None:
            self._once_focused = [each for each in self._once_focused if each is not widget]
            self._once_focused.append(widget)

    def _request_focus(self, widget: Widget) -> None:
        self._refresh()
        if widget not in self._focusable_widgets:
            raise StateError(
                f"{widget!r} cannot take the focus. It must be interactive, focusable, visible, "
                "enabled, and not behind a modal container."
            )
        self._set_focus(widget)

    def _move_focus(self, widget: Widget | None) -> None:
        if widget is not None and widget is not self._focused:
            self._set_focus(widget)
            if self.on_focus is not None:
                self.on_focus(widget)

    def _typist(self) -> Widget | None:
        """Return the widget that typed text goes to."""
        widget = self.focused
        while widget is not None and not widget.takes_text:
            widget = widget._parent
        return widget

    def _take_button(self, event: InputEvent) -> bool:
        """Act on a press, or on a direction that repeats, and say whether it was used."""
        focused = self.focused
        if focused is not None and focused.handle_button(event.button):
            return True
        if event.button == "back":
            return self._go_back()
        if event.button != "ok" and not event.is_directional_arrow():
            return False
        if focused is None:
            return self._top_modal is not None
        if event.button == "ok":
            focused.activate()
        else:
            others = self._focusable_widgets
            self._move_focus(neighbour(focused, others, event.x, -event.y, event.press))
        return True

    def _go_back(self) -> bool:
        widget = self._focused or self._top_modal or (self if self._visible else None)
        while widget is not None:
            if isinstance(widget, Container) and widget.on_back is not None:
                if not widget._is_usable:
                    return self._top_modal is not None
                widget.on_back()
                return True
            widget = None if widget is self._top_modal else widget._parent
        return False

    def _solid_at(self, x: float, y: float) -> Widget | None:
        """Return the topmost widget that stops the pointer there. A modal stops it anywhere."""
        self._refresh()
        modal = self._top_modal
        if self._covers(x, y):
            for widget in reversed(self._shown):
                is_in_reach = modal is None or widget._is_within(modal)
                if is_in_reach and widget._is_solid() and widget._covers(x, y):
                    return widget
            return modal
        return None

    def _set_pointer(self, hovered: Widget | None, pressed: Widget | None) -> None:
        if hovered is not self._hovered or pressed is not self._pressed:
            self._hovered = hovered
            self._pressed = pressed
            self._is_paint_stale = True

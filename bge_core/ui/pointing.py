"""Works widgets with the pointer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.input.pointer import Pointer
    from bge_core.ui.root import UiRoot
    from bge_core.ui.widget import Widget


class Pointing:
    """Hovers, clicks and drags, and keeps a press that lands on the interface from the game."""

    def __init__(self) -> None:
        self._place = (0.0, 0.0)
        self._is_down = False
        self._pressed: Widget | None = None

    def tick(self, pointer: Pointer, roots: list[UiRoot]) -> None:
        """Act on what the pointer did for this tick. `roots` has the topmost first."""
        self._place = pointer._earlier_place
        unused = []
        for index, (button, is_down) in enumerate(pointer._changes):
            place = pointer._change_places[index]
            if button == "left" and place is not None:
                self._move(place, roots)
                if self._press(roots) if is_down else self._release(roots):
                    continue
            unused.append((button, is_down))
        pointer._changes = unused
        pointer._is_left_taken = self._is_down
        hovered = None
        if pointer._is_over_window or self._is_down:
            self._move((pointer.x, pointer.y), roots)
            hovered = _if_working(self._under(roots))
        for root in roots:
            root._set_pointer(_if_in(root, hovered), _if_in(root, self._pressed))

    def _move(self, place: tuple[float, float], roots: list[UiRoot]) -> None:
        self._pressed = _if_working(self._pressed)
        if place != self._place:
            self._place = place
            if self._pressed is not None:
                root = self._pressed._own_root()
                root._set_pointer(root._hovered, self._pressed)
                self._drag(self._pressed)
            elif not self._is_down:
                under = _if_working(self._under(roots))
                # A nudge of the mouse must not take the keyboard from someone who is typing.
                if under is not None and under._own_root()._typist() is None:
                    _focus(under)

    def _press(self, roots: list[UiRoot]) -> bool:
        under = self._under(roots)
        self._is_down = under is not None
        pressed = _if_working(under)
        self._pressed = pressed
        if pressed is not None:
            pressed._own_root()._set_pointer(pressed, None)
            _focus(pressed)
            self._drag(pressed)
        return self._is_down

    def _release(self, roots: list[UiRoot]) -> bool:
        was_down = self._is_down
        pressed = self._pressed
        self._is_down = False
        self._pressed = None
        if pressed is not None and pressed is self._under(roots):
            pressed.activate()
        return was_down

    def _drag(self, widget: Widget) -> None:
        if widget._root is not None:
            at = widget._root.canvas_to_ui(self._place)
            widget.handle_drag(at.x - widget._x, at.y - widget._y)

    def _under(self, roots: list[UiRoot]) -> Widget | None:
        for root in roots:
            at = root.canvas_to_ui(self._place)
            widget = root._solid_at(at.x, at.y)
            if widget is not None:
                return widget
        return None


def _if_working(widget: Widget | None) -> Widget | None:
    if widget is None or widget._root is None:
        return None
    root = widget._root
    root._refresh()
    return widget if root._can_work(widget) and widget in root._shown else None


def _focus(widget: Widget) -> None:
    if widget._focusable:
        widget._own_root()._move_focus(widget)


def _if_in(root: UiRoot, widget: Widget | None) -> Widget | None:
    return widget if widget is not None and widget._root is root else None

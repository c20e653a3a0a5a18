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
        self._last_x = 0.0
        self._last_y = 0.0
        self._is_down = False
        self._pressed: Widget | None = None

    def tick(self, pointer: Pointer, roots: list[UiRoot]) -> None:
        """Act on what the pointer did for this tick. `roots` has the topmost first."""
        has_moved = pointer.x != self._last_x or pointer.y != self._last_y
        self._last_x = pointer.x
        self._last_y = pointer.y
        pressed = self._pressed
        if pressed is not None and not _works(pressed):
            pressed = self._pressed = None
        if has_moved and pressed is not None:
            _drag(pressed, pointer)
        elif has_moved and "left" not in pointer._held:
            under = _under(pointer, roots)
            # A nudge of the mouse must not take the keyboard from someone who is typing.
            if under is not None and _works(under) and under._own_root()._typist() is None:
                _focus(under)
        unused = []
        for button, is_down in pointer._changes:
            if button != "left" or not self._click(pointer, roots, is_down):
                unused.append((button, is_down))
        pointer._changes = unused
        pointer._is_left_taken = self._is_down
        under = _under(pointer, roots)
        hovered = under if under is not None and _works(under) else None
        for root in roots:
            root._set_pointer(_if_in(root, hovered), _if_in(root, self._pressed))

    def _click(self, pointer: Pointer, roots: list[UiRoot], is_down: bool) -> bool:
        under = _under(pointer, roots)
        if is_down:
            self._is_down = under is not None
            if under is not None and _works(under):
                self._pressed = under
                under._own_root()._set_pointer(under, None)
                _focus(under)
                _drag(under, pointer)
            return self._is_down
        was_down = self._is_down
        pressed = self._pressed
        self._is_down = False
        self._pressed = None
        if pressed is not None and pressed is under and _works(pressed):
            pressed.activate()
        return was_down


def _under(pointer: Pointer, roots: list[UiRoot]) -> Widget | None:
    if pointer._is_over_window:
        for root in roots:
            at = root.canvas_to_ui(pointer.position)
            widget = root._solid_at(at.x, at.y)
            if widget is not None:
                return widget
    return None


def _works(widget: Widget) -> bool:
    root = widget._root
    if root is None:
        return False
    root._refresh()
    return root._can_work(widget) and widget in root._shown


def _focus(widget: Widget) -> None:
    if widget._focusable:
        widget._own_root()._move_focus(widget)


def _drag(widget: Widget, pointer: Pointer) -> None:
    if widget._root is not None:
        at = widget._root.canvas_to_ui(pointer.position)
        widget.handle_drag(at.x - widget._x, at.y - widget._y)


def _if_in(root: UiRoot, widget: Widget | None) -> Widget | None:
    return widget if widget is not None and widget._root is root else None

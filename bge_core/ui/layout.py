"""Sizes a container's children, and then gives each its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.ui.measures import FILL

if TYPE_CHECKING:
    from bge_core.ui.container import Container
    from bge_core.ui.widget import Widget

ALIGNMENTS = "start center end stretch"
JUSTIFICATIONS = "start center end space_between"


def measure(container: Container, room: int) -> tuple[int, int]:
    """Measure the children within a width, and return the size that they need together."""
    children = container._shown_children
    gaps = _gap(container) * max(0, len(children) - 1)
    is_row = container._layout == "row"
    if is_row:
        _measure_row(container, room - gaps)
    width = gaps if is_row else 0
    height = gaps if container._layout == "column" else 0
    for child in children:
        if not is_row:
            child._measure(room - child._margin.across, container._font)
        across = child._wanted_width + child._margin.across
        down = child._wanted_height + child._margin.down
        width = width + across if is_row else max(width, across)
        height = height + down if container._layout == "column" else max(height, down)
    return width, height


def place(container: Container) -> None:
    """Place the children of a container that has its own place."""
    if container._layout != "free":
        _place_in_line(container, container._layout == "row")
        return
    for child in container._shown_children:
        x, width = _span_across(container, child, "start")
        y, height = _span_down(container, child, "start")
        child._place(x, y, width, height)


def _gap(container: Container) -> int:
    return container._font.size * 3 // 7 if container._gap is None else container._gap


def _measure_row(container: Container, room: int) -> None:
    """Fixed widths go first and "fill" last. If the rest overflow, the wide ones share alike."""
    font = container._font
    flexible: list[Widget] = []
    for child in container._shown_children:
        room -= child._margin.across
        if isinstance(child._width, int):
            child._measure(room, font)
            room -= child._wanted_width
        else:
            flexible.append(child)
    wanted = 0
    for child in flexible:
        child._measure(room, font)
        wanted += child._wanted_width
    if wanted > room:
        flexible.sort(key=lambda each: (each._width == FILL, each._wanted_width))
        for index, child in enumerate(flexible):
            child._measure(room // (len(flexible) - index), font)
            room -= child._wanted_width


def _place_in_line(container: Container, is_row: bool) -> None:
    children = container._shown_children
    inset = container._inset
    gap = _gap(container)
    spare = container._box_width - inset.across if is_row else container._box_height - inset.down
    spare -= gap * (len(children) - 1)
    fillers = 0
    for child in children:
        if is_row:
            spare -= child._wanted_width + child._margin.across
        else:
            spare -= child._wanted_height + child._margin.down
        if (child._width if is_row else child._height) == FILL:
            fillers += 1
    spare = max(0, spare)
    at = container._x + inset.left if is_row else container._y + inset.top
    is_spread = fillers == 0 and container._justify == "space_between"
    if fillers == 0:
        at += int(spare * _share(container._justify))
    gaps_left = len(children) - 1
    for child in children:
        growth = 0
        if (child._width if is_row else child._height) == FILL:
            growth = spare // fillers
            spare -= growth
            fillers -= 1
        margin = child._margin
        if is_row:
            y, height = _span_down(container, child, container._align_children)
            child._place(at + margin.left, y, child._wanted_width + growth, height)
            at += child._box_width + margin.across + gap
        else:
            x, width = _span_across(container, child, container._align_children)
            child._place(x, at + margin.top, width, child._wanted_height + growth)
            at += child._box_height + margin.down + gap
        if is_spread and gaps_left > 0:
            extra = spare // gaps_left
            at += extra
            spare -= extra
            gaps_left -= 1


def _span_across(container: Container, child: Widget, usual: str) -> tuple[int, int]:
    start, size = _span(
        container._box_width,
        container._inset.left + child._margin.left,
        container._inset.right + child._margin.right,
        child._width,
        child._wanted_width,
        child._share_across,
        usual,
    )
    return container._x + start, size


def _span_down(container: Container, child: Widget, usual: str) -> tuple[int, int]:
    start, size = _span(
        container._box_height,
        container._inset.top + child._margin.top,
        container._inset.bottom + child._margin.bottom,
        child._height,
        child._wanted_height,
        child._share_down,
        usual,
    )
    return container._y + start, size


def _span(
    whole: int,
    before: int,
    after: int,
    given: int | str | None,
    wanted: int,
    share: float,
    usual: str,
) -> tuple[int, int]:
    """Return a child's start and size on one axis. A negative `share` leaves it to `usual`."""
    room = whole - before - after
    if isinstance(given, str) or (given is None and share < 0 and usual == "stretch"):
        return before, max(0, room)
    if share < 0:
        share = _share(usual)
    start = before + int((room - wanted) * share)
    if share == 0.5 and room >= wanted:
        # Centring ignores padding and margins, for as long as it stays within them.
        start = min(max((whole - wanted) // 2, before), before + room - wanted)
    return start, wanted


def _share(way: str) -> float:
    return 0.5 if way == "center" else 1.0 if way == "end" else 0.0

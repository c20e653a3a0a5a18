"""Widgets that hold others."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from bge_core import checks
from bge_core.errors import BadValueError, NotFoundError, StateError
from bge_core.ui import layout as layouts
from bge_core.ui.measures import callback, pixels
from bge_core.ui.widget import Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.ui.root import UiRoot

AnyWidget = TypeVar("AnyWidget", bound=Widget)


class Container(Widget):
    """Holds widgets, and draws them in order. In the "free" layout each aligns itself."""

    def __init__(
        self,
        *children: Widget,
        layout: str = "free",
        gap: float | None = None,
        align_children: str = "start",
        justify: str = "start",
        modal: bool = False,
        on_back: Callable[[], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self._children: list[Widget] = []
        self._shown_children: list[Widget] = []
        self.layout = layout
        self.gap = gap
        self.align_children = align_children
        self.justify = justify
        self.modal = modal
        self.on_back = callback("on_back", on_back)
        """Called when `back` is pressed with the focus inside it, or while it is the top modal."""
        for child in children:
            self.add(child)

    @property
    def children(self) -> list[Widget]:
        """A new list of what it holds directly."""
        return list(self._children)

    def add(self, child: AnyWidget, index: int | None = None) -> AnyWidget:
        """Put a widget last, or before the one at `index`, and return it."""
        if not isinstance(child, Widget):
            raise checks.wrong_kind("A container's child", "a Widget", child)
        if not hasattr(child, "_inset_em"):
            raise checks.missing_init(child)
        if index is not None and not isinstance(index, int):
            raise checks.wrong_kind("index", "a whole number (add one widget at a time)", index)
        if self._is_within(child):
            raise BadValueError(f"{child!r} cannot be put inside itself.")
        if child._parent is not None or child._root is not None:
            raise StateError(f"{child!r} is already in use. Call its destroy() first to move it.")
        self._children.insert(len(self._children) if index is None else index, child)
        child._parent = self
        child._join(self._root)
        self.invalidate()
        return child

    def remove(self, child: Widget) -> None:
        """Take out a widget that it holds directly."""
        if not isinstance(child, Widget) or child._parent is not self:
            raise NotFoundError(f"{child!r} is not a child of {self!r}.")
        self._children = [each for each in self._children if each is not child]
        child._parent = None
        child._join(None)
        self.invalidate()

    def clear(self) -> None:
        """Take out all that it holds."""
        for child in self.children:
            # Taking out a text field also takes out its keyboard.
            if child._parent is self:
                self.remove(child)

    def find(self, name: str) -> Any:
        """Return the first widget with this name, at any depth."""
        named = [each for each in self._descendants() if each.name]
        for widget in named:
            if widget.name == name:
                return widget
        remedy = checks.suggestion(str(name), [each.name for each in named])
        raise NotFoundError(f"No widget is named {name!r}. {remedy}")

    def get_value(self) -> dict[str, Any]:
        """Return the values of its named children. A container without a name adds its own."""
        values: dict[str, Any] = {}
        for child in self._children:
            if child.name:
                values[child.name] = child.get_value()
            elif isinstance(child, Container):
                values.update(child.get_value())
        return values

    def measure(self, max_width: int) -> tuple[float, float]:
        """Measure its visible children, and return their size together. An override calls this."""
        self._shown_children = [each for each in self._children if each._visible]
        return layouts.measure(self, max_width)

    @property
    def layout(self) -> str:
        """One of "free", "row" and "column"."""
        return self._layout

    @layout.setter
    def layout(self, value: str) -> None:
        self._layout = checks.choice("layout", value, ["free", "row", "column"])
        self.invalidate()

    @property
    def gap(self) -> float | None:
        """Pixels between the children of a row or a column. None follows the font."""
        return self._gap

    @gap.setter
    def gap(self, value: float | None) -> None:
        self._gap = None if value is None else pixels("gap", value)
        self.invalidate()

    @property
    def align_children(self) -> str:
        """Across a row or a column: "start", "center", "end" or "stretch"."""
        return self._align_children

    @align_children.setter
    def align_children(self, value: str) -> None:
        self._align_children = checks.choice(
            "way to align children", value, layouts.ALIGNMENTS.split()
        )
        self.invalidate()

    @property
    def justify(self) -> str:
        """Along a row or a column: "start", "center", "end" or "space_between"."""
        return self._justify

    @justify.setter
    def justify(self, value: str) -> None:
        self._justify = checks.choice("way to justify", value, layouts.JUSTIFICATIONS.split())
        self.invalidate()

    @property
    def modal(self) -> bool:
        """Whether, while it is visible, the focus and the pointer reach only what is inside it."""
        return self._modal

    @modal.setter
    def modal(self, value: bool) -> None:
        self._modal = bool(value)
        self.invalidate()

    def _option_names(self) -> str:
        return super()._option_names() + " layout gap align_children justify modal on_back"

    def _descendants(self) -> list[Widget]:
        found: list[Widget] = []
        for child in self._children:
            found.append(child)
            if isinstance(child, Container):
                found += child._descendants()
        return found

    def _join(self, root: UiRoot | None) -> None:
        self._root = root
        for child in self._children:
            child._join(root)

    def _place(self, x: int, y: int, width: int, height: int) -> None:
        super()._place(x, y, width, height)
        layouts.place(self)

    def _gather(self, shown: list[Widget], is_usable: bool) -> None:
        super()._gather(shown, is_usable)
        for child in self._shown_children:
            child._gather(shown, self._is_usable)


class Row(Container):
    """A container whose children go from left to right, centred on its height."""

    def __init__(self, *children: Widget, align_children: str = "center", **options: Any) -> None:
        super().__init__(*children, layout="row", align_children=align_children, **options)


class Column(Container):
    """A container whose children go from top to bottom, stretched to its width."""

    def __init__(self, *children: Widget, align_children: str = "stretch", **options: Any) -> None:
        super().__init__(*children, layout="column", align_children=align_children, **options)

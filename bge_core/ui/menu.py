"""A ready-made modal panel."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core.ui.container import Column
from bge_core.ui.label import Label

if TYPE_CHECKING:
    from bge_core.graphics.font import Font
    from bge_core.ui.painter import WidgetPainter
    from bge_core.ui.widget import Widget

_LEAST_EMS = 12


class Menu(Column):
    """A centred column on a panel, under a `title`. While `modal`, it shades what is behind it."""

    def __init__(
        self,
        *children: Widget,
        title: str = "",
        modal: bool = True,
        alignment: str | None = "center",
        vertical_alignment: str | None = "center",
        **options: Any,
    ) -> None:
        super().__init__(
            *children,
            modal=modal,
            alignment=alignment,
            vertical_alignment=vertical_alignment,
            **options,
        )
        if title:
            self.add(_Title(title, text_alignment="center"), 0)

    def measure(self, max_width: int) -> tuple[float, float]:
        """Return its children's size, widened so that short captions still make a panel."""
        width, height = super().measure(max_width)
        return max(width, min(_LEAST_EMS * self._font.size, max_width)), height

    def _option_names(self) -> str:
        return super()._option_names() + " title"

    def _usual_padding(self, em: int) -> tuple[int, int]:
        return em, em

    def _is_solid(self) -> bool:
        return True

    def _paint_background(self, painter: WidgetPainter) -> None:
        if self._modal:
            root = self._own_root()
            painter.draw_rectangle(
                -self._x, -self._y, root._box_width, root._box_height, self.theme.shade
            )
        color = self.theme.panel if self._background is None else self._background
        painter.draw_rectangle(0, 0, painter.width, painter.height, color)


class _Title(Label):
    def _text_font(self) -> Font:
        return self._font.with_size(self._font.size * 3 // 2)

    def _usual_padding(self, em: int) -> tuple[int, int]:
        return em // 7, 0

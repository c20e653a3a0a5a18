"""The functions that draw over one port."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.render.immediate.port_painter import PortPainter

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.render.port import Port


class PortOverlays:
    """A port's overlays, and the painter that they share. A port has none until it needs one."""

    def __init__(self, port: Port) -> None:
        self.functions: list[Callable[[PortPainter], object]] = []
        self._painter = PortPainter(port)

    def draw(self) -> None:
        """Call each in turn. One may add or remove another, which counts from the next frame."""
        painter = self._painter
        painter._fit_viewport()
        for overlay in list(self.functions):
            overlay(painter)
        painter.flush()

"""Surfaces that hand their rows to the backend, through the engine's public API."""

from __future__ import annotations

from typing import Any

from bge_core import Bitmap, BulkRows, Drawable, Game, GameEntity, Renderer, SceneObject, View
from bge_core.arrays import write_floats, write_ints
from bge_core.graphics.draw_list import BITMAP, ROW_SIZE, VERTEX_SIZE

from .surface import Box, Row, Surface


class _Rows(Drawable):
    """The rows that a cell is about to draw."""

    def __init__(self, cell: Cell) -> None:
        super().__init__()
        self.cell = cell


class _RowWriter(SceneObject):
    drawable: _Rows

    def perform_draw(self, view: View) -> None:
        cell = self.drawable.cell
        for row in cell.waiting:
            vertices: list[float] = []
            for point in row.points:
                vertices += [float(point[0] + cell.left), float(point[1] + cell.top)]
                vertices += [float(value) for value in point[2:]] or [1.0, 0.0, 0.0]
            bulk = BulkRows(view, 1, max(len(row.points), 1))
            red, green, blue, alpha = row.color
            columns = [row.operation, bulk.first_vertex, len(row.points)]
            columns += [red * 65536 + green * 256 + blue, alpha, row.blend, row.stroke]
            image = row.image
            if isinstance(image, Cell):
                x, y, width, height = row.source
                columns += [*bulk.source(image.target.region(x, y, width, height)), row.sampling]
            else:
                columns += [0] * (ROW_SIZE - BITMAP)
            write_ints(bulk.rows, bulk.first_row * ROW_SIZE, columns)
            write_floats(bulk.vertices, bulk.first_vertex * VERTEX_SIZE, vertices)
            bulk.changes[bulk.first_row] = 0
            bulk.finish(1)


class Desk:
    """What the cells of one game share."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.busy: Cell | None = None
        """The one cell that has rows waiting, which keeps the order among bitmaps."""
        self.log: list[tuple[int, str, str]] = []
        """(tick, button, what it did) for each input event."""

    def flush(self) -> None:
        """Draw the waiting rows as one draw list."""
        cell = self.busy
        self.busy = None
        if cell is not None:
            cell.draw_waiting()


class Cell(Surface):
    """The part of `target` that is at `place`."""

    def __init__(self, desk: Desk, target: Bitmap, place: Box) -> None:
        super().__init__(place[2], place[3])
        self.desk = desk
        self.target = target
        self.left = place[0]
        self.top = place[1]
        self.waiting: list[Row] = []
        self.kept: dict[str, Any] = {}
        """The scene's own notes from frame to frame."""
        self._bitmaps: dict[str, Cell] = {}
        self._writer: Renderer | None = None
        self._renderer: Renderer | None = None

    def add(self, row: Row) -> None:
        if self.desk.busy is not self:
            self.desk.flush()
            self.desk.busy = self
        self.waiting.append(row)

    def bitmap(self, name: str, width: int, height: int) -> Cell:
        if name not in self._bitmaps:
            self._bitmaps[name] = self._around(self.desk.game.create_bitmap(width, height))
        return self._bitmaps[name]

    def picture(self, name: str) -> Cell:
        return self._around(self.desk.game.load_bitmap(name + ".png"))

    def clip(self, x: int, y: int, width: int, height: int) -> None:
        self.desk.flush()
        super().clip(x, y, width, height)

    def renderer(self) -> Renderer:
        """Return a renderer for drawables, whose port is this cell. Its origin is bottom left."""
        if self._renderer is None:
            self._renderer = Renderer(self.target)
            self._renderer.ports[0].viewport = (self.left, self.top, self.width, self.height)
            self._renderer.camera.position = (self.width / 2, self.height / 2, 1000.0)
        return self._renderer

    def new_entity(self, x: float, y: float) -> GameEntity:
        """Add an entity to the game itself, this many pixels from the cell's top left."""
        game = self.desk.game
        return game.add_entity(GameEntity(position=(self.left + x, game.height - self.top - y)))

    def draw_scene(self) -> None:
        """Draw the renderer's drawables."""
        self.desk.flush()
        self.renderer().draw_scene()

    def draw_waiting(self) -> None:
        """Draw the rows that have been added. Unless `clip` asks, a cell is not clipped."""
        if self._writer is None:
            # A list of its own, or a compositor would take each scene for a change to the last.
            self._writer = Renderer(self.target)
            self._writer.register_scene_object(_Rows, _RowWriter)
            self._writer.add_drawable(_Rows(self))
        x, y, width, height = self.clip_box
        viewport = (self.left + x, self.top + y, width, height)
        if width == self.width and height == self.height:
            viewport = (0, 0, self.target.width, self.target.height)
        self._writer.ports[0].viewport = viewport
        self._writer.draw_scene()
        self.waiting = []

    def _around(self, bitmap: Bitmap) -> Cell:
        return Cell(self.desk, bitmap, (0, 0, bitmap.width, bitmap.height))

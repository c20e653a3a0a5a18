"""A port that shows all of space."""

from bge_core import Camera2d, Color, Drawable, Game, GameEntity, PortPainter
from bodies import EDGE, Body
from prize import COLOR, Prize
from ship import Ship
from sunlight import Sunlight

SIZE = 160
MARGIN = 16
FRAME = Color(138, 132, 176)
ZOOM = SIZE / (2 * EDGE)


class Minimap:
    """Ships and the prize would be specks at this size, so its overlay marks them instead."""

    def __init__(
        self, game: Game, centre_x: int, sunlight: Sunlight, prize: Prize, ships: list[Ship]
    ) -> None:
        self.sunlight = sunlight
        self.prize = prize
        self.ships = ships
        camera = Camera2d()
        camera.zoom = ZOOM
        viewport = (centre_x - SIZE // 2, game.height - MARGIN - SIZE, SIZE, SIZE)
        self.port = game.renderer.add_port(camera, viewport=viewport)
        self.port.invocations[0].include = self._shows
        self.port.add_overlay(self._draw_marks)
        sunlight.watch(self.port)

    def _shows(self, drawable: Drawable) -> bool:
        return drawable is self.sunlight.rays or isinstance(drawable.entity, Body)

    def _draw_marks(self, painter: PortPainter) -> None:
        _mark(painter, self.prize, COLOR)
        for ship in self.ships:
            _mark(painter, ship, ship.color)
        painter.draw_rectangle_outline(0, 0, SIZE, SIZE, FRAME, 2)


def _mark(painter: PortPainter, entity: GameEntity, color: Color) -> None:
    if entity.enabled:
        x, y = entity.position.x * ZOOM, entity.position.y * ZOOM
        painter.draw_rectangle(SIZE / 2 + x - 3, SIZE / 2 - y - 3, 6, 6, color)

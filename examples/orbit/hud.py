"""What is drawn over one player's view."""

import math

from bge_core import Controls, Game, PortPainter, Renderer
from bodies import CENTRED
from prize import COLOR, Prize
from ship import Ship

LIVES = 3
PRIZES_TO_WIN = 5
MARGIN = 16
PADDING = 12
GAUGE_TOP = 108
GAUGE_WIDTH = 150
PANEL = "#100a26d8"
SPENT = "#554c78"


class ThrustGauge:
    """A second controllable, which watches the same input as the ship."""

    def __init__(self) -> None:
        self.level = 0.0

    def on_control(self, controls: Controls) -> None:
        self.level += (min(1, math.hypot(controls.x, controls.y)) - self.level) * 0.2


class Hud:
    """The figures seldom change, so they are kept in a bitmap."""

    def __init__(self, game: Game, ship: Ship, prize: Prize) -> None:
        self.game = game
        self.ship = ship
        self.prize = prize
        self.gauge = ThrustGauge()
        self.message = ""
        self.font = game.load_font(None, 28)
        self.arrow = game.load_bitmap("art/arrow.png")
        self.panel = Renderer(game.create_bitmap(GAUGE_WIDTH + 2 * PADDING, 128))

    def show(self, score: int, prizes: int, lives: int) -> None:
        panel = self.panel
        star, hull = self.game.load_bitmap("art/prize.png"), self.game.load_bitmap("art/ship.png")
        panel.clear(PANEL)
        panel.draw_text(score, PADDING, 6, font=self.font)
        for index in range(PRIZES_TO_WIN):
            color = COLOR if index < prizes else SPENT
            panel.draw_image(star, PADDING + 32 * index, 44, color=color, scale=0.5, smooth=True)
        for index in range(LIVES):
            color = self.ship.color if index < lives else SPENT
            panel.draw_image(hull, PADDING + 32 * index, 76, color=color, scale=0.5, smooth=True)
        panel.draw_rectangle(PADDING, GAUGE_TOP, GAUGE_WIDTH, 8, SPENT)

    def draw(self, painter: PortPainter) -> None:
        painter.draw_image(self.panel.target, MARGIN, MARGIN)
        burn = round(GAUGE_WIDTH * self.gauge.level)
        if burn > 0:
            painter.draw_rectangle(MARGIN + PADDING, MARGIN + GAUGE_TOP, burn, 8, self.ship.color)
        if self.ship.enabled:
            self._point_to_the_prize(painter)
        if self.message:
            painter.draw_text(
                self.message, painter.width // 2, 160, font=self.font, alignment="center"
            )

    def _point_to_the_prize(self, painter: PortPainter) -> None:
        ship, prize, eye = self.ship.position, self.prize.position, painter.port.camera.position
        dx, dy = prize.x - ship.x, prize.y - ship.y
        if math.hypot(dx, dy) > 150:
            angle = math.atan2(dy, dx)
            x = painter.width / 2 + ship.x - eye.x + 64 * math.cos(angle)
            y = painter.height / 2 - ship.y + eye.y - 64 * math.sin(angle)
            painter.draw_image(
                self.arrow, x, y, color=COLOR, rotation=angle, anchor=CENTRED, smooth=True
            )

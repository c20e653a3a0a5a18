"""One player: a ship, the port that follows it, and a score."""

import math

from bge_core import Color, GameEntity, Port
from bodies import EDGE, Body
from hud import LIVES, Hud
from prize import Prize
from ship import Ship

COLORS = [Color(143, 227, 255), Color(255, 159, 214)]
HOME_ANGLES = [0.6 * math.pi, 1.6 * math.pi]
RELAUNCH_SECONDS = 1.5


class Pilot(GameEntity):
    def __init__(self, index: int, port: Port, bodies: list[Body], prize: Prize) -> None:
        super().__init__()
        self.index = index
        self.port = port
        self.prize = prize
        self.ship = Ship(bodies, COLORS[index], HOME_ANGLES[index])
        self.score = 0
        self.prizes = 0
        self.lives = LIVES
        self.seconds_to_launch = 0.0

    def on_create(self) -> None:
        self.game.add_entity(self.ship)
        self.hud = Hud(self.game, self.ship, self.prize)
        self.port.add_overlay(self.hud.draw)
        player = self.game.input.player(self.index)
        player.add_controllable(self.ship)
        player.add_controllable(self.hud.gauge)
        self.start_over()

    def on_destroy(self) -> None:
        player = self.game.input.player(self.index)
        player.remove_controllable(self.ship)
        player.remove_controllable(self.hud.gauge)
        self.port.remove_overlay(self.hud.draw)
        self.ship.destroy()

    def on_late_update(self, dt: float) -> None:
        if self.seconds_to_launch > 0:
            self.seconds_to_launch -= dt
            if self.seconds_to_launch <= 0:
                self.ship.launch()
        self.follow()

    def follow(self) -> None:
        """Centre the ship, short of showing the edge of space. Whole pixels keep stars steady."""
        _, _, width, height = self.port.viewport
        reach_x, reach_y = EDGE - width // 2, EDGE - height // 2
        x, y = round(self.ship.position.x), round(self.ship.position.y)
        target = (max(-reach_x, min(x, reach_x)), max(-reach_y, min(y, reach_y)))
        self.port.camera.set_target(target)

    def start_over(self) -> None:
        self.score = 0
        self.prizes = 0
        self.lives = LIVES
        self.ship.launch()
        self._show()
        self.follow()

    def land(self) -> None:
        self.ship.enabled = False
        self.seconds_to_launch = 0.0

    def gain(self, points: int) -> None:
        self.score += points
        self.prizes += 1
        self._show()

    def lose_ship(self) -> None:
        self.lives -= 1
        if self.lives > 0:
            self.seconds_to_launch = RELAUNCH_SECONDS
        self._show()

    def _show(self) -> None:
        self.hud.show(self.score, self.prizes, self.lives)

"""The rules, and the sharing of the screen."""

from typing import Any

import minimap
from bge_core import Camera2d, Color, InputEvent, Room
from bodies import solar_system
from hud import PRIZES_TO_WIN
from pilot import Pilot
from prize import COLOR, Flash, Prize
from sunlight import Sunlight

HINT = "Arrows thrust. Collect five stars.\nOptions (O) for two players"
GAP = 4
FIRE = Color(255, 176, 112)


class Play(Room):
    def __init__(self) -> None:
        super().__init__()
        self.pilots: list[Pilot] = []
        self.map: minimap.Minimap | None = None
        self.is_over = False

    def on_create(self) -> None:
        game = self.game
        self.sunlight = game.add_entity(Sunlight())
        self.bodies = [game.add_entity(body) for body in solar_system()]
        self.prize = game.add_entity(Prize())
        _, self.arrow_keys = game.input.split_keyboard()
        self._seat(1)
        self.pilots[0].hud.message = HINT

    def on_input(self, event: InputEvent) -> None:
        if not event.press:
            return
        game = self.game
        if event.button == "back":
            game.end()
        elif self.is_over:
            if event.button == "ok":
                self._play_again()
        elif game.is_paused:
            if event.button in ("play", "ok"):
                game.resume()
                self._announce("")
        elif event.button == "play":
            game.pause()
            self._announce("Paused")
        else:
            if event.button == "options":
                self._seat(3 - len(self.pilots))
            self._announce("")

    def on_game_event(self, name: str, data: Any) -> None:
        for pilot in self.pilots:
            if pilot.ship is data and not self.is_over:
                if name == "collected":
                    self._collect(pilot)
                elif name == "crashed":
                    self._crash(pilot)

    def _collect(self, pilot: Pilot) -> None:
        self.game.add_entity(Flash(self.prize.position, COLOR))
        pilot.gain(self.prize.collect())
        if pilot.prizes == PRIZES_TO_WIN:
            self._finish([pilot])

    def _crash(self, pilot: Pilot) -> None:
        self.game.add_entity(Flash(pilot.ship.position, FIRE))
        pilot.lose_ship()
        if pilot.lives == 0:
            self._finish([other for other in self.pilots if other is not pilot])

    def _finish(self, winners: list[Pilot]) -> None:
        self.is_over = True
        for pilot in self.pilots:
            pilot.land()
            verdict = "You win!" if pilot in winners else "Game over"
            pilot.hud.message = f"{verdict}\n{pilot.score} points\nOK to play again"

    def _play_again(self) -> None:
        self.is_over = False
        self.prize.start_over()
        for pilot in self.pilots:
            pilot.start_over()
        self._announce("")

    def _announce(self, message: str) -> None:
        for pilot in self.pilots:
            pilot.hud.message = message

    def _seat(self, count: int) -> None:
        """Share the screen and the keyboard between one player or two."""
        game = self.game
        renderer = game.renderer
        if self.map is not None:
            renderer.remove_port(self.map.port)
        width = game.width if count == 1 else (game.width - GAP) // 2
        renderer.ports[0].viewport = (0, 0, width, game.height)
        if len(self.pilots) > count:
            leaver = self.pilots.pop()
            leaver.destroy()
            renderer.remove_port(leaver.port)
        else:
            port = renderer.ports[0]
            if count == 2:
                viewport = (width + GAP, 0, width, game.height)
                port = renderer.add_port(Camera2d(), viewport=viewport)
            self.pilots.append(game.add_entity(Pilot(count - 1, port, self.bodies, self.prize)))
        self.arrow_keys.player = count - 1
        # Ports are drawn in the order they were added, so the map is added anew, to be on top.
        x = game.width // 2 if count == 2 else game.width - minimap.MARGIN - minimap.SIZE // 2
        ships = [pilot.ship for pilot in self.pilots]
        self.map = minimap.Minimap(game, x, self.sunlight, self.prize, ships)

"""A game: waves of rocks, the score, and the menus that interrupt it."""

import math
from typing import Any

from assets import Assets
from bge_core import Button, ImageWidget, InputEvent, Label, Menu, Room, Row, Vec3
from rock import LARGE, Rock
from ship import Ship
from space import HEIGHT, WIDTH, Sky

SHIPS_AT_FIRST = 3
POINTS_FOR_A_SHIP = 5000
MOST_ROCKS = 10


class Play(Room):
    def __init__(self, assets: Assets) -> None:
        super().__init__()
        self.assets = assets

    def on_create(self) -> None:
        game = self.game
        # The moment of the key press differs from game to game, and is the same in a replay.
        self.assets.dice.seed(game.tick)
        self.score = 0
        self.wave = 0
        self.ships = SHIPS_AT_FIRST
        self.score_label = game.ui.add(Label("0", font_size=40))
        self.ship_icons = game.ui.add(Row(alignment="right", gap=0))
        self.wave_label = game.ui.add(Label("", alignment="center"))
        self.show_ships()
        game.add_entity(Sky(self.assets))
        self.launch_ship()
        self.start_wave()

    def on_destroy(self) -> None:
        self.keep_high_score()

    def launch_ship(self) -> None:
        self.game.add_entity(Ship(self.assets))

    def start_wave(self) -> None:
        self.wave += 1
        self.wave_label.text = f"Wave {self.wave}"
        self.assets.wave.play()
        dice = self.assets.dice
        for _ in range(min(3 + self.wave, MOST_ROCKS)):
            # From an edge, and roughly toward the middle.
            across, up = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT)
            x, y = dice.choice([(across, -60), (across, HEIGHT + 60), (-60, up), (WIDTH + 60, up)])
            heading = math.atan2(HEIGHT / 2 - y, WIDTH / 2 - x) + dice.uniform(-0.5, 0.5)
            self.game.add_entity(Rock(self.assets, Vec3(x, y), LARGE, heading))

    def show_ships(self) -> None:
        self.ship_icons.clear()
        for _ in range(self.ships):
            self.ship_icons.add(ImageWidget(self.assets.sprites["ship"]))

    def on_game_event(self, name: str, data: Any) -> None:
        game = self.game
        if name == "rock_shattered":
            self.add_points(data)
            if game.entity_count("Rock") == 0:
                game.after(1.5, self.start_wave)
        elif name == "ship_lost":
            self.ships -= 1
            self.show_ships()
            game.after(1, self.launch_ship if self.ships > 0 else self.show_game_over)

    def add_points(self, points: int) -> None:
        earned = (self.score + points) // POINTS_FOR_A_SHIP - self.score // POINTS_FOR_A_SHIP
        self.score += points
        self.score_label.text = str(self.score)
        if earned > 0 and self.ships > 0:
            self.ships += 1
            self.show_ships()

    def keep_high_score(self) -> bool:
        is_best: bool = self.score > self.game.load_value("high_score", 0)
        if is_best:
            self.game.save_value("high_score", self.score)
        return is_best

    def on_input(self, event: InputEvent) -> None:
        if event.press and event.button in ("back", "play") and self.ships > 0:
            if self.game.is_paused:
                self.carry_on()
            else:
                self.game.pause()
                self.menu = self.game.ui.add(Menu(title="Paused", on_back=self.carry_on))
                self.menu.add(Button("Resume", self.carry_on))
                self.menu.add(Button("Give up", self.leave))

    def carry_on(self) -> None:
        self.menu.destroy()
        self.game.resume()

    def show_game_over(self) -> None:
        verdict = "A new high score:" if self.keep_high_score() else "You scored"
        menu = self.game.ui.add(Menu(title="Game over", on_back=self.leave))
        menu.add(Label(f"{verdict} {self.score}", text_alignment="center"))
        menu.add(Button("Play again", self.game.reset_room))
        menu.add(Button("Title screen", self.leave))

    def leave(self) -> None:
        self.game.resume()
        self.game.change_room("Title")

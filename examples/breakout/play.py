"""The rules: one game, from the first serve to the last ball or the last brick."""

from enum import Enum
from typing import Any

from ball import Ball
from bge_core import InputEvent, Room
from brick import Brick
from debris import Debris
from hud import LIVES, Banner, Hud, Walls
from levels import LEVELS
from paddle import Paddle
from scores import Scores


class Phase(Enum):
    SERVING = 1
    PLAYING = 2
    CLEARED = 3
    OVER = 4


class Play(Room):
    def __init__(self, scores: Scores) -> None:
        super().__init__()
        self.scores = scores
        self.phase = Phase.SERVING
        self.level_number = 1
        self.lives = LIVES

    def on_create(self) -> None:
        game = self.game
        game.add_entity(Walls())
        self.hud = game.add_entity(Hud())
        self.banner = game.add_entity(Banner())
        self.pause_banner = game.add_entity(Banner())
        self.ball = game.add_entity(Ball(game.add_entity(Paddle())))
        self.debris = Debris(game)
        self.lives = LIVES
        self.scores.start_game()
        self.hud.show_scores(self.scores)
        self.hud.show_lives(self.lives)
        self.start_level(1)

    def on_input(self, event: InputEvent) -> None:
        if event.press:
            if event.button == "back":
                self.game.resume()
                self.game.change_room("Title")
            elif event.button == "ok":
                self._go_on()
            elif event.button in ("play", "options"):
                self._toggle_pause()

    def on_game_event(self, name: str, data: Any) -> None:
        if name == "brick_broken":
            self._score(data)
        elif name == "ball_lost":
            self._lose_life()

    def start_level(self, number: int) -> None:
        self.level_number = number
        level = LEVELS[number - 1]
        self.game.destroy_all_entities("Brick")
        for row, cells in enumerate(level.rows):
            for column, cell in enumerate(cells):
                if cell != ".":
                    self.game.add_entity(Brick(column, row, int(cell)))
        self.hud.level.text = f"{number} / {len(LEVELS)}"
        self._serve(f"Level {number}", level.name)

    def _go_on(self) -> None:
        if self.game.is_paused:
            self._toggle_pause()
        elif self.phase == Phase.SERVING:
            self.phase = Phase.PLAYING
            self.banner.hide()
            self.ball.launch()
        elif self.phase == Phase.CLEARED:
            self.start_level(self.level_number + 1)
        elif self.phase == Phase.OVER:
            self.game.reset_room()

    def _toggle_pause(self) -> None:
        if self.game.is_paused:
            self.game.resume()
            self.pause_banner.hide()
        elif self.phase in (Phase.SERVING, Phase.PLAYING):
            self.game.pause()
            hint = "OK to resume  ·  Back for the title"
            self.pause_banner.show("Paused", self._level_name(), hint)

    def _serve(self, heading: str, detail: str) -> None:
        self.phase = Phase.SERVING
        self.ball.hold(LEVELS[self.level_number - 1].ball_speed)
        self.banner.show(heading, detail, "OK to launch")

    def _score(self, brick: Brick) -> None:
        self.scores.add(brick.points)
        self.hud.show_scores(self.scores)
        self.debris.burst(brick.position, brick.color)
        if self.game.entity_count("Brick") == 0:
            if self.level_number == len(LEVELS):
                self._finish("You win!")
            else:
                self.phase = Phase.CLEARED
                self.ball.enabled = False
                self.banner.show("Cleared!", self._level_name(), "OK for the next level")

    def _lose_life(self) -> None:
        self.lives -= 1
        self.hud.show_lives(self.lives)
        if self.lives == 0:
            self._finish("Game over")
        else:
            self._serve("Missed!", "Last ball" if self.lives == 1 else f"{self.lives} balls left")

    def _finish(self, heading: str) -> None:
        self.phase = Phase.OVER
        self.ball.enabled = False
        label = "New best" if self.scores.is_new_best() else "Score"
        detail = f"{label}: {self.scores.current}"
        self.banner.show(heading, detail, "OK to play again  ·  Back for the title")

    def _level_name(self) -> str:
        return f"Level {self.level_number}: {LEVELS[self.level_number - 1].name}"

"""A round: what falls and when, the score and the lives."""

import random

from bge_core import InputEvent, Room

from screens import GOLD, GameOver
from things import MARGIN, Rock, Ship, Star

LIVES = 3
MOST_POINTS = 5  # For one star, in a long enough run of them.
FALL_SPEED = 240  # Pixels a second, at first.
SECONDS_TO_DOUBLE = 50  # By then, things fall twice as fast and twice as often.


class Level(Room):
    def on_create(self) -> None:
        game = self.game
        self.score = 0
        self.lives = LIVES
        self.streak = 0
        self.clock = game.stopwatch()
        self.star_x = game.width / 2

        # Load each asset once, and share it. Paths are relative to main.py.
        self.star_image = game.load_bitmap("art/star.png")
        self.rock_image = game.load_bitmap("art/rock.png")
        self.catch_sound = game.load_sound("sounds/catch.wav")
        self.crash_sound = game.load_sound("sounds/crash.wav")

        for index in range(50):
            place = (random.uniform(0, game.width), random.uniform(0, game.height))
            self.add_rectangle(f"sky {index}", 3, 3, color="#414a7a", offset=place)
        self.ship = game.add_entity(Ship(position=(game.width / 2, 90)))
        self.label = self.add_text("label", "", size=32, offset=(MARGIN, game.height - 36), layer=1)
        self.update_label()
        self.drop()

    def drop(self) -> None:
        """Drop a star or a rock, and set a timer for the next."""
        game = self.game
        pace = 1 + self.clock.elapsed / SECONDS_TO_DOUBLE
        top = game.height + MARGIN
        if random.random() < 0.6:
            # Each star is near the last, so that a good player can catch them all.
            left = max(self.star_x - 300, MARGIN)
            right = min(self.star_x + 300, game.width - MARGIN)
            self.star_x = random.uniform(left, right)
            game.add_entity(Star(self.star_image, self.star_x, top, FALL_SPEED * pace))
        else:
            x = self.ship.position.x + random.uniform(-400, 400)
            game.add_entity(Rock(self.rock_image, x, top, FALL_SPEED * pace * 1.3))
        game.after(0.55 / pace, self.drop)

    def on_game_event(self, name: str, data: object) -> None:
        if name == "star_caught":
            self.score += self.star_points()
            self.streak += 1
            self.catch_sound.play()
            self.ship.sparkle(GOLD, 12)
        elif name == "star_missed":
            self.streak = 0
        elif name == "crashed":
            self.lives -= 1
            self.streak = 0
            self.crash_sound.play()
            self.ship.sparkle("tomato", 30)
            self.game.camera.shake(14)
            if self.lives == 0:
                self.game.change_room(GameOver(self.score))
        self.update_label()

    def on_input(self, event: InputEvent) -> None:
        game = self.game
        if event.press and event.button == "play":
            if game.is_paused:
                game.resume()
            else:
                game.pause()
            self.update_label()
        elif event.press and event.button == "back":
            game.resume()
            game.change_room(GameOver(self.score))

    def star_points(self) -> int:
        return min(1 + self.streak, MOST_POINTS)

    def update_label(self) -> None:
        note = "Paused" if self.game.is_paused else f"Next star +{self.star_points()}"
        self.label.text = f"Score {self.score}     Lives {self.lives}     {note}"

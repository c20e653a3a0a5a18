"""Prints all that a game can observe. version-1.json is of this game: keep what it does."""

import random
import time

from bge_core import Game, GameEntity

SERVER = "the test's server"
print("first", random.randrange(10**6), random.Random().randrange(10**6))


class Witness(GameEntity):
    def on_create(self):
        self.add_rectangle("body", 20, 20, color="lime")
        self.last = ""
        self.frames = 0
        self.jitter = 0

    def say(self, *words):
        print(self.game.tick, *words)

    def on_input(self, event):
        if not event.held:
            self.say(event.player, event.button, event.press)
        if event.press and event.button == "ok":
            self.game.input.player(2).press("play")
            self.game.input.player(2).release("play")
            best = self.game.load_value("best", 0) + 1
            self.game.save_value("best", best)
            self.say("best", best, random.randrange(1000), self.frames, self.jitter)
            time.sleep(0.06)  # The next frame has to catch up.

    def on_text_input(self, text):
        self.say("text", ascii(text))

    def on_update(self, dt):
        controls = self.game.input
        pointer = controls.pointer
        self.position.x += controls.x * 2
        for key in controls.keyboard.pressed_controls:
            self.say("key", key)
            if key == "m":
                controls.keyboard.bind("x", "ok")
                random.seed()
        pads = [each.name for each in controls.gamepads]
        state = (
            f"{pointer.x:.3f} {pointer.y:.3f} {pointer.is_inside} {pointer.wheel:.1f} "
            f"{pointer.was_pressed()} {pointer.was_released()} {pads} {controls.axis('left_y'):.6f}"
        )
        if state != self.last:
            self.last = state
            self.say(state)

    def on_draw_end(self, renderer):
        self.frames += 1
        self.jitter = random.randrange(1000)


game = Game(200, 100, title="Witness")
witness = game.add_entity(Witness(position=(90, 60)))
game.request(SERVER + "/status/404", lambda answer: witness.say(answer.status, answer.text))
game.play()
print("last", game.tick, witness.frames, witness.jitter, round(witness.position.x))

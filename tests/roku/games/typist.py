"""Takes text from real key events, on a canvas that is scaled by a whole number."""

from bge_core import Game, GameEntity


class Typist(GameEntity):
    def on_text_input(self, text):
        print("typed", ord(text))

    def on_input(self, event):
        if not event.held:
            print(event.button, event.press)
        if event.release and event.button == "back":
            self.game.end()


game = Game(300, 200, background="red")
game.window.scaling = "integer"
game.add_entity(Typist())
game.play()

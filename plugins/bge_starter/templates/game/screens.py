"""The rooms before and after a round."""

from bge_core import InputEvent, Room

GOLD = "#ffc233"
GREY = "#9aa3c7"


class Screen(Room):
    """Lines of text. OK starts a round, and Back quits."""

    def write(self, name: str, text: str, y: float, size: int, color: str = "white") -> None:
        middle = self.game.width / 2
        self.add_text(name, text, size=size, color=color, alignment="center", offset=(middle, y))

    def on_input(self, event: InputEvent) -> None:
        if event.press and event.button == "ok":
            self.game.change_room("Level")
        elif event.press and event.button == "back":
            self.game.end()


class Title(Screen):
    def on_create(self) -> None:
        game = self.game
        self.write("title", game.title, 580, min(96, 1600 // len(game.title)), GOLD)
        self.write("rules", "Catch the stars. Dodge the rocks.", 440, 32)
        ship = game.load_bitmap("art/ship.png")
        logo = self.add_image("ship", ship, anchor=(0.5, 0.5), offset=(game.width / 2, 310))
        game.tweens.to(logo, {"offset.y": 330}, 0.8, "quadratic_in_out", loop="ping_pong")
        self.write("best", f"Best: {game.load_value('best', 0)}", 220, 32, GOLD)
        self.write("keys", "OK (Enter) starts. Left and Right steer.", 130, 26, GREY)


class GameOver(Screen):
    def __init__(self, score: int) -> None:
        super().__init__()
        self.score = score

    def on_create(self) -> None:
        best = self.game.load_value("best", 0)
        if self.score > best:
            self.game.save_value("best", self.score)
        self.write("title", "Game over", 560, 80)
        self.write("score", f"Score: {self.score}", 410, 48)
        self.write("best", "A new best!" if self.score > best else f"Best: {best}", 330, 32, GOLD)
        self.write("keys", "OK (Enter) plays again. Back (Esc) quits.", 130, 26, GREY)

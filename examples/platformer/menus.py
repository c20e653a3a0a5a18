"""The figures at the top of the screen, the pause menu and the last screen of a run."""

from bge_core import Button, Game, ImageWidget, Label, Menu, Row, Slider, Theme
from results import Result
from stage import load_cast, play_effect

PANEL = "#2b1b35e0"
GOLD = "#ffd84a"
THEME = Theme(
    font_size=32,
    text="#fff4dc",
    panel=PANEL,
    shade="#2b1b3560",
    control="#5b4a7a",
    hover="#75629a",
    focus=GOLD,
    focus_text="#2b1b35",
    accent="#e8642c",
)


class Hud:
    def __init__(self, game: Game, lives: int, total: int) -> None:
        cast = load_cast(game)
        self.total = total
        row = game.ui.add(Row(gap=0, padding=(0, 16, 0, 4), background=PANEL))
        self.hearts = [
            row.add(ImageWidget(cast["heart_0"], width=64, height=64, smooth=False))
            for _ in range(lives)
        ]
        row.add(ImageWidget(cast["coin_0"], width=64, height=64, smooth=False))
        self.count = row.add(Label("", color=GOLD))
        self.show(lives, 0)

    def show(self, lives: int, coins: int) -> None:
        self.count.text = f"{coins} / {self.total}"
        for index, heart in enumerate(self.hearts):
            heart.color = "white" if index < lives else "#8080a080"


class PauseMenu:
    """Pauses the game for as long as it is open."""

    def __init__(self, game: Game) -> None:
        self.game = game
        game.pause()
        self.menu = game.ui.add(Menu(title="Paused", width=560, on_back=self.close))
        self.menu.add(Button("Resume", self.close))
        self.menu.add(Slider("Volume", game.audio.volume, self.set_volume))
        self.menu.add(Button("Quit to title", self.quit))

    def set_volume(self, volume: float) -> None:
        self.game.audio.volume = volume
        play_effect(self.game, "coin")

    def close(self) -> None:
        self.game.save_value("volume", self.game.audio.volume)
        self.menu.destroy()
        self.game.resume()

    def quit(self) -> None:
        self.close()
        self.game.change_room("Title")


def show_ending(game: Game, result: Result, best: Result) -> None:
    def leave() -> None:
        game.change_room("Title")

    title = "You win!" if result.won else "Game over"
    menu = game.ui.add(Menu(title=title, name="ending", width=680, on_back=leave))
    verdict = "A new best!" if best is result else f"Best: {best.describe()}"
    menu.add(Label(result.describe(), text_alignment="center"))
    menu.add(Label(verdict, color=GOLD, text_alignment="center"))
    menu.add(Button("Play again", game.reset_room))
    menu.add(Button("Title", leave))

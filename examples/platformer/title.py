"""The first screen."""

from bge_core import Button, Column, GameEntity, ImageWidget, Label, Vec3
from menus import PANEL
from results import load_best
from stage import Stage, dress, load_effects


class Title(Stage):
    def on_create(self) -> None:
        super().on_create()
        game = self.game
        load_effects(game)
        game.play_music("sounds/theme.mp3", loop=True)
        fox = game.add_entity(GameEntity(position=self.start + Vec3(0, 0, 2)))
        dress(fox, "idle")
        self.camera.follow(fox)

        logo = ImageWidget(game.load_bitmap("art/logo.png"), width=800, height=160, smooth=False)
        logo.alignment = "center"
        logo.offset = (0, -200)
        game.ui.add(logo)
        game.tweens.to(logo, {"offset": (0, 40)}, 0.6, "overshoot_out", owner=self)

        menu = Column(width=340, alignment="center", margin=(240, 0, 0, 0), on_back=game.end)
        menu.add(Button("Play", lambda: game.change_room("Level")))
        menu.add(Button("Quit", game.end))
        game.ui.add(menu)

        best = load_best(game)
        note = f"Best: {best.describe()}" if best else "Arrows run. OK or Space jumps."
        game.ui.add(
            Label(
                note,
                name="note",
                alignment="center",
                vertical_alignment="bottom",
                padding=(10, 24),
                background=PANEL,
            )
        )

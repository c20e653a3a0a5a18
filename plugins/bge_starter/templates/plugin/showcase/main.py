"""Shows the plugin, once it is installed: `bge run showcase`."""

from bge_core import Game, GameEntity, InputEvent

from starter_package import WOBBLE, Gear

TITLE = "Starter Title"


class Exhibit(GameEntity):
    def __init__(self, x: float, mode: str, color: str) -> None:
        super().__init__(position=(x, 390))
        self.gear = self.add_drawable("gear", Gear(150, 10, color=color, draw_mode=mode))
        self.add_text("mode", mode, alignment="center", offset=(0, -190))

    def on_update(self, dt: float) -> None:
        self.gear.rotation.z += 0.5 * dt

    def on_input(self, event: InputEvent) -> None:
        if event.button == "back":
            self.game.end()


game = Game(1280, 720, title=TITLE, background="#121630")
game.add_entity(Exhibit(260, "oriented", "gold"))
game.add_entity(Exhibit(640, WOBBLE.name, "turquoise"))
game.add_entity(Exhibit(1020, "wire_frame", "tomato"))

if __name__ == "__main__":
    game.play()

"""What the interface tests share."""

from bge_core import GameEntity, Widget


class Box(Widget):
    """Content of a known size, which counts how often it is drawn."""

    def __init__(self, across=20, down=10, color="red", **options):
        super().__init__(**options)
        self.size = (across, down)
        self.color = color
        self.draws = 0

    def measure(self, max_width):
        return self.size

    def draw(self, painter):
        self.draws += 1
        painter.draw_rectangle(0, 0, painter.width, painter.height, self.color)


class Ear(GameEntity):
    def on_create(self):
        self.heard = []
        self.typed = []

    def on_input(self, event):
        self.heard.append(("+" if event.press else "-" if event.release else "=") + event.button)

    def on_text_input(self, text):
        self.typed.append(text)


def tap(game, *buttons, player=0):
    for button in buttons:
        game.input.player(player).press(button)
        game.step()
        game.input.player(player).release(button)
        game.step()


def hit_keys(game, *keys):
    for key in keys:
        game.input.devices.key_down(key)
        game.input.devices.key_up(key)
        game.step()


def point_at(game, widget, across=0.5, root=None):
    x, y, width, height = widget.bounds
    at = (root or game.ui).ui_to_canvas((x + width * across, y + height / 2))
    game.input.pointer.move_to(at.x, at.y)
    game.step()


def click(game):
    game.input.pointer.press()
    game.step()
    game.input.pointer.release()
    game.step()

"""Swatches in the additive blend over black, and in the multiply blend over a colour."""

from bge_core import Game, GameEntity, Renderer

TEXELS = [(0, 0, 0, 255), (128, 128, 128, 255), (255, 255, 255, 255), (60, 60, 60, 128)]
FIRE = [(0, 0, 0, 255), (120, 60, 20, 255), (255, 128, 0, 255), (40, 80, 200, 128)]


def stripes(colors, size):
    bitmap = game.create_bitmap(4 * size, size)
    renderer = Renderer(bitmap)
    for index, color in enumerate(colors):
        renderer.draw_rectangle(index * size, 0, size, size, color)
    return bitmap


class Swatches(GameEntity):
    """A row of cells that are 100 pixels apart."""

    def __init__(self, top, blend, flat, colors):
        super().__init__(position=(0, 480 - top))
        self.mode = blend
        self.flat = flat
        self.colors = colors

    def on_create(self):
        flat, small = self.flat, stripes(self.colors, 4)
        greys = stripes(TEXELS, 4).region(4, 0, 8, 4)
        self.changing = stripes([(9, 9, 9, 255)] * 4, 40)
        cells = [
            self.add_rectangle("plain", 80, 80, color=flat),
            self.add_rectangle("faint", 80, 80, color=flat, alpha=128),
            self.add_circle("round", 40, color=flat, anchor=(0, 0)),
            self.add_rectangle("framed", 80, 80, color=flat, outline_color="white"),
            self.add_image("small", small, scale=(5, 20)),
            self.add_image("tinted", greys, scale=(10, 20), color="#808080"),
            self.add_image("large", stripes(self.colors, 80), scale=(0.25, 1)),
            self.add_image("changing", self.changing, scale=(0.5, 2)),
        ]
        for index, cell in enumerate(cells):
            cell.offset = (100 * index, 0)
            cell.blend = self.mode
        self.add_image("normal", small, scale=(5, 20), offset=(400, -100))

    def on_update(self, dt):
        if self.game.tick == 3:
            Renderer(self.changing).clear(self.flat)

    def on_draw_end(self, renderer):
        with renderer.blending(self.mode):
            renderer.draw_rectangle(0, 580 - self.position.y, 80, 80, self.flat)


game = Game(854, 480)
game.add_entity(GameEntity()).add_rectangle("ground", 854, 240, color="#c86428", offset=(0, 240))
game.add_entity(Swatches(0, "additive", (120, 60, 20), FIRE))
game.add_entity(Swatches(240, "multiply", (64, 64, 64), TEXELS))
# Where they are not exact: light over a colour, and a coloured multiplier.
inexact = game.add_entity(GameEntity(position=(100, 140)))
inexact.add_rectangle("light", 80, 80, color=(0, 0, 102), blend="additive")
inexact.add_rectangle("glass", 80, 80, color="yellow", blend="multiply", offset=(100, 0))
game.play()

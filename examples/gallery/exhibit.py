"""What the gallery's rooms share: a caption, and the way to the next."""

from bge_core import Renderer, Room

PANEL = (10, 14, 24, 200)


class Exhibit(Room):
    title = ""
    hint = ""
    next_room = ""

    def on_create(self) -> None:
        self.large = self.game.load_font(None, 28)
        self.small = self.game.load_font(None, 16)

    def on_update(self, dt: float) -> None:
        if self.game.input.was_pressed("ok"):
            self.game.change_room(self.next_room)

    def on_draw_end(self, renderer: Renderer) -> None:
        renderer.draw_rectangle(0, 0, renderer.width, 48, PANEL)
        renderer.draw_text(self.title, 16, 24, font=self.large, vertical_alignment="center")
        renderer.draw_text(
            f"{self.hint}    Enter: next room",
            renderer.width - 16,
            24,
            "#9fb0d0",
            font=self.small,
            alignment="right",
            vertical_alignment="center",
        )

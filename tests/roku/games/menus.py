"""A menu over a small canvas, worked by a script of buttons."""

from bge_core import (
    Button,
    Camera2d,
    Game,
    GameEntity,
    ImageWidget,
    Label,
    Menu,
    Renderer,
    Room,
    Row,
    Slider,
    TextField,
    Theme,
    Toggle,
    Widget,
)


class Hearts(Widget):
    def measure(self, max_width):
        return 24, 8

    def draw(self, painter):
        for index in range(3):
            painter.draw_rectangle(index * 8, 0, 6, 8, self.theme.accent)


class Level(Room):
    def on_create(self):
        print("entered with", list(self.game.ui.get_value()))
        self.game.ui.add(Label("Score 12", name="score", alignment="right"))

    def on_input(self, event):
        if event.press:
            print("game heard", event.button)
            if event.button == "back":
                self.open_menu()

    def open_menu(self):
        self.game.pause()
        self.menu = self.game.ui.add(
            Menu(
                Label("Words that are too many for one line of this menu, café and all."),
                Toggle("Music", True, print, name="music"),
                Slider("Volume", 0.1, print, name="volume"),
                TextField("Name", on_submit=print, name="who"),
                Row(Button("Again", self.again, width="fill"), Button("Off", enabled=False)),
                title="Paused",
                width=600,
                on_back=lambda: self.menu.destroy(),
            )
        )

    def again(self):
        print(self.menu.get_value(), [each.bounds for each in self.menu.children])
        self.game.reset_room()


game = Game(320, 180, ui_size=(1280, 720), background="seagreen")
game.add_entity(GameEntity(position=(9, 70), persistent=True)).add_rectangle("box", 41, 23)
picture = game.create_bitmap(4, 2)
Renderer(picture).clear("orange")
game.ui.add(ImageWidget(picture, width=64, name="badge", persistent=True))
port = game.renderer.add_port(Camera2d(), (250, 120, 60, 50))
port.ui.add(Hearts(persistent=True, theme=Theme(accent="red")))
game.ui.on_focus = lambda widget: print("focus", game.tick, widget.text)
game.change_room(Level())
game.play()

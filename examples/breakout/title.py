"""The title screen."""

from bge_core import GameEntity, InputEvent, Room, Vec3
from layout import ACCENT, BRIGHT, CENTRE, DIM, ROW_COLORS
from scores import Scores

LOGO = [
    "#####  #####  ######  ####  ##  ##  ####  ##  ## ######",
    "##  ## ##  ## ##     ##  ## ## ##  ##  ## ##  ##   ##  ",
    "#####  #####  #####  ###### ####   ##  ## ##  ##   ##  ",
    "##  ## ## ##  ##     ##  ## ## ##  ##  ## ##  ##   ##  ",
    "#####  ##  ## ###### ##  ## ##  ##  ####   ####    ##  ",
]
LOGO_TOP = 590
BLOCK_WIDTH = 18
BLOCK_HEIGHT = 32

CONTROLS = [
    ("Left, Right", "steer"),
    ("OK (Enter)", "launch"),
    ("Play (P)", "pause"),
    ("Back (Esc)", "quit"),
]


class Title(Room):
    def __init__(self, scores: Scores) -> None:
        super().__init__()
        self.scores = scores

    def on_create(self) -> None:
        self.game.add_entity(Logo())
        self.game.add_entity(Instructions(self.scores.best))

    def on_input(self, event: InputEvent) -> None:
        if event.press:
            if event.button == "ok":
                self.game.change_room("Play")
            elif event.button == "back":
                self.game.end()


class Logo(GameEntity):
    def on_create(self) -> None:
        self.position = Vec3(CENTRE - len(LOGO[0]) * BLOCK_WIDTH / 2, LOGO_TOP)
        for row, line in enumerate(LOGO):
            column = 0
            for run in line.split(" "):
                if run:
                    self.add_rectangle(
                        f"{row},{column}",
                        len(run) * BLOCK_WIDTH,
                        BLOCK_HEIGHT - 4,
                        color=ROW_COLORS[row],
                        offset=(column * BLOCK_WIDTH, -row * BLOCK_HEIGHT),
                    )
                column += len(run) + 1


class Instructions(GameEntity):
    def __init__(self, best: int) -> None:
        super().__init__()
        self._best = best

    def on_create(self) -> None:
        self._write("Press OK to start", 40, BRIGHT, CENTRE, 330)
        if self._best > 0:
            self._write(f"Best: {self._best}", 24, ACCENT, CENTRE, 264)
        for index, (button, action) in enumerate(CONTROLS):
            x = CENTRE + (index - 1.5) * 220
            self._write(button, 24, BRIGHT, x, 150)
            self._write(action, 20, DIM, x, 116)

    def _write(self, text: str, size: int, color: str, x: float, y: float) -> None:
        self.add_text(text, text, size=size, color=color, alignment="center", offset=(x, y))

"""What is drawn around and over the field."""

from bge_core import DrawableText, GameEntity
from layout import ACCENT, BRIGHT, CENTRE, DIM, LEFT, PANEL, RIGHT, TOP, WALL
from scores import Scores

LIVES = 3
WALL_WIDTH = 10
CAPTION_TOP = 708
VALUE_TOP = 690


class Walls(GameEntity):
    def on_create(self) -> None:
        span = RIGHT - LEFT + 2 * WALL_WIDTH
        outside = LEFT - WALL_WIDTH
        self.add_rectangle("top", span, WALL_WIDTH, color=WALL, offset=(outside, TOP + WALL_WIDTH))
        self.add_rectangle("left", WALL_WIDTH, TOP, color=WALL, offset=(outside, TOP))
        self.add_rectangle("right", WALL_WIDTH, TOP, color=WALL, offset=(RIGHT, TOP))


class Hud(GameEntity):
    """The row of figures above the field."""

    def on_create(self) -> None:
        self.score = self._add_figure("SCORE", LEFT, "left")
        self.best = self._add_figure("BEST", LEFT + 340, "center")
        self.level = self._add_figure("LEVEL", RIGHT - 340, "center")
        self._add_caption("LIVES", RIGHT, "right")
        self.lives = [
            self.add_circle(f"life {life}", 9, offset=(RIGHT - 9 - 28 * life, VALUE_TOP - 20))
            for life in range(LIVES)
        ]

    def show_scores(self, scores: Scores) -> None:
        self.score.text = str(scores.current)
        self.best.text = str(scores.best)

    def show_lives(self, lives: int) -> None:
        for index, mark in enumerate(self.lives):
            mark.color = BRIGHT if index < lives else WALL

    def _add_caption(self, caption: str, x: int, alignment: str) -> None:
        self.add_text(
            caption, caption, size=16, color=DIM, alignment=alignment, offset=(x, CAPTION_TOP)
        )

    def _add_figure(self, caption: str, x: int, alignment: str) -> DrawableText:
        self._add_caption(caption, x, alignment)
        return self.add_text(
            f"{caption} value",
            "",
            size=32,
            color=BRIGHT,
            alignment=alignment,
            offset=(x, VALUE_TOP),
        )


class Banner(GameEntity):
    """A message in the space between the bricks and the paddle."""

    def __init__(self) -> None:
        super().__init__(position=(CENTRE, 330, 1), enabled=False)

    def on_create(self) -> None:
        self.add_rectangle(
            "panel", 600, 184, color=PANEL, outline_color=WALL, outline_width=2, anchor=(0.5, 0)
        )
        self.heading = self._add_line("heading", 56, BRIGHT, -16)
        self.detail = self._add_line("detail", 24, ACCENT, -92)
        self.hint = self._add_line("hint", 20, DIM, -136)

    def show(self, heading: str, detail: str, hint: str) -> None:
        self.heading.text = heading
        self.detail.text = detail
        self.hint.text = hint
        self.enabled = True

    def hide(self) -> None:
        self.enabled = False

    def _add_line(self, name: str, size: int, color: str, y: int) -> DrawableText:
        return self.add_text(name, "", size=size, color=color, alignment="center", offset=(0, y))

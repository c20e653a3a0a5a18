"""Bricks. They have no per-tick callbacks, so a standing wall costs nothing."""

from bge_core import Color, GameEntity
from layout import LEFT, PANEL, ROW_COLORS, TOP

CELL_WIDTH = 104
CELL_HEIGHT = 36
GAP = 6
FIRST_ROW_TOP = TOP - 72
ROW_POINTS = [50, 40, 30, 20, 10]


class Brick(GameEntity):
    def __init__(self, column: int, row: int, strength: int) -> None:
        x = LEFT + (column + 0.5) * CELL_WIDTH
        y = FIRST_ROW_TOP - (row + 0.5) * CELL_HEIGHT
        super().__init__(position=(x, y))
        self.color = Color.of(ROW_COLORS[row])
        self.points = ROW_POINTS[row] * strength
        self.strength = strength

    def on_create(self) -> None:
        self.face = self.add_rectangle(
            "face", CELL_WIDTH - GAP, CELL_HEIGHT - GAP, anchor=(0.5, 0.5)
        )
        # Neighbours' colliders touch, so the ball meets one flat wall and no corners in the gaps.
        self.add_rectangle_collider("cell", CELL_WIDTH, CELL_HEIGHT, anchor=(0.5, 0.5))
        self._show_strength()

    def strike(self) -> None:
        self.strength -= 1
        if self.strength > 0:
            self._show_strength()
        else:
            self.destroy()
            self.game.post_game_event("brick_broken", self)

    def _show_strength(self) -> None:
        """A tough brick wears pale armour, which gets thinner with each hit."""
        armour = self.strength - 1
        self.face.color = self.color.lerp(PANEL, 0.25 * armour)
        self.face.outline_color = self.color.lerp("white", 0.85 if armour else 0.4)
        self.face.outline_width = 2 + 3 * armour

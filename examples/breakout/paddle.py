"""The player's paddle."""

from bge_core import GameEntity
from layout import BRIGHT, CENTRE, LEFT, RIGHT, ROW_COLORS

PADDLE_WIDTH = 144
PADDLE_HEIGHT = 18
PADDLE_TOP = 66
TIP_WIDTH = 18

# It starts slowly, so that a tap is a fine adjustment and a hold crosses the field.
FIRST_SPEED = 360.0
TOP_SPEED = 900.0
ACCELERATION = 4200.0


class Paddle(GameEntity):
    """Its position is the middle of its top edge."""

    def __init__(self) -> None:
        super().__init__(position=(CENTRE, PADDLE_TOP))
        self._steering = 0.0
        self._speed = 0.0

    def on_create(self) -> None:
        middle = PADDLE_WIDTH - 2 * TIP_WIDTH
        self.add_rectangle(
            "tips", PADDLE_WIDTH, PADDLE_HEIGHT, color=ROW_COLORS[4], anchor=(0.5, 0)
        )
        self.add_rectangle("middle", middle, PADDLE_HEIGHT, color=BRIGHT, anchor=(0.5, 0))
        self.add_rectangle_collider("body", PADDLE_WIDTH, PADDLE_HEIGHT, anchor=(0.5, 0))

    def on_update(self, dt: float) -> None:
        steering = self.game.input.x
        if steering != 0:
            if steering * self._steering > 0:
                self._speed = min(self._speed + ACCELERATION * dt, TOP_SPEED)
            else:
                self._speed = FIRST_SPEED
            x = self.position.x + steering * self._speed * dt
            self.position.x = max(LEFT + PADDLE_WIDTH / 2, min(x, RIGHT - PADDLE_WIDTH / 2))
        self._steering = steering

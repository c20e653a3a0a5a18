"""The ball, and how it bounces.

Only the paddle changes its angle. Walls and bricks mirror it along an axis, so it can never
fall into a flat path, and always comes back down.
"""

from bge_core import GameEntity, Hit, Vec3
from brick import Brick
from layout import BRIGHT, CENTRE, LEFT, RIGHT, TOP
from paddle import PADDLE_HEIGHT, PADDLE_TOP, PADDLE_WIDTH, Paddle

RADIUS = 9
# A paused player can see where the ball will carry on from.
ABOVE_BANNERS = 2
SPEED_GAIN = 8.0
# 13 pixels a tick: too few to carry the ball through the paddle, or half way into a brick.
TOP_SPEED = 780.0

# Pixels across for each pixel up.
LAUNCH_SLANT = 0.5
LEAST_SLANT = 0.15
MOST_SLANT = 1.6


class Ball(GameEntity):
    def __init__(self, paddle: Paddle) -> None:
        super().__init__()
        self.is_held = True
        self.speed = 0.0
        self._paddle = paddle
        self._brick_hits: list[Hit] = []

    def on_create(self) -> None:
        self.add_circle("body", RADIUS, color=BRIGHT)
        self.add_circle_collider("body", RADIUS)

    def hold(self, speed: float) -> None:
        """Rest on the paddle, ready to leave at this speed."""
        self.enabled = True
        self.is_held = True
        self.speed = speed
        self.velocity = Vec3()
        self._follow_paddle()

    def launch(self) -> None:
        self.is_held = False
        self._send_up(LAUNCH_SLANT if self.position.x <= CENTRE else -LAUNCH_SLANT)

    def on_collision(self, hit: Hit) -> None:
        if isinstance(hit.entity, Brick):
            self._brick_hits.append(hit)
        elif self.velocity.y < 0 and self.position.y > PADDLE_TOP - PADDLE_HEIGHT:
            self._bounce_off_paddle()

    def on_late_update(self, dt: float) -> None:
        if self.is_held:
            self._follow_paddle()
        else:
            if self._brick_hits:
                self._bounce_off_bricks()
            self._bounce_off_walls()
            if self.position.y < -RADIUS:
                self.game.post_game_event("ball_lost")

    def _follow_paddle(self) -> None:
        self.position = Vec3(self._paddle.position.x, PADDLE_TOP + RADIUS, ABOVE_BANNERS)

    def _send_up(self, slant: float) -> None:
        self.velocity = Vec3(slant, 1).normalized() * self.speed

    def _bounce_off_paddle(self) -> None:
        """The further from the paddle's middle it lands, the wider it leaves."""
        aim = (self.position.x - self._paddle.position.x) / (PADDLE_WIDTH / 2 + RADIUS)
        slant = max(abs(aim) * MOST_SLANT, LEAST_SLANT)
        self.speed = min(self.speed + SPEED_GAIN, TOP_SPEED)
        self._send_up(slant if aim >= 0 else -slant)

    def _bounce_off_bricks(self) -> None:
        """Strike every brick that it touched in this tick, but turn only once on each axis."""
        hits = self._brick_hits
        self._brick_hits = []
        arriving = self.velocity.copy()
        push = Vec3()
        for hit in hits:
            normal = hit.normal
            is_into_side = normal.x * arriving.x < 0
            is_into_face = normal.y * arriving.y < 0
            if is_into_face and (abs(normal.y) >= abs(normal.x) or not is_into_side):
                self.velocity.y = -arriving.y
            elif is_into_side:
                self.velocity.x = -arriving.x
            # Clear of every brick, so that a tough one is not struck again in the next tick.
            push += normal * max(hit.depth - push.dot(normal), 0.0)
        self.position += push
        for hit in hits:
            if isinstance(hit.entity, Brick):
                hit.entity.strike()

    def _bounce_off_walls(self) -> None:
        position = self.position
        if position.x < LEFT + RADIUS:
            position.x = LEFT + RADIUS
            self.velocity.x = abs(self.velocity.x)
        elif position.x > RIGHT - RADIUS:
            position.x = RIGHT - RADIUS
            self.velocity.x = -abs(self.velocity.x)
        if position.y > TOP - RADIUS:
            position.y = TOP - RADIUS
            self.velocity.y = -abs(self.velocity.y)

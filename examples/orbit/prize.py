"""What the ships race for, and the flash that marks a prize or a crash."""

from bge_core import Color, GameEntity, Vec3
from bodies import CENTRED

COLOR = Color(141, 255, 184)
# Between the planets' paths.
PLACES = [(-420, 60), (-230, -680), (150, 0), (620, 340), (-300, 640), (0, -400), (-820, -600)]
FLASH_SECONDS = 0.5


class Prize(GameEntity):
    def __init__(self) -> None:
        super().__init__()
        self.place = 0
        self.placed_at = 0

    def on_create(self) -> None:
        star = self.game.load_bitmap("art/prize.png")
        self.add_image("star", star, color=COLOR, anchor=CENTRED)
        self.add_circle_collider("reach", 30)
        self.start_over()

    def on_resume(self, paused_seconds: float) -> None:
        self.placed_at += round(self.game.tick_rate * paused_seconds)

    def start_over(self) -> None:
        self._move_to(0)

    def collect(self) -> int:
        """Move on, and return the points earned: more for being quick."""
        seconds = int((self.game.tick - self.placed_at) / self.game.tick_rate)
        self._move_to((self.place + 1) % len(PLACES))
        return max(100, 300 - 10 * seconds)

    def _move_to(self, place: int) -> None:
        self.place = place
        self.placed_at = self.game.tick
        self.position = PLACES[place]


class Flash(GameEntity):
    def __init__(self, position: Vec3, color: Color) -> None:
        super().__init__(position=position)
        self.color = color
        self.age = 0.0

    def on_create(self) -> None:
        glow = self.game.load_bitmap("art/glow.png")
        self.glow = self.add_image("glow", glow, color=self.color, anchor=CENTRED, smooth=True)

    def on_update(self, dt: float) -> None:
        self.age += dt / FLASH_SECONDS
        self.scale = 0.5 + 2 * self.age
        self.glow.alpha = 255 * (1 - self.age)
        if self.age >= 1:
            self.destroy()

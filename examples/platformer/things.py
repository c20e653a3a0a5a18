"""What the map's objects become. Each stands on its object's point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import GameEntity, Hit, MapObject, Vec3
from stage import FEET, HERO, dress, play_effect

if TYPE_CHECKING:
    from level import Level

BEETLE_SPEED = 24
STOMP_SPEED = 220.0
MUSHROOM_SPEED = 420.0


class Puff(GameEntity):
    def on_create(self) -> None:
        body = dress(self, "puff")
        body.add_animation("puff", mode="forward")
        body.play_animation("puff", restart=True, on_complete=self.destroy)


class Thing(GameEntity):
    animation = ""
    size = (10, 10)

    def __init__(self, level: Level, spot: MapObject) -> None:
        super().__init__(position=spot.position + Vec3(0, 0, 1))
        self.level = level
        self.spot = spot
        self.home = spot.position
        self.is_awake = True

    def on_create(self) -> None:
        self.body = dress(self, self.animation)
        width, height = self.size
        self.hitbox = self.add_rectangle_collider(
            "body", width, height, anchor=FEET, member_flags=0, collidable_flags=HERO
        )


class Coin(Thing):
    animation = "coin"
    size = (12, 14)

    def on_collision(self, hit: Hit) -> None:
        self.level.add_coin()
        self.hitbox.enabled = False
        fields = {"offset.y": 18, "alpha": 0}
        self.game.tweens.to(self.body, fields, 0.25, on_complete=lambda _: self.destroy())


class Enemy(Thing):
    """It hurts, unless the hero comes down on it."""

    def on_collision(self, hit: Hit) -> None:
        hero = self.level.hero
        if hero.velocity.y < 0 and hero.position.y > self.position.y + 3:
            hero.launch(STOMP_SPEED)
            play_effect(self.game, "stomp")
            self.level.camera.shake(2, 0.15)
            self.game.add_entity(Puff(position=self.position))
            self.destroy()
        else:
            self.level.lose_life()


class Beetle(Enemy):
    """Walks `reach` pixels to the right, and back."""

    animation = "beetle"
    size = (11, 9)

    def on_create(self) -> None:
        super().on_create()
        self.velocity.x = BEETLE_SPEED
        self.game.every(self.spot.properties["reach"] / BEETLE_SPEED, self.turn, owner=self)

    def turn(self) -> None:
        self.velocity.x = -self.velocity.x
        self.body.flip_x = self.velocity.x < 0


class Wasp(Enemy):
    """Dips `reach` pixels, and rises again."""

    animation = "wasp"

    def on_create(self) -> None:
        super().on_create()
        self.body.flip_x = True
        lowest = self.position.y - self.spot.properties["reach"]
        self.game.tweens.to(
            self, {"position.y": lowest}, 1.1, "sinusoidal_in_out", loop="ping_pong"
        )


class Mushroom(Thing):
    animation = "mushroom"
    size = (14, 9)

    def on_collision(self, hit: Hit) -> None:
        if self.level.hero.velocity.y <= 0:
            self.level.hero.launch(MUSHROOM_SPEED)
            play_effect(self.game, "bounce")
            self.body.scale = Vec3(1.4, 0.5, 1)
            self.game.tweens.to(self.body, {"scale": 1}, 0.5, "elastic_out")


class Checkpoint(Thing):
    animation = "furled"
    # Tall, so that it cannot be jumped over.
    size = (8, 200)

    def on_collision(self, hit: Hit) -> None:
        self.level.start = self.home
        self.hitbox.enabled = False
        self.body.play_animation("flying")
        play_effect(self.game, "checkpoint")


class Goal(Thing):
    animation = "star"
    size = (16, 16)

    def on_create(self) -> None:
        super().on_create()
        self.game.tweens.to(self.body, {"offset.y": 4}, 0.6, "sinusoidal_in_out", loop="ping_pong")

    def on_collision(self, hit: Hit) -> None:
        self.hitbox.enabled = False
        self.game.tweens.to(self.body, {"offset.y": 24, "scale": 2}, 0.8, "overshoot_out")
        self.level.finish(won=True)


KINDS: dict[str, type[Thing]] = {
    "coin": Coin,
    "beetle": Beetle,
    "wasp": Wasp,
    "mushroom": Mushroom,
    "checkpoint": Checkpoint,
    "goal": Goal,
}
"""By the object's class in Tiled."""

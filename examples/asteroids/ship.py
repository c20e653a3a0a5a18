"""The player's ship, and what it fires."""

import math

from assets import Assets
from bge_core import Controls, Hit, Playback, Vec3
from blast import Blast
from rock import Rock
from space import HEIGHT, ROCKS, SHIPS, WIDTH, Drifter

TURN_RATE = 4.0  # Radians a second.
THRUST = 420
DRAG = 0.6
SHOT_SPEED = 720
SHOT_SECONDS = 0.9
RELOAD_SECONDS = 0.2
SHIELD_SECONDS = 2.0


class Shot(Drifter):
    radius = 6

    def __init__(self, assets: Assets, position: Vec3, velocity: Vec3) -> None:
        super().__init__(position=position, velocity=velocity)
        self.assets = assets

    def on_create(self) -> None:
        self.add_image("glow", self.assets.sprites["shot"])
        self.add_circle_collider("tip", self.radius, member_flags=SHIPS, collidable_flags=ROCKS)
        self.game.after(SHOT_SECONDS, self.destroy, owner=self)

    def on_collision(self, hit: Hit) -> None:
        if isinstance(hit.entity, Rock):
            self.destroy()
            hit.entity.shatter()


class Ship(Drifter):
    radius = 20

    def __init__(self, assets: Assets) -> None:
        super().__init__(position=(WIDTH / 2, HEIGHT / 2, 1), rotation=math.pi / 2)
        self.assets = assets
        self.is_loaded = True
        self.engine: Playback | None = None

    def on_create(self) -> None:
        self.body = self.add_sprite("body", self.assets.sprites, animation="coast", smooth=True)
        self.hull = self.add_circle_collider(
            "hull", 14, member_flags=SHIPS, collidable_flags=ROCKS, enabled=False
        )
        self.game.tweens.to(
            self.body,
            {"alpha": 70},
            SHIELD_SECONDS / 10,
            loop="ping_pong",
            count=10,
            on_complete=self.drop_shield,
        )
        self.game.input.player(0).add_controllable(self)

    def drop_shield(self, body: object) -> None:
        self.hull.enabled = True

    def on_control(self, controls: Controls) -> None:
        if controls.x != 0:
            self.rotation.z -= controls.x * TURN_RATE / self.game.tick_rate
        self.set_engine(controls.y > 0)
        self.acceleration = self.velocity * -DRAG
        if controls.y > 0:
            self.acceleration += self.forward() * (THRUST * controls.y)
        if self.is_loaded and (controls.is_held("ok") or controls.was_pressed("ok")):
            self.fire()

    def forward(self) -> Vec3:
        return Vec3(math.cos(self.rotation.z), math.sin(self.rotation.z))

    def set_engine(self, is_on: bool) -> None:
        if is_on and self.engine is None:
            self.engine = self.assets.engine.play(loop=True)
            self.body.play_animation("burn")
        elif not is_on and self.engine is not None:
            self.engine.stop()
            self.engine = None
            self.body.play_animation("coast")

    def fire(self) -> None:
        ahead = self.forward()
        velocity = self.velocity + ahead * SHOT_SPEED
        self.game.add_entity(Shot(self.assets, self.position + ahead * 22, velocity))
        self.assets.shot.play()
        self.is_loaded = False
        self.game.after(RELOAD_SECONDS, self.reload, owner=self)

    def reload(self) -> None:
        self.is_loaded = True

    def on_collision(self, hit: Hit) -> None:
        if isinstance(hit.entity, Rock):
            game = self.game
            game.add_entity(Blast(self.assets, self.position, 60, "lightskyblue"))
            game.camera.shake(14, 0.5)
            self.assets.crash.play()
            self.destroy()
            hit.entity.shatter()
            game.post_game_event("ship_lost")

    def on_destroy(self) -> None:
        self.set_engine(False)

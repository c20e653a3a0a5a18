"""The fox, and how running and jumping feel. Lengths are pixels, and times seconds."""

from collections.abc import Callable

from bge_core import Controls, GameEntity, MapCell, Vec3
from stage import FEET, HERO, TERRAIN, dress, play_effect

RUN_SPEED = 100.0
GRIP = 900.0
GRAVITY = 780.0
JUMP_SPEED = 295.0
HOP_SPEED = 140.0
"""Letting go of the button slows a rising jump to this."""
COYOTE_TIME = 0.1
"""A jump still works this long after running off an edge."""
BUFFER_TIME = 0.12
"""A jump pressed this long before landing still counts."""
THUMB_TIME = 0.25
"""A remote holds one button, so a jump this long after a run carries on that way."""


class Hero(GameEntity):
    def __init__(self, place: Vec3, on_hurt: Callable[[], None]) -> None:
        super().__init__(position=place)
        self.on_hurt = on_hurt

    def on_create(self) -> None:
        self.body = dress(self, "idle")
        self.hitbox = self.add_rectangle_collider(
            "body", 8, 13, anchor=FEET, member_flags=HERO, collidable_flags=TERRAIN
        )
        self.acceleration = Vec3(0, -GRAVITY)
        self.appear(self.position)
        self.game.input.player(0).add_controllable(self)

    def appear(self, place: Vec3) -> None:
        self.position = Vec3(place.x, place.y, 2)
        self.velocity = Vec3()
        self.hitbox.enabled = True
        self.is_playing = True
        self.is_jumping = self.is_dropping = False
        self.heading = self.last_heading = self.leap = 0.0
        self.since_floor = self.since_press = self.since_run = 1.0
        self.is_holding_jump = False

    def on_control(self, controls: Controls) -> None:
        was_heading, was_holding = self.heading, self.is_holding_jump
        self.heading = controls.x
        self.is_dropping = controls.y < -0.5
        self.is_holding_jump = controls.is_held("ok") or controls.y > 0.5
        if controls.was_pressed("ok") or controls.was_pressed("up"):
            self.since_press = 0.0
        # Steering on a remote lets go of the jump button, and should not cut the jump short.
        if was_holding and not self.is_holding_jump and self.heading and not was_heading:
            self.is_jumping = False

    def on_update(self, dt: float) -> None:
        if self.is_playing:
            self.jump(dt)
            self.run(dt)
        elif self.hitbox.enabled:
            self.velocity.x = 0
        else:
            return
        for hit in self.move_and_slide(dt, drop_through=self.is_dropping):
            if isinstance(hit.tile, MapCell) and hit.tile.layer.name == "Hazards":
                self.on_hurt()
                return
        if self.is_on_floor():
            self.since_floor = self.leap = 0.0
            self.body.play_animation("run" if self.velocity.x else "idle")
        else:
            self.body.play_animation("jump" if self.velocity.y > 0 else "fall")

    def jump(self, dt: float) -> None:
        if self.since_press <= BUFFER_TIME and self.since_floor <= COYOTE_TIME:
            self.launch(JUMP_SPEED)
            self.is_jumping = True
            play_effect(self.game, "jump")
        elif self.is_jumping and not self.is_holding_jump:
            self.is_jumping = False
            self.velocity.y = min(self.velocity.y, HOP_SPEED)
        self.since_press += dt
        self.since_floor += dt

    def launch(self, speed: float) -> None:
        self.velocity.y = speed
        self.is_jumping = False
        self.since_press = self.since_floor = 1.0
        if self.since_run <= THUMB_TIME:
            self.leap = self.last_heading

    def run(self, dt: float) -> None:
        self.since_run += dt
        if self.heading:
            if self.heading != self.last_heading:
                self.body.flip_x = self.heading < 0
            self.last_heading = self.heading
            self.since_run = 0.0
        if self.heading or self.is_dropping:
            self.leap = 0.0
        change = (self.heading or self.leap) * RUN_SPEED - self.velocity.x
        if change:
            self.velocity.x += max(-GRIP * dt, min(change, GRIP * dt))

    def tumble(self) -> None:
        """Fall off the screen, through everything."""
        self.is_playing = self.hitbox.enabled = False
        self.velocity = Vec3(0, 200)
        self.body.play_animation("hurt")

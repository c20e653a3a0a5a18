"""Steer a comet through the stars. OK swaps the 2D camera for a 3D one, and back."""

import math

from bge_flair import Ribbon, Star

from bge_core import Camera3d, Game, GameEntity, Hit, InputEvent, Room, Vec3

WIDTH, HEIGHT = 960, 540
CENTRE = Vec3(WIDTH / 2, HEIGHT / 2)
STAR_COUNT = 8


class Prize(GameEntity):
    def on_create(self) -> None:
        self.add_drawable("body", Star(44, color="gold", outline_color="white", draw_mode="ripple"))
        self.add_circle_collider("body", 30)


class Comet(GameEntity):
    def on_create(self) -> None:
        self.heading = 0.0
        self.add_drawable("tail", Ribbon(36, seconds=0.7, color="hotpink"))
        self.add_drawable("head", Star(26, tips=4, waist=0.4))
        self.add_circle_collider("head", 20)

    def on_update(self, dt: float) -> None:
        # Left alone, it flies in a circle.
        self.heading += (3.0 - 6.0 * self.game.input.x) * dt
        self.velocity = Vec3.from_angle(self.heading, 360)
        self.rotation = Vec3(0, 0, self.heading)

    def on_collision(self, hit: Hit) -> None:
        hit.entity.destroy()


class Sky(Room):
    def on_create(self) -> None:
        self.spare_camera = Camera3d(position=(WIDTH / 2, -220, 320))
        self.spare_camera.set_target(CENTRE)
        self.game.add_entity(Comet(position=CENTRE - Vec3(0, 120)))

    def on_update(self, dt: float) -> None:
        if self.game.entity_count("Prize") == 0:
            for index in range(STAR_COUNT):
                place = Vec3.from_angle(2 * math.pi * index / STAR_COUNT) * Vec3(360, 210)
                self.game.add_entity(Prize(position=CENTRE + place))

    def on_input(self, event: InputEvent) -> None:
        if event.press and event.button == "ok":
            self.game.camera, self.spare_camera = self.spare_camera, self.game.camera


game = Game(WIDTH, HEIGHT, title="Comet", background="#101830")
game.change_room(Sky())

if __name__ == "__main__":
    game.play()

"""Eight scenes in one portable game, so that a single Roku channel shows them all.

Panel `n` is 160 by 120 pixels, four to a row, and looks down -z at the world's (10000 n, 0, 0).
Under the 3D cameras, a unit at z = 0 is a pixel. Everything is as described after 8 ticks.
"""

from bge_flair import Ribbon, Star

from bge_core import Camera2d, Camera3d, Game, GameEntity, Vec3

game = Game(640, 240, tick_rate=12)


def panel(number, camera):
    camera.position = Vec3(10000 * number, 0, 80)
    viewport = (160 * (number % 4), 120 * (number // 4), 160, 120)
    if number == 0:
        game.camera = camera
        game.renderer.ports[0].viewport = viewport
    else:
        game.renderer.add_port(camera, viewport=viewport)


def add(number, drawable, end=(0, 0, 0), velocity=(0, 0, 0)):
    start = Vec3(10000 * number) + end - Vec3(*velocity) * (8 / 12)
    entity = game.add_entity(GameEntity(position=start, velocity=velocity))
    entity.add_drawable("it", drawable)


panel(0, Camera2d())
add(0, Star(50, color="red"))

panel(1, Camera3d(far=1000))
add(1, Star(100, tips=7, waist=0.6, color="red", rotation=(0, 0.5, 0)), end=(0, 0, -100))

panel(2, Camera2d(zoom=2))
add(2, Ribbon(30, fades=False, color="red"), end=(30, 10, 0), velocity=(120, 50, 0))

panel(3, Camera2d())
add(3, Ribbon(100, seconds=4 / 12, color="red"), end=(60, 0, 0), velocity=(360, 0, 0))

panel(4, Camera3d(far=1000))
add(4, Ribbon(16, fades=False, color="red"), end=(12, -9, 105), velocity=(0, 0, 420))

panel(5, Camera3d(far=1000))
add(5, Ribbon(30, fades=False, color="red"), end=(30, 0, 20), velocity=(180, 0, 120))
add(5, Star(200, tips=4, waist=1, color="blue"))

panel(6, Camera2d())
add(6, Star(50, color="red", draw_mode="ripple"))

panel(7, Camera3d(far=1000))
add(7, Star(100, color="red", draw_mode="ripple"), end=(0, 0, -80))

for _ in range(8):
    game.step()
# A Roku draws a changing shape roughly, and exactly once it is still.
game.pause()
game.play()

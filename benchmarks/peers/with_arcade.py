"""arcade. It pins an older Pillow, so it may want an environment of its own."""

import math

# First, so that its pyglet options are set before arcade loads OpenGL.
from benchmarks.peers.with_pyglet import snapshot

# isort: split
import arcade

from benchmarks.scenes import (
    BACKGROUND,
    COLLIDER_COUNT,
    COLLIDER_SIZE,
    HEIGHT,
    WIDTH,
    bodies,
    sprite_image,
)
from benchmarks.trial import Trial


def spritelist(count: int, size: int, spin: bool = False) -> Trial:
    window = arcade.Window(WIDTH, HEIGHT, antialiasing=False)
    texture, sprites = arcade.Texture(sprite_image(size)), arcade.SpriteList()
    items = [(body, arcade.Sprite(texture)) for body in bodies(count)]
    sprites.extend([sprite for _, sprite in items])

    def frame() -> None:
        for body, sprite in items:
            body.move()
            sprite.position = body.x, body.y
            if spin:
                body.spin()
                sprite.angle, sprite.scale = body.angle, body.scale
        window.clear(BACKGROUND)
        sprites.draw(pixelated=True)
        window.ctx.finish()

    return Trial(frame, snapshot)


def spatial_hash(is_round: bool) -> Trial:
    """Arcade's own test is by hit-box polygon; circles use its hash as the broad phase."""
    texture = arcade.Texture(sprite_image(COLLIDER_SIZE))
    sprites = arcade.SpriteList(True, 32, lazy=True)
    items = [(body, arcade.Sprite(texture)) for body in bodies(COLLIDER_COUNT)]
    sprites.extend([sprite for _, sprite in items])

    def frame() -> int:
        for body, sprite in items:
            body.move()
            sprite.position = body.x, body.y
        if is_round:
            near = sprites.spatial_hash.get_sprites_near_sprite
            hits = sum(
                other is not sprite and math.dist(sprite.position, other.position) <= COLLIDER_SIZE
                for sprite in sprites
                for other in near(sprite)
            )
        else:
            hits = sum(len(arcade.check_for_collision_with_list(each, sprites)) for each in sprites)
        return hits // 2

    return Trial(frame)

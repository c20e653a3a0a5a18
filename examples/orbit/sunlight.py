"""The sun's rays, overcast by the planets.

A pass draws the planets alone, and black, on a small bitmap. That is smeared away from the sun
and laid over a picture of the rays, and the result is the scene's backdrop.
"""

from bge_core import (
    Bitmap,
    Color,
    DrawableImage,
    GameEntity,
    Invocation,
    Port,
    Renderer,
    RenderOperation,
)
from bodies import CENTRED, EDGE, Planet

SIZE = 256
# How many texels each enlarged copy overhangs by. Each doubles the reach of those before it, so
# six make 64 overlapping silhouettes. These are faint, which leaves a shadow's edges soft.
OVERHANGS = [3, 6, 12, 26, 57, 139]
SILHOUETTE = Color(0, 0, 0, 56)
CLEAR = Color(0, 0, 0, 0)


def black_out(operation: RenderOperation) -> None:
    operation.material.color = SILHOUETTE


class Sunlight(GameEntity):
    def __init__(self) -> None:
        super().__init__(position=(0, 0, -1))
        self.mask_pass: Invocation | None = None
        self.has_mask = False

    def on_create(self) -> None:
        game = self.game
        self.corona = game.load_bitmap("art/corona.png")
        self.mask = Renderer(game.create_bitmap(SIZE, SIZE))
        self.spare = Renderer(game.create_bitmap(SIZE, SIZE))
        self.light = Renderer(game.create_bitmap(SIZE, SIZE))
        self.light.draw_image(self.corona, 0, 0)
        self.rays = self._fill_space("rays", self.light.target, True)
        self._fill_space("stars", game.load_bitmap("art/stars.png"), False)

    def watch(self, port: Port) -> None:
        """Find the planets through a port that shows all of space."""
        self.mask_pass = port.add_invocation(
            self.mask.target, include=lambda drawable: isinstance(drawable.entity, Planet)
        )
        self.mask_pass.add_listener(black_out)

    def on_draw_begin(self, renderer: Renderer) -> None:
        # Planets are slow, so the pass and the smear take turns, a frame each.
        mask_pass = self.mask_pass
        if mask_pass is not None:
            self.has_mask = not self.has_mask
            mask_pass.enabled = self.has_mask
            if not mask_pass.enabled:
                self._overcast()

    def _overcast(self) -> None:
        source, target = self.mask, self.spare
        for overhang in OVERHANGS[:-1]:
            target.clear(CLEAR)
            _draw_twice(source.target, target, overhang)
            source, target = target, source
        self.light.draw_image(self.corona, 0, 0)
        _draw_twice(source.target, self.light, OVERHANGS[-1])

    def _fill_space(self, name: str, bitmap: Bitmap, smooth: bool) -> DrawableImage:
        scale = 2 * EDGE / bitmap.width
        return self.add_image(name, bitmap, scale=scale, anchor=CENTRED, smooth=smooth)


def _draw_twice(shadows: Bitmap, onto: Renderer, overhang: int) -> None:
    """Draw them as they are, and enlarged about the sun."""
    onto.draw_image(shadows, 0, 0)
    onto.draw_image(shadows, -overhang, -overhang, scale=1 + 2 * overhang / SIZE, smooth=True)

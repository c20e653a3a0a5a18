from bge_core.drawables.drawable import Drawable


class DrawableParallaxLayer(Drawable):
    pass

from bge_core.drawables.drawable import Drawable


class DrawableParticles(Drawable):
    pass

from bge_core.drawables.drawable import Drawable


class DrawableModel(Drawable):
    pass

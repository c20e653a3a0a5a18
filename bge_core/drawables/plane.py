from bge_core.drawables.drawable import Drawable


class DrawablePlane(Drawable):
    pass

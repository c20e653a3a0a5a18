from bge_core import SceneObject


class SceneObjectParallaxLayer(SceneObject):
    pass

from bge_core import SceneObject


class SceneObjectParticles(SceneObject):
    pass

from bge_core import SceneObject


class SceneObjectPlane(SceneObject):
    pass

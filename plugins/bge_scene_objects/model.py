from bge_core import SceneObject


class SceneObjectModel(SceneObject):
    pass

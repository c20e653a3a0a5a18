class Camera3d:
    pass

class Mesh:
    pass

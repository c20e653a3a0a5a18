"""The kart's model, built from boxes. It faces -z, and stands on y = 0."""

from bge_core import Color, Mesh

Triple = tuple[float, float, float]

# A corner's number has a bit for each of +x, +y and +z. The underside is never seen.
SIDES = [(4, 5, 7, 6), (1, 0, 2, 3), (5, 1, 3, 7), (0, 4, 6, 2), (6, 7, 3, 2)]
# Sunlight from above is painted on. The engine's own light shines from the camera.
SHADOWS = [0.25, 0.25, 0.4, 0.4, 0.0]


def kart_mesh(paint: str) -> Mesh:
    # Each is the centre of its base, its size, how much its top narrows, and its colour.
    # None overlap, so there is always a right order to draw them in.
    boxes: list[tuple[Triple, Triple, float, str]] = [
        ((0, 0.6, 0.5), (4.4, 1.5, 7), 0.9, paint),
        ((0, 0.6, -4.5), (4.4, 1.1, 3), 0.6, paint),
        ((0, 2.1, 0.2), (2.8, 2, 1.8), 0.8, "#f6f6f2"),
        ((0, 2.1, 3), (2, 1, 1.4), 0.8, "#9aa1b0"),
        ((0, 3.1, 3.4), (6, 0.35, 1.4), 1, paint),
    ]
    for side in (-1, 1):
        boxes.append(((3.1 * side, 0, 2.8), (1.8, 2.3, 2.4), 0.88, "#30323c"))
        boxes.append(((2.9 * side, 0, -3.2), (1.4, 1.8, 1.9), 0.88, "#30323c"))
    vertices: list[Triple] = []
    faces: list[list[int]] = []
    colors: list[Color] = []
    for (x, y, z), (width, height, length), taper, color in boxes:
        faces += [[len(vertices) + corner for corner in face] for face in SIDES]
        colors += [Color.of(color).lerp("black", shadow) for shadow in SHADOWS]
        for corner in range(8):
            is_top = corner & 2 != 0
            half = taper / 2 if is_top else 0.5
            right = width * half if corner & 1 else -width * half
            back = length * half if corner & 4 else -length * half
            vertices.append((x + right, y + height if is_top else y, z + back))
    return Mesh(vertices, faces, colors=colors)

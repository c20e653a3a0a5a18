"""The 4x4 matrix."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.math.vec3 import Vec3, VectorLike, to_scale, to_vec3

_ORIGIN = (0.0, 0.0, 0.0)
_AXES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class Matrix4:
    """An immutable transform, from 16 numbers row by row; by default the identity.

    Points are row vectors, so `a @ b` does `a` and then `b`, and the last row is the translation.
    """

    __slots__ = ("_cells",)

    def __init__(self, cells: Iterable[float] | None = None) -> None:
        if cells is None:
            cells = [1.0 if index % 5 == 0 else 0.0 for index in range(16)]
        self._cells = [checks.number("Each cell of a matrix", cell) for cell in cells]
        if len(self._cells) != 16:
            raise BadValueError(f"A Matrix4 needs 16 numbers, row by row, not {len(self._cells)}.")

    @staticmethod
    def from_pose(
        position: VectorLike = _ORIGIN,
        rotation: float | VectorLike = 0.0,
        scale: float | VectorLike = 1.0,
    ) -> Matrix4:
        """Return what scales, turns by radians about x, y and z, and moves, as entities do."""
        factors = to_scale(scale)
        axes = [(factors * axis).rotated(rotation) for axis in _AXES]
        return _from_axes(axes, to_vec3(position, "position"))

    @staticmethod
    def look_at(eye: VectorLike, target: VectorLike, up: VectorLike = _AXES[1]) -> Matrix4:
        """Return the pose at `eye` whose -z faces `target`. Its inverse is the view matrix."""
        place = to_vec3(eye, "eye")
        back = (place - target).normalized()
        right = to_vec3(up, "up").cross(back).normalized()
        if right.length_squared() == 0:
            raise BadValueError("look_at needs a target away from the eye, and not along `up`.")
        return _from_axes([right, back.cross(right), back], place)

    def __matmul__(self, other: Matrix4) -> Matrix4:
        if not isinstance(other, Matrix4):
            raise checks.wrong_kind("What follows @", "a Matrix4 (see transform_point)", other)
        cells: list[float] = []
        for at in range(0, 16, 4):
            x, y, z, w = self._cells[at : at + 4]
            cells.extend(other._apply(x, y, z, w))
        return Matrix4(cells)

    def transform_point(self, point: VectorLike) -> Vec3:
        """Return where it takes a point, divided by w."""
        at = to_vec3(point, "A point")
        x, y, z, w = self._apply(at.x, at.y, at.z, 1.0)
        return Vec3(x / w, y / w, z / w)

    def transform_direction(self, direction: VectorLike) -> Vec3:
        """Return a direction turned and scaled, and not moved."""
        along = to_vec3(direction, "A direction")
        x, y, z, _ = self._apply(along.x, along.y, along.z, 0.0)
        return Vec3(x, y, z)

    def transposed(self) -> Matrix4:
        """Return it with rows and columns exchanged."""
        return Matrix4([self._cells[index % 4 * 4 + index // 4] for index in range(16)])

    def inverse(self) -> Matrix4:
        """Return the transform that undoes this one."""
        identity = Matrix4()._cells
        rows = [self._cells[at : at + 4] + identity[at : at + 4] for at in range(0, 16, 4)]
        for column in range(4):
            best = column
            for index in range(column + 1, 4):
                if abs(rows[index][column]) > abs(rows[best][column]):
                    best = index
            pivot = rows[best][column]
            if pivot == 0:
                raise BadValueError("This matrix flattens space, so it has no inverse.")
            lead = [cell / pivot for cell in rows[best]]
            rows[best] = rows[column]
            rows = [[row[k] - row[column] * lead[k] for k in range(8)] for row in rows]
            rows[column] = lead
        return Matrix4([cell for row in rows for cell in row[4:]])

    def __repr__(self) -> str:
        return f"Matrix4({self._cells!r})"

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Matrix4) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._cells))

    def __iter__(self) -> Iterator[float]:
        return iter(self._cells)

    def _apply(self, x: float, y: float, z: float, w: float) -> list[float]:
        m = self._cells
        return [x * m[k] + y * m[4 + k] + z * m[8 + k] + w * m[12 + k] for k in range(4)]


def _from_axes(axes: list[Vec3], place: Vec3) -> Matrix4:
    cells: list[float] = []
    for axis in axes:
        cells.extend([axis.x, axis.y, axis.z, 0.0])
    return Matrix4([*cells, place.x, place.y, place.z, 1.0])

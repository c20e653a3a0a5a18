"""The vectors that entities, drawables and colliders hand out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from bge_core.arrays import FloatArray, floats
from bge_core.math.vec3 import Vec3


class VectorOwner:
    """Something that must hear of writes to its vectors."""

    __slots__ = ()

    def _on_vector_write(self) -> None:
        """Called by a write that finds its gate set."""


class LiveVec3(Vec3):
    """A view of three numbers in its owner's array.

    A fourth number there is a gate. The owner sets it when it wants to hear of the next
    write, which clears it, so a vector written every frame costs no call.
    """

    __slots__ = ("_gate", "_owner", "_values", "_x_at", "_y_at", "_z_at")

    def __init__(self, owner: VectorOwner, values: FloatArray, at: int, gate: int) -> None:
        self._owner = owner
        self._values = values
        self._x_at = at
        self._y_at = at + 1
        self._z_at = at + 2
        self._gate = gate

    def _move_to(self, values: FloatArray, shift: int) -> None:
        """Follow the owner's numbers to another array, where they stand `shift` further on."""
        self._values = values
        self._x_at += shift
        self._y_at += shift
        self._z_at += shift
        self._gate += shift

    def _open_gate(self) -> None:
        self._values[self._gate] = 0.0
        self._owner._on_vector_write()

    def __reduce__(self) -> tuple[Any, ...]:
        # copy.copy and pickle take the value, as copy() does.
        return (Vec3, (self.x, self.y, self.z))

    @property
    def x(self) -> float:
        return self._values[self._x_at]

    @x.setter
    def x(self, value: float) -> None:
        values = self._values
        values[self._x_at] = value
        if values[self._gate] != 0.0:
            self._open_gate()

    @property
    def y(self) -> float:
        return self._values[self._y_at]

    @y.setter
    def y(self, value: float) -> None:
        values = self._values
        values[self._y_at] = value
        if values[self._gate] != 0.0:
            self._open_gate()

    @property
    def z(self) -> float:
        return self._values[self._z_at]

    @z.setter
    def z(self, value: float) -> None:
        values = self._values
        values[self._z_at] = value
        if values[self._gate] != 0.0:
            self._open_gate()

    def set(self, x: float, y: float, z: float) -> None:
        values = self._values
        values[self._x_at] = x
        values[self._y_at] = y
        values[self._z_at] = z
        if values[self._gate] != 0.0:
            self._open_gate()


class _Watcher(VectorOwner):
    """Passes every write on, by setting the gate again each time."""

    def __init__(self, on_write: Callable[[], None]) -> None:
        self.values = floats(4)
        self.values[3] = 1.0
        self._on_write = on_write

    def _on_vector_write(self) -> None:
        self.values[3] = 1.0
        self._on_write()


def watched_vector(on_write: Callable[[], None]) -> Vec3:
    """Return a zero vector that calls `on_write` after every change."""
    watcher = _Watcher(on_write)
    return LiveVec3(watcher, watcher.values, 0, 3)

"""Flat arrays: the only memory that portable kernels see.

An array keeps its identity when it grows, so anything may hold on to one.
Like `platform`, this module is replaced on targets other than CPython.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

__all__ = [
    "FloatArray",
    "IntArray",
    "copy_floats",
    "floats",
    "grow",
    "ints",
    "transfer_floats",
    "write_floats",
    "write_ints",
]

if TYPE_CHECKING:
    FloatArray: TypeAlias = array[float]
    """An `array.array` of doubles."""
    IntArray: TypeAlias = array[int]
    """An `array.array` of 32-bit integers."""
else:
    FloatArray = Annotated[array, "float64"]
    IntArray = Annotated[array, "int32"]


def floats(length: int) -> FloatArray:
    """Return `length` doubles, all zero."""
    return array("d", bytes(8 * length))


def ints(length: int) -> IntArray:
    """Return `length` 32-bit integers, all zero."""
    return array("i", bytes(4 * length))


def grow(values: array[Any], length: int) -> None:
    """Pad an array with zeros, in place, until it holds at least `length` items."""
    missing = length - len(values)
    if missing > 0:
        values.frombytes(bytes(missing * values.itemsize))


def copy_floats(values: FloatArray, start: int, length: int) -> FloatArray:
    """Return a new array of `length` items from index `start`."""
    return values[start : start + length]


def transfer_floats(source: FloatArray, start: int, to: FloatArray, at: int, length: int) -> None:
    """Overwrite `length` items of `to`, from index `at`, with those of `source` from `start`."""
    to[at : at + length] = source if length == len(source) else source[start : start + length]


def write_floats(values: FloatArray, start: int, items: list[float]) -> None:
    """Overwrite items from index `start`. They must already exist."""
    values[start : start + len(items)] = array("d", items)


def write_ints(values: IntArray, start: int, items: list[int]) -> None:
    """Overwrite items from index `start`. They must already exist."""
    values[start : start + len(items)] = array("i", items)

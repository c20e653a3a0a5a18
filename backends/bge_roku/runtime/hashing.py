"""Hashes of the primitive types. Those of numbers are CPython's."""

from __future__ import annotations

from bge_roku.runtime import native
from bge_roku.runtime.arithmetic import (
    fits_int,
    is_finite,
    is_nan,
    nearby_int,
    quotient,
    remainder,
    two_to,
)
from bge_roku.runtime.float_digits import decompose
from bge_roku.runtime.text_units import code_of, cut, unit_count

_MODULUS = 2305843009213693951


def hash_int(number: int) -> int:
    result = remainder(number, _MODULUS)
    return -2 if result == -1 else result


def hash_float(number: float) -> int:
    if fits_int(number):
        return hash_int(nearby_int(number))
    if not is_finite(number):
        return 0 if is_nan(number) else 314159 if number > 0.0 else -314159
    mantissa, exponent = decompose(abs(number))
    # Modulo 2**61 - 1, multiplying by a power of two rotates the 61 bits.
    turn = exponent % 61
    split = two_to(61 - turn)
    result = remainder(mantissa, split) * two_to(turn) + quotient(mantissa, split)
    return hash_int(-result if number < 0.0 else result)


@native.inline
def combine(so_far: int, part: int) -> int:
    """Fold one more hash in, staying far enough inside 64 bits never to overflow."""
    return remainder(so_far * 1000003 + remainder(part, 1099511627689), 1099511627689)


def hash_text(text: str) -> int:
    result = 5381
    for unit in range(unit_count(text)):
        result = combine(result, code_of(cut(text, unit, 1)))
    return result

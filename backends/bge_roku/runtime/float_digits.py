"""Exact conversions between doubles and decimal digits.

A decimal is `(digits, point)`, which stands for 0.digits * 10**point. The digits have no zeros
at either end, so zero has none. Signs are the callers' business.
"""

from __future__ import annotations

from bge_roku.runtime.arithmetic import (
    is_finite,
    nearby_int,
    power_of_ints,
    quotient,
    remainder,
    to_double,
    two_to,
)
from bge_roku.runtime.text_units import (
    cut,
    cut_from,
    digit_at,
    int_text,
    repeat,
    unit_count,
    zero_padded,
)

_LIMB = 1_000_000_000
_LEAST_MANTISSA = 4503599627370496
_MANTISSA_LIMIT = 9007199254740992
_LEAST_EXPONENT = -1074
_GREATEST_EXPONENT = 971


def decompose(number: float) -> tuple[int, int]:
    """Return the IEEE mantissa and exponent of a positive finite double."""
    exponent = 0
    while number >= 9007199254740992.0:
        number *= 0.5
        exponent += 1
    while number < 17592186044416.0 and exponent - 8 >= _LEAST_EXPONENT:
        number *= 256.0
        exponent -= 8
    while number < 4503599627370496.0 and exponent > _LEAST_EXPONENT:
        number *= 2.0
        exponent -= 1
    return nearby_int(number), exponent


def _compose(mantissa: int, exponent: int) -> float:
    number = to_double(mantissa)
    while exponent > 0:
        step = min(exponent, 62)
        number *= to_double(two_to(step))
        exponent -= step
    while exponent < 0:
        step = min(-exponent, 62)
        number /= to_double(two_to(step))
        exponent += step
    return number


def _ten_to(count: int) -> float:
    """Exact up to 22."""
    result = 1.0
    for _ in range(count):
        result *= 10.0
    return result


def _expand(mantissa: int, exponent: int) -> str:
    """Return the digits of mantissa * 2**exponent, of which max(-exponent, 0) are decimals."""
    limbs = [remainder(mantissa, _LIMB)]
    if mantissa >= _LIMB:
        limbs.append(quotient(mantissa, _LIMB))
    left = abs(exponent)
    while left > 0:
        # The factor stays under a limb, and so does the carry.
        step = min(left, 29 if exponent > 0 else 12)
        factor = power_of_ints(2 if exponent > 0 else 5, step)
        left -= step
        carry = 0
        for index in range(len(limbs)):
            product = limbs[index] * factor + carry
            carry = quotient(product, _LIMB)
            limbs[index] = product - carry * _LIMB
        if carry > 0:
            limbs.append(carry)
    digits = int_text(limbs[-1])
    for index in range(len(limbs) - 2, -1, -1):
        digits += cut_from(int_text(limbs[index] + _LIMB), 1)
    return digits


def trim_zeros(digits: str) -> str:
    count = unit_count(digits)
    while count > 0 and cut(digits, count - 1, 1) == "0":
        count -= 1
    return cut(digits, 0, count)


def _leading_int(digits: str, count: int) -> int:
    """Read the first `count` digits, as if zeros followed the last."""
    number = 0
    for unit in range(count):
        digit = digit_at(digits, unit)
        number = number * 10 + (digit if digit > 0 else 0)
    return number


def _decimal_of(whole: int, places: int) -> tuple[str, int]:
    digits = int_text(whole)
    return ("", 1) if whole == 0 else (trim_zeros(digits), unit_count(digits) - places)


def _exact(mantissa: int, exponent: int) -> tuple[str, int]:
    digits = _expand(mantissa, exponent)
    return trim_zeros(digits), unit_count(digits) + min(exponent, 0)


def shortest(number: float) -> tuple[str, int]:
    """Return the shortest decimal that reads back as `number`, and of those the nearest."""
    if number < 1e9:
        # No two decimals of 15 digits share a double, so one that reads back is the answer.
        millionths = nearby_int(number * 1e6 + 0.5)
        if to_double(millionths) / 1e6 == number:
            return _decimal_of(millionths, 6)
    mantissa, exponent = decompose(number)
    gap_below = 1 if mantissa == _LEAST_MANTISSA and exponent > _LEAST_EXPONENT else 2
    high = _expand(4 * mantissa + 2, exponent - 2)
    width = unit_count(high)
    low = zero_padded(_expand(4 * mantissa - gap_below, exponent - 2), width)
    middle = zero_padded(_expand(4 * mantissa, exponent - 2), width)

    # The 18-digit numbers from `least` to `most` read back. A tie goes to an even mantissa.
    is_even = mantissa & 1 == 0
    least = _leading_int(low, 18)
    if not is_even or unit_count(trim_zeros(low)) > 18:
        least += 1
    most = _leading_int(high, 18)
    if not is_even and unit_count(trim_zeros(high)) <= 18:
        most -= 1
    unit = 1
    while most - remainder(most, unit * 10) >= least:
        unit *= 10

    leading = _leading_int(middle, 18)
    excess = remainder(leading, unit)
    best = leading - excess
    breaks_tie_up = unit_count(trim_zeros(middle)) > 18 or quotient(best, unit) & 1 == 1
    if excess * 2 > unit or (excess * 2 == unit and breaks_tie_up):
        best += unit
    if best < least:
        best += unit
    elif best > most:
        best -= unit
    return _decimal_of(best, 18 - width - min(exponent - 2, 0))


def _keep_digits(digits: str, point: int, count: int) -> tuple[str, int]:
    """Round to `count` digits, halves to even."""
    if count >= unit_count(digits):
        return digits, point
    if count < 0:
        return "", 1
    dropped = cut_from(digits, count)
    is_odd = count > 0 and digit_at(digits, count - 1) & 1 == 1
    if dropped < "5" or (dropped == "5" and not is_odd):
        return ("", 1) if count == 0 else (trim_zeros(cut(digits, 0, count)), point)
    while count > 0 and digit_at(digits, count - 1) == 9:
        count -= 1
    if count == 0:
        return "1", point + 1
    return cut(digits, 0, count - 1) + int_text(digit_at(digits, count - 1) + 1), point


def _quickly_scaled(number: float, places: int) -> int:
    """Return number * 10**places, rounded, or -1 where a double cannot settle it."""
    if places < 0 or places > 22:
        return -1
    scaled = number * _ten_to(places)
    if scaled >= 1e15:
        return -1
    whole = nearby_int(scaled)
    fraction = scaled - to_double(whole)
    # The product's own rounding can land on a half, but cannot cross one.
    if fraction == 0.5:
        return -1
    return whole + 1 if fraction > 0.5 else whole


def to_places(number: float, places: int) -> tuple[str, int]:
    """Round to a number of decimal places, which may be negative."""
    scaled = 0 if number == 0.0 else _quickly_scaled(number, places)
    if scaled >= 0:
        return _decimal_of(scaled, places)
    mantissa, exponent = decompose(number)
    digits, point = _exact(mantissa, exponent)
    return _keep_digits(digits, point, point + places)


def to_significant(number: float, count: int) -> tuple[str, int]:
    if number == 0.0:
        return "", 1
    mantissa, exponent = decompose(number)
    digits, point = _exact(mantissa, exponent)
    return _keep_digits(digits, point, count)


def round_places(number: float, places: int) -> float:
    scaled = _quickly_scaled(number, places)
    if scaled >= 0:
        return to_double(scaled) / _ten_to(places)
    digits, point = to_places(number, places)
    return from_decimal(digits, point)


def _is_past(digits: str, point: int, mantissa: int, exponent: int) -> bool:
    """Whether the decimal rounds to a double above mantissa * 2**exponent."""
    half_digits, half_point = _exact(2 * mantissa + 1, exponent - 1)
    if point != half_point:
        return point > half_point
    return digits > half_digits or (digits == half_digits and mantissa & 1 == 1)


def from_decimal(digits: str, point: int) -> float:
    """Return the nearest double."""
    if digits == "" or point < -324:
        return 0.0
    if point > 309:
        return 1e999
    count = min(unit_count(digits), 18)
    estimate = to_double(_leading_int(digits, count))
    scale = point - count
    is_exact = count <= 15 and -22 <= scale <= 22
    while scale != 0:
        step = min(abs(scale), 22)
        estimate = estimate * _ten_to(step) if scale > 0 else estimate / _ten_to(step)
        scale += -step if scale > 0 else step
    return estimate if is_exact else _corrected(estimate, digits, point)


def _corrected(estimate: float, digits: str, point: int) -> float:
    """Walk from an estimate, a few doubles off at most, to the nearest one."""
    mantissa, exponent = _MANTISSA_LIMIT - 1, _GREATEST_EXPONENT
    if is_finite(estimate):
        mantissa, exponent = decompose(estimate)
    while mantissa > 0 and not _is_past(digits, point, mantissa, exponent):
        mantissa -= 1
        if mantissa < _LEAST_MANTISSA and exponent > _LEAST_EXPONENT:
            mantissa, exponent = _MANTISSA_LIMIT - 1, exponent - 1
    while exponent <= _GREATEST_EXPONENT and _is_past(digits, point, mantissa, exponent):
        mantissa += 1
        if mantissa == _MANTISSA_LIMIT:
            mantissa, exponent = _LEAST_MANTISSA, exponent + 1
    return _compose(mantissa, exponent)


def fixed_text(digits: str, point: int, places: int) -> str:
    """Write a decimal that has at most `places` decimal places with exactly that many."""
    if point < 1:
        digits = repeat("0", 1 - point) + digits
        point = 1
    digits += repeat("0", point + places - unit_count(digits))
    return cut(digits, 0, point) + "." + cut_from(digits, point) if places > 0 else digits

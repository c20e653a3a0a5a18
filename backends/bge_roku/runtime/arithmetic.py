"""Python's division, powers, shifts and float-to-int conversions on BrightScript's numbers."""

from __future__ import annotations

from typing import Any

from bge_roku.runtime import native

_TWO_TO_63 = 9223372036854775808.0
_TWO_TO_52 = 4503599627370496.0


@native.inline
def quotient(dividend: int, divisor: int) -> int:
    """Divide, rounding towards zero."""
    return native.long("{0:l} \\ {1}", dividend, divisor)


@native.inline
def remainder(dividend: int, divisor: int) -> int:
    """Return what `quotient` leaves, which has the dividend's sign."""
    return native.long("{0:l} mod {1}", dividend, divisor)


@native.inline
def to_double(number: float) -> float:
    return native.double("{0:d}", number)


@native.inline
def nearby_int(number: float) -> int:
    """Truncates in the simulator and floors on a device."""
    return native.long("{0:l}", number)


@native.inline
def is_finite(number: float) -> bool:
    return -1e999 < number < 1e999


@native.inline
def is_nan(number: float) -> bool:
    return number != number


@native.inline
def raise_double(base: float, exponent: float) -> float:
    return native.double("1# * ({0:d} ^ {1:d})", base, exponent)


def is_negative(number: float) -> bool:
    """Whether the sign bit is set. Dividing by -0.0 would tell, but a device refuses to."""
    return raise_double(number, -1.0) < 0.0 if number == 0.0 else number < 0.0


def _no_int_for(number: float) -> Exception:
    if is_nan(number):
        return ValueError("cannot convert float NaN to integer")
    if is_finite(number):
        return OverflowError("int too large for Roku, where an int has 64 bits")
    return OverflowError("cannot convert float infinity to integer")


def floor_to_int(number: float) -> int:
    if not -_TWO_TO_63 <= number < _TWO_TO_63:
        raise _no_int_for(number)
    whole = nearby_int(number)
    return whole - 1 if whole > number else whole


def ceil_to_int(number: float) -> int:
    if not -_TWO_TO_63 <= number < _TWO_TO_63:
        raise _no_int_for(number)
    whole = nearby_int(number)
    return whole + 1 if whole < number else whole


def truncate_to_int(number: float) -> int:
    if not -_TWO_TO_63 <= number < _TWO_TO_63:
        raise _no_int_for(number)
    whole = nearby_int(number)
    return whole + 1 if number < 0.0 and whole < number else whole


def round_to_int(number: float) -> int:
    whole = floor_to_int(number)
    half = to_double(whole) + 0.5
    if -_TWO_TO_52 < number < _TWO_TO_52 and (number > half or (number == half and whole & 1)):
        whole += 1
    return whole


def is_whole(number: float) -> bool:
    if -_TWO_TO_52 < number < _TWO_TO_52:
        return to_double(nearby_int(number)) == number
    return is_finite(number)


def fits_int(number: float) -> bool:
    """Whether some 64-bit int equals it."""
    return -_TWO_TO_63 <= number < _TWO_TO_63 and to_double(nearby_int(number)) == number


def floor_divide_ints(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise ZeroDivisionError("integer division or modulo by zero")
    result = quotient(dividend, divisor)
    if (dividend < 0 or divisor < 0) and result * divisor != dividend:
        if dividend > 0 or divisor > 0:
            result -= 1
    return result


def modulo_ints(dividend: int, divisor: int) -> int:
    if divisor == 0:
        raise ZeroDivisionError("integer modulo by zero")
    result = remainder(dividend, divisor)
    if (result < 0 and divisor > 0) or (result > 0 and divisor < 0):
        result += divisor
    return result


def float_remainder(dividend: float, divisor: float) -> float:
    """C's `fmod`, by long division in which every step is exact. The divisor is not zero."""
    if not is_finite(dividend) or is_nan(divisor):
        return 1e999 - 1e999
    left = -dividend if dividend < 0.0 else dividend
    size = -divisor if divisor < 0.0 else divisor
    if left < size:
        return dividend
    step = size
    while step + step <= left:
        step += step
    while step >= size:
        if left >= step:
            left -= step
        step *= 0.5
    return -left if dividend < 0.0 else left


def modulo_floats(dividend: float, divisor: float) -> float:
    if 0.0 < dividend < divisor:
        return dividend
    if divisor == 1.0 and 0.0 < dividend < _TWO_TO_63:
        return dividend - nearby_int(dividend)
    if divisor == 0.0:
        raise ZeroDivisionError("float modulo")
    result = float_remainder(dividend, divisor)
    if result == 0.0:
        result = -0.0 if divisor < 0.0 else 0.0
    elif (result < 0.0 and divisor > 0.0) or (result > 0.0 and divisor < 0.0):
        result += divisor
    return result


def floor_divide_floats(dividend: float, divisor: float) -> float:
    if divisor == 0.0:
        raise ZeroDivisionError("float floor division by zero")
    ratio = dividend / divisor
    if -1e15 < ratio < 1e15:
        whole = to_double(nearby_int(ratio))
        # Only a ratio that came out whole can have been rounded across a whole number.
        if whole != ratio:
            return whole - 1.0 if whole > ratio else whole
    left = float_remainder(dividend, divisor)
    result = (dividend - left) / divisor
    if (left < 0.0 and divisor > 0.0) or (left > 0.0 and divisor < 0.0):
        result -= 1.0
    if result == 0.0:
        return -0.0 if is_negative(ratio) else 0.0
    if not -_TWO_TO_52 < result < _TWO_TO_52:
        return result
    whole = to_double(floor_to_int(result))
    return whole + 1.0 if result - whole > 0.5 else whole


def power_of_ints(base: int, exponent: int) -> int:
    """The exponent is not negative."""
    result = 1
    while exponent > 0:
        if exponent & 1:
            result *= base
        exponent = quotient(exponent, 2)
        if exponent > 0:
            base *= base
    return result


def power_of_floats(base: float, exponent: float) -> float:
    if base == 1.0 or (base == -1.0 and (exponent == 1e999 or exponent == -1e999)):
        return 1.0
    if base <= 0.0 and base > -1e999 and is_finite(exponent):
        if base == 0.0 and exponent < 0.0:
            raise ZeroDivisionError("0.0 cannot be raised to a negative power")
        if base < 0.0 and not is_whole(exponent):
            raise ValueError("the power is a complex number, and Roku has none")
    result = base * base if exponent == 2.0 else raise_double(base, exponent)
    if not is_finite(result) and is_finite(base) and is_finite(exponent):
        raise OverflowError(34, "Numerical result out of range")
    return result


@native.specialize
def power(base: Any, exponent: Any) -> Any:
    """`base ** exponent`, for ints and floats."""
    if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0:
        return power_of_ints(base, exponent)
    return power_of_floats(to_double(base), to_double(exponent))


def _multiply_modulo(first: int, second: int, modulus: int) -> int:
    if modulus <= 3037000499:
        return remainder(first * second, modulus)
    # The product could pass 64 bits, so double and add, subtracting before each sum.
    product = 0
    while second > 0:
        if second & 1:
            product = modulo_ints(product - modulus + first, modulus)
        first = modulo_ints(first - modulus + first, modulus)
        second = quotient(second, 2)
    return product


def _inverse_modulo(number: int, modulus: int) -> int:
    divisor, factor, next_factor = modulus, 1, 0
    while divisor != 0:
        times = quotient(number, divisor)
        number, divisor = divisor, number - times * divisor
        factor, next_factor = next_factor, factor - times * next_factor
    if number != 1:
        raise ValueError("base is not invertible for the given modulus")
    return modulo_ints(factor, modulus)


def power_modulo(base: int, exponent: int, modulus: int) -> int:
    if modulus == 0:
        raise ValueError("pow() 3rd argument cannot be 0")
    size = -modulus if modulus < 0 else modulus
    base = modulo_ints(base, size)
    if exponent < 0:
        base = _inverse_modulo(base, size)
        exponent = -exponent
    result = 1
    while exponent > 0:
        if exponent & 1:
            result = _multiply_modulo(result, base, size)
        base = _multiply_modulo(base, base, size)
        exponent = quotient(exponent, 2)
    return modulo_ints(result, modulus)


def _powers_of_two() -> Any:
    powers = native.raw("[]")
    for count in range(63):
        native.run("{0}.Push({1})", powers, power_of_ints(2, count))
    return powers


_POWERS_OF_TWO = _powers_of_two()


@native.inline
def two_to(count: int) -> int:
    """For counts from 0 to 62."""
    return native.long("1& * {0}[{1:i}]", _POWERS_OF_TWO, count)


def shift_left(number: int, count: int) -> int:
    if count < 0:
        raise ValueError("negative shift count")
    if count < 63:
        return number * two_to(count)
    return number * two_to(62) * 2 if count == 63 else 0


def shift_right(number: int, count: int) -> int:
    if count < 0:
        raise ValueError("negative shift count")
    if count > 62:
        return -1 if number < 0 else 0
    if number < 0:
        return quotient(number + 1, two_to(count)) - 1
    return quotient(number, two_to(count))

"""Exact operations on doubles, which the rest of `math` is built from."""

from bge_roku.runtime import native


def domain_error() -> ValueError:
    return ValueError("math domain error")


def range_error() -> OverflowError:
    return OverflowError("math range error")


def is_negative(x: float) -> bool:
    # Dividing by a zero to see its sign is an error on a device.
    return x < 0.0 or (x == 0.0 and repr(x) == "-0.0")


def nearest(x: float) -> float:
    """Round to a whole number, ties to even: doubles from 2**52 up have no fraction."""
    if 0.0 < x < 4503599627370496.0:
        x = (x + 4503599627370496.0) - 4503599627370496.0
    elif -4503599627370496.0 < x < 0.0:
        x = (x - 4503599627370496.0) + 4503599627370496.0
    return x


def product_error(a: float, b: float) -> float:
    """What rounding takes from `a * b`. Halves of 26 bits multiply exactly (Dekker)."""
    a_high = a * 134217729.0
    a_high -= a_high - a
    b_high = b * 134217729.0
    b_high -= b_high - b
    a_low = a - a_high
    b_low = b - b_high
    return (((a_high * b_high - a * b) + a_high * b_low) + a_low * b_high) + a_low * b_low


def sum_error(a: float, b: float) -> float:
    """What rounding takes from `a + b`."""
    total = a + b
    part = total - a
    return (a - (total - part)) + (b - part)


def square_root(x: float) -> float:
    """Return the correctly rounded root."""
    x = float(x)  # A caller may have lost its type.
    if 1e-30 < x < 1e30:
        y = native.double("1# * Sqr({0})", x)
        y = 0.5 * (y + x / y)
        y = 0.5 * (y + x / y)
        high = y * 134217729.0
        high -= high - y
        low = y - high
        # Twice the distance to the root, from the exact value of x - y * y.
        gap = (((x - high * high) - 2.0 * high * low) - low * low) / y
        if (y + gap) - y != gap:
            y += 0.5 * gap
        elif gap < 0.0:
            # What looks like a tie lies just below the midpoint.
            y += gap
        return y
    if x < 0.0:
        raise domain_error()
    if x == 0.0 or x == 1e999 or x != x:
        return x
    half = exponent_of(x) // 2
    return scale(square_root(scale(x, -2 * half)), half)


def exponent_of(x: float) -> int:
    """Return the n for which 2**(n - 1) <= x < 2**n, of a positive finite x."""
    exponent = 0
    while x >= 4294967296.0:
        x *= 2.3283064365386963e-10
        exponent += 32
    while x < 2.3283064365386963e-10:
        x *= 4294967296.0
        exponent -= 32
    while x >= 16.0:
        x *= 0.03125
        exponent += 5
    while x < 0.5:
        x *= 32.0
        exponent -= 5
    while x >= 1.0:
        x *= 0.5
        exponent += 1
    return exponent


def power_of_two(exponent: int) -> float:
    result = 1.0
    factor = 2.0
    if exponent < 0:
        factor = 0.5
        exponent = -exponent
    while exponent > 0:
        if exponent & 1:
            result *= factor
        factor *= factor
        exponent >>= 1
    return result


def scale(x: float, exponent: int) -> float:
    """Return x * 2**exponent, rounded once. Overflow gives an infinity."""
    if exponent > 2200:
        exponent = 2200
    elif exponent < -2200:
        exponent = -2200
    while exponent > 1000:
        x *= 1.0715086071862673e301
        exponent -= 1000
    # Steps of 2**-969 lose no bit of any result that does not round to zero anyway.
    while exponent < -1022:
        x *= 2.004168360008973e-292
        exponent += 969
    return x * power_of_two(exponent)


def modulus(x: float, y: float) -> float:
    """Return x modulo y exactly, for a finite x >= 0 and y > 0."""
    step = y
    while step * 2.0 <= x:
        step *= 2.0
    while x >= y:
        if x >= step:
            x -= step
        step *= 0.5
    return x


def length2(x: float, y: float) -> float:
    """Return the length of (x, y), corrected by what rounding took from the squares."""
    xx = x * x
    yy = y * y
    total = xx + yy
    if not 1e-200 < total < 1e200:
        return length([x, y])
    lost = product_error(x, x) + product_error(y, y) + sum_error(xx, yy)
    root = square_root(total)
    return root + ((total - root * root) - product_error(root, root) + lost) / (2.0 * root)


def length(parts: list[float]) -> float:
    largest = 0.0
    has_nan = False
    for part in parts:
        if part != part:
            has_nan = True
        elif abs(part) > largest:
            largest = abs(part)
    if has_nan and largest != 1e999:
        return 1e999 - 1e999
    if largest == 0.0 or largest == 1e999:
        return largest
    exponent = 0 if 1e-100 < largest < 1e100 else exponent_of(largest)
    total = 0.0
    lost = 0.0
    for part in parts:
        x = float(part) if exponent == 0 else scale(float(part), -exponent)
        lost += product_error(x, x) + sum_error(total, x * x)
        total += x * x
    root = square_root(total)
    root += ((total - root * root) - product_error(root, root) + lost) / (2.0 * root)
    return scale(root, exponent)

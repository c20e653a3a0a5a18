"""Logarithms and powers. Intermediates carry a second double, so exact results come out exact."""

from bge_roku.runtime.library._floats import (
    domain_error,
    exponent_of,
    is_negative,
    nearest,
    product_error,
    range_error,
    scale,
    sum_error,
)


def log_parts(x: float) -> tuple[float, float]:
    """Return the logarithm of a positive finite x, and what rounding took from it."""
    exponent = exponent_of(x)
    x = scale(x, -exponent)
    if x < 0.7071067811865476:
        x *= 2.0
        exponent -= 1
    # log(x) = 2 atanh(s), where s = (x - 1) / (x + 1).
    above = x - 1.0
    below = x + 1.0
    s = above / below
    s_tail = ((above - s * below) - product_error(s, below) - s * (x - (below - 1.0))) / below
    z = s * s
    p = (0.08 * z + 0.08695652173913043) * z + 0.09523809523809523
    p = ((p * z + 0.10526315789473684) * z + 0.11764705882352941) * z + 0.13333333333333333
    p = ((p * z + 0.15384615384615385) * z + 0.18181818181818182) * z + 0.2222222222222222
    p = ((p * z + 0.2857142857142857) * z + 0.4) * z + 0.6666666666666666
    octaves = exponent * 0.6931471803691238
    head = octaves + 2.0 * s
    tail = sum_error(octaves, 2.0 * s) + exponent * 1.9082149292705877e-10
    tail = (tail + 2.0 * s_tail * (1.0 + z)) + s * z * p
    total = head + tail
    return total, (head - total) + tail


def logarithm(x: float, factor: float, factor_tail: float) -> float:
    """Return log(x) times a factor that is given in two parts."""
    if x <= 0.0:
        raise domain_error()
    if x == 1e999 or x != x:
        return x
    parts = log_parts(x)
    head = float(parts[0])
    tail = product_error(head, factor) + head * factor_tail + float(parts[1]) * factor
    return head * factor + tail


def log_above_one(x: float) -> float:
    """Return log(1 + x)."""
    if -1e-17 < x < 1e-17 or x == 1e999:
        return x
    return logarithm(1.0 + x, 1.0, 0.0) + sum_error(1.0, x) / (1.0 + x)


def curve(r: float) -> float:
    """Return exp(r) - 1 - r, for r within 0.35 of zero."""
    p = (1.1470745597729725e-11 * r + 1.6059043836821613e-10) * r + 2.08767569878681e-09
    p = ((p * r + 2.505210838544172e-08) * r + 2.755731922398589e-07) * r + 2.7557319223985893e-06
    p = ((p * r + 2.48015873015873e-05) * r + 0.0001984126984126984) * r + 0.001388888888888889
    p = ((p * r + 0.008333333333333333) * r + 0.041666666666666664) * r + 0.16666666666666666
    p = p * r + 0.5
    return r * r * p


def exponential(x: float, tail: float) -> float:
    """Return exp(x + tail), where the tail is tiny."""
    if x != x or x == 1e999:
        return x
    if x < -746.0:
        return 0.0
    if x > 710.0:
        raise range_error()
    k = nearest(x * 1.4426950408889634)
    head = x - k * 0.6931471803691238
    tail -= k * 1.9082149292705877e-10
    r = head + tail
    lead = 1.0 + r
    rest = ((1.0 - lead) + r) + ((head - r) + tail) * lead + curve(r)
    result = scale(lead + rest, int(k))
    if result == 1e999:
        raise range_error()
    return result


def exponential_less_one(x: float) -> float:
    if x == 0.0:
        return x
    return x + curve(x) if -0.35 < x < 0.35 else exponential(x, 0.0) - 1.0


def half_exponential(x: float) -> float:
    """Return exp(x) / 2, which overflows later than exp(x) does."""
    if x < 709.0:
        return 0.5 * exponential(x, 0.0)
    return exponential(x - 0.6931471803691238, -1.9082149292705877e-10)


def power(x: float, y: float) -> float:
    if y == 0.0 or x == 1.0:
        return 1.0
    if x != x or y != y:
        return x + y
    size = abs(x)
    if abs(y) == 1e999:
        if size == 1.0:
            return 1.0
        return 1e999 if (size > 1.0) == (y > 0.0) else 0.0
    whole = nearest(y) == y
    if (size == 0.0 and y < 0.0) or (-1e999 < x < 0.0 and not whole):
        raise domain_error()
    if size == 0.0 or size == 1.0:
        result = size
    elif size == 1e999:
        result = size if y > 0.0 else 0.0
    elif y == 2.0 and size < 1e150:
        result = size * size
    else:
        parts = log_parts(size)
        head = float(parts[0])
        if head * y > 710.0:
            raise range_error()
        result = exponential(head * y, product_error(head, y) + float(parts[1]) * y)
    if whole and nearest(y * 0.5) != y * 0.5 and is_negative(x):
        return -result
    return result

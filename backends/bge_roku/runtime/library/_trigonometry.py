"""Sines and arctangents in double precision: a reduction to a small angle, then Taylor's series."""

from bge_roku.runtime.library._floats import (
    domain_error,
    exponent_of,
    is_negative,
    nearest,
    power_of_two,
    product_error,
    scale,
    sum_error,
)

# The fraction 2 / pi in hexadecimal, far enough for the largest double.
TWO_OVER_PI = (
    "a2f9836e4e441529fc2757d1f534ddc0db6295993c439041fe5163abdebbc561b7246e3a424dd2"
    "e006492eea09d1921cfe1deb1cb129a73ee88235f52ebb4484e99c7026b45f7e413991d6398353"
    "39f49c845f8bbdf9283b1ff897ffde05980fef2f118b5a0a6d1f6d367ecf27cb09b74f463f669e"
    "5fea2d7527bac7ebe5f17b3d0739f78a5292ea6bfb5fb11f8d5d0856033046fc7b6babf0cfbc20"
)


def sine(x: float, quarters: float) -> float:
    """Return the sine of x plus 0 or 1 quarter turns."""
    if x == 0.0:
        return x if quarters == 0.0 else 1.0
    if -1e6 < x < 1e6:
        # Adding and removing 1.5 * 2**52 rounds to a whole number.
        k = (x * 0.6366197723675814 + 6755399441055744.0) - 6755399441055744.0
        # Pi / 2 comes in three parts, short enough that k times the first two is exact.
        head = x - k * 1.5707963267341256
        middle = k * 6.077100506303966e-11
        r = head - middle
        tail = ((head - r) - middle) - k * 2.0222662487959506e-21
    elif -1e999 < x < 1e999:
        far_k, far_r, far_tail = reduce_far(x)
        k = float(far_k)
        r = float(far_r)
        tail = float(far_tail)
    elif x != x:
        return x
    else:
        raise domain_error()
    k += quarters
    k -= 4.0 * ((k * 0.25 + 6755399441055744.0) - 6755399441055744.0)
    z = r * r
    if k == 1.0 or k == -1.0:
        p = (4.779477332387385e-14 * z - 1.1470745597729725e-11) * z + 2.08767569878681e-09
        p = ((p * z - 2.755731922398589e-07) * z + 2.48015873015873e-05) * z - 0.001388888888888889
        p = p * z + 0.041666666666666664
        lead = 1.0 - 0.5 * z
        return k * (lead + (((1.0 - lead) - 0.5 * z) + (z * z * p - r * tail)))
    p = (2.8114572543455206e-15 * z - 7.647163731819816e-13) * z + 1.6059043836821613e-10
    p = ((p * z - 2.505210838544172e-08) * z + 2.7557319223985893e-06) * z - 0.0001984126984126984
    p = (p * z + 0.008333333333333333) * z - 0.16666666666666666
    r += r * z * p + tail * (1.0 - 0.5 * z)
    return r if k == 0.0 else -r


def reduce_far(x: float) -> tuple[float, float, float]:
    """Split a large angle into quarter turns and a remainder in two parts (Payne and Hanek)."""
    shift = exponent_of(abs(x)) - 53
    whole = scale(x, -shift)
    high = whole * 134217729.0
    high -= high - whole
    total = 0.0
    lost = 0.0
    for at in range(0, len(TWO_OVER_PI), 6):
        shift -= 24
        # Earlier digits give whole turns, and later ones nothing that a double can hold.
        if -200 < shift < 2:
            digits = int(TWO_OVER_PI[at : at + 6], 16) * power_of_two(shift)
            for term in (high * digits, (whole - high) * digits):
                term -= 4.0 * nearest(term * 0.25)
                lost += sum_error(total, term)
                total += term
    k = nearest(total)
    total -= k
    part = total + lost
    tail = product_error(part, 1.5707963267948966) + part * 6.123233995736766e-17
    return k, part * 1.5707963267948966, tail + sum_error(total, lost) * 1.5707963267948966


def angle_of(y: float, x: float) -> float:
    """Return atan2(y, x)."""
    if x != x or y != y:
        return x + y
    rise = abs(y)
    run = abs(x)
    if rise == 0.0:
        t = 0.0
    elif rise == run:
        t = 1.0
    else:
        t = rise / run if rise < run else run / rise
    # Measure from the nearest of five slopes whose angles are known in two parts.
    if t < 0.125:
        known, angle, tail = 0.0, 0.0, 0.0
    elif t < 0.375:
        known, angle, tail = 0.25, 0.24497866312686414, 1.0698755618734451e-17
    elif t < 0.625:
        known, angle, tail = 0.5, 0.4636476090008061, 2.2698777452961687e-17
    elif t < 0.875:
        known, angle, tail = 0.75, 0.6435011087932844, 1.5834785051444286e-17
    else:
        known, angle, tail = 1.0, 0.7853981633974483, 3.061616997868383e-17
    u = (t - known) / (1.0 + t * known)
    z = u * u
    p = (-0.05263157894736842 * z + 0.058823529411764705) * z - 0.06666666666666667
    p = ((p * z + 0.07692307692307693) * z - 0.09090909090909091) * z + 0.1111111111111111
    p = ((p * z - 0.14285714285714285) * z + 0.2) * z - 0.3333333333333333
    tail = u + (tail + u * z * p)
    if rise > run:
        turned = 1.5707963267948966 - angle
        tail = (((1.5707963267948966 - turned) - angle) + 6.123233995736766e-17) - tail
        angle = turned
    if x < 0.0 or (rise == 0.0 and is_negative(x)):
        turned = 3.141592653589793 - angle
        tail = (((3.141592653589793 - turned) - angle) + 1.2246467991473532e-16) - tail
        angle = turned
    angle += tail
    return -angle if y < 0.0 or (y == 0.0 and is_negative(y)) else angle

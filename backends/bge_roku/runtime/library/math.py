"""`math`. Arguments pass through `float(+x)`, in which the plus sign turns strings away."""

from collections.abc import Iterable
from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.library._exponentials import (
    exponential,
    exponential_less_one,
    half_exponential,
    log_above_one,
    logarithm,
    power,
)
from bge_roku.runtime.library._floats import (
    domain_error,
    exponent_of,
    is_negative,
    length,
    length2,
    modulus,
    range_error,
    scale,
    square_root,
    sum_error,
)
from bge_roku.runtime.library._trigonometry import angle_of, sine
from bge_roku.runtime.numbers import ceil_to_int, floor_to_int, truncate_to_int

# fmt: off
__all__ = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "comb", "copysign",
    "cos", "cosh", "degrees", "dist", "e", "exp", "exp2", "expm1", "fabs", "factorial", "floor",
    "fmod", "frexp", "fsum", "gcd", "hypot", "inf", "isclose", "isfinite", "isinf", "isnan",
    "isqrt", "lcm", "ldexp", "log", "log1p", "log2", "log10", "modf", "nan", "perm", "pi", "pow",
    "prod", "radians", "remainder", "sin", "sinh", "sqrt", "tan", "tanh", "tau", "trunc",
]
# fmt: on

pi = 3.141592653589793
e = 2.718281828459045
tau = 6.283185307179586
inf = 1e999
nan = 1e999 - 1e999


@native.specialize
def floor(x: Any) -> int:
    if isinstance(x, float):
        return floor_to_int(x)
    if isinstance(x, int):
        return int(x)
    return int(x.__floor__()) if hasattr(x, "__floor__") else floor_to_int(float(+x))


@native.specialize
def ceil(x: Any) -> int:
    if isinstance(x, float):
        return ceil_to_int(x)
    if isinstance(x, int):
        return int(x)
    return int(x.__ceil__()) if hasattr(x, "__ceil__") else ceil_to_int(float(+x))


@native.specialize
def trunc(x: Any) -> int:
    if isinstance(x, float):
        return truncate_to_int(x)
    if isinstance(x, int):
        return int(x)
    return int(x.__trunc__()) if hasattr(x, "__trunc__") else truncate_to_int(float(+x))


@native.inline
def fabs(x: float) -> float:
    return abs(float(+x))


def copysign(x: float, y: float) -> float:
    return -fabs(x) if is_negative(float(+y)) else fabs(x)


def isnan(x: float) -> bool:
    number = float(+x)
    return number != number


@native.inline
def isinf(x: float) -> bool:
    return abs(float(+x)) == 1e999


@native.inline
def isfinite(x: float) -> bool:
    return abs(float(+x)) < 1e999


def isclose(a: float, b: float, *, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    if rel_tol < 0.0 or abs_tol < 0.0:
        raise ValueError("tolerances must be non-negative")
    if float(+a) == float(+b):
        return True
    if isinf(a) or isinf(b):
        return False
    gap = abs(float(a) - float(b))
    return gap <= abs(rel_tol * a) or gap <= abs(rel_tol * b) or gap <= abs_tol


def fmod(x: float, y: float) -> float:
    if isnan(x) or isnan(y):
        return 1e999 - 1e999
    if y == 0 or isinf(x):
        raise domain_error()
    return float(x) if isinf(y) else copysign(modulus(fabs(x), fabs(y)), x)


def remainder(x: float, y: float) -> float:
    rest = abs(fmod(x, y))
    size = fabs(y)
    other = size - rest
    # A tie goes to the even multiple.
    if rest > other or (rest == other and abs(fmod(x, 2.0 * size)) > size):
        rest = -other
    return -rest if is_negative(float(x)) else rest


def modf(x: float) -> tuple[float, float]:
    part = copysign(0.0, x) if isinf(x) else fmod(x, 1.0)
    return part, copysign(x - part, x)


def frexp(x: float) -> tuple[float, int]:
    if x == 0 or not isfinite(x):
        return float(x), 0
    exponent = exponent_of(fabs(x))
    return scale(float(x), -exponent), exponent


def ldexp(x: float, i: int) -> float:
    result = scale(float(+x), _whole(i))
    if isinf(result) and not isinf(x):
        raise range_error()
    return result


@native.inline
def sqrt(x: float) -> float:
    return square_root(float(+x))


def cbrt(x: float) -> float:
    if x == 0 or not isfinite(x):
        return float(x)
    size = fabs(x)
    root = power(size, 0.3333333333333333)
    return copysign(root + (size / (root * root) - root) / 3.0, x)


def hypot(x: float = 0.0, y: float = 0.0, *more: float) -> float:
    if more:
        return length([float(+x), float(+y)] + [float(+part) for part in more])
    return length2(float(+x), float(+y))


def dist(p: Iterable[float], q: Iterable[float]) -> float:
    start = list(p)
    end = list(q)
    if len(start) != len(end):
        raise ValueError("both points must have the same number of dimensions")
    return length([float(+start[i]) - float(+end[i]) for i in range(len(start))])


@native.inline
def pow(x: float, y: float) -> float:
    return power(float(+x), float(+y))


@native.inline
def exp(x: float) -> float:
    return exponential(float(+x), 0.0)


@native.inline
def exp2(x: float) -> float:
    return power(2.0, float(+x))


@native.inline
def expm1(x: float) -> float:
    return exponential_less_one(float(+x))


def log(x: float, base: float | None = None) -> float:
    result = logarithm(float(+x), 1.0, 0.0)
    return result if base is None else result / logarithm(float(+base), 1.0, 0.0)


def log2(x: float) -> float:
    return logarithm(float(+x), 1.4426950408889634, 2.0355273740931033e-17)


def log10(x: float) -> float:
    return logarithm(float(+x), 0.4342944819032518, 1.098319650216765e-17)


@native.inline
def log1p(x: float) -> float:
    return log_above_one(float(+x))


@native.inline
def degrees(x: float) -> float:
    return float(+x) * 57.29577951308232


@native.inline
def radians(x: float) -> float:
    return float(+x) * 0.017453292519943295


@native.inline
def sin(x: float) -> float:
    return sine(float(+x), 0.0)


@native.inline
def cos(x: float) -> float:
    return sine(float(+x), 1.0)


def tan(x: float) -> float:
    return sin(x) / cos(x)


@native.inline
def atan2(y: float, x: float) -> float:
    return angle_of(float(+y), float(+x))


@native.inline
def atan(x: float) -> float:
    return angle_of(float(+x), 1.0)


def asin(x: float) -> float:
    return angle_of(float(+x), square_root((1.0 - x) * (1.0 + x)))


def acos(x: float) -> float:
    return angle_of(square_root((1.0 - x) * (1.0 + x)), float(x))


def sinh(x: float) -> float:
    size = fabs(x)
    if size > 20.0:
        return copysign(half_exponential(size), x)
    grown = exponential_less_one(size)
    return copysign(0.5 * (grown + grown / (grown + 1.0)), x)


def cosh(x: float) -> float:
    half = half_exponential(fabs(x))
    return half + 0.25 / half


def tanh(x: float) -> float:
    if fabs(x) > 20.0:
        return copysign(1.0, x)
    grown = exponential_less_one(2.0 * fabs(x))
    return copysign(grown / (grown + 2.0), x)


def asinh(x: float) -> float:
    size = fabs(x)
    if size > 1e9:
        return copysign(log(size) + 0.6931471805599453, x)
    return copysign(log_above_one(size + size * size / (1.0 + sqrt(1.0 + size * size))), x)


def acosh(x: float) -> float:
    if x < 1.0:
        raise domain_error()
    if x > 1e9:
        return log(x) + 0.6931471805599453
    above = x - 1.0
    return log_above_one(above + sqrt(above * (above + 2.0)))


def atanh(x: float) -> float:
    size = fabs(x)
    if size >= 1.0:
        raise domain_error()
    return copysign(0.5 * log_above_one(2.0 * size / (1.0 - size)), x)


def fsum(numbers: Iterable[float]) -> float:
    """Keep the sum exactly, as doubles of rising size that share no bits (Shewchuk)."""
    parts: list[float] = []
    special = 0.0
    for number in numbers:
        x = float(+number)
        if not isfinite(x):
            if x == -special:
                raise ValueError("-inf + inf in fsum")
            special += x
            continue
        kept = []
        for part in parts:
            lost = sum_error(x, part)
            if lost != 0.0:
                kept.append(lost)
            x += part
        if isinf(x):
            raise OverflowError("intermediate overflow in fsum")
        kept.append(x)
        parts = kept
    if special != 0.0:
        return special
    total = 0.0
    lost = 0.0
    while parts and lost == 0.0:
        part = parts.pop()
        lost = sum_error(total, part)
        total += part
    # What is left decides a tie.
    if parts and (lost < 0.0) == (parts[-1] < 0.0) and (total + 2.0 * lost) - total == 2.0 * lost:
        total += 2.0 * lost
    return total


def prod(iterable: Iterable[Any], *, start: Any = 1) -> Any:
    for factor in iterable:
        start = start * factor
    return start


def _whole(number: Any) -> int:
    if not isinstance(number, int) and not hasattr(number, "__index__"):
        raise TypeError(f"'{type(number).__name__}' object cannot be interpreted as an integer")
    return int(number)


def _times(a: int, b: int) -> int:
    if b > 0 and a > 9223372036854775807 // b:
        raise OverflowError("integers on Roku have 64 bits")
    return a * b


def _common(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return a


def gcd(*integers: int) -> int:
    result = 0
    for number in integers:
        result = _common(result, abs(_whole(number)))
    return result


def lcm(*integers: int) -> int:
    result = 1
    for number in integers:
        size = abs(_whole(number))
        result = _times(result // _common(result, size), size) if size else 0
    return result


def isqrt(n: int) -> int:
    if _whole(n) < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = int(square_root(float(n)))
    return root - 1 if root * root > n else root


def factorial(n: int) -> int:
    if _whole(n) < 0:
        raise ValueError("factorial() not defined for negative values")
    return perm(n, n)


def _check_counts(n: int, k: int) -> None:
    if _whole(n) < 0:
        raise ValueError("n must be a non-negative integer")
    if _whole(k) < 0:
        raise ValueError("k must be a non-negative integer")


def perm(n: int, k: int | None = None) -> int:
    if k is None:
        return factorial(n)
    _check_counts(n, k)
    result = 1 if k <= n else 0
    for taken in range(k * result):
        result = _times(result, n - taken)
    return result


def comb(n: int, k: int) -> int:
    _check_counts(n, k)
    result = 1 if k <= n else 0
    for taken in range(1, min(k, n - k) + 1):
        # Cancelling first keeps the product no larger than the result.
        shared = _common(result, taken)
        result = _times(result // shared, (n - taken + 1) // (taken // shared))
    return result

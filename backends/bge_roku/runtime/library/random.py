"""`random`. Each function draws from the generator as CPython's does, so sequences agree."""

import bisect
import itertools
import math
import operator
from typing import Any

from bge_roku.runtime import native
from bge_roku.runtime.library._seed import run_seed
from bge_roku.runtime.library._twister import Twister

# fmt: off
__all__ = [
    "Random", "choice", "choices", "expovariate", "gauss", "getrandbits", "getstate",
    "lognormvariate", "normalvariate", "paretovariate", "randint", "random", "randrange", "sample",
    "seed", "setstate", "shuffle", "triangular", "uniform", "weibullvariate",
]
# fmt: on


@native.specialize
def _bound(number: Any) -> int:
    if isinstance(number, int):
        return int(number)
    if isinstance(number, float):
        if number != int(number):
            raise ValueError("non-integer argument for randrange()")
        return int(number)
    return operator.index(number)


_seeds_given = 0


def _next_seed(first: int) -> int:
    """What a game leaves unseeded takes the seeds after the run's own, as on a desktop."""
    global _seeds_given
    _seeds_given += 1
    return first + _seeds_given


class Random:
    def __init__(self, x: object = None) -> None:
        self._twister = Twister()
        self._spare: float | None = None
        self.seed(x)

    def seed(self, a: object = None) -> None:
        first = run_seed()
        if first is not None:
            a = _next_seed(first) if a is None else a
        self._twister.restart(a)
        self._spare = None

    def getstate(self) -> tuple[Any, ...]:
        return 3, self._twister.save(), self._spare

    def setstate(self, state: tuple[Any, ...]) -> None:
        if state[0] != 3:
            raise ValueError(f"state with version {state[0]} passed to Random.setstate()")
        self._twister.restore(state[1])
        self._spare = state[2]

    def random(self) -> float:
        high = self._twister.word() >> 5
        return (high * 67108864.0 + (self._twister.word() >> 6)) * 1.1102230246251565e-16

    def getrandbits(self, k: int) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        if k > 63:
            raise OverflowError("getrandbits() gives at most 63 bits on Roku")
        if k <= 32:
            return self._twister.word() >> (32 - k) if k else 0
        low = self._twister.word()
        return low + (self._twister.word() >> (64 - k)) * 4294967296

    def _below(self, limit: int) -> int:
        bits = limit.bit_length()
        drawn = limit
        while drawn >= limit:
            drawn = self._twister.word() >> (32 - bits) if bits <= 32 else self.getrandbits(bits)
        return drawn

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        first = _bound(start)
        if stop is None:
            if step != 1:
                raise TypeError("Missing a non-None stop argument")
            if first <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(first)
        width = _bound(stop) - first
        stride = _bound(step)
        if stride == 0:
            raise ValueError("zero step for randrange()")
        count = width if stride == 1 else -(-width // stride)
        if count <= 0:
            details = f" ({first}, {first + width}, {width})" if stride == 1 else ""
            raise ValueError("empty range for randrange()" + details)
        return first + stride * self._below(count)

    def randint(self, a: int, b: int) -> int:
        if isinstance(a, int) and isinstance(b, int) and a <= b:
            return a + self._below(b - a + 1)
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        size = len(seq)
        if size == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(size)]

    def shuffle(self, x: Any) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if isinstance(population, (set, frozenset, dict)):
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is None:
            return [population[place] for place in self._places(len(population), k)]
        ends = list(itertools.accumulate(counts))
        if len(ends) != len(population):
            raise ValueError("The number of counts does not match the population")
        return [population[bisect.bisect(ends, place)] for place in self._places(ends[-1], k)]

    def _places(self, size: int, count: int) -> list[int]:
        """Draw different indexes. CPython's method depends on the sizes, and the results on it."""
        if not 0 <= count <= size:
            raise ValueError("Sample larger than population or is negative")
        table = 0
        if count > 5:
            table = 4
            while table < 3 * count:
                table *= 4
        places: list[int] = []
        if size <= 21 + table:
            left = list(range(size))
            for remaining in range(size, size - count, -1):
                place = self._below(remaining)
                places.append(left[place])
                left[place] = left[remaining - 1]
            return places
        taken = set()
        while len(places) < count:
            place = self._below(size)
            if place not in taken:
                taken.add(place)
                places.append(place)
        return places

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        size = len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            cum_weights = list(itertools.accumulate(weights))
        if cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        if len(cum_weights) != size:
            raise ValueError("The number of weights does not match the population")
        total = float(cum_weights[-1])
        if total <= 0.0:
            raise ValueError("Total of weights must be greater than zero")
        if not math.isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [
            population[bisect.bisect(cum_weights, self.random() * total, 0, size - 1)]
            for _ in range(k)
        ]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        drawn = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * math.sqrt((1.0 - drawn) * (1.0 - peak))
        return low + (high - low) * math.sqrt(drawn * peak)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method, which gives two values at a time."""
        spare = self._spare
        if spare is not None:
            self._spare = None
            return mu + spare * sigma
        angle = self.random() * math.tau
        radius = math.sqrt(-2.0 * math.log(1.0 - self.random()))
        self._spare = math.sin(angle) * radius
        return mu + math.cos(angle) * radius * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniform values."""
        while True:
            above = self.random() - 0.5
            below = 1.0 - self.random()
            ratio = 1.7155277699214135 * above / below
            if ratio * ratio / 4.0 <= -math.log(below):
                return mu + ratio * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        return -math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha: float) -> float:
        return math.pow(1.0 - self.random(), -1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * math.pow(-math.log(1.0 - self.random()), 1.0 / beta)


_shared = Random(run_seed())


def seed(a: object = None) -> None:
    _shared.seed(a)


def getstate() -> tuple[Any, ...]:
    return _shared.getstate()


def setstate(state: tuple[Any, ...]) -> None:
    _shared.setstate(state)


@native.inline
def random() -> float:
    return _shared.random()


def getrandbits(k: int) -> int:
    return _shared.getrandbits(k)


def randrange(start: int, stop: int | None = None, step: int = 1) -> int:
    return _shared.randrange(start, stop, step)


@native.inline
def randint(a: int, b: int) -> int:
    return _shared.randint(a, b)


@native.inline
def choice(seq: Any) -> Any:
    return _shared.choice(seq)


def shuffle(x: Any) -> None:
    _shared.shuffle(x)


def sample(population: Any, k: int, *, counts: Any = None) -> list[Any]:
    return _shared.sample(population, k, counts=counts)


def choices(
    population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
) -> list[Any]:
    return _shared.choices(population, weights, cum_weights=cum_weights, k=k)


@native.inline
def uniform(a: float, b: float) -> float:
    return _shared.uniform(a, b)


def triangular(low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
    return _shared.triangular(low, high, mode)


def gauss(mu: float = 0.0, sigma: float = 1.0) -> float:
    return _shared.gauss(mu, sigma)


def normalvariate(mu: float = 0.0, sigma: float = 1.0) -> float:
    return _shared.normalvariate(mu, sigma)


def lognormvariate(mu: float, sigma: float) -> float:
    return _shared.lognormvariate(mu, sigma)


def expovariate(lambd: float = 1.0) -> float:
    return _shared.expovariate(lambd)


def paretovariate(alpha: float) -> float:
    return _shared.paretovariate(alpha)


def weibullvariate(alpha: float, beta: float) -> float:
    return _shared.weibullvariate(alpha, beta)

"""`itertools`."""

# ruff: noqa: N801

from typing import Any

# fmt: off
__all__ = [
    "accumulate", "chain", "combinations", "combinations_with_replacement", "compress", "count",
    "cycle", "dropwhile", "filterfalse", "groupby", "islice", "pairwise", "permutations", "product",
    "repeat", "starmap", "takewhile", "zip_longest",
]
# fmt: on


class _Iterator:
    def __iter__(self) -> Any:
        return self


_NOTHING = _Iterator()


class count(_Iterator):
    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        self._value = start
        self._step = step

    def __next__(self) -> Any:
        value = self._value
        self._value = value + self._step
        return value


class cycle(_Iterator):
    def __init__(self, iterable: Any) -> None:
        self._source = iter(iterable)
        self._seen: list[Any] = []
        self._at = -1

    def __next__(self) -> Any:
        if self._at < 0:
            item = next(self._source, _NOTHING)
            if item is not _NOTHING:
                self._seen.append(item)
                return item
        if not self._seen:
            raise StopIteration
        self._at = (self._at + 1) % len(self._seen)
        return self._seen[self._at]


class repeat(_Iterator):
    def __init__(self, object: Any, times: int | None = None) -> None:
        self._item = object
        self._left = times

    def __next__(self) -> Any:
        if self._left is not None:
            if self._left <= 0:
                raise StopIteration
            self._left -= 1
        return self._item


class accumulate(_Iterator):
    def __init__(self, iterable: Any, func: Any = None, *, initial: Any = None) -> None:
        self._source = iter(iterable) if initial is None else chain([initial], iterable)
        self._function = func
        self._total: Any = _NOTHING

    def __next__(self) -> Any:
        item = next(self._source)
        if self._total is not _NOTHING:
            function = self._function
            item = self._total + item if function is None else function(self._total, item)
        self._total = item
        return item


class chain(_Iterator):
    def __init__(self, *iterables: Any) -> None:
        self._sources: Any = iter(iterables)
        self._source: Any = iter(())

    @staticmethod
    def from_iterable(iterables: Any) -> "chain":
        result = chain()
        result._sources = iter(iterables)
        return result

    def __next__(self) -> Any:
        item = next(self._source, _NOTHING)
        while item is _NOTHING:
            self._source = iter(next(self._sources))
            item = next(self._source, _NOTHING)
        return item


def compress(data: Any, selectors: Any) -> Any:
    return (item for item, wanted in zip(data, selectors, strict=False) if wanted)


def filterfalse(predicate: Any, iterable: Any) -> Any:
    return (item for item in iterable if not (item if predicate is None else predicate(item)))


def starmap(function: Any, iterable: Any) -> Any:
    return (function(*arguments) for arguments in iterable)


class dropwhile(_Iterator):
    def __init__(self, predicate: Any, iterable: Any) -> None:
        self._test = predicate
        self._source = iter(iterable)

    def __next__(self) -> Any:
        item = next(self._source)
        while self._test is not None and self._test(item):
            item = next(self._source)
        self._test = None
        return item


class takewhile(_Iterator):
    def __init__(self, predicate: Any, iterable: Any) -> None:
        self._test = predicate
        self._source = iter(iterable)

    def __next__(self) -> Any:
        item = next(self._source)
        if not self._test(item):
            self._source = iter(())
            raise StopIteration
        return item


class islice(_Iterator):
    def __init__(self, iterable: Any, first: Any, stop: Any = _NOTHING, step: Any = None) -> None:
        self._source = iter(iterable)
        self._wanted = 0 if stop is _NOTHING or first is None else first
        self._stop = first if stop is _NOTHING else stop
        self._step = 1 if step is None else step
        self._taken = 0
        if self._wanted < 0 or (self._stop is not None and self._stop < 0):
            raise ValueError("Indices for islice() must be None or an integer: 0 <= x.")
        if self._step < 1:
            raise ValueError("Step for islice() must be a positive integer or None.")

    def __next__(self) -> Any:
        while self._taken < self._wanted:
            next(self._source)
            self._taken += 1
        if self._stop is not None and self._taken >= self._stop:
            raise StopIteration
        self._taken += 1
        self._wanted += self._step
        if self._stop is not None and self._wanted > self._stop:
            self._wanted = self._stop
        return next(self._source)


class pairwise(_Iterator):
    def __init__(self, iterable: Any) -> None:
        self._source = iter(iterable)
        self._last: Any = _NOTHING

    def __next__(self) -> tuple[Any, Any]:
        first = next(self._source) if self._last is _NOTHING else self._last
        self._last = next(self._source)
        return first, self._last


class zip_longest(_Iterator):
    def __init__(self, *iterables: Any, fillvalue: Any = None) -> None:
        self._sources = [iter(iterable) for iterable in iterables]
        self._filler = fillvalue

    def __next__(self) -> tuple[Any, ...]:
        row = [next(source, _NOTHING) for source in self._sources]
        if all(item is _NOTHING for item in row):
            raise StopIteration
        return tuple([self._filler if item is _NOTHING else item for item in row])


class groupby(_Iterator):
    def __init__(self, iterable: Any, key: Any = None) -> None:
        self._source = iter(iterable)
        self._function = key
        self._item: Any = _NOTHING
        self._key: Any = None
        self._group: _Group | None = None

    def _look_ahead(self) -> None:
        if self._item is _NOTHING:
            self._item = next(self._source)
            self._key = self._item if self._function is None else self._function(self._item)

    def __next__(self) -> tuple[Any, Any]:
        self._look_ahead()
        while self._group is not None and self._key == self._group._key:
            self._item = _NOTHING
            self._look_ahead()
        self._group = _Group(self, self._key)
        return self._key, self._group

    def _take(self, group: "_Group") -> Any:
        if group is self._group:
            self._look_ahead()
        if group is not self._group or self._key != group._key:
            raise StopIteration
        item = self._item
        self._item = _NOTHING
        return item


class _Group(_Iterator):
    def __init__(self, owner: groupby, key: Any) -> None:
        self._owner = owner
        self._key = key

    def __next__(self) -> Any:
        return self._owner._take(self)


class _Selections(_Iterator):
    """Tuples of one item from each pool, as `_advance` moves through lists of indexes."""

    def __init__(self, pools: list[list[Any]], first: list[int]) -> None:
        self._pools = pools
        self._picks = first
        self._more = all(first[i] < len(pools[i]) for i in range(len(pools)))

    def __next__(self) -> tuple[Any, ...]:
        if not self._more:
            raise StopIteration
        row = tuple([self._pools[i][self._picks[i]] for i in range(len(self._pools))])
        place = len(self._pools) - 1
        while place >= 0 and not self._advance(place):
            place -= 1
        self._more = place >= 0
        return row

    def _advance(self, place: int) -> bool:
        """Raise one index, if it can be, and start the later ones again."""
        raise NotImplementedError


def _copies(pools: list[list[Any]], times: int) -> list[list[Any]]:
    if times < 0:
        raise ValueError("r must be non-negative")
    return pools * times


class product(_Selections):
    def __init__(self, *iterables: Any, repeat: int = 1) -> None:
        pools = _copies([list(iterable) for iterable in iterables], repeat)
        super().__init__(pools, [0] * len(pools))

    def _advance(self, place: int) -> bool:
        self._picks[place] = (self._picks[place] + 1) % len(self._pools[place])
        return self._picks[place] > 0


class combinations(_Selections):
    def __init__(self, iterable: Any, r: int) -> None:
        super().__init__(_copies([list(iterable)], r), list(range(r)))

    def _advance(self, place: int) -> bool:
        pick = self._picks[place] + 1
        for later in range(place, len(self._picks)):
            self._picks[later] = pick + later - place
        return self._picks[-1] < len(self._pools[0])


class combinations_with_replacement(_Selections):
    def __init__(self, iterable: Any, r: int) -> None:
        super().__init__(_copies([list(iterable)], r), [0] * r)

    def _advance(self, place: int) -> bool:
        pick = self._picks[place] + 1
        for later in range(place, len(self._picks)):
            self._picks[later] = pick
        return pick < len(self._pools[0])


class permutations(_Selections):
    def __init__(self, iterable: Any, r: int | None = None) -> None:
        pool = list(iterable)
        size = len(pool) if r is None else r
        super().__init__(_copies([pool], size), list(range(size)))

    def _advance(self, place: int) -> bool:
        kept = self._picks[:place]
        free = [pick for pick in range(len(self._pools[0])) if pick not in kept]
        at = free.index(self._picks[place]) + 1
        if at == len(free):
            return False
        kept.append(free.pop(at))
        self._picks = (kept + free)[: len(self._pools)]
        return True

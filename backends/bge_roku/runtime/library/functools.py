"""`functools`."""

from collections import OrderedDict
from typing import Any

# fmt: off
__all__ = [
    "cache", "cached_property", "cmp_to_key", "lru_cache", "partial", "reduce", "total_ordering",
    "wraps",
]
# fmt: on

cached_property = None
total_ordering = None


class partial:  # noqa: N801
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func = func
        self.args = args
        self.keywords = keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        function = self.func
        if self.keywords:
            keywords = {**self.keywords, **keywords}
        return function(*self.args, *args, **keywords)


def reduce(function: Any, iterable: Any, *initial: Any) -> Any:
    started = len(initial) > 0
    result: Any = initial[0] if started else None
    for item in iterable:
        result = function(result, item) if started else item
        started = True
    if not started:
        raise TypeError("reduce() of empty iterable with no initial value")
    return result


class _Compared:
    def __init__(self, compare: Any, obj: Any) -> None:
        self._compare = compare
        self.obj = obj

    def __lt__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) < 0

    def __le__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) <= 0

    def __gt__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) > 0

    def __ge__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) >= 0

    def __eq__(self, other: Any) -> Any:
        return self._compare(self.obj, other.obj) == 0


def cmp_to_key(mycmp: Any) -> Any:
    return lambda obj: _Compared(mycmp, obj)


def wraps(wrapped: Any) -> Any:
    def update(wrapper: Any) -> Any:
        if hasattr(wrapped, "__name__"):
            wrapper.__name__ = wrapped.__name__
        if hasattr(wrapped, "__qualname__"):
            wrapper.__qualname__ = wrapped.__qualname__
        wrapper.__wrapped__ = wrapped
        return wrapper

    return update


def _remembering(function: Any, limit: int | None, typed: bool) -> Any:
    """Return a function, and not a callable object, so that it can be a method."""
    results: OrderedDict[Any, Any] = OrderedDict()

    def remembered(*args: Any, **keywords: Any) -> Any:
        key: Any = (args, tuple(keywords.items()))
        # CPython also keeps a lone int apart from the equal float.
        if typed or (len(args) == 1 and not keywords and type(args[0]) is int):
            key = (key, tuple([type(item).__name__ for item in (*args, *keywords.values())]))
        if key in results:
            if limit is not None:
                results.move_to_end(key)
            return results[key]
        result = function(*args, **keywords)
        results[key] = result
        if limit is not None and len(results) > limit:
            results.popitem(False)
        return result

    return wraps(function)(remembered)


def cache(user_function: Any) -> Any:
    return _remembering(user_function, None, False)


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if maxsize is None or isinstance(maxsize, int):
        return lambda function: _remembering(function, maxsize, typed)
    return _remembering(maxsize, 128, typed)

"""`collections`. The compiler expands `namedtuple` itself."""

from typing import Any

from bge_roku.runtime.library._deque import deque

__all__ = ["Counter", "OrderedDict", "defaultdict", "deque", "namedtuple"]

namedtuple = None


class defaultdict(dict):  # type: ignore[type-arg]  # noqa: N801
    def __init__(self, default_factory: Any = None, source: Any = (), /, **named: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        super().__init__(source, **named)
        self.default_factory = default_factory

    def __missing__(self, key: Any) -> Any:
        factory = self.default_factory
        if factory is None:
            raise KeyError(key)
        value = factory()
        self[key] = value
        return value

    def copy(self) -> "defaultdict":
        return defaultdict(self.default_factory, self)

    def __or__(self, other: Any) -> Any:
        return defaultdict(self.default_factory, {**self, **other})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict(self)!r})"


class OrderedDict(dict):  # type: ignore[type-arg]
    def move_to_end(self, key: Any, last: bool = True) -> None:
        value = self.pop(key)
        others = []
        if not last:
            others = list(self.items())
            self.clear()
        self[key] = value
        self.update(others)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        if not self:
            raise KeyError("dictionary is empty")
        if last:
            return super().popitem()
        key = next(iter(self))
        return key, self.pop(key)

    def copy(self) -> "OrderedDict":
        return OrderedDict(self)

    def __or__(self, other: Any) -> Any:
        return OrderedDict({**self, **other})

    def __eq__(self, other: object) -> bool:
        if isinstance(other, OrderedDict):
            return list(self.items()) == list(other.items())
        return dict(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self.items()) or ''})"


class Counter(dict):  # type: ignore[type-arg]
    def __init__(self, source: Any = None, /, **named: Any) -> None:
        super().__init__()
        self._tally(source, 1)
        self._tally(named, 1)

    def _tally(self, source: Any, sign: int) -> None:
        if isinstance(source, dict):
            for key, count in source.items():
                self[key] = self.get(key, 0) + sign * count
        elif source is not None:
            for key in source:
                self[key] = self.get(key, 0) + sign

    def update(self, source: Any = None, /, **named: Any) -> None:
        self._tally(source, 1)
        self._tally(named, 1)

    def subtract(self, source: Any = None, /, **named: Any) -> None:
        self._tally(source, -1)
        self._tally(named, -1)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, key: Any) -> None:
        self.pop(key, None)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        ranked = sorted(self.items(), key=lambda item: item[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Any:
        return iter([key for key, count in self.items() for _ in range(count)])

    def copy(self) -> "Counter":
        return Counter(self)

    def _combine(self, other: Any, operation: Any) -> "Counter":
        """Apply an operation to both counts of every key, and keep the positive results."""
        if not isinstance(other, Counter):
            raise TypeError(f"unsupported operand types: 'Counter' and '{type(other).__name__}'")
        result = Counter()
        for key in {**self, **other}:
            count = operation(self[key], other[key])
            if count > 0:
                result[key] = count
        return result

    def _become(self, result: "Counter") -> "Counter":
        self.clear()
        self._tally(result, 1)
        return self

    def __add__(self, other: Any) -> "Counter":
        return self._combine(other, lambda a, b: a + b)

    def __sub__(self, other: Any) -> "Counter":
        return self._combine(other, lambda a, b: a - b)

    def __or__(self, other: Any) -> Any:
        return self._combine(other, lambda a, b: b if a < b else a)

    def __and__(self, other: Any) -> "Counter":
        return self._combine(other, lambda a, b: a if a < b else b)

    def __iadd__(self, other: Any) -> "Counter":
        return self._become(self + Counter(other))

    def __isub__(self, other: Any) -> "Counter":
        return self._become(self - Counter(other))

    def __ior__(self, other: Any) -> Any:
        return self._become(self | Counter(other))

    def __iand__(self, other: Any) -> "Counter":
        return self._become(self & Counter(other))

    def __pos__(self) -> "Counter":
        return self + Counter()

    def __neg__(self) -> "Counter":
        return Counter() - self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Counter):
            return self <= other and other <= self
        return dict(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __le__(self, other: Any) -> bool:
        return not self - other

    def __lt__(self, other: Any) -> bool:
        return bool(self <= other and self != other)

    def __ge__(self, other: Any) -> bool:
        return not other - self

    def __gt__(self, other: Any) -> bool:
        return bool(self >= other and self != other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.most_common()) or ''})"

"""`collections.deque`."""

from typing import Any


class deque:  # noqa: N801
    """A list whose items start at `_head`, with spare room before them."""

    def __init__(self, iterable: Any = (), maxlen: int | None = None) -> None:
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._slots: list[Any] = []
        self._head = 0
        self._changes = 0
        self._limit = maxlen
        self.extend(iterable)

    @property
    def maxlen(self) -> int | None:
        return self._limit

    def _as_list(self) -> list[Any]:
        return self._slots[self._head :]

    def _refill(self, items: list[Any]) -> None:
        self._slots = items
        self._head = 0
        self._changes += 1

    def __len__(self) -> int:
        return len(self._slots) - self._head

    def append(self, item: Any) -> None:
        self._slots.append(item)
        self._changes += 1
        if self._limit is not None and len(self._slots) - self._head > self._limit:
            self.popleft()

    def appendleft(self, item: Any) -> None:
        if self._head == 0:
            self._head = len(self._slots) + 4
            self._slots = [None] * self._head + self._slots
        self._head -= 1
        self._slots[self._head] = item
        self._changes += 1
        if self._limit is not None and len(self._slots) - self._head > self._limit:
            self._slots.pop()

    def pop(self) -> Any:
        if len(self._slots) == self._head:
            raise IndexError("pop from an empty deque")
        self._changes += 1
        return self._slots.pop()

    def popleft(self) -> Any:
        slots = self._slots
        head = self._head
        if len(slots) == head:
            raise IndexError("pop from an empty deque")
        item = slots[head]
        slots[head] = None
        self._head = head + 1
        self._changes += 1
        if head > 32 + 2 * (len(slots) - head):
            self._refill(self._as_list())
        return item

    def extend(self, iterable: Any) -> None:
        for item in self._as_list() if iterable is self else iterable:
            self.append(item)

    def extendleft(self, iterable: Any) -> None:
        for item in self._as_list() if iterable is self else iterable:
            self.appendleft(item)

    def clear(self) -> None:
        self._refill([])

    def copy(self) -> "deque":
        return deque(self._as_list(), self._limit)

    def count(self, item: Any) -> int:
        return self._as_list().count(item)

    def index(self, item: Any, start: int = 0, stop: int | None = None) -> int:
        items = self._as_list()
        if item not in items[start:stop]:
            raise ValueError(f"{item!r} is not in deque")
        return items.index(item, start)

    def insert(self, index: int, item: Any) -> None:
        if len(self) == self._limit:
            raise IndexError("deque already at its maximum size")
        self._refill(self._as_list())
        self._slots.insert(index, item)

    def remove(self, item: Any) -> None:
        del self[self.index(item)]

    def reverse(self) -> None:
        self._refill(self._as_list()[::-1])

    def rotate(self, n: int = 1) -> None:
        size = len(self)
        if size > 1:
            right = n % size
            if 2 * right <= size:
                for _ in range(right):
                    self.appendleft(self.pop())
            else:
                for _ in range(size - right):
                    self.append(self.popleft())

    def _slot(self, index: Any) -> int:
        if not isinstance(index, int) and not hasattr(index, "__index__"):
            raise TypeError(f"sequence index must be integer, not '{type(index).__name__}'")
        slot = int(index) + (self._head if index >= 0 else len(self._slots))
        if not self._head <= slot < len(self._slots):
            raise IndexError("deque index out of range")
        return slot

    def __getitem__(self, index: int) -> Any:
        return self._slots[self._slot(index)]

    def __setitem__(self, index: int, item: Any) -> None:
        self._slots[self._slot(index)] = item

    def __delitem__(self, index: int) -> None:
        del self._slots[self._slot(index)]
        self._changes += 1

    def __contains__(self, item: Any) -> bool:
        return item in self._as_list()

    def __iter__(self) -> "_Walk":
        return _Walk(self, self._head, 1)

    def __reversed__(self) -> "_Walk":
        return _Walk(self, len(self._slots) - 1, -1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, deque) and self._as_list() == other._as_list()

    def __lt__(self, other: "deque") -> bool:
        return self._as_list() < _only_deque(other)._as_list()

    def __le__(self, other: "deque") -> bool:
        return self._as_list() <= _only_deque(other)._as_list()

    def __add__(self, other: Any) -> "deque":
        return deque(self._as_list() + _only_deque(other)._as_list(), self._limit)

    def __iadd__(self, other: Any) -> "deque":
        self.extend(other)
        return self

    def __mul__(self, times: int) -> "deque":
        return deque(self._as_list() * times, self._limit)

    def __repr__(self) -> str:
        limit = "" if self._limit is None else f", maxlen={self._limit}"
        return f"{type(self).__name__}({self._as_list()!r}{limit})"


def _only_deque(thing: Any) -> deque:
    if not isinstance(thing, deque):
        raise TypeError(f"unsupported operand types: 'deque' and '{type(thing).__name__}'")
    return thing


class _Walk:
    def __init__(self, source: deque, slot: int, step: int) -> None:
        self._source = source
        self._changes = source._changes
        self._at = slot
        self._step = step

    def __iter__(self) -> "_Walk":
        return self

    def __next__(self) -> Any:
        source = self._source
        if source._changes != self._changes:
            raise RuntimeError("deque mutated during iteration")
        at = self._at
        if not source._head <= at < len(source._slots):
            raise StopIteration
        self._at = at + self._step
        return source._slots[at]

"""`heapq`. Comparisons are made in CPython's order, so equal items come out as they do there."""

from typing import Any

# fmt: off
__all__ = [
    "heapify", "heappop", "heappush", "heappushpop", "heapreplace", "merge", "nlargest",
    "nsmallest",
]
# fmt: on


def _rise(heap: list[Any], item: Any, hole: int, top: int) -> None:
    while hole > top and item < heap[(hole - 1) >> 1]:
        parent = (hole - 1) >> 1
        heap[hole] = heap[parent]
        hole = parent
    heap[hole] = item


def _settle(heap: list[Any], item: Any, top: int) -> None:
    """Put an item in place of the one at `top`: sink the hole to a leaf, then rise from there."""
    size = len(heap)
    hole = top
    child = 2 * hole + 1
    while child < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[hole] = heap[child]
        hole = child
        child = 2 * hole + 1
    _rise(heap, item, hole, top)


def heappush(heap: list[Any], item: Any) -> None:
    heap.append(item)
    _rise(heap, item, len(heap) - 1, 0)


def heappop(heap: list[Any]) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    last = heap.pop()
    if heap:
        _settle(heap, last, 0)
    return least


def heapreplace(heap: list[Any], item: Any) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    _settle(heap, item, 0)
    return least


def heappushpop(heap: list[Any], item: Any) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any]) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _settle(heap, heap[top], top)


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


class merge:  # noqa: N801
    def __init__(self, *iterables: Any, key: Any = None, reverse: bool = False) -> None:
        self._key = key
        self._reverse = reverse
        # Each is [source, its next item, that item's key], or just [source] until it is read.
        self._heads: list[list[Any]] = [[iter(iterable)] for iterable in iterables]

    def __iter__(self) -> "merge":
        return self

    def __next__(self) -> Any:
        self._heads = [head for head in self._heads if len(head) > 1 or self._read(head)]
        if not self._heads:
            raise StopIteration
        best = self._heads[0]
        for head in self._heads[1:]:
            if best[2] < head[2] if self._reverse else head[2] < best[2]:
                best = head
        best.pop()
        return best.pop()

    def _read(self, head: list[Any]) -> bool:
        for item in head[0]:
            head.append(item)
            head.append(item if self._key is None else self._key(item))
            return True
        return False

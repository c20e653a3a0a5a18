"""Labels for entities and colliders."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from bge_core import checks


class Tags:
    """A set of strings that ignores letter case, and keeps the order they were added in."""

    def __init__(self, on_change: Callable[[str, bool], None] | None = None) -> None:
        self._tags: list[str] = []
        self._on_change = on_change

    def __repr__(self) -> str:
        return f"Tags({self._tags!r})"

    def __contains__(self, tag: object) -> bool:
        return isinstance(tag, str) and tag.lower() in self._tags

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._tags))

    def __len__(self) -> int:
        return len(self._tags)

    def add(self, tag: str) -> None:
        """Add a tag, unless it is there."""
        if not isinstance(tag, str):
            raise checks.wrong_kind("A tag", "a string", tag)
        if tag not in self:
            self._tags.append(tag.lower())
            if self._on_change is not None:
                self._on_change(tag.lower(), True)

    def discard(self, tag: str) -> None:
        """Remove a tag, if it is there."""
        if tag in self:
            self._tags.remove(tag.lower())
            if self._on_change is not None:
                self._on_change(tag.lower(), False)

    def replace(self, tags: str | Iterable[str]) -> None:
        """Have just these tags. A lone string is one tag."""
        wanted = [tags] if isinstance(tags, str) else list(tags)
        for tag in self:
            self.discard(tag)
        for tag in wanted:
            self.add(tag)

"""Which pairs of colliders are in contact, for `on_collision_enter` and `on_collision_exit`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bge_core.collision.contacts import Hit

_MOST_SERIALS = 0x80000000


class _Touch:
    def __init__(self, hit: Hit) -> None:
        self.hit = hit
        self.record = hit.collider._record
        self.entity_id = self.record.id
        self.is_renewed = True


class Touches:
    """The pairs that have been told of a hit, and not yet of its end."""

    def __init__(self) -> None:
        self._by_pair: dict[int, _Touch] = {}

    def enter(self, hit: Hit) -> bool:
        """Note a hit. If it is the pair's first, tell the entity and return True."""
        pair = hit.collider._serial * _MOST_SERIALS + hit.other_collider._serial
        touch = self._by_pair.get(pair)
        if touch is None:
            self._by_pair[pair] = _Touch(hit)
            hit.collider._record.entity.on_collision_enter(hit)
        else:
            touch.hit = hit
            touch.is_renewed = True
        return touch is None

    def end_tick(self, least_activity: int) -> None:
        """End the pairs that had no hit. Those of a paused or disabled entity wait for it."""
        for pair in list(self._by_pair):
            touch = self._by_pair[pair]
            record = touch.record
            if not record.is_present() or record.id != touch.entity_id:
                del self._by_pair[pair]
            elif touch.is_renewed:
                touch.is_renewed = False
            elif record.activity >= least_activity:
                del self._by_pair[pair]
                record.entity.on_collision_exit(touch.hit)

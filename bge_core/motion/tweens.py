"""Values that glide to a goal."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks, platform
from bge_core.errors import BadTypeError, BadValueError, StateError
from bge_core.game.entity import GameEntity
from bge_core.game.record import EntityRecord
from bge_core.math.easing import get_easing
from bge_core.math.live_vec3 import LiveVec3
from bge_core.motion.job import Job, to_ticks, whole_if_near
from bge_core.motion.tracks import Track, make_tracks

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.game.world import World
    from bge_core.math.easing import EasingLike

_LOOPS = ["none", "restart", "ping_pong"]
_MOST_PASSES = 2000000000


class Tweens:
    """A game's tweens, as `game.tweens`. They advance in each tick, just after movement."""

    def __init__(self, world: World, tick_rate: float) -> None:
        self._world = world
        self._tick_rate = tick_rate
        self._running: dict[int, Tween] = {}
        self._listed: list[Tween] | None = None
        """A copy of `_running`, until that changes."""
        self._writers: dict[tuple[int, Any], Tween] = {}

    @property
    def count(self) -> int:
        """How many are running, paused or in their delay."""
        return len(self._running)

    def to(
        self,
        target: Any,
        fields: dict[Any, Any],
        seconds: float,
        easing: EasingLike = "linear",
        *,
        delay: float = 0.0,
        loop: str | None = None,
        count: int | None = None,
        on_complete: Callable[[Any], object] | None = None,
        owner: GameEntity | None = None,
        pauseable: bool | None = None,
        persistent: bool = False,
    ) -> Tween:
        """Take fields of an object, dict or list to new values: `{"position.x": 100}`.

        `loop` is "restart" or "ping_pong", for `count` passes or else for ever. `on_complete`
        is given the target. `owner` is by default the entity that is, or holds, the target.
        """
        plan = _Plan(self._tick_rate, target, fields, seconds, easing, delay, loop, count)
        owner = _holder_of(target) if owner is None else owner
        tween = Tween(self, plan, on_complete, owner, pauseable, persistent)
        tween._start(0.0)
        return tween

    def cancel(self, tween_or_target: Any) -> None:
        """Cancel a tween, or every tween of a target. An entity's include all that it owns."""
        if isinstance(tween_or_target, Tween):
            tween_or_target.cancel()
        elif tween_or_target is not None:
            for tween in list(self._running.values()):
                if tween._owning_entity() is tween_or_target or any(
                    each._is_active and each.target is tween_or_target for each in tween._chain
                ):
                    tween.cancel()

    def clear(self) -> None:
        """Cancel every tween. No `on_complete` is called."""
        for tween in list(self._running.values()):
            tween.cancel()

    def _advance(self, least_activity: int) -> None:
        if self._running:
            # Otherwise a child would be carried on from the place that a tween gives it.
            if self._world.families is not None:
                self._world.families.table.settle()
            listed = self._listed
            if listed is None:
                listed = list(self._running.values())
                self._listed = listed
            for tween in listed:
                if tween._activity >= least_activity:
                    tween._age += 1.0
                    tween._update()


class _Plan:
    """What a tween is to do, checked. Times are in ticks."""

    def __init__(
        self,
        tick_rate: float,
        target: Any,
        fields: dict[Any, Any],
        seconds: float,
        easing: EasingLike,
        delay: float,
        loop: str | None,
        count: int | None,
    ) -> None:
        self.target = target
        self.tracks = make_tracks(target, fields)
        self.curve = get_easing(easing)
        self.delay = whole_if_near(to_ticks("delay", delay, tick_rate))
        self.loop = checks.choice("loop", "none" if loop is None else loop, _LOOPS)
        self.passes = 1.0 if self.loop == "none" else math.inf
        if count is not None:
            if self.loop == "none":
                raise BadValueError('count needs a loop. Add loop="restart" or loop="ping_pong".')
            self.passes = float(checks.whole("count", count, 1, _MOST_PASSES))
        self.length = 0.0
        self.end = 0.0
        self.set_length(seconds, tick_rate)

    def set_length(self, seconds: float, tick_rate: float) -> None:
        length = whole_if_near(to_ticks("A tween's time", seconds, tick_rate))
        if length == 0 and self.passes == math.inf:
            raise BadValueError("A tween that loops for ever needs more than 0 seconds.")
        self.length = length
        self.end = math.inf if self.passes == math.inf else whole_if_near(length * self.passes)


class Tween(Job):
    """What `game.tweens.to` returns."""

    def __init__(
        self,
        tweens: Tweens,
        plan: _Plan,
        on_complete: Callable[[Any], object] | None,
        owner: GameEntity | None,
        pauseable: bool | None,
        persistent: bool,
    ) -> None:
        if on_complete is not None:
            checks.callback("on_complete", on_complete)
            if platform.takes_no_argument(on_complete):
                raise BadTypeError(
                    "A tween's on_complete is given the target, and this one takes no argument. "
                    "Give it a parameter, or write `lambda target: ...`."
                )
        super().__init__(tweens._world, owner, pauseable, persistent)
        self._tweens = tweens
        self._plan = plan
        self._on_complete = on_complete
        self._age = -plan.delay
        self._progress = 0.0
        self._has_begun = False
        self._is_complete = False
        self._chain = [self]
        self._followers: list[Tween] = []
        self._refresh()

    @property
    def target(self) -> Any:
        """The object whose fields it changes."""
        return self._plan.target

    @property
    def progress(self) -> float:
        """How far it is from start to goal, 0 to 1, before easing."""
        return self._progress

    @property
    def is_complete(self) -> bool:
        """Whether it reached its end, as opposed to being cancelled."""
        return self._is_complete

    def then(
        self,
        fields: dict[Any, Any],
        seconds: float,
        easing: EasingLike = "linear",
        *,
        target: Any = None,
        delay: float = 0.0,
        loop: str | None = None,
        count: int | None = None,
        on_complete: Callable[[Any], object] | None = None,
    ) -> Tween:
        """Return a tween that starts when this one completes, by default on the same target.

        A chain has one owner, and is paused, resumed and cancelled as a whole.
        """
        if self._plan.passes == math.inf:
            raise StateError("This tween loops for ever, so nothing can follow. Give it a count.")
        tweens = self._tweens
        target = self.target if target is None else target
        plan = _Plan(tweens._tick_rate, target, fields, seconds, easing, delay, loop, count)
        owner = self._owning_entity()
        follower = Tween(tweens, plan, on_complete, owner, self._pauseable, self._is_persistent)
        follower._chain = self._chain
        self._chain.append(follower)
        if self._is_paused:
            follower.pause()
        if self._is_active:
            self._followers.append(follower)
        elif self._is_complete:
            follower._start(0.0)
        else:
            follower._end()
        return follower

    def retarget(self, fields: dict[Any, Any], seconds: float | None = None) -> None:
        """Start again from the present values toward new goals, over the same time by default.

        Its other fields keep their goals.
        """
        if not self._is_active:
            raise StateError("This tween has ended. Check is_active, and start another.")
        plan = self._plan
        tracks = make_tracks(plan.target, fields)
        if seconds is not None:
            plan.set_length(seconds, self._tweens._tick_rate)
        keys = [track.key for track in tracks]
        plan.tracks = [track for track in plan.tracks if track.key not in keys] + tracks
        if self._has_begun:
            self._age = 0.0
            self._progress = 0.0
            self._begin()

    def finish(self) -> None:
        """Jump to the end, and complete. One that loops for ever ends at its goal."""
        if self._is_active:
            for earlier in self._chain[: self._chain.index(self)]:
                earlier._jump_to_end()
            self._jump_to_end()

    def pause(self) -> None:
        """Hold it, and the rest of its chain, until `resume`."""
        for tween in self._chain:
            Job.pause(tween)

    def resume(self) -> None:
        """Undo `pause`."""
        for tween in self._chain:
            Job.resume(tween)

    def cancel(self) -> None:
        """End it, and the rest of its chain, where it is. No `on_complete` is called."""
        for tween in self._chain:
            tween._end()

    def _owning_entity(self) -> GameEntity | None:
        return None if self._owner is None else self._owner.entity

    def _jump_to_end(self) -> None:
        if self._is_active:
            if self._plan.passes == math.inf:
                self._plan.passes = 1.0
                self._plan.end = self._plan.length
            self._age = self._plan.end
            self._update()

    def _start(self, head_start: float) -> None:
        """Join the running tweens, with the part of a tick that the one before it left over."""
        if self._is_active:
            self._tweens._running[self._id] = self
            self._tweens._listed = None
            self._age += head_start
            if self._age >= 0:
                self._begin()
                if self._plan.length == 0 or self._age > 0:
                    self._show()

    def _begin(self) -> None:
        """Note the starting values, and take each field over from any tween that has it."""
        self._has_begun = True
        writers = self._tweens._writers
        for track in self._plan.tracks:
            track.begin()
            earlier = writers.get(track.key)
            if earlier is not None and earlier is not self:
                earlier._give_up(track)
            writers[track.key] = self

    def _give_up(self, taken: Track) -> None:
        plan = self._plan
        plan.tracks = [track for track in plan.tracks if track.key != taken.key]
        if not plan.tracks:
            self._abandon()

    def _abandon(self) -> None:
        """End it and what waits for it, but not a tween of its chain that has taken over."""
        waiting = [self]
        while waiting:
            tween = waiting.pop()
            tween._end()
            waiting.extend(tween._followers)

    def _update(self) -> None:
        # A delay's last tick is left to any tween that ends in it.
        if self._age > 0 or self._age >= self._plan.end:
            if not self._has_begun:
                self._begin()
            self._show()
            left_over = self._age - self._plan.end
            if left_over > -1e-7 and self._is_active:
                self._is_complete = True
                self._end()
                for follower in self._followers:
                    follower._start(whole_if_near(left_over))
                if self._on_complete is not None:
                    self._on_complete(self._plan.target)

    def _show(self) -> None:
        plan = self._plan
        if self._age - plan.end > -1e-7:
            done = plan.passes - 1
            progress = 1.0
        elif plan.passes == 1:
            done = 0.0
            progress = self._age / plan.length
        else:
            # The tick that ends a pass shows its end, and not the start of the next.
            passes = whole_if_near(self._age / plan.length)
            done = max(0.0, math.ceil(passes) - 1.0)
            progress = passes - done
        if done % 2 == 1 and plan.loop == "ping_pong":
            progress = 1 - progress
        self._progress = progress
        try:
            amount = plan.curve(progress)
            for track in plan.tracks:
                track.write(amount)
        except BaseException:
            # Otherwise a game that carries on would meet the same error in every tick.
            self.cancel()
            raise

    def _end(self) -> None:
        if self._is_active:
            super()._end()
            tweens = self._tweens
            tweens._running.pop(self._id, None)
            tweens._listed = None
            if self._has_begun:
                for track in self._plan.tracks:
                    if tweens._writers.get(track.key) is self:
                        del tweens._writers[track.key]


def _holder_of(target: Any) -> GameEntity | None:
    """Return the entity that is the target, or whose vector, drawable or collider it is."""
    part: Any = target._owner if isinstance(target, LiveVec3) else target
    if isinstance(part, EntityRecord):
        return part.entity
    if not isinstance(part, GameEntity):
        part = getattr(part, "entity", None)
    return part if isinstance(part, GameEntity) else None

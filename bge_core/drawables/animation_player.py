"""The clock that sprites and animated images share."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.image import DrawableImage
from bge_core.errors import BadValueError
from bge_core.render.world.swapping import swap_image

if TYPE_CHECKING:
    from collections.abc import Callable

    from bge_core.graphics.animation import Animation
    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.render.world.placement import Placement

# Seconds by which the clock leads, so that six ticks of 1/60 do reach 0.1.
_SLACK = 1e-7


class AnimationPlayer(DrawableImage):
    """The base of `Sprite` and `AnimatedImage`: an image that changes on the game's clock."""

    on_complete: Callable[[], object] | None = None
    """Called when an animation that has an end has shown its last frame for its whole time."""
    on_frame: Callable[[], object] | None = None
    """Called when time brings another frame."""

    def __init__(
        self,
        image: Bitmap | Region,
        *,
        speed: float = 1.0,
        on_complete: Callable[[], object] | None = None,
        on_frame: Callable[[], object] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(image, **options)
        self._animation: Animation | None = None
        self._frame = 0
        self._place = 0
        self._time = 0.0
        self._next_change = 0.0
        self._started_at = -1.0
        self._is_playing = False
        self._is_finished = False
        self._when_done: Callable[[], object] | None = None
        self._speed = 1.0
        self.speed = speed
        if on_complete is not None:
            self.on_complete = checks.callback("on_complete", on_complete)
        if on_frame is not None:
            self.on_frame = checks.callback("on_frame", on_frame)

    @property
    def speed(self) -> float:
        """How fast its clock runs: 1 as written, 2 twice as fast, 0 not at all."""
        return self._speed

    @speed.setter
    def speed(self, value: float) -> None:
        speed = checks.number("speed", value)
        if not 0 <= speed < math.inf:
            raise BadValueError(
                f'speed must be 0 or more, not {value}. To run backwards, use mode="reverse".'
            )
        self._speed = speed

    @property
    def is_playing(self) -> bool:
        """Whether an animation is running: started, and neither paused nor finished."""
        return self._is_playing

    @property
    def is_finished(self) -> bool:
        """Whether the animation has reached its end, and is holding its last frame."""
        return self._is_finished

    def pause(self) -> None:
        """Hold the current frame."""
        self._is_playing = False

    def resume(self) -> None:
        """Go on from where `pause` left it."""
        self._is_playing = self._animation is not None and not self._is_finished

    def restart(self) -> None:
        """Play the current animation from its beginning."""
        if self._animation is not None:
            self._start(self._animation)

    def on_tick(self, dt: float) -> None:
        """Advance by `dt` seconds. The game calls this, after `on_late_update`."""
        if self._is_playing and (self._started_at < 0 or not self._has_just_started()):
            self._time += float(dt) * self._speed
            if self._time >= self._next_change:
                self._advance()

    def _picture(self, frame: int) -> Bitmap | Region:
        raise NotImplementedError

    def _has_just_started(self) -> bool:
        """Whether this is the tick that started it, which must not cut its first frame short."""
        started_at = self._started_at
        self._started_at = -1.0
        return self._placement is not None and self._placement.scene.time == started_at

    def _start(self, animation: Animation) -> None:
        self._animation = animation
        self._is_playing = True
        self._seek(0.0)
        self._show_place(animation, animation._find(self._time)[0])

    def _go_to(self, animation: Animation, place: int) -> None:
        self._seek(animation._start_of(place))
        self._show_place(animation, place)

    def _seek(self, time: float) -> None:
        self._time = time + _SLACK
        self._next_change = 0.0
        self._is_finished = False
        self._started_at = -1.0 if self._placement is None else self._placement.scene.time

    def _stop(self) -> None:
        self._animation = None
        self._place = 0
        self._is_playing = False
        self._is_finished = False
        self._when_done = None

    def _advance(self) -> None:
        animation = self._animation
        assert animation is not None
        placement = self._placement
        is_over = self._time >= animation.duration
        place: int = animation._last_place
        if not is_over:
            found = animation._find(self._time)
            place = found[0]
            self._next_change = float(found[1])
        if place != self._place:
            self._show_place(animation, place)
            if self.on_frame is not None:
                self.on_frame()
        # That callback may have played something else, or destroyed its entity.
        if is_over and self._animation is animation and self._time >= animation.duration:
            self._finish(placement)
        # What a callback starts is drawn in this tick, so its clock runs from the next.
        self._started_at = -1.0

    def _finish(self, placement: Placement | None) -> None:
        self._is_playing = False
        self._is_finished = True
        when_done = self._when_done
        self._when_done = None
        if when_done is not None and self._placement is placement:
            when_done()
        if self.on_complete is not None and self._placement is placement:
            self.on_complete()

    def _show_place(self, animation: Animation, place: int) -> None:
        self._place = place
        self._show(animation.frames[place])

    def _show(self, frame: int) -> None:
        self._frame = frame
        image = self._picture(frame)
        earlier = self._image
        if image is not earlier:
            if self._placement is not None and swap_image(self._placement, earlier, image):
                self._image = image
            else:
                self.image = image

"""An image that runs through a list of pictures."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.animation_player import AnimationPlayer
from bge_core.drawables.sprite_sheet import list_pictures
from bge_core.graphics.animation import PLAY_MODES, Animation
from bge_core.math.easing import get_easing

if TYPE_CHECKING:
    from collections.abc import Iterable

    from bge_core.graphics.bitmap import Bitmap, Region
    from bge_core.math.easing import EasingLike


class AnimatedImage(AnimationPlayer):
    """Shows `images` in turn over `animation_duration` seconds, or with 0 the one at `index`.

    `easing` bends time within each cycle. `mode` and `repeat` are as for `Sprite.add_animation`.
    """

    extra_options = (
        "animation_duration", "easing", "index", "mode", "on_complete", "on_frame", "repeat",
        "speed",
    )  # fmt: skip

    def __init__(
        self,
        images: Iterable[Bitmap | Region],
        animation_duration: float = 0.0,
        *,
        easing: EasingLike | None = None,
        mode: str = "loop",
        repeat: int | None = None,
        index: int | None = None,
        **options: Any,
    ) -> None:
        pictures = list_pictures(images)
        super().__init__(pictures[0], **options)
        self._images = pictures
        self._easing = None if easing is None else get_easing(easing)
        self._mode = checks.choice("play mode", mode, PLAY_MODES)
        self._repeat = repeat
        self._duration = 0.0
        self.animation_duration = animation_duration
        if index is not None:
            self.index = index

    @property
    def images(self) -> list[Bitmap | Region]:
        """A copy of its list of pictures."""
        return list(self._images)

    @property
    def index(self) -> int:
        """Which of `images` is shown. If it is running, it goes on from the one that is set."""
        return self._frame

    @index.setter
    def index(self, value: int) -> None:
        index = checks.whole("index", value, 0, len(self._images) - 1)
        if self._animation is None:
            self._show(index)
        else:
            self._go_to(self._animation, index)

    @property
    def animation_duration(self) -> float:
        """Seconds for one pass through `images`; 0 leaves `index` to you. It keeps its progress."""
        return self._duration

    @animation_duration.setter
    def animation_duration(self, value: float) -> None:
        duration = checks.size("animation_duration", value)
        count = len(self._images)
        if duration == 0:
            self._stop()
        elif duration != self._duration:
            animation = Animation(
                list(range(count)),
                [duration / count] * count,
                self._mode,
                self._repeat,
                self._easing,
            )
            if self._animation is None:
                self._start(animation)
            else:
                self._animation = animation
                self._time *= duration / self._duration
                self._next_change = 0.0
        self._duration = duration

    def _picture(self, frame: int) -> Bitmap | Region:
        return self._images[frame]

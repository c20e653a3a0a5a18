"""An image with named animations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bge_core import checks
from bge_core.drawables.animation_player import AnimationPlayer
from bge_core.drawables.sprite_sheet import Cells, list_pictures
from bge_core.errors import BadValueError, NotFoundError
from bge_core.graphics.animation import Animation, check_positive
from bge_core.graphics.atlas import Atlas, AtlasFrame
from bge_core.graphics.bitmap import Bitmap, Region

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_USUAL_SECONDS = 0.1


class Sprite(AnimationPlayer):
    """Shows one frame of a sheet, an atlas or a list of images, and plays animations of them.

    A sheet is cut into cells of `cell_width` by `cell_height` pixels, numbered row by row from
    0, with `margin` pixels before the first and `spacing` between them. An atlas brings its
    animations. `animation` names one to play at once; until one plays, `frame` is shown.
    """

    extra_options = (
        "animation", "cell_height", "cell_width", "frame", "margin", "on_complete", "on_frame",
        "spacing", "speed",
    )  # fmt: skip

    def __init__(
        self,
        source: Bitmap | Region | Atlas | Iterable[Bitmap | Region],
        cell_width: int | None = None,
        cell_height: int | None = None,
        *,
        margin: int = 0,
        spacing: int = 0,
        frame: int | str = 0,
        animation: str | None = None,
        **options: Any,
    ) -> None:
        self._atlas: Atlas | None = None
        self._animations: dict[str, Animation] = {}
        self._pictures: Cells | list[AtlasFrame] | list[Bitmap | Region]
        if isinstance(source, (Bitmap, Region)):
            if cell_width is None:
                raise BadValueError("A sheet needs its cells' size: give cell_width, cell_height.")
            height = cell_width if cell_height is None else cell_height
            self._pictures = Cells(source, cell_width, height, margin, spacing)
        elif cell_width is not None or cell_height is not None:
            raise BadValueError("Only a sheet is cut into cells. Leave the cells' size out.")
        elif isinstance(source, Atlas):
            self._atlas = source
            self._pictures = source.frames
            self._animations = dict(source.animations)
        else:
            self._pictures = list_pictures(source)
        number = self._number(frame)
        super().__init__(self._pictures[number], **options)
        self._frame = number
        self._animation_name: str | None = None
        if animation is not None:
            self.play_animation(animation)

    @property
    def animation(self) -> str | None:
        """The name of the animation last played, even if it is paused or finished."""
        return self._animation_name

    @property
    def animations(self) -> dict[str, Animation]:
        """A copy of its animations, by name."""
        return dict(self._animations)

    @property
    def frame_count(self) -> int:
        """The number of frames in its sheet, atlas or list."""
        return len(self._pictures)

    @property
    def frame(self) -> int:
        """The number of the frame shown. Setting a number or a name ends any animation."""
        return self._frame

    @frame.setter
    def frame(self, value: int | str) -> None:
        number = self._number(value)
        self._stop()
        self._animation_name = None
        self._show(number)

    @property
    def index(self) -> int:
        """The shown frame's place in the animation's list, from 0. Set it to jump there."""
        return self._place

    @index.setter
    def index(self, value: int) -> None:
        animation = self._animation
        if animation is None:
            raise BadValueError("index is a place in an animation. Play one first, or set frame.")
        self._go_to(animation, checks.whole("index", value, 0, len(animation.frames) - 1))

    def add_animation(
        self,
        name: str,
        frames: Iterable[int | str | AtlasFrame] | None = None,
        frame_rate: float | None = None,
        mode: str = "loop",
        *,
        durations: Iterable[float] | None = None,
        repeat: int | None = None,
    ) -> Animation:
        """Define an animation, or replace one, for this sprite alone.

        `frames` are numbers, such as `range(4, 8)`, or an atlas's names or frames; by default,
        those that the name already has, or else all. Each lasts `1 / frame_rate` seconds, or its
        entry of `durations`, or what its atlas says, or 0.1. `mode` is "loop" or "ping_pong",
        which go on for ever, or "forward" or "reverse", which play once and hold. `repeat` sets
        another number of passes, 0 for no end.
        """
        if not isinstance(name, str):
            raise checks.wrong_kind("An animation's name", "a string", name)
        if isinstance(frames, (str, int)):
            raise checks.wrong_kind("frames", "a list, a range or atlas.series(...)", frames)
        if frames is not None:
            numbers = [self._number(each) for each in frames]
        elif name in self._animations:
            numbers = self._animations[name].frames
        else:
            numbers = list(range(len(self._pictures)))
        if durations is not None and frame_rate is not None:
            raise BadValueError("Give frame_rate or durations, not both.")
        if durations is not None:
            seconds = list(durations)
        elif frame_rate is not None:
            seconds = [1 / check_positive("frame_rate", frame_rate)] * len(numbers)
        elif self._atlas is not None:
            seconds = [self._atlas.frames[number].duration for number in numbers]
        else:
            seconds = [_USUAL_SECONDS] * len(numbers)
        animation = Animation(numbers, seconds, mode, repeat)
        self._animations[name] = animation
        if name == self._animation_name and self._is_playing:
            self._start(animation)
        return animation

    def play_animation(
        self, name: str, *, restart: bool = False, on_complete: Callable[[], object] | None = None
    ) -> None:
        """Play an animation. One that is already running, or paused, goes on unless `restart`.

        `on_complete` is called once, if this playing reaches its end.
        """
        animation = self._animations.get(name)
        if animation is None:
            remedy = checks.suggestion(str(name), list(self._animations))
            raise NotFoundError(f"This sprite has no animation named {name!r}. {remedy}")
        if on_complete is not None:
            checks.callback("on_complete", on_complete)
        if restart or animation is not self._animation or self._is_finished:
            self._animation_name = name
            self._when_done = None
            self._start(animation)
        self._is_playing = True
        if on_complete is not None:
            self._when_done = on_complete

    def _number(self, frame: int | str | AtlasFrame) -> int:
        if isinstance(frame, (str, AtlasFrame)):
            if self._atlas is None:
                raise BadValueError(f"Only an atlas's sprite knows {frame!r}. Give its number.")
            return self._atlas[frame if isinstance(frame, str) else frame.name].index
        return checks.whole("A frame's number", frame, 0, len(self._pictures) - 1)

    def _picture(self, frame: int) -> Bitmap | Region:
        return self._pictures[frame]

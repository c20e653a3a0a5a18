"""The object that a script creates, fills and plays."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Self

from bge_core import checks, platform
from bge_core.collision.query_calls import QueryCalls
from bge_core.debug.debug import Debug
from bge_core.debug.log import LEVELS, Log
from bge_core.errors import BadValueError, StateError
from bge_core.game.asset_calls import AssetCalls
from bge_core.game.audio_calls import AudioCalls
from bge_core.game.entity_calls import EntityCalls
from bge_core.game.pacing import Pacer
from bge_core.game.request_calls import RequestCalls
from bge_core.game.room import Room, Rooms
from bge_core.game.save_calls import SaveCalls
from bge_core.game.screen import Screen
from bge_core.game.world import World
from bge_core.graphics.graphics import Graphics
from bge_core.input.input import Input
from bge_core.limits import LARGEST_BITMAP
from bge_core.math.color import Color
from bge_core.motion.clock_calls import ClockCalls
from bge_core.render.renderer import Renderer, make_renderer
from bge_core.tables.bodies import PAUSEABLE, UNPAUSEABLE
from bge_core.ui.interfaces import game_ui

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from PIL.Image import Image

    from bge_core.drawables.drawable import Drawable
    from bge_core.graphics.bitmap import Bitmap
    from bge_core.math.color import ColorLike
    from bge_core.render.scene_object import SceneObject
    from bge_core.replay.tape import Tape
    from bge_core.ui.root import UiRoot

_OPTION_NAMES = [
    "backend",
    "background",
    "fullscreen",
    "renderer",
    "root",
    "save_dir",
    "single_button",
    "tick_rate",
    "title",
    "ui_size",
]


class Game(EntityCalls, QueryCalls, ClockCalls, AssetCalls, AudioCalls, SaveCalls, RequestCalls):
    """A canvas of `width` by `height` pixels, its entities, and the loop that runs them.

    Logic runs in fixed ticks, `tick_rate` of them a second, so a run repeats exactly.
    Asset paths are relative to `root`, by default the folder of the file that calls this.
    `renderer` is a subclass of `Renderer`, or a function that makes one from the canvas.
    With `single_button`, keyboards and gamepads hold one button at a time, like a Roku remote.
    `ui_size` gives `ui`, and so the window and screenshots, a width and height of their own.
    """

    def __init__(
        self,
        width: int,
        height: int,
        *,
        title: str = "BGE",
        background: ColorLike = "black",
        backend: str | None = None,
        tick_rate: float = 60,
        root: str | Path | None = None,
        save_dir: str | Path | None = None,
        fullscreen: bool = False,
        single_button: bool = False,
        renderer: Callable[[Bitmap], Renderer] = Renderer,
        ui_size: tuple[int, int] | None = None,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise checks.unknown_option(self, unknown, _OPTION_NAMES)
        if not 0 < checks.number("tick_rate", tick_rate) < math.inf:
            raise BadValueError(f"tick_rate is ticks a second, above 0, and not {tick_rate}.")
        self._width = checks.whole("A game's width", width, 1, LARGEST_BITMAP)
        self._height = checks.whole("A game's height", height, 1, LARGEST_BITMAP)
        self._screen = None if ui_size is None else Screen(self, ui_size)
        width = self._width if self._screen is None else self._screen.width
        height = self._height if self._screen is None else self._screen.height
        self._title = str(title)
        self._background = Color.of(background)
        self._tick_rate = tick_rate
        self._dt = 1 / tick_rate
        self.save_dir = save_dir
        """Where the game is to keep its saves, if not in the usual place."""
        self.tick = 0
        """The number of ticks completed."""
        self.input = Input(self, single_button)
        """The `Input`: every player's buttons, the pointer and typed text."""
        self._options = platform.run_options()
        self._script_position = 0
        self._paused_at = -1
        self._is_ending = False
        self._is_busy = False
        self._is_closed = False
        self._audio = None
        self._store = None
        self._requests = None
        self._debug: Debug | None = None
        self._log: Log | None = None
        self._tape: Tape | None = None

        self.graphics = Graphics(self._options.backend or backend, root=root, needs_window=True)
        """What makes and loads its bitmaps and fonts."""
        try:
            self.window = self.graphics._backend.create_window(
                width, height, self._title, fullscreen
            )
            """The `Window` that shows the frames. Off screen, one that does nothing."""
        except BaseException:
            self.graphics.close()
            raise
        try:
            # The first bitmap after the window, so that a backend can make it the screen itself.
            self._frame = self.graphics.create_bitmap(width, height)
            canvas = self._frame if self._screen is None else self._screen.open(self._frame)
            self.renderer = make_renderer(renderer, canvas)
        except BaseException:
            self.window.close()
            self.graphics.close()
            raise
        self.renderer.clear(self._background)
        self._world = World(self, self.renderer._scene)
        self._rooms = Rooms(self._world)
        self._options.on_open(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Settings

    @property
    def width(self) -> int:
        """The canvas's width in pixels, whatever the window's."""
        return self._width

    @property
    def height(self) -> int:
        """The canvas's height in pixels, whatever the window's."""
        return self._height

    @property
    def title(self) -> str:
        """The window's title."""
        return self._title

    @property
    def backend(self) -> str:
        """The name of the backend in use."""
        return self.graphics.backend

    @property
    def tick_rate(self) -> float:
        """Ticks a second."""
        return self._tick_rate

    @property
    def time(self) -> float:
        """Seconds of completed ticks, paused ones included."""
        return self.tick / self._tick_rate

    @property
    def background(self) -> Color:
        """What each frame is cleared to."""
        return self._background

    @background.setter
    def background(self, value: ColorLike) -> None:
        self._background = Color.of(value)

    @property
    def camera(self) -> Any:
        """The first port's camera: at first a `Camera2d` with the origin at the bottom left."""
        return self.renderer.camera

    @camera.setter
    def camera(self, camera: Any) -> None:
        self.renderer.camera = camera

    @property
    def ui(self) -> UiRoot:
        """The container of widgets that covers the screen, whatever the cameras do."""
        return game_ui(self)

    # Running

    def play(self) -> None:
        """Run until `end` is called or the window is closed. Without a window it never waits."""
        self._check_idle()
        try:
            if self._tape is None:
                self._play()
            else:
                self._tape.play()
        finally:
            self._is_ending = False

    def step(self) -> None:
        """Run exactly one tick, and draw one frame."""
        self._run_frame(None)

    def end(self) -> None:
        """Make `play` return, once the current tick has finished and been drawn."""
        self._is_ending = True

    def close(self) -> None:
        """Close the window and free the backend. From a callback, the frame finishes first."""
        self._is_ending = True
        if not self._is_closed:
            self._is_closed = True
            if not self._is_busy:
                self._shut_down()

    def screenshot(self) -> Image:
        """Return the last frame as a Pillow RGBA image. Desktop only."""
        return self._frame.to_image()

    @property
    def is_paused(self) -> bool:
        """Whether `pause` has been called, and not `resume` since."""
        return self._paused_at >= 0

    def pause(self) -> None:
        """From the next tick, run only the room and entities with `pauseable=False`."""
        if not self.is_paused:
            self._paused_at = self.tick
            if self._audio is not None:
                self._audio._follow_pause(True)
            for record in self._world.everyone():
                if self.is_paused and record.is_present():
                    record.entity.on_pause()

    def resume(self) -> float:
        """Undo `pause` from the next tick, and return the seconds that it lasted."""
        seconds = 0.0
        if self.is_paused:
            seconds = (self.tick - self._paused_at) / self._tick_rate
            self._paused_at = -1
            if self._audio is not None:
                self._audio._follow_pause(False)
            for record in self._world.everyone():
                if not self.is_paused and record.is_present():
                    record.entity.on_resume(seconds)
        return seconds

    # Rooms

    @property
    def room(self) -> Room | None:
        """The current room."""
        return self._rooms.current

    @property
    def room_names(self) -> list[str]:
        """The names of the rooms given to `define_room`."""
        return list(self._rooms.named)

    @property
    def is_room_change_pending(self) -> bool:
        """Whether the room will change at the end of the tick."""
        return self._rooms.pending is not None

    def define_room(self, room: Room) -> None:
        """Let `change_room` take this room's name."""
        self._rooms.define(room)

    def change_room(self, room: Room | str) -> None:
        """Enter a room: the first at once, and later ones at the end of the tick."""
        self._rooms.request(room)

    def reset_room(self) -> None:
        """Leave the current room and enter it again, at the end of the tick."""
        room = self._rooms.current
        if room is None:
            raise StateError("There is no room to reset. Enter one with change_room.")
        self._rooms.request(room)

    # Debugging

    @property
    def debug(self) -> Debug:
        """The debug overlays and their figures. Nothing is measured until this is first used."""
        debug = self._debug or Debug(self)
        self._debug = debug
        return debug

    @debug.setter
    def debug(self, value: object) -> None:
        raise StateError("game.debug cannot be set. Call game.debug.show() or game.debug.hide().")

    def log(self, message: object, level: str = "info") -> None:
        """Log at "debug", "info", "warning" or "error", and keep the message for the overlay."""
        text = str(message)
        platform.log(text, checks.choice("level", level, list(LEVELS)))
        self._keep_message(text, level)

    def _keep_message(self, message: str, level: str) -> None:
        log = self._log or Log()
        self._log = log
        log.add(message, level, self.tick)

    # Plugins

    def register_scene_object(
        self, drawable_type: type[Drawable], scene_object_type: type[SceneObject]
    ) -> None:
        """Have this game draw a drawable type, and its subclasses, with a type of your own."""
        self.renderer.register_scene_object(drawable_type, scene_object_type)

    # The loop

    def _play(self) -> None:
        frames = self._options.frames
        if frames is None and self.window.is_real_time:
            pacer = Pacer(self._dt)
            while not self._is_ending:
                self._run_paced_frame(pacer)
        else:
            played = 0
            while not self._is_ending and (frames is None or played < frames):
                self.step()
                played += 1

    def _run_paced_frame(self, pacer: Pacer) -> None:
        pacer.begin_frame()
        self._run_frame(pacer)
        spare = pacer.time_to_spare()
        if self._debug is not None:
            spare = self._debug._lengthen_wait(spare)
        if spare > 0 and not self._is_ending:
            self.window.wait(spare)

    def _run_frame(self, pacer: Pacer | None) -> None:
        """Poll, tick, draw and present.

        Here and in the tick, a feature is None until it is used. Testing each in line lets export
        drop its code from a game without it, and costs Roku no call.
        """
        self._check_idle()
        renderer = self.renderer
        self._is_busy = True
        try:
            if self._debug is not None:
                self._debug._meter.begin_frame()
            if self._tape is None:
                self.window.poll(self.input)
            else:
                self._tape.poll()
            if self.window.close_requested:
                self._is_ending = True

            renderer._is_locked = True
            self._run_tick()
            while pacer is not None and pacer.is_behind():
                if self._is_ending or self._options.draws_every_tick:
                    break
                self._run_tick()
            renderer._is_locked = False

            renderer.clear(self._background)
            self._world.draw(renderer)
            renderer.flush()
            if self._screen is not None:
                self._screen.show_canvas()
            if self.graphics._interfaces is not None:
                self.graphics._interfaces.draw()
            if self._debug is not None:
                self._debug._draw()

            self.window.present(self._frame)
            if self._debug is not None:
                self._debug._meter.end_frame()
            if self._tape is not None:
                self._tape.end_frame()
            self._options.on_frame(self)
        finally:
            renderer._is_locked = False
            self._is_busy = False
            if self._is_closed:
                self._shut_down()

    def _run_tick(self) -> None:
        if self._requests is not None:
            self._requests.deliver()
        if self._tape is not None:
            self._tape.begin_tick()
        if self._debug is not None:
            self._debug._meter.enter("input")
        script = self._options.script
        while self._script_position < len(script) and script[self._script_position][0] <= self.tick:
            _, button, is_pressed = script[self._script_position]
            self._script_position += 1
            self.input._play(button, is_pressed)

        world = self._world
        world.admit()
        least_activity = UNPAUSEABLE if self._paused_at >= 0 else PAUSEABLE
        self.input._begin_tick(self._dt)
        if self.graphics._interfaces is not None:
            self.graphics._interfaces.tick(self)
        self.input._drive(least_activity)

        world.tick(self._dt, self.input._events, least_activity)

        if self._audio is not None:
            self._audio._end_tick()
        self._rooms.change_if_pending()
        for port in world.scene.ports:
            if port._camera._rig is not None:
                port._camera._rig.advance(self.tick, self._dt, least_activity)
        world.admit()
        self.tick += 1

    def _check_idle(self) -> None:
        if self._is_closed:
            raise StateError("This game is closed. Make a new Game to play again.")
        if self._is_busy:
            raise StateError("The game is already running. Do not call step or play in a callback.")

    def _shut_down(self) -> None:
        try:
            self._options.on_close(self)
        finally:
            if self._requests is not None:
                self._requests.close()
            if self._audio is not None:
                self._audio._close()
            self.window.close()
            self.graphics.close()

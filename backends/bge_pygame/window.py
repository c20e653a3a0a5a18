"""A resizable window that shows the canvas scaled, between black bars where it falls short."""

from __future__ import annotations

import os
from typing import ClassVar

import pygame

from bge_core import BackendError, Bitmap, Input, Keyboard, Window, first_window_size
from bge_core.raster import SoftwareBitmap
from bge_pygame.gamepads import Gamepads
from bge_pygame.keyboard import key_down
from bge_pygame.mouse import MOUSE_EVENTS, Mouse

_REPEAT_MILLISECONDS = (400, 40)


class PygameWindow(Window):
    """pygame has one window for the whole process, and it goes to the game that last used it."""

    is_real_time = True
    _owner: ClassVar[PygameWindow | None] = None

    def __init__(self, width: int, height: int, title: str, fullscreen: bool) -> None:
        self._canvas_size = (width, height)
        self._title = title
        self._fullscreen = fullscreen
        self._keyboard = Keyboard()
        self._mouse = Mouse()
        self._is_new = True
        self._is_closed = False
        self._takes_text = False
        self._in_screen_format: pygame.Surface | None = None
        desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed_size = first_window_size((width, height), desktop)
        self._show()
        self._gamepads = Gamepads()

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        if bool(value) != self._fullscreen and not self._is_closed:
            if value:
                self._windowed_size = self._screen().get_size()
            self._fullscreen = bool(value)
            self._show()

    def poll(self, game_input: Input) -> None:
        self._screen()
        if self._is_new:
            # Keys that were held in the last window send no release to this one.
            self._is_new = False
            self._let_go(game_input)
            self._gamepads.catch_up(game_input.devices)
        self._set_text_input(game_input.wants_text)
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.close_requested = True
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._let_go(game_input)
            elif event.type in MOUSE_EVENTS:
                area = self.place(self._canvas_size, self._screen().get_size())
                self._mouse.report(game_input.pointer, event, area)
            elif event.type == pygame.KEYDOWN:
                key_down(self._keyboard, game_input, event)
            elif event.type == pygame.TEXTINPUT:
                self._keyboard.type_text(game_input, event.text)
            elif event.type == pygame.KEYUP and self._keyboard.key_up(game_input, event.scancode):
                self.fullscreen = not self.fullscreen
            else:
                self._gamepads.report(game_input.devices, event)

    def present(self, canvas: Bitmap) -> None:
        assert isinstance(canvas, SoftwareBitmap)
        screen = self._screen()
        size = (canvas.width, canvas.height)
        # Shares the canvas's memory. Premultiplied colour without its alpha is the frame on black.
        frame = pygame.image.frombuffer(canvas.pixels.data.cast("B"), size, "RGBX")
        area = pygame.Rect(self.place(size, screen.get_size()))
        self._fill_bars(screen, area)
        if area.size == size:
            screen.blit(frame, area)
        elif area.width < canvas.width or area.height < canvas.height:
            # Dropping whole rows and columns would lose thin lines.
            screen.blit(pygame.transform.smoothscale(frame, area.size), area)
        else:
            # Converted while it is small, so that it can be scaled straight onto the screen.
            if self._in_screen_format is None:
                self._in_screen_format = pygame.Surface(size, 0, screen)
            self._in_screen_format.blit(frame, (0, 0))
            pygame.transform.scale(self._in_screen_format, area.size, screen.subsurface(area))
        pygame.display.flip()

    def close(self) -> None:
        self._is_closed = True
        if PygameWindow._owner is self:
            PygameWindow._owner = None
            pygame.display.quit()

    def _set_text_input(self, is_wanted: bool) -> None:
        if is_wanted != self._takes_text:
            self._takes_text = is_wanted
            if is_wanted:
                pygame.key.start_text_input()
                # Characters repeat of themselves, but Backspace is a key.
                pygame.key.set_repeat(*_REPEAT_MILLISECONDS)
            else:
                # Otherwise an input method may swallow held letter keys to offer accents.
                pygame.key.stop_text_input()
                pygame.key.set_repeat()

    def _let_go(self, game_input: Input) -> None:
        self._keyboard.release_all(game_input)
        self._mouse.release_all(game_input.pointer)

    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface() if PygameWindow._owner is self else None
        return screen or self._show()

    def _show(self) -> pygame.Surface:
        try:
            # Always a new window: one that leaves fullscreen may keep the desktop's size.
            if pygame.display.get_surface() is not None:
                pygame.display.quit()
            pygame.display.init()
            if pygame.display.get_driver() == "x11":
                # SDL would send frames through OpenGL, which without a GPU takes most of a core.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            pygame.display.set_caption(self._title)
            if self._fullscreen:
                desktop = pygame.display.get_desktop_sizes()[0]
                screen = pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            else:
                screen = pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        except pygame.error as error:
            raise BackendError(
                f"pygame cannot open a window: {error}. The pillow backend runs without one."
            ) from None
        # A new window starts with it on.
        self._takes_text = True
        self._set_text_input(False)
        PygameWindow._owner = self
        self._is_new = True
        self._in_screen_format = None
        return screen

    @staticmethod
    def _fill_bars(screen: pygame.Surface, area: pygame.Rect) -> None:
        width, height = screen.get_size()
        area = area.clip(screen.get_rect())
        screen.fill("black", (0, 0, width, area.top))
        screen.fill("black", (0, area.bottom, width, height - area.bottom))
        screen.fill("black", (0, 0, area.left, height))
        screen.fill("black", (area.right, 0, width - area.right, height))

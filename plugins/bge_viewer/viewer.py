"""What all the viewers share: the keys, the mouse, and the bars of text above and below."""

from __future__ import annotations

from pathlib import Path

from bge_core import Font, InputEvent, Renderer, Room, Vec3

WIDTH = 1280
HEIGHT = 720
BAR = 64
"""The height of each bar, in pixels."""
MARGIN = 16
BACKGROUND = "#262a33"
PANEL = "#15171c"
TEXT = "#f0f2f5"
DIM = "#9aa3b2"
ACCENT = "#ffc857"

_ZOOM_A_SECOND = 4.0
_ZOOM_A_NOTCH = 1.25
_ZOOM_KEYS = {"=": "fastforward", "+": "fastforward", "-": "rewind"}


class Viewer(Room):
    """Shows one file. Each key is a button, so gamepads and `--input` work it too."""

    stage = (0, BAR, WIDTH, HEIGHT - 2 * BAR)
    """Where the file is shown: x, y, width and height, in canvas pixels."""
    keys: tuple[tuple[str, str], ...] = ()
    """Its own keys, and what each does."""

    def __init__(self, file: Path) -> None:
        super().__init__()
        self.file = file
        self.facts = ""
        """One line about the file."""
        self._dragged_from: Vec3 | None = None

    def load(self) -> None:
        """Read the file, attach what shows it, and set `facts`."""
        raise NotImplementedError

    def reset(self) -> None:
        """Frame the whole file again."""
        raise NotImplementedError

    def status(self) -> str:
        """Return one line about how it is being shown."""
        raise NotImplementedError

    def zoom(self, factor: float, about: Vec3 | None) -> None:
        """Magnify it, about a canvas pixel or else the middle."""
        raise NotImplementedError

    def drag(self, pixels: Vec3) -> None:
        """Follow the mouse, which has moved this far with a button down, y down."""
        raise NotImplementedError

    def steer(self, x: float, y: float) -> None:
        """Follow the arrows, which have been held for these seconds, y up."""

    def press(self, button: str) -> None:
        """Act on a button that is not common to all viewers."""

    def on_create(self) -> None:
        self.font = self.game.load_font(None, 16)
        self.game.renderer.ports[0].viewport = self.stage
        for key, button in _ZOOM_KEYS.items():
            self.game.input.keyboard.bind(key, button)
        self.load()
        self.reset()

    def on_input(self, event: InputEvent) -> None:
        if not event.press:
            return
        if event.button == "back":
            self.game.end()
        elif event.button == "replay":
            self.reset()
        else:
            self.press(event.button)

    def on_update(self, dt: float) -> None:
        controls = self.game.input
        if controls.x or controls.y:
            self.steer(controls.x * dt, controls.y * dt)
        if inward := _is_down(self, "fastforward") - _is_down(self, "rewind"):
            self.zoom(_ZOOM_A_SECOND ** (inward * dt), None)
        pointer = controls.pointer
        position = Vec3(pointer.x, pointer.y)
        if pointer.wheel and pointer.port is not None:
            self.zoom(_ZOOM_A_NOTCH**pointer.wheel, position)
        if self._dragged_from is not None and position != self._dragged_from:
            self.drag(position - self._dragged_from)
        has_grip = self._dragged_from is not None or pointer.port is not None
        is_held = pointer.is_held() or pointer.is_held("right")
        self._dragged_from = position if is_held and has_grip else None

    def on_draw_end(self, renderer: Renderer) -> None:
        room = WIDTH - 2 * MARGIN
        renderer.draw_rectangle(0, 0, WIDTH, BAR, PANEL)
        renderer.draw_rectangle(0, HEIGHT - BAR, WIDTH, BAR, PANEL)
        self.write(renderer, self.file.name, MARGIN, 20, TEXT, room)
        self.write(renderer, self.facts, MARGIN, 44, DIM, room)
        self.write(renderer, self.status(), MARGIN, HEIGHT - 44, TEXT, room)
        x = MARGIN
        for key, action in (*self.keys, ("+ - or wheel", "zoom"), ("R", "reset"), ("Esc", "quit")):
            x += self.write(renderer, key, x, HEIGHT - 20, ACCENT, room) + 6
            x += self.write(renderer, action, x, HEIGHT - 20, DIM, room) + 22

    def write(self, renderer: Renderer, text: str, x: int, y: int, color: str, room: int) -> int:
        """Draw a line from x, centred on y and cut to `room` pixels, and return its width."""
        line = _cut(printable(text[:room]), self.font, room)
        renderer.draw_text(line, x, y, color, font=self.font, vertical_alignment="center")
        return self.font.text_width(line)


def printable(text: str) -> str:
    """Return a name from a file with nothing that would break a line or work a terminal."""
    return "".join(each if each.isprintable() else "?" for each in text)


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 frame" or "1,200 frames"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def _is_down(viewer: Viewer, button: str) -> bool:
    """A tap that is over within one tick counts too."""
    return viewer.game.input.is_held(button) or viewer.game.input.was_pressed(button)


def _cut(line: str, font: Font, room: int) -> str:
    while (width := font.text_width(line)) > room:
        line = line[: len(line) * room // width - 2] + "…"
    return line

"""Buttons: their events, and their state from tick to tick."""

from __future__ import annotations

from bge_core import checks
from bge_core.errors import BadValueError

BUTTONS = (
    "up",
    "down",
    "left",
    "right",
    "ok",
    "back",
    "options",
    "play",
    "replay",
    "rewind",
    "fastforward",
)

_ALIASES = {
    "select": "ok",
    "info": "options",
    "*": "options",
    "ff": "fastforward",
    "fwd": "fastforward",
    "forward": "fastforward",
    "rw": "rewind",
    "rev": "rewind",
    "instantreplay": "replay",
}

_PRESS = 0
_HELD = 1
_RELEASE = 2


def button_name(name: str) -> str:
    """Return a button's proper name, given that or an alias in any letter case."""
    if name in BUTTONS:
        return name
    lower = str(name).lower()
    if lower in BUTTONS:
        return lower
    if lower not in _ALIASES:
        remedy = checks.suggestion(lower, list(BUTTONS))
        raise BadValueError(f"There is no button {name!r}. {remedy}")
    return _ALIASES[lower]


class InputEvent:
    """Something that a button did. Exactly one of `press`, `held` and `release` is true."""

    __slots__ = ("button", "held", "held_time", "press", "release", "x", "y")

    def __init__(self, button: str, kind: int, held_time: float) -> None:
        self.button = button
        self.press = kind == _PRESS
        self.held = kind == _HELD
        """True once in each tick that ends with the button down, the first included."""
        self.release = kind == _RELEASE
        self.held_time = held_time
        """Seconds since the press."""
        self.x = 0
        """1 for right and -1 for left, until it is released."""
        self.y = 0
        """1 for up and -1 for down, until it is released."""
        if kind != _RELEASE:
            self.x = 1 if button == "right" else -1 if button == "left" else 0
            self.y = 1 if button == "up" else -1 if button == "down" else 0

    def __repr__(self) -> str:
        kind = "press" if self.press else "held" if self.held else "release"
        return f"<InputEvent {self.button} {kind}>"

    def is_button(self, name: str) -> bool:
        """Whether this is about the named button. Unlike `==`, it catches a misspelling."""
        return self.button == button_name(name)

    def is_directional_arrow(self) -> bool:
        """Whether `x` or `y` is other than 0."""
        return self.x != 0 or self.y != 0


class Input:
    """The state of the buttons, which changes only as a tick begins."""

    def __init__(self) -> None:
        self.x = 0
        """-1 to 1: right less left."""
        self.y = 0
        """-1 to 1: up less down."""
        self._waiting: list[tuple[str, bool]] = []
        self._ticks_held: dict[str, int] = {}
        self._events: list[InputEvent] = []

    def press(self, button: str) -> None:
        """Press a button, as a player would. It is seen from the next tick."""
        self._waiting.append((button_name(button), True))

    def release(self, button: str) -> None:
        """Release a button, as a player would. It is seen from the next tick."""
        self._waiting.append((button_name(button), False))

    def is_held(self, button: str) -> bool:
        """Whether a button is down."""
        return button_name(button) in self._ticks_held

    def was_pressed(self, button: str) -> bool:
        """Whether a button went down in this tick, even if it has come up again."""
        name = button_name(button)
        return any(event.press and event.button == name for event in self._events)

    def was_released(self, button: str) -> bool:
        """Whether a button came up in this tick."""
        name = button_name(button)
        return any(event.release and event.button == name for event in self._events)

    def _begin_tick(self, dt: float) -> list[InputEvent]:
        """Apply what has been waiting, and return this tick's events."""
        held = self._ticks_held
        if self._waiting or held or self._events:
            events = []
            for button, is_down in self._waiting:
                if is_down and button not in held:
                    held[button] = 0
                    events.append(InputEvent(button, _PRESS, 0.0))
                elif not is_down and button in held:
                    events.append(InputEvent(button, _RELEASE, held.pop(button) * dt))
            self._waiting = []
            self.x = 0
            self.y = 0
            for button in held:
                event = InputEvent(button, _HELD, held[button] * dt)
                held[button] += 1
                events.append(event)
                self.x += event.x
                self.y += event.y
            self._events = events
        return self._events

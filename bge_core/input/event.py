"""What `on_input` is given."""

from __future__ import annotations

from bge_core.input.buttons import button_name

PRESS = 0
HELD = 1
RELEASE = 2


class InputEvent:
    """Something that a button did. Exactly one of `press`, `held` and `release` is true."""

    __slots__ = ("button", "held", "held_time", "player", "press", "release", "x", "y")

    def __init__(self, button: str, kind: int, held_time: float, player: int) -> None:
        self.button = button
        """One of `BUTTONS`."""
        self.player = player
        """Whose button it is, from 0."""
        self.press = kind == PRESS
        """True as the button goes down."""
        self.held = kind == HELD
        """True once in each tick that ends with the button down, the first included."""
        self.release = kind == RELEASE
        """True as the button comes up."""
        self.held_time = held_time
        """Seconds since the press."""
        self.x = 0
        """1 for right and -1 for left, until it is released."""
        self.y = 0
        """1 for up and -1 for down, until it is released."""
        if kind != RELEASE:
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

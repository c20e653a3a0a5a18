"""The state of buttons and axes from tick to tick, as players and handlers both have it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core import checks
from bge_core.errors import NotFoundError
from bge_core.input.axes import Axes, axis_name, axis_value
from bge_core.input.buttons import button_name
from bge_core.input.controllable import Driven
from bge_core.input.event import HELD, PRESS, RELEASE, InputEvent

if TYPE_CHECKING:
    from bge_core.input.controllable import Controllable

MOST_PLAYERS = 8


def player_index(index: int) -> int:
    """Return a player's number, checked."""
    return checks.whole("A player's number", index, 0, MOST_PLAYERS - 1)


class Controls:
    """Buttons and axes, which change only as a tick begins. A player is one of these."""

    def __init__(self, player: int) -> None:
        self.x: float = 0
        """-1 to 1: right less left, plus the left stick."""
        self.y: float = 0
        """-1 to 1: up less down, plus the left stick."""
        self._index = player
        # A button is down while any source holds it. The key is the source and then the button.
        self._holds: dict[str, str] = {}
        self._waiting: list[tuple[str, bool]] = []
        self._ticks_held: dict[str, int] = {}
        self._events: list[InputEvent] = []
        self._axes: Axes | None = None
        self._driven: Driven | None = None

    @property
    def events(self) -> list[InputEvent]:
        """This tick's button events, in order."""
        return list(self._events)

    def is_held(self, button: str) -> bool:
        """Whether a button is down."""
        name = button_name(button)
        for event in self._events:
            if event.held and event.button == name:
                return True
        return False

    def was_pressed(self, button: str) -> bool:
        """Whether a button went down in this tick, even if it has come up again."""
        name = button_name(button)
        return any(event.press and event.button == name for event in self._events)

    def was_released(self, button: str) -> bool:
        """Whether a button came up in this tick."""
        name = button_name(button)
        return any(event.release and event.button == name for event in self._events)

    def axis(self, name: str) -> float:
        """Return one of `AXES`: a stick's from -1 to 1, with +y up, or a trigger's from 0 to 1."""
        name = axis_name(name)
        return 0.0 if self._axes is None else self._axes.values.get(name, 0.0)

    def press(self, button: str) -> None:
        """Press a button, as a player would. It is seen from the next tick."""
        self._report("", button_name(button), True)

    def release(self, button: str) -> None:
        """Undo `press`, from the next tick. A button that a device also holds stays down."""
        self._report("", button_name(button), False)

    def set_axis(self, name: str, value: float) -> None:
        """Hold a stick or a trigger at a value, from the next tick. No dead zone applies."""
        self._report_axis("", axis_name(name), axis_value(name, value))

    def add_controllable(self, controllable: Controllable) -> None:
        """Call `controllable.on_control(self)` once a tick. Adding it again changes nothing."""
        driven = self._driven or Driven()
        driven.add(controllable)
        self._driven = driven

    def remove_controllable(self, controllable: Controllable) -> None:
        """Stop driving a controllable, at once."""
        if self._driven is None or not self._driven.remove(controllable):
            raise NotFoundError(f"{controllable!r} is not one of these controls' controllables.")

    def _report(self, source: str, button: str, is_down: bool) -> None:
        self._hold(source, button, is_down)

    def _report_axis(self, source: str, name: str, value: float) -> None:
        axes = self._axes or Axes(self)
        self._axes = axes
        axes.report(source, name, value)

    def _hold(self, source: str, button: str, is_down: bool) -> None:
        key = source + button
        if is_down:
            self._holds[key] = button
        elif key in self._holds:
            del self._holds[key]
        self._waiting.append((button, button in self._holds.values()))

    def _begin_tick(self, dt: float) -> None:
        """Apply what has been waiting, and make this tick's events."""
        held = self._ticks_held
        if self._waiting or self._events or held:
            events = []
            for button, is_down in self._waiting:
                if is_down and button not in held:
                    held[button] = 0
                    events.append(InputEvent(button, PRESS, 0.0, self._index))
                elif not is_down and button in held:
                    events.append(InputEvent(button, RELEASE, held.pop(button) * dt, self._index))
            if self._waiting:
                self._waiting = []
            self.x = 0
            self.y = 0
            for button in held:
                ticks: int = held[button]
                held[button] = ticks + 1
                event = InputEvent(button, HELD, ticks * dt, self._index)
                events.append(event)
                self.x += event.x
                self.y += event.y
            self._events = events
        if self._axes is not None:
            self._axes.begin_tick()

    def _withhold(self, used: list[InputEvent]) -> None:
        """Carry on in this tick as if some events had not happened."""
        for event in used:
            if event.held and event in self._events:
                self.x = 0 if event.x != 0 else self.x
                self.y = 0 if event.y != 0 else self.y
        self._events = [each for each in self._events if each not in used]

    def _drive(self, least_activity: int) -> None:
        if self._driven is not None:
            self._driven.run(self, least_activity)

"""What the handlers of real devices share: bindings from their controls to buttons."""

from __future__ import annotations

from abc import ABC, abstractmethod

from bge_core import checks
from bge_core.input.buttons import button_name
from bge_core.input.handler import InputHandler


class DeviceHandler(InputHandler, ABC):
    """A handler that maps a device's controls, such as keys, to buttons."""

    def __init__(self, bindings: dict[str, str], player: int | None) -> None:
        super().__init__(player=player)
        self.pressed_controls: list[str] = []
        """The controls that went down in this tick, bound or not: what to `bind` on request."""
        self._newly_down: list[str] = []
        # The button that each control pressed, so that binding it anew leaves nothing stuck.
        self._down: dict[str, str] = {}
        self._bindings: dict[str, str] = {}
        self.bindings = bindings
        self._first_bindings = self.bindings

    @property
    def bindings(self) -> dict[str, str]:
        """A copy of the buttons by control, fit for JSON. Setting it replaces all, or none."""
        return dict(self._bindings)

    @bindings.setter
    def bindings(self, bindings: dict[str, str]) -> None:
        if not isinstance(bindings, dict):
            raise checks.wrong_kind("bindings", "a dict of buttons by control", bindings)
        self._bindings = {
            self._control_name(control): button_name(button) for control, button in bindings.items()
        }

    def bind(self, control: str, button: str) -> None:
        """Have a control work a button, in place of any that it worked."""
        self._bindings[self._control_name(control)] = button_name(button)

    def unbind(self, control: str) -> None:
        """Have a control do nothing."""
        self._bindings.pop(self._control_name(control), None)

    def reset_bindings(self) -> None:
        """Go back to the bindings that it began with."""
        self.bindings = self._first_bindings

    @abstractmethod
    def _control_name(self, control: str) -> str:
        """Return a control's name, checked."""

    def _control_down(self, control: str) -> None:
        if control not in self._down:
            self._newly_down.append(control)
            self._take(control, self._bindings.get(control, ""))

    def _take(self, control: str, button: str) -> None:
        """Note that a control is down, and press its button if it has one."""
        if button and self._input is not None and self._input.single_button:
            for handler in self._input.handlers:
                if isinstance(handler, DeviceHandler):
                    handler._give_way_to(button)
        self._down[control] = button
        if button:
            self._report(f"/{control}/", button, True)

    def _give_way_to(self, button: str) -> None:
        """Release every other button. Their controls do nothing until they are pressed again."""
        for control, other in list(self._down.items()):
            if other and other != button:
                self._report(f"/{control}/", other, False)
                self._down[control] = ""

    def _control_up(self, control: str) -> None:
        button = self._down.pop(control, "")
        if button:
            self._report(f"/{control}/", button, False)

    def _let_go(self) -> None:
        for control in list(self._down):
            self._control_up(control)

    def _begin_tick(self, dt: float) -> None:
        if self._newly_down or self.pressed_controls:
            self.pressed_controls = self._newly_down
            self._newly_down = []
        super()._begin_tick(dt)

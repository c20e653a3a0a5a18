"""Input that is written down beforehand."""

from __future__ import annotations

from bge_core.errors import BadValueError
from bge_core.input.handler import InputHandler
from bge_core.input.script import parse_input_script


class ScriptedHandler(InputHandler):
    """Plays a script such as "0:+right,30:-right,45:ok", counting ticks from when it is added."""

    def __init__(self, script: str, *, player: int | None = 0) -> None:
        super().__init__(player=player)
        self._entries = parse_input_script(script)
        if any(":" in entry[1] for entry in self._entries):
            raise BadValueError(
                "A handler's script cannot name a player. Make a ScriptedHandler for each, "
                "with player=."
            )
        self._tick = 0
        self._position = 0

    @property
    def is_finished(self) -> bool:
        """Whether every entry has been played."""
        return self._position == len(self._entries)

    def restart(self) -> None:
        """Release what it holds, and play from the start in the next tick."""
        for button in list(self._holds.values()):
            self.release(button)
        self._tick = 0
        self._position = 0

    def on_tick(self, dt: float) -> None:
        """Play the entries that are due."""
        while not self.is_finished and self._entries[self._position][0] <= self._tick:
            _, button, is_down = self._entries[self._position]
            self._position += 1
            self._report("", button, is_down)
        self._tick += 1

"""The base of everything that feeds a player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.input.axes import STICK
from bge_core.input.controls import Controls, player_index

if TYPE_CHECKING:
    from bge_core.input.input import Input


class InputHandler(Controls):
    """A source of input, with controls of its own, which it also passes on to a player.

    For one of your own, override `on_tick`, call `press`, `release` and `set_axis` from it, and
    give it to `game.input.add_handler`. With `player=None` it drives only its own controllables.
    """

    def __init__(self, *, player: int | None = 0) -> None:
        super().__init__(0)
        self._input: Input | None = None
        self._source = ""
        self._fed: Controls | None = None
        self._player: int | None = None
        self.player = player

    @property
    def player(self) -> int | None:
        """The number of the player that it feeds, or None. Settable: what it holds moves over."""
        return self._player

    @player.setter
    def player(self, player: int | None) -> None:
        self._player = None if player is None else player_index(player)
        self._index = self._player or 0
        self._connect()

    def on_tick(self, dt: float) -> None:
        """Called as each tick begins, paused or not. What it presses is seen in that tick."""

    def _connect(self) -> None:
        """Feed the player that it now should, if any."""
        fed = None
        if self._input is not None and self._player is not None:
            fed = self._input.player(self._player)
        if fed is not self._fed:
            self._pass_on_all(False)
            self._fed = fed
            self._pass_on_all(True)

    def _pass_on_all(self, is_on: bool) -> None:
        fed = self._fed
        if fed is not None:
            for key, button in self._holds.items():
                if not key.startswith(STICK):
                    fed._hold(self._source + key.removesuffix(button), button, is_on)
            if self._axes is not None:
                for name, by_source in self._axes.reported.items():
                    for source, value in by_source.items():
                        fed._report_axis(self._source + source, name, value if is_on else 0.0)

    def _report(self, source: str, button: str, is_down: bool) -> None:
        self._hold(source, button, is_down)
        if self._fed is not None:
            self._fed._hold(self._source + source, button, is_down)

    def _report_axis(self, source: str, name: str, value: float) -> None:
        super()._report_axis(source, name, value)
        if self._fed is not None:
            self._fed._report_axis(self._source + source, name, value)

"""Runs a game for some ticks, with scripted input."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from bge_core import checks
from bge_core.errors import BadValueError
from bge_core.game.game import Game
from bge_core.input.script import parse_input_script

_MOST_TICKS = 2**31 - 1


def step(game: Game, ticks: int | None = None, input: str = "") -> None:
    """Run and draw `ticks` ticks: by default one, or as many as `input` needs.

    `input` is written as for `--input`, with tick 0 the first that this call runs.
    """
    __tracebackhide__ = True
    player = _Player(game, input)
    if ticks is None:
        ticks = max((tick + 1 for tick, _, _ in player.entries), default=1)
    ticks = checks.whole("The number of ticks", ticks, 0, _MOST_TICKS)
    for tick, button, is_pressed in player.entries:
        if tick >= (ticks if is_pressed else ticks + 1):
            raise BadValueError(
                f"The input has {button!r} at tick {tick}, which {ticks} ticks do not reach. "
                "Its ticks count from 0, at this call. Step further, or leave the number out."
            )
    for _ in range(ticks):
        player.step()
    player.finish()


def step_until(
    game: Game, condition: Callable[[], object], limit: int = 600, input: str = ""
) -> int:
    """Step until `condition()` is true, and return the ticks that took: 0 if it already is.

    Raises AssertionError after `limit` ticks. `input` is as for `step`; the rest of it is dropped.
    """
    __tracebackhide__ = True
    player = _Player(game, input)
    if not callable(condition):
        raise checks.wrong_kind("The condition", "a function, as in `lambda: x > 3`", condition)
    limit = checks.whole("The limit of ticks", limit, 0, _MOST_TICKS)
    while not condition():
        if player.ticks == limit:
            raise AssertionError(
                f"The condition is still false after {limit} ticks, at the game's tick "
                f"{game.tick}. If it only needs longer, give a higher limit."
            )
        player.step()
    player.finish()
    return player.ticks


class _Player:
    """Injects each entry of an input script just before the tick that is to see it."""

    def __init__(self, game: Game, text: str) -> None:
        if not isinstance(game, Game):
            raise checks.wrong_kind("What is stepped", "a Game, such as `load_game().game`", game)
        self._game = game
        self.entries = deque(parse_input_script(text))
        self.ticks = 0

    def step(self) -> None:
        __tracebackhide__ = True
        for button, is_pressed in self._take_due():
            self._game.input._play(button, is_pressed)
        self._game.step()
        self.ticks += 1

    def finish(self) -> None:
        """End a tap that began in the last tick, which would otherwise stay down."""
        for button, is_pressed in self._take_due():
            if not is_pressed:
                self._game.input._play(button, False)

    def _take_due(self) -> list[tuple[str, bool]]:
        due = []
        while self.entries and self.entries[0][0] == self.ticks:
            due.append(self.entries.popleft()[1:])
        return due

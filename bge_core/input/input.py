"""`game.input`: the players together, and their handlers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from bge_core import checks
from bge_core.errors import NotFoundError, StateError
from bge_core.input.axes import axis_name
from bge_core.input.buttons import button_name
from bge_core.input.controls import Controls, player_index
from bge_core.input.device_handler import DeviceHandler
from bge_core.input.devices import REMOTE, Devices
from bge_core.input.gamepad_handler import GamepadHandler
from bge_core.input.handler import InputHandler
from bge_core.input.keyboard_handler import RIGHT_HAND, KeyboardHandler
from bge_core.input.pointer import Pointer
from bge_core.input.remote_handler import RemoteHandler
from bge_core.input.typed_text import TypedText

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.input.event import InputEvent

AnyHandler = TypeVar("AnyHandler", bound=InputHandler)


class Input(Controls):
    """Controls that answer for any player. What is injected here goes to player 0.

    Each handler is made when it is first wanted, so that an export leaves out the unused.
    """

    def __init__(self, game: Game, single_button: bool) -> None:
        super().__init__(0)
        self.devices = Devices(self)
        """Where raw device events are reported."""
        self._game = game
        self._single_button = single_button
        self._players = [Controls(0)]
        self._handlers: list[InputHandler] | None = None
        self._handlers_added = 0
        self._keyboard: KeyboardHandler | None = None
        self._second_keyboard: KeyboardHandler | None = None
        self._remote: RemoteHandler | None = None
        self._gamepads: dict[int, GamepadHandler] = {}
        self._pointer: Pointer | None = None
        self._typed: TypedText | None = None
        # What a window reports, as a replay's events, only while one is being saved.
        self._heard: list[list[Any]] | None = None

    def player(self, index: int) -> Controls:
        """Return the controls of a player, from 0 to 7."""
        index = player_index(index)
        while len(self._players) <= index:
            self._players.append(Controls(len(self._players)))
        return self._players[index]

    def axis(self, name: str) -> float:
        """Return the sum of the players' values for one of `AXES`, from -1 to 1."""
        name = axis_name(name)
        return max(-1.0, min(sum([each.axis(name) for each in self._players]), 1.0))

    @property
    def single_button(self) -> bool:
        """Whether devices hold one button at a time between them, as `Game` was told."""
        return self._single_button

    @property
    def pointer(self) -> Pointer:
        """The mouse."""
        pointer = self._pointer or Pointer(self._game)
        self._pointer = pointer
        return pointer

    @property
    def is_typing(self) -> bool:
        """Whether keys that type or erase work no buttons: by being set, or for a text field."""
        interfaces = self._game.graphics._interfaces
        if interfaces is not None and interfaces.is_typing(self._game):
            return True
        return self._typed is not None and self._typed.is_forced

    @is_typing.setter
    def is_typing(self, value: bool) -> None:
        self._own_typed().is_forced = bool(value)

    @property
    def wants_text(self) -> bool:
        """Whether anything may hear typed text. A window runs its input method only then."""
        return (self._typed is not None and self._typed.has_listener) or self.is_typing

    def type_text(self, text: str) -> None:
        """Type characters, from the next tick. "\\b" is Backspace, and "\\x7f" is Delete."""
        if not isinstance(text, str):
            raise checks.wrong_kind("Typed text", "a string", text)
        if self._heard is not None:
            self._heard.append(["text", text])
        self._own_typed().add(text)

    @property
    def keyboard(self) -> KeyboardHandler:
        """The keyboard's own handler, which at first feeds player 0."""
        return self._own_keyboard()

    @property
    def remote(self) -> RemoteHandler:
        """The remote control's own handler, which at first feeds player 0."""
        remote = self._remote
        if remote is None:
            remote = self.add_handler(RemoteHandler())
            self._remote = remote
            first = self._players[0]
            for key, button in list(first._holds.items()):
                if key == REMOTE + button:
                    remote._take(button, button)
                    first._hold(REMOTE, button, False)
        return remote

    def gamepad(self, slot: int) -> GamepadHandler:
        """Return a slot's own handler, which at first feeds the player with the same number."""
        if slot not in self._gamepads:
            handler = GamepadHandler(slot, player=None)
            handler.player = slot
            self._gamepads[slot] = self.add_handler(handler)
        return self._gamepads[slot]

    @property
    def gamepads(self) -> list[GamepadHandler]:
        """The own handlers of the slots that have a gamepad, in order."""
        handlers = [self._gamepads[slot] for slot in sorted(self._gamepads)]
        return [each for each in handlers if each.is_connected]

    def split_keyboard(self) -> tuple[KeyboardHandler, KeyboardHandler]:
        """Give the arrows and Enter to player 1, and return both players' handlers.

        Player 0 keeps WASD, Space and the other keys. Calling it again changes nothing.
        """
        first = self._own_keyboard()
        second = self._second_keyboard
        if second is None:
            for key in RIGHT_HAND:
                first.unbind(key)
                first._first_bindings.pop(key)
            second = self.add_handler(KeyboardHandler(RIGHT_HAND, player=1))
            self._second_keyboard = second
        return first, second

    @property
    def handlers(self) -> list[InputHandler]:
        """The handlers, oldest first. A device's own is there once it is used or asked for."""
        return [] if self._handlers is None else list(self._handlers)

    def add_handler(self, handler: AnyHandler) -> AnyHandler:
        """Put a handler to work from the next tick, and return it."""
        if not isinstance(handler, InputHandler):
            raise checks.wrong_kind("A handler", "an InputHandler", handler)
        if not hasattr(handler, "_fed"):
            raise checks.missing_init(handler)
        if handler._input is not None:
            raise StateError(f"This {type(handler).__name__} is already in a game. Add it once.")
        self._handlers = [*self.handlers, handler]
        self._handlers_added += 1
        handler._input = self
        handler._source = f"{self._handlers_added}:"
        handler._connect()
        if isinstance(handler, GamepadHandler):
            self.devices._greet(handler)
        return handler

    def remove_handler(self, handler: InputHandler) -> None:
        """Take a handler out. Its player lets go of what it held."""
        if not isinstance(handler, InputHandler) or handler._input is not self:
            raise NotFoundError(f"{handler!r} is not one of this game's handlers.")
        if isinstance(handler, DeviceHandler):
            handler._let_go()
        self._handlers = [each for each in self.handlers if each is not handler]
        handler._input = None
        handler._connect()

    def _own_keyboard(self) -> KeyboardHandler:
        keyboard = self._keyboard or self.add_handler(KeyboardHandler())
        self._keyboard = keyboard
        return keyboard

    def _own_typed(self) -> TypedText:
        typed = self._typed or TypedText()
        self._typed = typed
        return typed

    def _report(self, source: str, button: str, is_down: bool) -> None:
        if self._heard is not None:
            self._heard.append(["button", button, is_down])
        self._players[0]._hold(source, button, is_down)

    def _report_axis(self, source: str, name: str, value: float) -> None:
        self._players[0]._report_axis(source, name, value)

    def _play(self, button: str, is_down: bool) -> None:
        """Inject an entry of `--input`, whose button may have a player's prefix, as "p2:ok"."""
        if button[2:3] == ":":
            self.player(ord(button[1]) - ord("1"))._hold("", button_name(button[3:]), is_down)
        else:
            self._report("", button_name(button), is_down)

    def _begin_tick(self, dt: float) -> None:
        if self._pointer is not None:
            self._pointer._begin_tick()
        if self._typed is not None:
            self._typed.begin_tick()
        if self._handlers is not None:
            for handler in self._handlers:
                if handler._input is self:
                    handler.on_tick(dt)
                    handler._begin_tick(dt)
        players = self._players
        first = players[0]
        first._begin_tick(dt)
        self._events = first._events
        self.x = first.x
        self.y = first.y
        if len(players) > 1:
            for index in range(1, len(players)):
                player = players[index]
                player._begin_tick(dt)
                self._events = [*self._events, *player._events]
                self.x += player.x
                self.y += player.y
            self.x = _within_one(self.x)
            self.y = _within_one(self.y)

    def _withhold(self, used: list[InputEvent]) -> None:
        for player in self._players:
            player._withhold(used)
        self._events = [each for each in self._events if each not in used]
        self.x = _within_one(sum([each.x for each in self._players]))
        self.y = _within_one(sum([each.y for each in self._players]))

    def _drive(self, least_activity: int) -> None:
        if self._handlers is not None:
            for handler in self._handlers:
                if handler._input is self:
                    handler._drive(least_activity)
        for player in self._players:
            player._drive(least_activity)
        super()._drive(least_activity)


def _within_one(value: float) -> float:
    return 1 if value > 1 else -1 if value < -1 else value

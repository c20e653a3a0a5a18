"""Makes a game's interfaces, and offers them its input before the game sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bge_core.ui.pointing import Pointing
from bge_core.ui.root import UiRoot

if TYPE_CHECKING:
    from bge_core.game.game import Game
    from bge_core.graphics.graphics import Graphics
    from bge_core.input.event import InputEvent
    from bge_core.input.input import Input
    from bge_core.render.port import Port
    from bge_core.render.world.scene import Scene

# Seconds for which a direction is held before it repeats, and between repeats.
_REPEAT_DELAY = 0.4
_REPEAT_INTERVAL = 0.1
_ROUNDING = 1e-9


class Interfaces:
    """`game.ui` and the ports' own, topmost first. There is none of this until one is wanted."""

    def __init__(self) -> None:
        self.main: UiRoot | None = None
        self._pointing: Pointing | None = None
        # By player and button: the presses that were used, and the hold at which each repeats.
        self._taken: dict[str, float] = {}

    def tick(self, game: Game) -> None:
        """Work the widgets, and take what they use out of this tick's input."""
        game_input = game.input
        typed = game_input._own_typed()
        pointer = game_input._pointer
        if pointer is None and not (typed.text or self._taken or _has_press(game_input._events)):
            return
        roots = self._roots(game.renderer._scene)
        # Text goes first, so that the key that opens a field does not also type in it.
        if typed.text:
            typed.text = "".join([each for each in typed.text if not _type(roots, each)])
        if pointer is not None:
            pointing = self._pointing or Pointing()
            self._pointing = pointing
            pointing.tick(pointer, roots)
        if game_input._events:
            used = [each for each in game_input._events if self._uses(game_input, roots, each)]
            if used:
                game_input._withhold(used)

    def draw(self) -> None:
        """Draw `game.ui`. Ports draw their own."""
        if self.main is not None:
            self.main._draw()

    def is_typing(self, game: Game) -> bool:
        """Whether a widget that takes text has the focus."""
        return _type(self._roots(game.renderer._scene), "")

    def leave_room(self, scene: Scene) -> None:
        """Take out the widgets that are not persistent."""
        for root in self._roots(scene):
            root._leave_room()

    def _roots(self, scene: Scene) -> list[UiRoot]:
        roots = [] if self.main is None else [self.main]
        for port in reversed(scene.ports):
            if port._ui is not None:
                roots.append(port._ui)
        return roots

    def _uses(self, game_input: Input, roots: list[UiRoot], event: InputEvent) -> bool:
        """A press that is used takes its holds and its release with it. No others are used."""
        key = str(event.player) + event.button
        if event.press:
            if _offer(game_input, roots, event):
                self._taken[key] = _REPEAT_DELAY
                return True
            return False
        if key not in self._taken:
            return False
        if event.release:
            del self._taken[key]
        elif event.is_directional_arrow() and event.held_time + _ROUNDING >= self._taken[key]:
            self._taken[key] += _REPEAT_INTERVAL
            _offer(game_input, roots, event)
        return True


def game_ui(game: Game) -> UiRoot:
    """Return a game's interface, which is made when it is first wanted."""
    interfaces = _interfaces_of(game.graphics)
    root = interfaces.main
    if root is None:
        screen = game._screen
        if screen is None:
            root = UiRoot(game.renderer.target, game.width, game.height, None)
        else:
            root = UiRoot(screen.frame, screen.ui_width, screen.ui_height, screen)
        interfaces.main = root
    return root


def port_ui(port: Port) -> UiRoot:
    """Return a new interface for a port, in canvas pixels."""
    target = port._scene.target
    _interfaces_of(target.graphics)
    root = UiRoot(target, target.width, target.height, None)
    root._set_viewport(port.viewport)
    return root


def _interfaces_of(graphics: Graphics) -> Interfaces:
    interfaces = graphics._interfaces or Interfaces()
    graphics._interfaces = interfaces
    return interfaces


def _has_press(events: list[InputEvent]) -> bool:
    return any(event.press for event in events)


def _offer(game_input: Input, roots: list[UiRoot], event: InputEvent) -> bool:
    is_from_keyboard = game_input._keyboard is not None and _key_pressed(game_input, event.button)
    for root in roots:
        if root._player is None or root._player == event.player:
            root._is_from_keyboard = is_from_keyboard
            if root._take_button(event):
                return True
            if root._top_modal is not None:
                return False
    return False


def _key_pressed(game_input: Input, button: str) -> bool:
    return any(each.was_pressed(button) for each in game_input.devices._keyboards())


def _type(roots: list[UiRoot], character: str) -> bool:
    """Give a character, if there is one, to the widget that takes text. Say whether one does."""
    for root in roots:
        typist = root._typist()
        if typist is not None:
            if character:
                typist.handle_text(character)
            return True
        if root._top_modal is not None:
            return False
    return False

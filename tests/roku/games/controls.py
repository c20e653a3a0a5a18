"""Prints what players, handlers and controllables make of a script and of raw events."""

import json

from bge_core import Controllable, Game, GameEntity, InputHandler, ScriptedHandler


class Ship(GameEntity, Controllable):
    def on_control(self, controls):
        print(game.tick, self.name, f"{controls.x:.3f} {controls.y:.3f}", controls.is_held("ok"))


class Watcher:
    def on_control(self, controls):
        print([(each.player, each.button, each.press) for each in controls.events if not each.held])


class Autopilot(InputHandler):
    def on_tick(self, dt):
        self.set_axis("left_y", game.tick / 8)


class Director(GameEntity):
    def on_update(self, dt):
        devices = game.input.devices
        if game.tick == 1:
            devices.remote_key("rewind", True)
            devices.key_down("enter")
            devices.gamepad_connected(7)
            devices.gamepad_axis(7, "left_x", -0.8)
        elif game.tick == 3:
            game.input.remote.bindings = json.loads('{"rewind": "ok"}')
            devices.remote_key("rewind", False)
            devices.remote_key("rewind", True)
            game.pause()
        elif game.tick == 4:
            devices.gamepad_disconnected(7)
            game.resume()
        elif game.tick == 5:
            game.get_entity_by_name("ghost").destroy()
            print(game.input.pointer.is_present, game.input.pointer.world_position)


game = Game(64, 64)
game.input.split_keyboard()
game.add_entity(Director(pauseable=False))
game.input.add_controllable(Watcher())
game.input.add_handler(Autopilot(player=2))
for index in range(3):
    game.input.player(index).add_controllable(game.add_entity(Ship(name=f"ship{index}")))
script = game.input.add_handler(ScriptedHandler("0:+up, 2:-up, 3:ok", player=None))
script.add_controllable(game.add_entity(Ship(name="ghost")))
game.play()

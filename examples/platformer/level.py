"""The rules of a run: lives, coins, checkpoints and the end."""

from bge_core import InputEvent
from hero import Hero
from menus import Hud, PauseMenu, show_ending
from results import Result, keep_if_best
from stage import TERRAIN, Stage, play_effect
from things import KINDS

LIVES = 3
RESPAWN_TIME = 0.8
WAKING_DISTANCE = 240
"""From the middle of the view. Things farther off are disabled, and cost nothing."""


class Level(Stage):
    def on_create(self) -> None:
        super().on_create()
        game = self.game
        self.lives = LIVES
        self.coins = 0
        self.is_over = False
        self.clock = game.stopwatch()
        self.hud = Hud(game, LIVES, len(self.map.find_objects(class_name="coin")))

        solid = ["Ground", "Hazards", "Walls"]
        self.add_tile_collider("terrain", self.map, layer=solid, member_flags=TERRAIN)
        self.things = [
            game.add_entity(KINDS[spot.class_name](self, spot))
            for spot in self.map.find_objects(layer="Things")
            if spot.class_name != "start"
        ]
        self.hero = game.add_entity(Hero(self.start, self.lose_life))
        self.follow_hero()
        game.every(0.25, self.wake_things, owner=self, pauseable=True)
        if not game.audio.music:
            game.play_music("sounds/theme.mp3", loop=True)

    def on_input(self, event: InputEvent) -> None:
        can_pause = not (self.is_over or self.game.is_paused)
        if event.press and event.button in ("back", "play") and can_pause:
            PauseMenu(self.game)

    def follow_hero(self) -> None:
        self.camera.follow(self.hero, smoothing=0.12, dead_zone=(16, 64), offset=(24, 12))
        self.wake_things()

    def wake_things(self) -> None:
        middle = self.camera.position.x
        for thing in self.things:
            is_near = abs(thing.home.x - middle) < WAKING_DISTANCE
            if is_near != thing.is_awake:
                thing.enabled = thing.is_awake = is_near

    def add_coin(self) -> None:
        self.coins += 1
        self.hud.show(self.lives, self.coins)
        play_effect(self.game, "coin")

    def lose_life(self) -> None:
        if self.is_over:
            return
        self.lives -= 1
        self.hud.show(self.lives, self.coins)
        self.hero.tumble()
        self.camera.stop_following()
        self.camera.shake(4, 0.3)
        play_effect(self.game, "hurt")
        if self.lives:
            self.game.after(RESPAWN_TIME, self.respawn, owner=self.hero)
        else:
            self.finish(won=False)

    def respawn(self) -> None:
        self.hero.appear(self.start)
        self.follow_hero()

    def finish(self, won: bool) -> None:
        game = self.game
        self.is_over = True
        self.hero.is_playing = False
        result = Result(won, self.coins, round(self.clock.elapsed, 1))
        best = keep_if_best(game, result)
        game.stop_music()
        play_effect(game, "win" if won else "lose")
        game.after(RESPAWN_TIME, lambda: show_ending(game, result, best))

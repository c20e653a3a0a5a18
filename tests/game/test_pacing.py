"""The real-time loop, on a clock that the test owns."""

import time

import pytest

from bge_core import GameEntity, Window


class Clock(Window):
    is_real_time = True

    def __init__(self, frame_cost):
        self.now = 0.0
        self.waited = 0.0
        self.frames = 0
        self.frame_cost = frame_cost

    def present(self, canvas):
        self.frames += 1
        self.now += self.frame_cost(self.frames)
        self.close_requested = self.now >= 10

    def wait(self, seconds):
        self.waited += seconds
        self.now += seconds


def play_ten_seconds(game, monkeypatch, tick_cost, frame_cost):
    clock = game.window = Clock(frame_cost)
    monkeypatch.setattr(time, "perf_counter", lambda: clock.now)

    class Load(GameEntity):
        def on_update(self, dt):
            clock.now += tick_cost

    game.add_entity(Load())
    game.play()
    return clock


def test_a_light_game_sleeps_between_ticks(game, monkeypatch):
    clock = play_ten_seconds(game, monkeypatch, 0.001, lambda frame: 0.001)
    assert game.tick == clock.frames == pytest.approx(600, abs=2)
    assert clock.waited == pytest.approx(10 - 600 * 0.002, abs=0.05)


def test_slow_frames_do_not_slow_the_game(game, monkeypatch):
    clock = play_ten_seconds(game, monkeypatch, 0.0, lambda frame: 0.05)
    assert clock.frames == pytest.approx(200, abs=2)
    assert game.tick == pytest.approx(600, abs=4)


def test_slow_ticks_do_not_spiral(game, monkeypatch):
    clock = play_ten_seconds(game, monkeypatch, 0.03, lambda frame: 0.01)
    assert game.tick == clock.frames == pytest.approx(250, abs=2)


def test_a_stall_is_not_made_up_for(game, monkeypatch):
    play_ten_seconds(game, monkeypatch, 0.0, lambda frame: 5.0 if frame == 60 else 0.0)
    assert game.tick == pytest.approx(300, abs=3)

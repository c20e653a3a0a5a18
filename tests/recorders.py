"""Entities and rooms that write down their callbacks."""

from bge_core import GameEntity, Room


class Recording:
    def __init__(self, log, name, **options):
        super().__init__(name=name, **options)
        self.log = log

    def note(self, what):
        self.log.append(f"{self.name}.{what}")

    def on_create(self):
        self.note("create")

    def on_input(self, event):
        if event.press:
            self.note("input")

    def on_update(self, dt):
        self.note("update")

    def on_collision(self, hit):
        self.note("hit")

    def on_late_update(self, dt):
        self.note("late")

    def on_destroy(self):
        self.note("destroy")


class Recorder(Recording, GameEntity):
    pass


class RecorderRoom(Recording, Room):
    pass


def taken(log):
    """Empty the log, and return what it held as one line."""
    line = " ".join(log)
    log.clear()
    return line

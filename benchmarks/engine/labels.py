"""Labels whose text changes every frame."""

from benchmarks import answers, labels
from benchmarks.engine.stage import new_game, trial_of
from benchmarks.scenes import HEIGHT
from benchmarks.trial import Trial
from bge_core import GameEntity


class Label(GameEntity):
    def __init__(self, index: int, x: int, y: int) -> None:
        super().__init__(position=(x, HEIGHT - y))
        self.index, self.frame = index, 0

    def on_create(self) -> None:
        self.label = self.add_text("label", "", size=labels.FONT_SIZE, color=labels.COLOR)

    def on_update(self, dt: float) -> None:
        self.frame += 1
        self.label.text = labels.wording(self.index, self.frame)


def changing(count: int) -> Trial:
    game = new_game()
    for index, (x, y) in enumerate(labels.corners(count)):
        game.add_entity(Label(index, x, y))
    return trial_of(game, lambda: answers.check_labels(game.screenshot(), count, game.tick))

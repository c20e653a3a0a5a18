"""Scene G, with a callback to both sides of every overlap."""

from benchmarks import answers
from benchmarks.engine.movers import Mover
from benchmarks.engine.stage import new_game
from benchmarks.scenes import COLLIDER_COUNT, COLLIDER_SIZE, movers
from benchmarks.trial import Trial
from bge_core import Hit


def callbacks(is_round: bool, count: int = COLLIDER_COUNT, size: float = COLLIDER_SIZE) -> Trial:
    game = new_game()
    hits = 0

    class Counter(Mover):
        def on_collision(self, hit: Hit) -> None:
            nonlocal hits
            hits += 1

    for row in movers(count).tolist():
        entity = game.add_entity(Counter(*row))
        if is_round:
            entity.add_circle_collider("body", size / 2)
        else:
            entity.add_rectangle_collider("body", size, size)

    def frame() -> int:
        nonlocal hits
        hits = 0
        game.step()
        return hits // 2

    def check() -> None:
        pairs = answers.pair_count(count, size, game.tick, is_round)
        if hits != 2 * pairs:
            raise answers.WrongAnswerError(f"{hits} hits were delivered for {pairs} pairs.")

    return Trial(frame, check=check)

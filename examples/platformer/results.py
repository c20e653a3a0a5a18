"""How a run went, and the best one, which is saved."""

from dataclasses import asdict, dataclass

from bge_core import Game


@dataclass
class Result:
    won: bool
    coins: int
    seconds: float

    def rank(self) -> tuple[bool, int, float]:
        """Reaching the star counts most, then coins, and then speed."""
        return self.won, self.coins, -self.seconds

    def describe(self) -> str:
        coins = "1 coin" if self.coins == 1 else f"{self.coins} coins"
        return f"{coins} and the star in {self.seconds:.1f} s" if self.won else coins


def load_best(game: Game) -> Result | None:
    saved = game.load_value("best")
    return Result(saved["won"], saved["coins"], saved["seconds"]) if saved else None


def keep_if_best(game: Game, result: Result) -> Result:
    """Return the best result so far, which may be this one."""
    best = load_best(game)
    if best and best.rank() >= result.rank():
        return best
    game.save_value("best", asdict(result))
    return result

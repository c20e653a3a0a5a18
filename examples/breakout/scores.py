"""The points of this game, and the best since the program started."""


class Scores:
    def __init__(self) -> None:
        self.current = 0
        self.best = 0
        self._to_beat = 0

    def start_game(self) -> None:
        self.current = 0
        self._to_beat = self.best

    def add(self, points: int) -> None:
        self.current += points
        self.best = max(self.best, self.current)

    def is_new_best(self) -> bool:
        return self.current > self._to_beat

"""The daily puzzle as a game."""

import datetime

from stoher.engine import Day, Outcome, Script, Text
from stoher.games.matchsticks.judge import Problem
from stoher.games.matchsticks.puzzle import PuzzleGame


class DailyPuzzle(PuzzleGame):
    number = 0
    id = "daily-puzzle"
    name = Text("Daily puzzle")
    aim = Text("A new matchstick puzzle every day: easy on Monday, and hard on Sunday.")
    minutes = 5

    date = Day()

    @classmethod
    def handling(cls) -> Text:
        return cls.aim

    @property
    def problem(self) -> type[Problem]:
        from stoher.games.matchsticks.daily.week import (
            problem_of,  # No other game's start should wait for it.
        )

        return problem_of(datetime.date.fromisoformat(self.date))

    def play(self) -> Script[Outcome]:
        yield DailyPuzzle.date.announced(self.date)
        return (yield from super().play())

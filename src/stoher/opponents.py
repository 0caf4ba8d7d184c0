"""Who can take a seat for the computer, and asking one of them for a move."""

import math
from contextvars import copy_context
from random import Random
from time import perf_counter

from stoher import ai, library
from stoher.ai import Advice, Opponent, bots, ratings
from stoher.ai.advice import thinking_time
from stoher.engine import Game, Match, Text
from stoher.registry import description_of


def opponents(rules: type[Game]) -> dict[str, Text]:
    """The levels, the installed bots, the game's further opponents and its ratings, each with its label."""
    installed = {name: Text("Computer: {name}", name=name) for name in bots.installed(rules)}
    further = {name: opponent.label for name, opponent in _further(rules).items()}
    return ai.LABELS | installed | further | ratings.offered(rules)


class Question:
    """A move to be thought about. It is quick to make, and `answer` may then run in any thread."""

    def __init__(self, match: Match, opponent: str, random: Random, seconds: float = math.inf) -> None:
        """With a clock, it may think for so many `seconds`."""
        self.rules, self.choice = match.rules, match.open_choice()
        self.opponent = opponent
        self.needs_thought = ai.needs_thought(match, opponent)
        self.thought = 0.0  # How long the answer took, without any wait for it to begin.
        self._random, self._seconds = random, seconds
        self._position = match.snapshot()

    def answer(self) -> Advice:
        began, context = perf_counter(), copy_context()
        context.run(thinking_time.set, min(self._seconds, thinking_time.get()))
        advice = context.run(ask, self._position, self.opponent, self._random)
        self.thought = perf_counter() - began
        return advice


def ask(match: Match, opponent: str, random: Random) -> Advice:
    """`best` replaces an opponent that has been uninstalled since the game began. No name is imported."""
    if ai.is_built_in(opponent, match.rules) or not ai.needs_thought(match, opponent):
        return ai.advise(match, opponent, random)
    if further := _further(match.rules).get(opponent):
        return further.advise(match.game)
    if bot := bots.installed(match.rules).get(opponent):
        return library.ask_bot(bot, opponent, match, random)
    return ai.advise(match, "best", random)


def computer_name(player: str) -> Text:
    """What it is called at a table if nobody names it. Only the levels and the ratings are animals."""
    if rating := ratings.rating_of(player):
        return ratings.animal(rating)
    return ai.ANIMALS.get(player, Text("Computer"))


def _further(rules: type[Game]) -> dict[str, Opponent]:
    description = description_of(rules)
    offered = description.load(description.other_opponents) or ()
    return {opponent.name: opponent for opponent in offered if opponent.is_installed()}

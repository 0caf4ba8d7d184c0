"""Questions that several games ask."""

from collections.abc import Callable
from itertools import product
from statistics import fmean

from stoher.ai.coach.numbers import decimal, percent
from stoher.ai.odds import keeping_the_highest, mean_runs, share_of_throws
from stoher.engine import Faces, Text
from stoher.engine.dice import FACES
from stoher.lab import ManyThrows, OneThrow, Walk, kinds, numbers, titles
from stoher.parts.diamond import HOME, OUTS, Bases, DiamondGame
from stoher.parts.keep_highest import KeepHighestGame


def highest_die(title: Text, dice: int) -> OneThrow:
    return OneThrow(
        title,
        Text("Only the highest of {dice} dice is kept. What does it show?", dice=dice),
        dice,
        numbers(dice, max, good=[6]),
        Text(
            "A 6 needs just one die, and comes in {six} of throws. For a 1, every die must show it.",
            six=share_of_throws(dice, lambda throw: 6 in throw),
        ),
    )


def three_highest(rules: type[KeepHighestGame], asks: Text, totals: range) -> ManyThrows:
    game = rules(2, {})

    def step(kept: Faces, dice: Faces) -> tuple[int, Faces | None]:
        kept = (*kept, max(dice))
        return (0, kept) if len(kept) < 3 else (game.total(kept), None)

    start: Faces = ()
    walk = Walk(start, lambda kept: 3 - len(kept), step)
    lesson = Text(
        "{mean} Three dice that are thrown only once would make {plain}.",
        mean=keeping_the_highest(rules),
        plain=decimal(fmean(map(game.total, product(FACES, repeat=3)))),
    )
    return ManyThrows(titles.WHOLE_TURN, asks, walk, walk.bands(totals), lesson)


def throws_until(
    title: Text, asks: Text, dice: int, ends: Callable[[Faces], object], most: int
) -> ManyThrows:
    """Waiting for one kind of throw."""
    walk = Walk(0, dice, lambda state, throw: (1, None if ends(throw) else state))
    lesson = Text(
        "The average is {mean}, and yet 1 is the likeliest. Dice have no memory: after a long "
        "wait, the next throw has the same chance as the first.",
        mean=decimal(walk.mean()),
    )
    return ManyThrows(title, asks, walk, walk.bands(range(1, most + 1)), lesson)


def length_of_a_game(asks: Text, walk: Walk, lengths: range) -> ManyThrows:
    half = next(length for length in range(lengths.start, lengths.stop) if walk.at_least(length + 1) <= 0.5)
    lesson = Text(
        "The average is {mean}. Half the time {half} are enough, but a few very long games "
        "pull the average up.",
        mean=decimal(walk.mean()),
        half=half,
    )
    return ManyThrows(titles.HOW_LONG, asks, walk, walk.bands(lengths), lesson)


def plays(rules: type[DiamondGame], lesson: Text) -> OneThrow:
    game = rules(2, {})
    outs = {play: play.result(frozenset())[1] for _, play in rules.legend}
    bars = kinds(
        game.play_for,
        {play: play.name for play in sorted(outs, key=outs.__getitem__)},
        good=[play for play in outs if not outs[play]],
        bad=[play for play in outs if outs[play]],
    )
    return OneThrow(
        titles.ONE_THROW, Text("You are at bat. What does the throw bring?"), game.dice_shown, bars, lesson
    )


def inning(rules: type[DiamondGame], most: int) -> ManyThrows:
    game = rules(2, {})

    def step(state: tuple[Bases, int], dice: Faces) -> tuple[int, tuple[Bases, int] | None]:
        runners, outs = game.play_for(dice).result(state[0])
        bases, outs = frozenset(base for base in runners if base < HOME), state[1] + outs
        return (len(runners - bases), (bases, outs)) if outs < OUTS else (0, None)

    return runs(Walk((game.bases, game.outs), game.dice_shown, step), most)


def runs(walk: Walk, most: int) -> ManyThrows:
    return ManyThrows(
        titles.WHOLE_TURN,
        Text("How many runs does one turn at bat bring?"),
        walk,
        walk.bands(range(most + 1), bad=[0]),
        Text(
            "{mean} In {none} of turns there is none.",
            mean=mean_runs(walk.mean()),
            none=percent(float(1 - walk.at_least(1)), 1),
        ),
    )

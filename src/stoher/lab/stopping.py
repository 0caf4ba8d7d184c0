"""For games in which a total must not pass the goal."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import product

from stoher.ai.coach.numbers import percent
from stoher.ai.probability.throws import throws_of
from stoher.engine import ROLL, Choice, Faces, Text
from stoher.lab import Band, ManyThrows, OneThrow, Trial, Walk, kinds, titles
from stoher.lab.one_throw import Label
from stoher.parts.keeping import STAND
from stoher.parts.up_to import UpToGame

_OVER = Text("over")
Totals = tuple[int, ...]


def one_throw(
    rules: type[UpToGame], title: Text, asks: Text, total: int, dice: int, lesson: Text
) -> OneThrow:
    over = rules.goal + 1
    labels: dict[int, Label] = {each: each for each in range(total, over)}
    bars = kinds(lambda throw: min(total + sum(throw), over), labels | {over: _OVER}, [rules.goal], [over])
    return OneThrow(title, asks, dice, bars, lesson)


def standing_at(rules: type[UpToGame], least: int) -> ManyThrows:
    def step(total: int, dice: Faces) -> tuple[int, int | None]:
        return sum(dice), total + sum(dice) if total + sum(dice) < least else None

    walk, over = Walk(0, rules(2, {}).dice_at, step), rules.goal + 1
    return ManyThrows(
        titles.WHOLE_GAME,
        Text("You throw until you have {least} or more. Where do you end?", least=least),
        walk,
        [*walk.bands(range(least, over + 1), good=[rules.goal])[:-1], Band(_OVER, over, "bad")],
        Text(
            "The first totals are the likeliest, since more throws lead to them. You go over in "
            "{chance} of games.",
            chance=percent(float(walk.at_least(over)), 1),
        ),
    )


def against_perfect_play(
    rules: type[UpToGame], weigh: Callable[..., Mapping[str, float]], leasts: range, *, throw_by_throw: bool
) -> Trial:
    """The two take a throw each in turn, and share a tie. Or they take whole turns, and replay a tie."""
    game, over = rules(2, {}), rules.goal + 1

    @cache
    def perfect_player_throws(seat: int, totals: Totals, done: frozenset[int]) -> bool:
        game.points, game.done = list(totals), set(done)
        values = weigh(game, Choice(seat, [ROLL, STAND], game.aim))
        return values[ROLL] > values[STAND] or not totals[seat]

    def chance(least: int, own: int) -> float:
        @cache
        def ends(seat: int, totals: Totals, done: frozenset[int]) -> tuple[float, float]:
            """The chances of a win and of a loss, with this seat to move."""
            if len(done) == 2:
                lead = totals[own] % over - totals[1 - own] % over
                return lead > 0, lead < 0
            if seat in done:
                return ends(1 - seat, totals, done)
            total = totals[seat]
            if not (total < least if seat == own else perfect_player_throws(seat, totals, done)):
                return ends(1 - seat, totals, done | {seat})
            wins = loses = 0.0
            for throw, share in throws_of(game.dice_at(total)).items():
                reached = min(total + sum(throw), over)
                after = (totals[0], reached) if seat else (reached, totals[1])
                won, lost = ends(seat ^ throw_by_throw, after, done | {seat} if reached == over else done)
                wins, loses = wins + share * won, loses + share * lost
            return wins, loses

        wins, loses = ends(0, (0, 0), frozenset())
        return (1 + wins - loses) / 2 if throw_by_throw else wins / (wins + loses)

    results = dict.fromkeys(leasts, 0.0)
    for least, own in product(leasts, game.seats):
        results[least] += chance(least, own) / 2
    return Trial(
        Text(
            "You play a perfect player, and draw lots to start. What is your chance of winning? A "
            "draw counts as half."
        ),
        lambda least: Text("Stand on {least} or more.", least=least),
        results,
        0.5,
        Text(
            "The best fixed number is {least}. Perfect play does better, because it watches the "
            "other player’s total too.",
            least=max(results, key=results.__getitem__),
        ),
        is_a_chance=True,
    )

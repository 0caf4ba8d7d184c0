"""Dice 100 and Kostky. `hard` plays for the mean gain of its turn, and `best` to win: exactly, for two."""

from functools import lru_cache
from math import ceil
from random import Random

import numpy as np

from stoher.ai.advice import Advice, Level
from stoher.ai.coach import reasons
from stoher.ai.coach.numbers import percent
from stoher.ai.player import ANY, Player
from stoher.ai.probability.estimates import Values, shared_out
from stoher.ai.probability.throws import mean_of
from stoher.engine import ROLL, Choice, Counted, Seat, Text
from stoher.games.dice_100.player import five_dice, six_dice, turn
from stoher.games.dice_100.player.six_dice import OVERSHOOT, Rival, Rules
from stoher.games.dice_100.rules import BANK, TEN_THOUSAND, UNIT, Dice100
from stoher.games.dice_100.scoring import BY_THE_BOOKLET, Scoring
from stoher.parts.keeping import KEEP, with_dice

# The value of banking each sum, and of throwing so many dice with each sum at stake.
Plan = tuple[Values, Values]


def prepare() -> None:
    _to_win_with_five(Dice100.target.default // UNIT, 0, (0,), OVERSHOOT)
    five_dice.solve(2)  # Another target needs the kernel, even if the usual table came from the cache.


def advise(game: Dice100, choice: Choice, level: Level, random: Random) -> Advice:
    if BANK in choice.actions and _banking_wins(game, choice.seat):
        return Advice(BANK, Text("Banking wins the game."))
    if level in ("easy", "medium"):
        return _by_feel(game, choice, _enough(game, level, random))
    if level == "best" or game.is_last_round:
        advice = reasons.by_chance(game, weigh(game, choice), exact=is_solved(game))
    else:
        advice = reasons.by_mean(game, _values(game, choice, _plan_for_the_mean(game, choice.seat)))
    if advice.action == BANK:
        return advice
    dice = _dice_left(game, len(advice.action.split()[1:]))
    scoring = Counted(
        "{n} die scores {chance} of the time.",
        "{n} dice score {chance} of the time.",
        dice,
        chance=percent(_chance_to_score(game.scoring, dice)),
    )
    return reasons.because(scoring, advice)


def is_solved(game: Dice100) -> bool:
    if game.is_ten_thousand:
        is_usual = _rules(game) == six_dice.USUAL
        return game.players == 2 and is_usual and _target(game) <= six_dice.FURTHEST
    return game.players == 2 and _target(game) <= five_dice.LARGEST_EXACT


def weigh(game: Dice100, choice: Choice) -> dict[str, float]:
    return _values(game, choice, _plan_to_win(game, choice.seat))


def chances(game: Dice100, choice: Choice) -> list[float]:
    prospects = [_prospect(game, seat, choice.seat) for seat in game.seats]
    return shared_out(choice.seat, max(weigh(game, choice).values()), prospects)


def _prospect(game: Dice100, seat: Seat, mover: Seat) -> float:
    banked, throwing = _plan_to_win(game, seat)
    has_a_last_turn = game.is_last_round and seat in game.after(mover)
    return throwing.item(0, game.scoring.dice) if has_a_last_turn else banked.item(0)


def _banking_wins(game: Dice100, seat: Seat) -> bool:
    total = game.points[seat] + game.in_hand
    is_the_end = not (game.is_ten_thousand and game.after(seat))
    return is_the_end and total >= game.target and total > max(game.points)


def _enough(game: Dice100, level: Level, random: Random) -> int:
    """The sum at which a habit banks. With six dice, `medium` asks how many would be left to throw."""
    if level == "easy":
        return random.choice([100, 150, 200])
    if not game.is_ten_thousand:
        return 250
    return 5000 if _dice_left(game, max(map(len, game.ways))) == game.scoring.dice else 0


def _by_feel(game: Dice100, choice: Choice, enough: int) -> Advice:
    total = game.points[choice.seat] + game.in_hand
    would_lose = game.is_last_round and total <= max(game.points)
    if BANK in choice.actions and game.in_hand >= enough and not would_lose:
        return Advice(BANK, Text("That is too much to risk."))
    most = max(game.ways, key=game.ways.__getitem__)
    return Advice(with_dice(KEEP, most), Text("Set aside all that scores, and try for more."))


@lru_cache(maxsize=64)
def _chance_to_score(scoring: Scoring, dice: int) -> float:
    return mean_of(dice, lambda throw: bool(scoring.ways(throw)))


def _dice_left(game: Dice100, kept: int) -> int:
    return len(game.thrown) - kept or game.scoring.dice


def _rules(game: Dice100) -> Rules:
    return Rules(game.scoring, ceil(game.bank_from / UNIT))


def _target(game: Dice100) -> int:
    return ceil(game.target / UNIT)


def _stakes(game: Dice100, needed: int = 0) -> int:
    """How many sums to plan for. It seldom changes, so that one plan serves a whole turn."""
    return needed + OVERSHOOT * (2 + game.in_hand // UNIT // OVERSHOOT)


def _values(game: Dice100, choice: Choice, plan: Plan) -> dict[str, float]:
    banked, throwing = plan
    if ROLL in choice.actions:
        return {ROLL: throwing.item(0, game.scoring.dice)}
    banking = {BANK: banked.item(game.in_hand // UNIT)} if BANK in choice.actions else {}
    return banking | {
        with_dice(KEEP, kept): throwing.item((game.at_stake + gain) // UNIT, _dice_left(game, len(kept)))
        for kept, gain in game.ways.items()
    }


def _plan_for_the_mean(game: Dice100, seat: Seat) -> Plan:
    """Points beyond the target count only if somebody can still overtake them."""
    own, stakes = game.points[seat] // UNIT, _stakes(game)
    most = own + stakes if game.is_ten_thousand and game.after(seat) else _target(game)
    return _for_the_mean(_rules(game), own, most, stakes)


@lru_cache(maxsize=256)
def _for_the_mean(rules: Rules, own: int, most: int, stakes: int) -> Plan:
    banked = UNIT * np.minimum(own + np.arange(stakes, dtype=float), most)
    wiped = 0 if rules.scoring == BY_THE_BOOKLET else banked[0]
    return banked, turn.throwing(rules.scoring, banked, banked[0], wiped, rules.least)


def _plan_to_win(game: Dice100, seat: Seat) -> Plan:
    others = [other for other in game.seats if other != seat]
    if not game.is_ten_thousand:
        scores = tuple(game.points[other] // UNIT for other in others)
        return _to_win_with_five(_target(game), game.points[seat] // UNIT, scores, _stakes(game))
    distances = [_distance(game, total) for total in game.points]
    rivals = tuple(Rival(distances[other], other in game.after(seat)) for other in others)
    needed = min(ceil(distances[seat] - min(0, *distances)), 2 * six_dice.FURTHEST)
    return _to_win_with_six(_rules(game), distances[seat], rivals, _stakes(game, needed))


def _distance(game: Dice100, total: int) -> float:
    """It is whole, unless the options give points that are not fifties."""
    return _target(game) - total / UNIT if total < game.target else min(0, _target(game) - total / UNIT)


@lru_cache(maxsize=256)
def _to_win_with_five(target: int, own: int, rivals: tuple[int, ...], stakes: int) -> Plan:
    banked = five_dice.waiting(target, own + np.arange(stakes, dtype=float), rivals)
    wiped = float(five_dice.waiting(target, np.zeros(()), rivals))
    return banked, turn.throwing(BY_THE_BOOKLET, banked, banked[0], wiped)


@lru_cache(maxsize=256)
def _to_win_with_six(rules: Rules, distance: float, rivals: tuple[Rival, ...], stakes: int) -> Plan:
    banked = six_dice.waiting(rules, distance - np.arange(stakes, dtype=float), rivals)
    return banked, rules.throwing(banked, banked[0])


PLAYER = Player(
    advise,
    supports={
        "rules": ("box", TEN_THOUSAND),
        **dict.fromkeys(["target", "straight", "three_pairs", "least", "head_start"], ANY),
    },
    prepare=prepare,
    weigh=weigh,
    chances=chances,
    is_solved=is_solved,
)

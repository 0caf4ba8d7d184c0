"""The odds lab."""

from functools import cache

from stoher.ai.probability.throws import hands
from stoher.engine import Faces, Text
from stoher.games.cee_lo.rules import LADDER, CeeLo, hand_of
from stoher.lab import Band, Lab, ManyThrows, OneThrow, Trial, Walk, kinds, titles

# From high to low.
NAMES = dict(
    sorted({hand.rank: hand.name for dice in hands(3) if (hand := hand_of(dice))}.items(), reverse=True)
)
ANTE = CeeLo.ante.default
PILE = CeeLo.chips.default // ANTE  # In antes.


def lab() -> Lab:
    rungs = {rung: name for rung, (name, _) in reversed(list(enumerate(LADDER)))} | {-1: Text("nothing")}
    turn = Walk(0, 3, _step)
    whole_turn = ManyThrows(
        titles.WHOLE_TURN,
        Text("You throw until the dice mean something. Which hand do you end with?"),
        turn,
        [Band(name, place, "good" if rank[0] else "bad") for place, (rank, name) in enumerate(NAMES.items())],
        Text(
            "4-5-6 can fall in six orders, and three sixes in only one. So the best hand is six "
            "times as common as the second best."
        ),
    )
    return Lab(
        [
            OneThrow(
                titles.ONE_THROW,
                Text("What do three dice mean?"),
                3,
                kinds(_rung, rungs, good=[1, 2, 3], bad=[0]),
                Text("Exactly half of all throws mean something, and most of those are a pair and a point."),
            ),
            whole_turn,
        ],
        [_raising(float(sum(chance**2 for chance in whole_turn.chances())))],
    )


def _rung(dice: Faces) -> int:
    hand = hand_of(dice)
    return hand.rank[0] if hand else -1


def _step(state: int, dice: Faces) -> tuple[int, int | None]:
    hand = hand_of(dice)
    return (list(NAMES).index(hand.rank), None) if hand else (0, state)


def _raising(tie: float) -> Trial:
    """`tie` is the chance that two hands are level."""

    def chance(most: int | None) -> float:
        """Of one who raises with at most so many counters, or with `None` whenever that is better."""

        @cache
        def before_a_round(pile: int, rounds: int) -> float:
            if rounds and 0 < pile < 2 * PILE:
                return throwing(pile, rounds, 1)
            return (pile > PILE) + (pile == PILE) / 2

        @cache
        def throwing(pile: int, rounds: int, staked: int) -> float:
            as_it_is = sum(before_a_round(pile + gain, rounds - 1) for gain in (staked, -staked)) / 2
            if staked == min(pile, 2 * PILE - pile):
                return as_it_is
            raised = (1 - tie) * as_it_is + tie * throwing(pile, rounds, staked + 1)
            if most is None:
                return max(as_it_is, raised)
            return raised if pile * ANTE <= most else as_it_is

        return before_a_round(PILE, CeeLo.rounds.default)

    return Trial(
        Text(
            "After a tie you may each add an ante, and your one rival always agrees. You both "
            "begin with {pile} counters. What is your chance of winning? A draw counts as half.",
            pile=PILE * ANTE,
        ),
        lambda most: Text("Add an ante if you began the round with {most} counters or fewer.", most=most),
        {most: chance(most) for most in range((PILE - 6) * ANTE, (PILE + 7) * ANTE, ANTE)},
        chance(None),
        Text(
            "Raising wins no counters on average. But a larger pot helps whoever is behind to "
            "catch up, so raise then, and not when you lead."
        ),
        is_a_chance=True,
    )

"""Weighing plays and doubles: at a glance, or by looking through both sides' next throws."""

import time
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from stoher.ai.advice import thinking_time
from stoher.engine import ROLL
from stoher.games.backgammon.moves import HOME, OFF, Position
from stoher.games.backgammon.player.cube import Terms, worth_held, worth_on_turn
from stoher.games.backgammon.player.odds import THROWS, Nets, Odds, final_odds
from stoher.games.backgammon.rules import DOUBLE, DROP, TAKE

# A closer look is taken at so many plays, if at a glance they are within this much of the best.
SHORTLIST, MARGIN = 5, 0.1


class Verdict(NamedTuple):
    odds: Odds
    worth: float

    def turned(self) -> "Verdict":
        return Verdict(self.odds.turned(), -self.worth)


class CubeVerdict(NamedTuple):
    """For the side that is to throw: the worth of not doubling, and of a double by its answer."""

    odds: Odds
    held: float
    taken: float
    dropped: float

    @property
    def doubled(self) -> float:
        return min(self.taken, self.dropped)

    def is_a_double(self, terms: Terms) -> bool:
        return terms.double_can_gain and self.doubled >= self.held

    def is_a_take(self, terms: Terms) -> bool:
        return self.taken <= self.dropped or not terms.double_can_gain

    def worth_of(self, action: str) -> float:
        """To the side that chooses it."""
        return {ROLL: self.held, DOUBLE: self.doubled, TAKE: -self.taken, DROP: -self.dropped}[action]

    def with_best_play(self, terms: Terms) -> Verdict:
        return Verdict(self.odds, max(self.held, self.doubled) if terms.double_can_gain else self.held)


@cache
def gnu_nets() -> Nets | None:
    """None, unless the library loads and gives sound answers. It is tried once, as it prints its failures."""
    try:
        from stoher.games.backgammon.player.gnu_nets import GnuNets

        found = GnuNets()
        return found if found.is_sound() else None
    except Exception:  # Compiled code that finds its files by itself may fail in any way.
        return None


@cache
def nets() -> Nets:
    if found := gnu_nets():
        return found
    from stoher.games.backgammon.player.own_nets import OwnNets

    return OwnNets()


def cube_at_a_glance(judge: Nets, position: Position, terms: Terms) -> CubeVerdict:
    odds = judge.odds(position)
    return CubeVerdict(odds, worth_held(odds, terms), worth_held(odds, terms.doubled()), terms.result(1))


def cube_in_depth(judge: Nets, position: Position, terms: Terms) -> CubeVerdict:
    outlook = _outlook(judge, position)

    def mean_worth(terms: Terms) -> float:
        return -sum(chance * worth_on_turn(odds, terms.turned()) for chance, odds in outlook)

    mean = Odds(
        *(sum(chance * odds[index] for chance, odds in outlook) for index in range(len(Odds._fields)))
    )
    return CubeVerdict(mean.turned(), mean_worth(terms), mean_worth(terms.doubled()), terms.result(1))


def play_at_a_glance(judge: Nets, result: Position, terms: Terms) -> Verdict:
    odds = judge.odds(result.turned())
    return Verdict(odds, worth_on_turn(odds, terms.turned())).turned()


def play_in_depth(judge: Nets, result: Position, terms: Terms) -> Verdict:
    if final_odds(result.turned()):
        return play_at_a_glance(judge, result, terms)
    return cube_in_depth(judge, result.turned(), terms.turned()).with_best_play(terms.turned()).turned()


def plays_at_a_glance(judge: Nets, plays: Mapping[str, Position], terms: Terms) -> dict[str, Verdict]:
    """The best first."""
    verdicts = {action: play_at_a_glance(judge, result, terms) for action, result in plays.items()}
    return _ranked(verdicts, plays, terms)


def plays_in_depth(judge: Nets, plays: Mapping[str, Position], terms: Terms) -> dict[str, Verdict]:
    """The best first. Plays that miss the shortlist follow it, as far behind as they seem at a glance."""
    began = time.monotonic()
    glances = plays_at_a_glance(judge, plays, terms)
    favourite = next(iter(glances))
    behind = {action: glances[favourite].worth - glance.worth for action, glance in glances.items()}
    shortlist = [action for action in glances if behind[action] <= MARGIN * terms.unit][:SHORTLIST]
    studied: dict[str, Verdict] = {}
    for action in shortlist:
        # A look-ahead cannot be interrupted, so start one only if there is time to finish it.
        if studied and (time.monotonic() - began) * (1 + 1 / len(studied)) > thinking_time.get():
            break
        studied[action] = play_in_depth(judge, plays[action], terms)
    return ranked_together(studied, glances, plays, terms)


def ranked_together(
    studied: Mapping[str, Verdict],
    glances: Mapping[str, Verdict],
    plays: Mapping[str, Position],
    terms: Terms,
) -> dict[str, Verdict]:
    """The studied plays, which include the favourite of the glances, and then the rest."""
    favourite = next(iter(glances))
    return _ranked(studied, plays, terms) | {
        action: Verdict(glance.odds, studied[favourite].worth - (glances[favourite].worth - glance.worth))
        for action, glance in glances.items()
        if action not in studied
    }


def favourites(judge: Nets, plays: Mapping[str, Position], terms: Terms) -> set[str]:
    """Each play that leads at some moment of the closer look, and so is chosen if time runs out then."""
    order, ranking = list(plays_at_a_glance(judge, plays, terms)), list(plays_in_depth(judge, plays, terms))
    return {min(order[:looked_at], key=ranking.index) for looked_at in range(1, SHORTLIST + 1)}


def _ranked(
    verdicts: Mapping[str, Verdict], plays: Mapping[str, Position], terms: Terms
) -> dict[str, Verdict]:
    """When the game is as good as decided, men are still brought home and borne off."""
    finest = terms.unit / 10_000

    def merit(action: str) -> tuple[int, int, int]:
        own = plays[action].own
        way_home = sum((point - HOME) * men for point, men in enumerate(own) if point > HOME)
        return round(verdicts[action].worth / finest), own[OFF], -way_home

    return {action: verdicts[action] for action in sorted(verdicts, key=merit, reverse=True)}


@lru_cache(maxsize=1024)
def _outlook(judge: Nets, position: Position) -> list[tuple[float, Odds]]:
    """The chance of each throw, and the opponent's odds once it is played."""
    return [
        (chance, judge.odds_a_throw_ahead(judge.after_throw(position, faces)))
        for faces, chance in THROWS.items()
    ]

"""What the computer players are asked, both natively and under Pyodide. Each function gives plain data."""

import logging
import math
import sys
import warnings
from random import Random

from stoher import ai
from stoher.ai import cache
from stoher.ai.advice import thinking_time
from stoher.ai.coach import trial_games
from stoher.ai.coach.review import review
from stoher.ai.coach.study import Study
from stoher.engine import Dice, Match
from stoher.engine.options import Flag, Number, OneOf
from stoher.registry import all_games, description_of, find_game

WARM_UP = 6  # Steps, before the players are asked.
REVIEWED = 14  # Steps of random play, which is rich in mistakes.


class _Raise(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


def set_up():
    """A player that cannot be imported is only logged, and the general player would hide that."""
    logging.getLogger().addHandler(_Raise())
    warnings.simplefilter("error")
    sys.modules["gnubg_nn"] = None
    thinking_time.set(math.inf)
    trial_games.FEWEST = trial_games.MOST = 1


def with_own_player():
    return [rules for rules in all_games() if description_of(rules).player]


def variants(rules):
    yield {}
    for name, option in rules.options().items():
        if isinstance(option, Flag):
            yield {name: not option.default}
        elif isinstance(option, OneOf):
            yield {name: next(value for value in option.variants if value != option.default)}
        elif isinstance(option, Number) and name in ("chips", "target"):  # For overflows, and other tables.
            yield {name: option.most}


def at_a_decision(rules, options, steps):
    """The last real choice in so many steps, or else the first after them."""
    for seed in range(20):
        match, random, found = (
            Match(
                rules,
                max(rules.usual_players(), rules.counts_with(options)[0]),
                options,
                dice=Dice.fair(seed),
            ),
            Random(1),
            None,
        )
        while match.choice and (len(match.log) <= steps or not found) and len(match.log) < 200:
            if len(match.choice.actions) > 1:
                found = match.copy(Dice.fair(seed))
            match.play(ai.advise(match, "easy", random).action)
        if found:
            return found
    return None


def with_less_effort(match):
    if position_of := ai.player_at(match).search_position:
        kind = type(position_of(match.game))
        kind.efforts["best"] = kind.efforts["best"]._replace(positions=30_000)
        kind.first_look, kind.second_look = 2000, 5000
    return match


def advice():
    """Each level's action and its reason, which has the figures. A puzzle has the same hint at each level."""
    said = {}
    for rules in with_own_player():
        is_puzzle = rules.kind == "matchsticks"
        for options in variants(rules):
            match = Match(rules, 1, {}) if is_puzzle else at_a_decision(rules, options, WARM_UP)
            if match and (ai.own_player(match.game) or not options):
                for level in ["best"] if options or is_puzzle else ai.LEVELS:
                    action, why, _ = ai.advise(with_less_effort(match), level, Random(2))
                    said[f"{rules.id} {options} {level}"] = [action, str(why)]
    return said


def searches():
    found = {}
    for rules in with_own_player():
        if description_of(rules).prepared_levels and rules.kind == "board":
            match = at_a_decision(rules, {}, 2 * WARM_UP)
            if position_of := ai.player_at(match).search_position:
                found[rules.id] = position_of(match.game).judge(100_000)._asdict()
    return found


def draughts_endings():
    """A win that is long enough for the limit of quiet moves to be looked into, and a draw."""
    matches = [
        Match(find_game("draughts"), 2, {"position": each}) for each in ("W:WK16,23:B4,K32", "B:W30:BK21")
    ]
    return [str(ai.advise(with_less_effort(match), "best", Random(2)).why) for match in matches]


def hints_and_reviews():
    """For each game: whether its hint came from its own player, and the mistakes that Review named."""
    found = {}
    for rules in all_games():
        match, random = Match(rules, rules.usual_players(), {}, dice=Dice.fair(1)), Random(1)
        is_own = bool(ai.own_player(with_less_effort(match).game))
        assert ai.advise(match, "best", random).why
        while match.choice and len(match.log) < (0 if rules.kind == "matchsticks" else REVIEWED):
            match.play(random.choice(match.choice.actions))
        study = Study(match, with_chart=rules.has_choices)
        study.advance()
        found[rules.id] = [is_own, len(review(study)["lessons"])]
    return found


def a_sheet_that_was_not_shipped():
    from stoher.ai.players.score_sheet import sheet
    from stoher.ai.probability.sheet_rules import Position, Variant
    from stoher.ai.probability.sheet_table import means

    cache.read = lambda name, version: None
    means.cache_clear()
    return sheet(Variant(find_game("general"))).mean(Position())


def a_call_that_was_not_compiled():
    import numpy as np

    from stoher.games.pig.solution import play_turn

    try:
        return play_turn(np.zeros(8), np.zeros(8, np.float32), 0.5)
    except Exception as error:
        return f"{type(error).__name__}: {error}"

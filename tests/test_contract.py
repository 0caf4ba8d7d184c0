"""What every game in the catalogue must do, at its least and most players and with each option changed."""

import copy
import json
import re
from functools import cache
from random import Random

import pytest

import stoher
from stoher import ai, words
from stoher.engine import Dice, Flag, Match, Number, OneOf, OptionalNumber, Speaker, record
from stoher.learning.encoding import DONE, encoding_of
from stoher.learning.features import shared_features
from stoher.parts.stakes import StakesGame
from stoher.registry import all_games, find_game

MOST_STEPS = 20_000
MOST_HINTS = 1000
SAMPLED_STEPS = 2
SAMPLED_ACTIONS = 30
LEARNERS_STEPS = 30
POSITIONS = {
    "a1,d1/g7 w 7 8": "a1,d1/g7 w 7 8",
    "FEN": "r3k2r/1P6/8/8/3pP3/8/8/R3K2R b KQkq e3 0 30",
    "PDN FEN": "W:W10,11,18,19,K32:BK7,1,2",
    "GNU Backgammon ID": "8P8NAADg/wMAYA",
}
# Played at random, these take thousands of steps. That is done once, and their options get a short game.
SHORT = {"cubilete": {"target": 1}, "pig": {"target": 20}, "dice-100": {"target": 400}}
NONSENSE = [
    "",
    "resign",
    "draw",
    "undo 1",
    "roll roll",
    "move 99",
    "keep 7",
    "stake 0",
    "\ud800",
    "x" * 5000,
    None,
    3,
]


def other_values(option):
    if isinstance(option, Flag):
        return [not option.default]
    if isinstance(option, Number):
        return sorted({option.least, min(option.most, option.default + 1)} - {option.default})
    if isinstance(option, OptionalNumber):
        return [1]
    if isinstance(option, OneOf):
        return list(option.variants)[1:3]
    return [POSITIONS[option.notation]]


def variations(game):
    short = SHORT.get(game.id, {})
    changes = [
        short | {name: value}
        for name, option in game.options().items()
        if name not in ("first", "head_start") and name not in short
        for value in other_values(option)
    ]
    for options in [{}, *changes]:
        counts = game.counts_with(options)
        yield from ((players, options) for players in sorted({counts[0], counts[-1]}))
    if 2 in game.player_counts:
        yield 2, short | {"first": 1} | ({"head_start": [1, 3]} if game.declared_head_start() else {})


def set_ups():
    for game in all_games():
        for players, options in variations(game):
            named = [game.id, str(players), *(f"{name}={value}" for name, value in options.items())]
            yield pytest.param(game, players, options, id="-".join(named))


every_set_up = pytest.mark.parametrize(("game", "players", "options"), list(set_ups()))


def random_play(game, players, options):
    """Yields the match before each step and at the end. A puzzle is muddled first, then solved by hints."""
    random = Random(f"{game.id} {players} {options}")
    match = Match(game, players, options, dice=Dice.fair(random.getrandbits(32)))
    while match.choice:
        assert len(match.log) < MOST_STEPS, "the game does not end"
        yield match
        if game.kind == "matchsticks" and len(match.log) > 3:
            match.play(ai.advise(match, "best", random).action)
        else:
            match.play(random.choice(match.choice.actions))
    yield match


def some(actions, most=SAMPLED_ACTIONS):
    return actions if len(actions) <= most else Random(len(actions)).sample(list(actions), most)


def sampled_positions(finished):
    """Some positions on the way to a finished match. A long game is dear to replay, so it gives fewer."""
    steps = len(finished.log)
    between = Random(steps).sample(range(steps), min(steps, SAMPLED_STEPS if steps < 60 else 1))
    sampled = {0, steps, *between}
    match = Match(finished.rules, finished.players, finished.options, dice=Dice.fair(steps))
    for step in finished.log:
        if len(match.log) in sampled:
            yield match
        match.replay(step)
    yield match


@cache
def full_table(game):
    *_, finished = random_play(game, game.player_counts[-1], {})
    return finished


def seen(match):
    views = [match.view(seat) for seat in {0, match.to_move}]
    return match.save(), match.actions(), match.to_move, match.scores, match.winners, views


# A placeholder left unfilled, or two sentences that meet in digits: "throws 6. 37 is too many".
MISREAD = re.compile(r"\{|\d\. \d")


class StrictCzech:
    """Translations that fail on a message which has none."""

    catalogue = words.translations("cs")

    def gettext(self, key):
        assert key in self.catalogue._catalog, f"No Czech for {key!r}"
        return self.catalogue.gettext(key)

    def ngettext(self, key, plural, n):
        assert (key, 0) in self.catalogue._catalog, f"No Czech for {key!r}"
        return self.catalogue.ngettext(key, plural, n)


@every_set_up
def test_the_contract(game, players, options):
    finished = check_that_random_play_ends_and_has_words(game, players, options)
    check_that_saving_copying_undoing_and_refusing_agree(finished)
    if game in ADVISED:
        check_that_a_learner_can_see_and_pick(finished)


def check_that_random_play_ends_and_has_words(game, players, options):
    speakers = [Speaker(), Speaker(StrictCzech())]
    described = set()
    counters = issubclass(game, StakesGame) and sum(game(players, options).purses)
    for match in random_play(game, players, options):
        actions = match.choice.actions if match.choice else []
        assert len(set(actions)) == len(actions)
        assert len(match.game.scores()) == len(match.game.standing()) == players
        texts = [*match.events[-1], match.choice.prompt if match.choice else match.outcome.why]
        # A long game says the same things over and over.
        early = len(match.log) < 60
        fresh = [action for action in some(actions) if action not in described] if early else actions[-1:]
        texts += map(match.game.describe, fresh)
        described.update(fresh)
        texts = [text for text in texts if early or text.key not in described]
        described.update(text.key for text in texts)
        for speaker in speakers:
            assert all(words and not MISREAD.search(words) for words in map(speaker.say, texts))
        if issubclass(game, StakesGame):
            assert sum(match.game.purses) + match.game.in_pot + match.game.house == counters
            assert min(match.game.purses) >= 0
    assert match.to_move is None
    assert set(match.outcome.winners) <= set(range(players))
    assert all(match.events[1:]), "every step tells what it did"
    if game.kind == "matchsticks":
        assert match.outcome.winners == [0]
    return match


def check_that_saving_copying_undoing_and_refusing_agree(finished):
    elsewhere = set()
    for position in sampled_positions(finished):
        match = stoher.Match(position.copy())
        before = seen(match)
        assert vars(copy.deepcopy(position.game)) == vars(position.game), "the computer thinks on such a copy"
        assert seen(stoher.load(match.save())) == seen(match.copy()) == before
        assert json.loads(json.dumps(before[-1], allow_nan=False)) == before[-1]
        words.snapshot(position, None, Speaker(StrictCzech()))
        views = [position.game.view(seat) for seat in (None, 0, position.to_move)]
        assert position.rules.views_differ or len({repr(view) for view in views}) == 1

        legal = match.actions()
        allowed = position.choice.actions if position.choice else []  # A puzzle allows more than it lists.
        random = Random(len(legal))
        illegal = sorted(elsewhere - set(legal))
        for action in [*NONSENSE, *random.sample(illegal, min(len(illegal), 8))]:
            if not (isinstance(action, str) and position.game.spell(action) in allowed):
                with pytest.raises(stoher.IllegalAction, match=r"\w"):
                    match.play(action)
        assert seen(match) == before
        elsewhere.update(legal)

        for action in random.sample(legal, min(len(legal), 1)):
            match.play(action)
            after = seen(match)
            match.undo()
            assert seen(match) == before
            match.play(action)
            assert seen(match) == after, "an undone throw comes again"


def check_that_a_learner_can_see_and_pick(finished):
    match = Match(finished.rules, finished.players, finished.options)
    encoding = encoding_of(match.rules)

    def features(game):
        return [*shared_features(game, game.seats), *encoding.features(game, game.seats)]

    listed, size = set(encoding.picks(match.game)), len(features(match.game))
    for number, step in enumerate(finished.log[:LEARNERS_STEPS]):
        ways = {encoding.picks_of(action) for action in match.choice.actions}
        assert len(ways) == len(match.choice.actions)
        assert set().union(*ways) <= listed
        assert DONE in listed or not any(way[:-1] in ways for way in ways)
        assert number % 10 or len(features(match.game)) == size
        match.replay(step)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
@pytest.mark.slow
def test_listed_actions_are_accepted(game):
    for position in sampled_positions(full_table(game)):
        actions = position.choice.actions if position.choice else []
        # Each try replays the game so far, so late in a long one only some are tried.
        for action in some(actions, 5 if game.kind == "matchsticks" else 1 + 200 // (10 + len(position.log))):
            match = position.copy()
            match.play(action)
            assert match.log[-1].action == action


def real_choices(game, most):
    """Positions with more than one action, from early in a game at a full table."""
    match = Match(game, game.player_counts[-1], {})
    log = full_table(game).log
    found = 0
    for step in log:
        if len(match.choice.actions) > 1 and len(match.log) >= min(len(log) // 3, 40) + 7 * found:
            yield match
            if (found := found + 1) == most:
                break
        match.replay(step)
    assert found, "the game offers no choice"


# The puzzles share one adviser, which the contract follows to the end of each.
ADVISED = [game for game in all_games() if game.has_choices and game.kind != "matchsticks"]


@pytest.mark.parametrize("level", ai.LEVELS)
@pytest.mark.parametrize("game", [*ADVISED, find_game(52)], ids=lambda game: game.id)
@pytest.mark.slow
def test_each_level_advises_a_legal_action_with_a_reason(game, level):
    for position in real_choices(game, most=3 if game.kind == "dice" or level == "easy" else 1):
        saved = record.write(position), words.snapshot(position, None, Speaker())
        advice = ai.advise(position, level, Random(1))
        assert advice.action in position.choice.actions
        assert Speaker(StrictCzech()).say(advice.why)
        assert (record.write(position), words.snapshot(position, None, Speaker())) == saved


@pytest.mark.parametrize("game", ADVISED, ids=lambda game: game.id)
def test_following_hints_finishes_the_game(game):
    match = stoher.new(game.number, seed=1)
    for _ in range(MOST_HINTS):
        if match.over:
            break
        match.play(match.hint("easy").action)
    assert match.over

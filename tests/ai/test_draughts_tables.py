"""The draughts tables agree with the plain rules. `benchmarks/draughts_tables.py` checks every entry."""

import math
from functools import cache
from itertools import product
from random import Random

import pytest

import stoher
from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.ai.search.alpha_beta import WIN
from stoher.engine import Match
from stoher.games.draughts import moves as plain
from stoher.games.draughts.moves import DARK, Variant
from stoher.games.draughts.player import search_position, tables
from stoher.games.draughts.player.position import compact
from stoher.games.draughts.rules import QUIET_LIMIT, Draughts

pytestmark = pytest.mark.slow

ENGLISH, CZECH = Variant(czech=False), Variant(czech=True)
TWO_KINGS, CORNERED, ONE_WAY_OUT = "B:WK32:BK1,K4", "W:WK28,K32:BK26", "B:W30:BK21"


@pytest.fixture(autouse=True)
def without_a_clock():
    token = thinking_time.set(math.inf)
    yield
    thinking_time.reset(token)


def scattered(random, own, enemy):
    squares, white = random.sample(DARK, own + enemy), random.random() < 0.5
    kings = [
        square
        for index, square in enumerate(squares)
        if random.random() < 0.5 or square // 8 == plain.crowning_row(white == (index < own))
    ]
    return plain.Position(
        *(sum(1 << at for at in part) for part in (squares[:own], squares[own:], kings)), white
    )


def value(board, variant, quiet_turns=0, twice=()):
    if not board.own:
        return 1 if variant.giveaway else -1
    position = compact(board, variant, quiet_turns)
    return tables.Ending(position, [compact(each, variant) for each in twice]).value(position)


@pytest.mark.parametrize(
    ("variant", "most"),
    [(ENGLISH, 4), (CZECH, 4), (Variant(False, forced_capture=False), 3), (Variant(True, giveaway=True), 3)],
)
def test_a_value_follows_from_those_one_move_later(variant, most):
    random = Random(1)
    for _ in range(200):
        own = random.randrange(1, most)
        board = scattered(random, own, random.randint(1, most - own))
        replies = [value(plain.after(board, move), variant) for move in plain.moves(board, variant)]
        if not replies:
            expected = 1 if variant.giveaway else -1
        elif min(replies) < 0:
            expected = 1 - max(reply for reply in replies if reply < 0)
        else:
            expected = 0 if 0 in replies else -1 - max(replies)
        assert value(board, variant) == expected


@cache
def can_force_a_win(board, quiet_turns, twice, is_attacking=True):
    """By trying every line, as far as the next capture."""
    if not (moves := plain.moves(board, ENGLISH)):
        return not is_attacking
    if quiet_turns >= QUIET_LIMIT or board in twice:
        return False
    return (any if is_attacking else all)(
        value(plain.after(board, move), ENGLISH) * (-1 if is_attacking else 1) > 0
        if move.taken
        else can_force_a_win(plain.after(board, move), quiet_turns + 1, twice, not is_attacking)
        for move in moves
    )


def after_the_quickest_win(board):
    later = [plain.after(board, move) for move in plain.moves(board, ENGLISH)]
    return max(later, key=lambda each: (value(each, ENGLISH) < 0, value(each, ENGLISH)))


@pytest.mark.parametrize("position", ["W:WK10,K23:BK8", "B:WK20:BK10,K32", CORNERED])
def test_the_draws_by_quiet_moves_and_by_repetition_are_foreseen(position):
    board = plain.read_position(position)
    cases = list(product(range(QUIET_LIMIT - 9, QUIET_LIMIT), [(), (after_the_quickest_win(board),)]))
    wins = [value(board, ENGLISH, *case) > 0 for case in cases]
    assert wins == [can_force_a_win(board, *case) for case in cases]
    assert set(wins) == {True, False}


def plies_to_the_foretold_win(match):
    foretold = WIN - search_position(match.game).judge(1000).value
    assert foretold < 200
    while match.choice:
        match.play(ai.advise(match, "best", Random(0)).action)
    assert (list(match.outcome.winners), len(match.log)) == ([0], foretold)
    return foretold


@pytest.mark.parametrize(
    ("rules", "position", "least"),
    [("english", "W:WK16,23:B4,K32", QUIET_LIMIT), ("czech", "W:WKa1,Kc1,Ke1:BKb8", 10)],
)
def test_a_win_takes_as_long_as_foretold_against_the_best_defence(rules, position, least):
    match = Match(Draughts, 2, {"rules": rules, "position": position, "first": 0})
    assert plies_to_the_foretold_win(match) > least


def test_best_goes_round_a_position_that_has_come_up_twice():
    match = Match(Draughts, 2, {"position": CORNERED, "first": 0})
    match.game.seen[after_the_quickest_win(match.game.board)], match.game.quiet_turns = 2, 8
    assert plies_to_the_foretold_win(match) > value(plain.read_position(CORNERED), ENGLISH)


def test_a_hint_gives_the_verdict():
    def why(position, level="best"):
        return stoher.new("draughts", position=position).hint(level).why

    assert why(TWO_KINGS).startswith("It wins within 1")
    assert "wins within" not in why(TWO_KINGS, "hard")
    assert why("B:WK32:BK1") == "With the best play on both sides, the game is a draw."
    assert why(ONE_WAY_OUT) == "It is the only move that holds the draw."


def test_each_further_line_has_its_own_exact_value():
    present, tried, values = search_position(Match(Draughts, 2, {"position": ONE_WAY_OUT}).game), [], []
    while (
        thought := present.engine.think(present.position, [], present.efforts["best"], without=tried)
    ).line:
        tried.append(thought.line[0])
        values.append(thought.value)
    assert values == [0, 2 - WIN]


def test_in_a_hurry_best_does_not_wait_for_a_table(monkeypatch):
    monkeypatch.setattr(tables, "tables_for", cache(tables.Tables))
    thinking_time.set(0)
    match = Match(Draughts, 2, {"position": "B:WK32,K28:BK1,K4"})
    assert "chances are about" in str(ai.advise(match, "best", Random(0)).why)
    assert not tables.is_at_hand(search_position(match.game).position)


def test_best_solves_the_tables_before_it_needs_them(monkeypatch):
    monkeypatch.setattr(tables, "tables_for", cache(tables.Tables))
    thinking_time.set(1000)
    ai.advise(Match(Draughts, 2, {"position": "B:WK32,K28:BK1,K4,5"}), "best", Random(0))
    assert tables.is_at_hand(compact(plain.read_position("B:WK32:BK1,K4,5"), ENGLISH))

"""The players of the games of thought do the plainly right thing, and say why."""

import math
from contextvars import copy_context
from functools import reduce
from random import Random
from types import SimpleNamespace

import chess
import pytest

import stoher
from stoher import ai
from stoher.ai.advice import thinking_time
from stoher.ai.search import deepening
from stoher.ai.search.deepening import Effort
from stoher.contests.simulation import simulate
from stoher.engine import Match, Speaker
from stoher.games.chess import stockfish
from stoher.games.chess.player.engine import ENGINE
from stoher.games.chess.player.position import compact, gain, plain_move
from stoher.opponents import ask, opponents
from stoher.registry import find_game
from tests.playing import play

pytestmark = pytest.mark.slow

GAMES = ["chess", "draughts", "morris", "chinese-checkers"]


@pytest.fixture(autouse=True)
def without_a_clock():
    token = thinking_time.set(math.inf)
    yield
    thinking_time.reset(token)


def started(game, actions="", players=2, **options):
    return play(Match(find_game(game), players, options), actions)


def advice(match, level="best", seed=0):
    action, why, _ = ask(match, level, Random(seed))
    return action, Speaker().say(why)


def played_out(match, levels):
    while match.choice:
        match.play(advice(match, levels[match.choice.seat], len(match.log))[0])
    return match


@pytest.mark.parametrize(
    ("position", "action", "why"),
    [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "a1a8", "It is checkmate."),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6", "It forces checkmate within 2 moves."),
        ("r7/8/8/8/8/1p6/PP6/KBk5 b - - 0 1", "a8a3", "It forces checkmate within 2 moves."),
        ("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", "f7f8r", "It forces checkmate within 2 moves."),
        ("r3k3/7p/8/3N4/8/8/6PP/4K3 w - - 0 1", "d5c7", "It attacks a rook and a king at once, and wins"),
        ("4k3/pp6/8/3q4/8/2N5/PP6/4K3 w - - 0 1", "c3d5", "It takes a queen, and your opponent cannot take"),
        ("4k3/pp6/4p3/3q4/8/2N5/PP6/4K3 w - - 0 1", "c3d5", "you come out of the exchange with more."),
        ("r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3", None, "threatens with Qxf7#."),
        ("rnb1kbnr/ppp1pppp/8/3q4/8/2N4P/PPPP1PP1/R1BQKBNR b KQkq - 0 4", None, "the queen out of danger."),
        ("rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "g1f3", "the Sicilian Defence"),
    ],
)
def test_chess_finds_the_move_and_its_reason(position, action, why):
    found, reason = advice(started("chess", position=position))
    assert found == (action or found)
    assert why in reason


def test_chess_names_no_opening_while_several_are_possible():
    reasons = dict(advice(started("chess"), seed=seed) for seed in range(40))
    assert reasons["d2d4"] == "A pawn in the centre gains space, and makes way for your pieces."
    assert reasons["c2c4"] == "It is a well-tried move in the English Opening."


def test_the_best_line_ends_in_the_position_that_gives_its_value():
    """A line that stopped in the middle of an exchange would promise material that is not won."""
    position = compact(chess.Board("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"))
    for _ in range(30):
        line, value, *_ = ENGINE.think(position, [], Effort(10**5, depth=4))
        end = reduce(ENGINE.rules.after, line, position)
        assert value in (0, ENGINE.rules.evaluate(end) * (-1) ** len(line))
        position = ENGINE.rules.after(position, line[0])


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_chess_leaves_a_poisoned_pawn_that_a_beginner_takes(level):
    match = started("chess", position="4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1")
    assert ("d1d5", "It takes a pawn.") in [advice(match, "easy", seed) for seed in range(5)]
    assert advice(match, level)[0] != "d1d5"


@pytest.mark.parametrize(
    ("position", "move", "pays"),
    [
        ("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1", "d1d5", False),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", True),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - - 0 1", "d2d5", False),
        ("8/8/4k3/3p4/8/1B6/8/3RK3 w - - 0 1", "d1d5", True),
    ],
)
def test_chess_counts_an_exchange_to_its_end(position, move, pays):
    start = compact(chess.Board(position))
    (code,) = (code for code in ENGINE.moves(start) if plain_move(code, chess.WHITE).uci() == move)
    assert (gain(start, code) > 0) == pays


def test_chess_mates_with_a_lone_rook():
    match = played_out(started("chess", position="8/8/8/4k3/8/8/8/R3K3 w - - 0 1"), ["hard", "hard"])
    assert list(match.outcome.winners) == [0]


def test_chess_repeats_when_behind_and_not_when_ahead():
    shuffle = "g1f3; g8h8; f3g1; h8g8; g1f3; g8h8; f3g1"
    behind = started("chess", shuffle, position="6k1/8/8/8/8/8/PP6/K1R3N1 w - - 0 1")
    assert advice(behind, "hard") == (
        "h8g8",
        "It repeats a position, since a draw is the most that you can hope for.",
    )
    ahead = started("chess", shuffle, position="q5k1/pp6/8/8/8/8/PP6/K5N1 w - - 0 1")
    assert advice(ahead, "hard")[0] != "h8g8"


def searched(match):
    return ai.player_at(match).search_position(match.game)


def test_a_first_repetition_is_not_judged_a_draw_but_the_second_is():
    shuffle, position = "g1f3; g8h8; f3g1", "6k1/8/8/8/8/8/PP6/K1R3N1 w - - 0 1"
    once = searched(started("chess", shuffle, position=position))
    twice = searched(started("chess", f"{shuffle}; h8g8; {shuffle}", position=position))
    assert once.chance(once.judge(5000)) < 0.2
    assert twice.chance(twice.judge(5000)) == 0.5


def test_a_search_leaves_out_the_first_moves_that_it_is_told_to():
    start, tried = compact(chess.Board("k7/8/1K6/8/8/8/8/7R w - - 0 1")), []
    while (thought := ENGINE.think(start, [], Effort(2000), without=tried)).line:
        assert (thought.moves_to_win == 1) == (not tried)
        tried.append(thought.line[0])
    assert sorted(tried) == sorted(ENGINE.moves(start))


def test_a_search_keeps_to_its_positions_and_to_its_time():
    start = compact(chess.Board())
    assert 5000 < ENGINE.think(start, [], Effort(5000)).positions < 5200
    hurried = copy_context()
    hurried.run(thinking_time.set, 0)
    thought = hurried.run(ENGINE.think, start, [], Effort(10**12))  # It would take days.
    assert thought.line[0] in ENGINE.moves(start)


@pytest.mark.parametrize("pause", [0, 0.3])
def test_a_slow_computer_searches_as_many_positions_as_it_has_time_for(monkeypatch, pause):
    start, effort = compact(chess.Board()), Effort(600_000)
    memory = ENGINE._memory(start, [], effort)
    clock = SimpleNamespace(perf_counter=lambda: memory.visited / 100_000 + pause * (memory.visited > 1))
    monkeypatch.setattr(ENGINE, "_memory", lambda *_: memory)
    monkeypatch.setattr(deepening, "time", clock)
    thinking_time.set(1)
    ENGINE.think(start, [], effort)
    assert (0.5 if pause else 0.99) < clock.perf_counter() < 1.01 + deepening.LEAST_ALLOWANCE / 100_000


def test_draughts_takes_two_rather_than_one():
    match = started("draughts", position="B:W14,15,23,29,32:B10,1,4")
    assert advice(match, "easy") == ("10x19x26", "It takes 2 pieces.")
    assert advice(match, "hard") == ("10x19x26", "It takes 2 pieces, and your opponent cannot take back.")


@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_capture_is_no_reason_where_every_move_takes_as_much(level):
    match = started("draughts", position="B:W14,15,29,32:B10,1,4")
    assert len(match.choice.actions) == 2
    assert "It takes" not in advice(match, level)[1]


def test_a_quiet_move_is_explained_by_what_it_allows():
    action, why = advice(started("draughts"), "hard")
    reply = why.removeprefix("It allows no stronger reply than ").partition(".")[0]
    assert reply in started("draughts", action).choice.actions


def test_draughts_gives_one_to_take_two():
    match = started("draughts", position="B:W15,21,26:B1,7,13")
    assert advice(match, "hard") == (
        "7-10",
        "It offers a piece as bait: in the end you take 1 more than you lose.",
    )


@pytest.mark.parametrize(
    ("rules", "position"), [("english", "B:WK32:BK1,K4"), ("czech", "W:WKa1,Kc1,Ke1,Kg1:BKb8")]
)
def test_draughts_hunts_down_the_last_king(rules, position):
    match = played_out(started("draughts", rules=rules, position=position), ["best", "hard"])
    assert list(match.outcome.winners) == [0]


def test_morris_blocks_a_mill_and_closes_its_own():
    match = play(stoher.new("morris", seed=1), "a1; d6; d1")
    assert (match.hint().action, match.hint("hard", lang="cs").why) == ("g1", "Překazíš soupeři mlýn.")
    assert play(match, "b4").hint("easy").action.startswith("g1x")


@pytest.mark.parametrize(("players", "level"), [(2, "best"), (3, "medium"), (4, "hard"), (6, "easy")])
def test_chinese_checkers_leaves_no_straggler(players, level):
    match = played_out(started("chinese-checkers", players=players), [level] + ["easy"] * (players - 1))
    assert max(match.game.scores()) == 10
    assert level == "easy" or list(match.outcome.winners) == [0]
    assert level != "best" or len(match.log) < 2 * 40


def test_chinese_checkers_swaps_out_marbles_that_never_leave_home():
    match = started("chinese-checkers")
    while match.choice:
        idle = min(
            match.choice.actions, key=lambda action: [-ord(name[0]) for name in action.split("-")[::-1]]
        )
        match.play(idle if match.choice.seat else advice(match, "hard")[0])
    assert match.game.scores()[0] == 10


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_games_vary_and_a_seed_repeats_them(game, level):
    def opening(seed):
        match, random = started(game), Random(seed)
        for _ in range(6):
            match.play(ai.advise(match, level, random).action)
        return tuple(step.action for step in match.log)

    assert opening(1) == opening(1)
    assert len({opening(seed) for seed in range(4)}) > 2


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_simulation_ignores_the_clock(game):
    unhurried = simulate(find_game(game), ["hard", "easy"], 1, 5, {})
    thinking_time.set(0)
    assert simulate(find_game(game), ["hard", "easy"], 1, 5, {}) == unhurried
    assert unhurried.wins == [1, 0]


@pytest.mark.parametrize("game", ["chess", "draughts", "morris"])
def test_a_search_finds_the_start_level_and_the_last_move_winning(game):
    match = started(game)
    first = searched(match)
    assert first.chance(first.judge(30_000)) == pytest.approx(0.5, abs=0.12)
    played_out(match, ["easy", "hard"]).undo(1)
    last = searched(match)
    assert last.chance(last.judge(30_000)) == pytest.approx(1)


@pytest.mark.parametrize("players", [2, 6])
def test_chances_at_chinese_checkers_start_level_and_end_with_the_winner(players):
    match = started("chinese-checkers", players=players)
    assert ai.chances(match) == pytest.approx([1 / players] * players, abs=0.12)
    played_out(match, ["easy", "hard", *["easy"] * (players - 2)])
    last = match.log[-1].action
    match.undo(1)
    chances, weights = ai.chances(match), ai.weigh(match)
    assert sum(chances) == pytest.approx(1)
    assert chances[1] > 0.95
    assert weights.keys() == set(match.choice.actions)
    assert weights[last] == pytest.approx(1)


def test_stockfish_is_offered_for_chess_and_plays(program):
    program("Stockfish")
    assert [game for game in GAMES if "stockfish" in opponents(find_game(game))] == ["chess"]
    assert advice(started("chess", "f2f3; e7e5; g2g4"), "stockfish")[0] == "d8h4"


def test_our_best_plays_on_when_stockfish_is_gone(monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: None)
    assert "stockfish" not in opponents(find_game("chess"))
    assert advice(started("chess", "f2f3; e7e5; g2g4"), "stockfish") == ("d8h4", "It is checkmate.")

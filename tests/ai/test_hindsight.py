"""The review of chess, draughts and morris."""

import re
import shutil

import pytest

import stoher
from stoher import words
from stoher.ai.coach.study import Study
from stoher.ai.search.deepening import Effort
from stoher.games.chess import stockfish
from stoher.games.chess.player import searching
from stoher.games.chess.player.searching import ChessSearchPosition
from stoher.games.draughts.player import DraughtsSearchPosition
from stoher.games.morris.player import MorrisSearchPosition
from tests.playing import play

pytestmark = pytest.mark.slow

FOOLS_MATE = "f3; e5; g4; Qh4"
LEGALS_MATE = "e4; e5; Nf3; d6; Bc4; Bg4; Nc3; g6; Nxe5; Bxd1; Bxf7; Ke7; Nd5"
INSTALLED = stockfish.find


@pytest.fixture(autouse=True)
def by_short_searches_of_our_own(monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: None)
    monkeypatch.setattr(searching, "STOCKFISH_FIRST_LOOK", 2000)
    monkeypatch.setattr(searching, "STOCKFISH_SECOND_LOOK", 20_000)
    for kind in ChessSearchPosition, DraughtsSearchPosition, MorrisSearchPosition:
        monkeypatch.setattr(kind, "first_look", 3000)
        monkeypatch.setattr(kind, "second_look", 30_000)
        monkeypatch.setitem(kind.efforts, "best", Effort(10_000, noise=5))


def reasons(actions, game="chess", lang="en", **options):
    mistakes = play(stoher.new(game, **options), actions).review(lang=lang).mistakes
    return {mistake.step: mistake.why for mistake in mistakes}


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        ("6k1/5ppp/8/7r/8/8/5PPP/R5K1 w - - 0 1", "Kf1", "It misses Ra8, mate."),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", "It misses Qg7, mate."),
        ("1n2k3/pp6/4p3/8/8/2N5/PPP5/4K3 w - - 0 1", "Nd5", "It allows exd5, which wins a knight."),
        ("4k3/pp6/8/3r4/8/2N5/PP6/4K3 w - - 0 1", "a3", "It misses Nxd5, which wins a rook."),
    ],
)
def test_a_reason_says_what_the_move_allows_or_misses(position, move, why):
    assert reasons(move, position=position)[0].startswith(why)


def test_a_mate_that_is_allowed_is_named_in_either_language():
    assert reasons(FOOLS_MATE)[2] == "It allows Qh4, mate."
    assert reasons("f3; e5; g4", lang="cs")[2] == "Dovoluješ Dh4 s matem."


@pytest.mark.parametrize(
    ("game", "position", "actions", "played", "better"),
    [
        ("chess", "r5k1/5ppp/8/8/7R/8/5PPP/6K1 b - - 0 30", "Kf8", "30... Kf8", "30... Va1"),
        ("draughts", "B:W14,15,24,28,32:B10,1,2,3,4", "10x19", "1... 10x19", "1... 10x17"),
    ],
)
def test_a_card_has_its_moves_in_notation(game, position, actions, played, better):
    study = Study(play(stoher.new(game, position=position), actions)._match)
    study.advance()
    (lesson,) = study.findings.lessons
    assert [words.speaker("cs").say(move) for move in (lesson.played, lesson.better)] == [played, better]


def test_of_two_captures_the_reason_is_what_sets_them_apart():
    (why,) = reasons("10x19", "draughts", position="B:W14,15,24,28,32:B10,1,2,3,4").values()
    assert why == "It misses 10x17, which wins the man on 14."


def test_a_mill_that_is_allowed_is_named():
    why = reasons("a1; b2; d1; f6", "morris")[3]
    assert re.fullmatch(r"It allows .*mill.* man\b.*", why)


def test_what_came_later_is_carried_back_to_a_search_that_could_not_see_it(monkeypatch):
    monkeypatch.setattr(
        ChessSearchPosition, "judge", lambda turn, _: turn.engine.think(turn.position, [], Effort(999, 1))
    )
    match = play(stoher.new("chess"), LEGALS_MATE)._match
    study = Study(match)
    study.advance()
    match.undo(3)
    blind = ChessSearchPosition(match.game.board)
    assert blind.chance(blind.judge(0)) < 0.6
    assert study.findings.chart[10] == pytest.approx([1, 0])


def test_a_second_look_finds_the_defence_that_the_first_missed(monkeypatch):
    monkeypatch.setattr(ChessSearchPosition, "first_look", 30)
    assert reasons(LEGALS_MATE)[9] == "It allows Bxf7+, and mate in 2 moves."


def test_stockfish_judges_where_it_is_installed(program, monkeypatch):
    program("Stockfish")
    monkeypatch.setattr(stockfish, "find", INSTALLED)
    monkeypatch.delattr("stoher.ai.search.positions.SearchPosition.judge")
    assert reasons(LEGALS_MATE)[9] == "It allows Bxf7+, and mate in 2 moves."


def test_our_own_engine_judges_if_stockfish_fails(monkeypatch):
    monkeypatch.setattr(stockfish, "find", lambda: shutil.which("false") or "missing")
    assert reasons(FOOLS_MATE)[2] == "It allows Qh4, mate."


def test_a_hint_is_no_mistake_even_if_a_deeper_search_knows_better(monkeypatch):
    monkeypatch.setitem(ChessSearchPosition.efforts, "best", Effort(1000, depth=1, noise=5))
    monkeypatch.setattr("stoher.ai.search.positions.QUICK_CHECK", Effort(1000, depth=1))
    match = play(stoher.new("chess", seed=1), LEGALS_MATE.partition("; Bxd1")[0])
    assert match.hint().action == "g4d1"
    assert 9 not in reasons(LEGALS_MATE)

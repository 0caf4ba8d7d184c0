"""Huffing, giveaway and the head start, with their players and files."""

from random import Random

import pytest

import stoher
from stoher import ai
from stoher.ai.search.deepening import Effort
from stoher.games.draughts.player import DraughtsSearchPosition
from tests.formats.reading import only
from tests.playing import play, refusal, table, why

ONE_CAPTURE = "W:Wa1,c3,g1:Bd4,b8,h8"


def draughts(position=None, actions="", **options):
    return play(stoher.new("draughts", position=position, **{"rules": "czech", **options}), actions)


def huffs(match):
    return {action for action in match.actions() if action.startswith("huff")}


@pytest.fixture
def short_searches(monkeypatch):
    monkeypatch.setattr(DraughtsSearchPosition, "first_look", 2000)
    monkeypatch.setattr(DraughtsSearchPosition, "second_look", 10_000)
    monkeypatch.setitem(DraughtsSearchPosition.efforts, "best", Effort(10_000, noise=4))


def test_an_overlooked_capture_lets_the_opponent_huff_and_then_move():
    match = draughts(ONE_CAPTURE, "a1-b2", huffing=True)
    assert (huffs(match), table(match)["removals"]) == ({"huff c3"}, {"c3": "huff c3"})
    assert "could have captured: c3" in refusal(match, "huff g1")
    match.play("Huff 22")
    assert (match.scores, match.to_move, huffs(match)) == ([2, 3], 1, set())
    assert play(match, "d4-e3").to_move == 0


def test_only_one_piece_is_huffed_and_it_may_have_moved_away():
    match = draughts("W:Wa1,c3,h2:Bd4,g3,b8", "c3-b4", huffing=True)
    assert huffs(match) == {"huff b4", "huff h2"}
    assert huffs(play(match, "huff b4")) == set()


def test_the_right_to_huff_lapses_with_a_move():
    match = draughts(ONE_CAPTURE, "c3-b4; b8-a7; a1-b2", huffing=True)
    assert "only at once" in refusal(match, "huff b4")


@pytest.mark.parametrize(("rules", "huffable"), [("czech", {"huff h2"}), ("english", set())])
def test_a_mans_capture_overlooks_a_kings_only_by_the_czech_rules(rules, huffable):
    assert huffs(draughts("W:Wa3,Kh2:Bb4,g3,h8", "a3xc5", huffing=True, rules=rules)) == huffable


def test_huffing_the_last_piece_wins_and_a_huff_can_free_a_blocked_player():
    assert draughts("W:Wc3:Bd4", "c3-b4; huff b4", huffing=True).winners == [1]
    blocked = draughts("W:Wg3,f2,a1:Bh4,f4", "a1-b2", huffing=True)
    assert "h4-g3" in play(blocked, "huff g3").actions()


@pytest.mark.parametrize("forced_capture", [True, False])
def test_giveaway_goes_before_huffing_and_that_before_forced_capture(forced_capture):
    options = {"huffing": True, "forced_capture": forced_capture}
    assert huffs(draughts(ONE_CAPTURE, "a1-b2", **options)) == {"huff c3"}
    assert draughts(ONE_CAPTURE, giveaway=True, **options).actions() == ["c3xe5"]
    assert "without huffing" in refusal(draughts(ONE_CAPTURE, giveaway=True, **options), "huff d4")


@pytest.mark.parametrize(
    ("position", "actions", "reason"),
    [("W:Wc3:Be5", "c3-d4; e5xc3", "has no pieces left"), ("W:Wa3:Bb4,c5", "", "cannot move")],
)
def test_at_giveaway_whoever_has_no_move_wins(position, actions, reason):
    match = draughts(position, actions, preset="giveaway")
    assert (match.winners, why(match)) == ([0], f"Player 1 {reason}.")


@pytest.mark.parametrize("rules", ["english", "czech"])
@pytest.mark.parametrize(("giveaway", "men"), [(False, [9, 11]), (True, [11, 9])])
@pytest.mark.parametrize("first", [0, 1])
def test_a_head_start_takes_the_opponents_men_and_at_giveaway_ones_own(rules, giveaway, men, first):
    assert draughts(rules=rules, giveaway=giveaway, first=first, head_start=[1, 3]).scores == men


def test_a_head_start_leaves_a_set_position_its_last_piece():
    assert draughts(ONE_CAPTURE, head_start=[3, 0]).scores == [3, 1]


@pytest.mark.parametrize("rules", ["english", "czech"])
@pytest.mark.parametrize("options", [{"giveaway": True}, {"huffing": True}, {"head_start": [2, 0]}], ids=str)
def test_pdn_keeps_the_rules_and_the_board(rules, options):
    match, random = draughts(rules=rules, **options), Random(1)
    for _ in range(20):
        match.play(random.choice(sorted(set(match.actions()) - huffs(match))))
    opened = only(match.save("pdn"))
    assert (table(opened), opened.actions()) == (table(match), match.actions())
    assert opened.save("pdn") == match.save("pdn")


@pytest.mark.parametrize("heading", ['[Variant "Suicide checkers"]', '[Event "Přebor v žravé dámě"]'])
def test_a_file_may_name_giveaway_in_its_own_words(heading):
    assert table(only(f"{heading}\n1. c3-d4 *"))["giveaway"]


def test_pdn_refuses_a_huff():
    with pytest.raises(ValueError, match="PDN has no way to write a huff"):
        draughts(ONE_CAPTURE, "a1-b2; huff c3", huffing=True).save("pdn")


@pytest.mark.slow
@pytest.mark.usefixtures("short_searches")
class TestThePlayers:
    @pytest.mark.parametrize("level", ai.LEVELS)
    def test_every_level_huffs_a_king(self, level):
        match = draughts("W:Wa3,Kc1,g1:Bf4,b8,d8", "a3-b4", huffing=True)
        assert match.hint(level).action == "huff c1"

    @pytest.mark.parametrize("level", ai.LEVELS[1:])
    def test_the_search_gives_its_last_piece_away(self, level):
        hint = draughts("W:Wc3:Be5,h8", giveaway=True).hint(level)
        assert (hint.action, hint.why) == ("c3-d4", "It wins the game.")

    def test_review_names_an_overlooked_capture_and_a_missed_huff(self):
        match = draughts("W:Wa1,c3,g1,e1:Bd4,b8,h8,f8", "c3-b4; b8-a7", huffing=True)
        assert [mistake.why for mistake in match.review().mistakes] == [
            "It overlooks a capture, so the piece on b4 can be huffed.",
            "It misses the chance to huff the piece on b4.",
        ]

    @pytest.mark.parametrize("rules", ["english", "czech"])
    @pytest.mark.parametrize("option", ["huffing", "giveaway"])
    def test_hard_beats_easy_and_the_game_can_be_reviewed(self, rules, option):
        match = draughts(rules=rules, seed=1, **{option: True})
        while not match.over:
            match.play(match.hint("hard" if match.to_move else "easy").action)
        assert match.winners == [1]
        assert any(mistake.seat == 0 for mistake in match.review(lang="cs").mistakes)

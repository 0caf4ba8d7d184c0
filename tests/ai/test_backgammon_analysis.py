"""Backgammon's ranked plays, cube decisions, error rates and luck."""

import pytest

from stoher import words
from stoher.ai.coach import weighing
from stoher.ai.coach.review import review
from stoher.ai.coach.study import Study
from stoher.engine import Match
from stoher.games.backgammon.moves import START
from stoher.games.backgammon.player import PLAYER, appraisal, judgement, ranking, tally
from stoher.games.backgammon.player.cube import terms_of
from stoher.games.backgammon.player.odds import THROWS
from stoher.games.backgammon.rules import Backgammon

pytestmark = pytest.mark.slow

SAY = words.speaker("en").say
# The last throw of a race, by its winning throws. The opponent is sure to be off next.
LAST_THROW = {
    19: "--A--A------------------a-",  # 19 throws of 36 bear off from the points 5 and 2,
    15: "-A----A-----------------a-",  # 15 from 6 and 1,
    29: "-A--A-------------------a-",  # and 29 from 4 and 1.
}


def last_throw(wins, cube="0:0", score="0:0:0:0"):
    return Match(Backgammon, 2, {"position": f"XGID={LAST_THROW[wins]}:{cube}:1:00:{score}:10"})


def ranked(match, effort=1):
    return ranking.judged(judgement.nets(), match.game, match.choice, effort)


def played(*moves, **options):
    """A move is an action, or the faces of a throw."""
    match = Match(Backgammon, 2, options)
    for move in moves:
        match.play(*(("roll", move) if isinstance(move, tuple) else (move,)))
    return match


def counted(match, kind):
    return [each for each in tally.entries(judgement.nets(), match) if each.kind == kind]


def test_every_play_is_ranked_and_more_get_the_look_ahead_at_each_effort():
    match = played((3, 1), first=1)
    rough = []
    for effort in range(3):
        _, table, can_go_deeper = ranked(match, effort)
        best, *others = table.candidates
        assert sorted(each.actions[0] for each in table.candidates) == sorted(match.choice.actions)
        assert (table.seat, best.actions, best.is_right, best.difference) == (1, ["8/5 6/5"], True, 0)
        assert all(each.difference == pytest.approx(each.equity - best.equity) for each in others)
        # GNU Backgammon 1.07 gives these by its nets alone.
        assert best.rates == pytest.approx([0.551, 0.174, 0.013, 0.449, 0.124, 0.005], abs=0.015)
        rough.append(sum(each.is_rough for each in table.candidates))
        assert can_go_deeper
    assert rough == [0, len(others) - 2, len(others) - 5]
    assert not ranked(match, 99).can_go_deeper


@pytest.mark.parametrize(
    ("wins", "verdict", "right"),
    [
        (15, "No double, take", ["roll"]),
        (19, "Double, take", ["double", "take"]),
        (29, "Double, pass", ["double", "drop"]),
    ],
)
def test_a_last_throw_has_the_cube_equities_that_can_be_counted(wins, verdict, right):
    worths, table, _ = ranked(last_throw(wins, cube="1:1"))
    equity = (2 * wins - 36) / 36
    assert [each.equity for each in table.candidates] == pytest.approx([equity, 2 * equity, 1], abs=0.02)
    assert [each.actions for each in table.candidates if each.is_right] == [right]
    assert (SAY(table.verdict), next(iter(worths))) == (verdict, right[0])


def test_the_cube_equities_in_contact_are_those_of_gnu_backgammon():
    match = Match(Backgammon, 2, {"position": "XGID=a-aBB-C-B---dD---c-db---B-:0:0:1:00:0:0:0:0:10"})
    assert [PLAYER.might_advise(match.game, match.choice, each) for each in ("roll", "double")] == [
        True,
        False,
    ]
    table = ranked(match).ranking
    assert [each.equity for each in table.candidates] == pytest.approx(
        [0.479, 0.411, 1], abs=0.01 if judgement.gnu_nets() else 0.05
    )


def test_the_answer_to_a_double_is_ranked_from_the_doublers_side():
    match = last_throw(15)
    match.play("double")
    worths, table, _ = ranked(match)
    assert [(each.actions, each.is_right) for each in table.candidates] == [
        ([], False),
        (["take"], True),
        (["drop"], False),
    ]
    assert (table.seat, list(worths), SAY(table.verdict)) == (0, ["take", "drop"], "No double, take")


@pytest.mark.parametrize(
    ("wins", "cube", "score", "verdict"),
    [
        (29, "1:1", "3:0:0:5", "No double: the cube is dead"),
        (29, "0:0", "0:4:1:5", "No cube in the Crawford game"),
        (29, "1:-1", "0:0:0:5", "The opponent owns the cube"),
        (
            15,
            "0:0",
            "3:4:0:5",
            "Double, take",
        ),  # After the Crawford game, the side behind has nothing to lose.
    ],
)
def test_the_score_changes_the_cube_decision(wins, cube, score, verdict):
    table = ranked(last_throw(wins, cube, score)).ranking
    assert SAY(table.verdict) == verdict
    assert table.candidates[0].equity == pytest.approx((2 * wins - 36) / 36, abs=0.02)


@pytest.mark.parametrize("score", ["0:0:0:0", "1:2:0:7"])
def test_the_luck_of_a_last_throw_is_its_result_less_the_equity_before(score):
    for faces, result in [((6, 5), 1), ((2, 1), -1)]:
        match = last_throw(19, "1:-1", score)
        match.play("roll", faces)
        [throw] = counted(match, "throw")
        assert (throw.seat, throw.equity) == (0, pytest.approx(result - 2 / 36, abs=0.02))
        assert throw.stake == 2 if score == "0:0:0:0" else 0.1 < throw.stake < 0.3


def test_luck_averages_nothing_and_the_opening_throw_is_its_winners():
    terms = terms_of(Backgammon(2, {}))
    luck = {faces: tally.luck_of(judgement.nets(), START, faces, terms) for faces in THROWS}
    assert sum(THROWS[faces] * luck[faces] for faces in THROWS) == pytest.approx(0, abs=1e-9)
    [throw] = counted(played((2,), (2,), (1,), (3,)), "throw")
    assert (throw.step, throw.seat, throw.equity) == (3, 1, pytest.approx(0.21, abs=0.04))


def test_each_side_is_charged_for_its_own_cube_errors():
    match = last_throw(15, cube="1:1")
    for action in ("double", "drop"):
        match.play(action)
    assert [(each.seat, each.equity) for each in counted(match, "cube")] == [
        (0, pytest.approx(1 / 6, abs=0.02)),
        (1, pytest.approx(4 / 3, abs=0.02)),
    ]


def test_a_plain_cube_and_a_stand_ins_play_are_no_decisions():
    match = last_throw(15, cube="1:1", score="3:0:0:5")
    match.play("roll", (2, 1))
    assert counted(match, "cube") == []
    match = played((3, 1), "24/20", first=0)
    assert len(counted(match, "play")) == 1
    match.log[-1] = match.log[-1]._replace(by_computer=True)
    assert counted(match, "play") == []


@pytest.mark.parametrize(
    ("lost", "decisions", "level"),
    [(0.0049, 10, "World class"), (0.005, 10, "Expert"), (0.035, 10, "Still learning"), (0, 9, "–")],
)
def test_the_level_follows_the_error_rate(lost, decisions, level):
    assert (
        words.worded(appraisal.level([tally.Entry(0, 0, "play", lost, 1)] * decisions), words.speaker("en"))
        == level
    )


def test_review_is_shown_before_its_appraisal_and_weighs_every_decision(monkeypatch):
    monkeypatch.setitem(weighing.MOST_DECISIONS, "board", 1)
    match = played((3, 1), "6/3 6/5", (6, 1), "13/7 8/7", first=0, cube=False)
    match.resign(0)
    study = Study(match)
    while not study.can_be_shown:
        study.advance(0)
    assert study.findings.is_complete
    assert review(study)["luck"]["appraisal"]["figures"] == []
    study.advance()
    shown = words.worded(review(study), words.speaker("en"))["luck"]["appraisal"]
    figures = {row["label"]: row["values"] for row in shown["figures"]}
    assert (figures["Decisions made"], figures["Blunders"], figures["Cube"]) == (
        ["1", "1"],
        ["1", "0"],
        ["–", "–"],
    )
    [slip] = shown["slips"]
    assert (slip["step"], slip["played"], slip["is_grave"]) == (1, "6/5 6/3", True)
    assert float(figures["Error rate"][0]) == pytest.approx(1000 * float(slip["cost"][1:]), abs=0.6)
    assert figures["Error rate"][1] == "0.0"

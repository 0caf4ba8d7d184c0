"""The daily puzzle. These are samples: `benchmarks/daily.py` checks every date."""

import json
import os
import subprocess
import sys
from datetime import date, datetime, timedelta
from math import comb

import pytest

import stoher
from stoher.games.matchsticks.daily.week import WEEK, WEEKS, problem_of
from stoher.games.matchsticks.goals.goal import Figure
from stoher.games.matchsticks.goals.reading import TrueSum
from stoher.registry import daily_games
from tests.games import daily_checks as checks

# Every kind, on easy days and on hard ones.
SAMPLE = checks.days_from(date(2027, 1, 10), 9)


@pytest.mark.parametrize("day", SAMPLE, ids=str)
def test_the_solver_finds_the_same_answers_and_no_shorter_one(day):
    checks.check_with_the_solver(day)
    checks.check_by_following_the_hints(day)


def test_the_puzzles_are_as_they_were_published():
    pinned = checks.pinned()
    assert len(pinned) == 7 * WEEKS
    days = [*SAMPLE, *list(pinned)[::523]]
    assert [checks.fingerprint(day) for day in days] == [pinned[day] for day in days]


def test_the_order_of_hashes_changes_nothing():
    program = "import stoher; print(stoher.daily('2027-01-11').view())"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], env=environment)
    assert printed.decode().strip() == str(stoher.daily("2027-01-11").view())


def test_they_come_round_only_after_ten_years():
    assert date(2020, 1, 1) + timedelta(weeks=WEEKS) > date(2030, 1, 1)  # Those have three leap days.
    assert problem_of(SAMPLE[0]) is problem_of(SAMPLE[0] + timedelta(weeks=WEEKS))
    problems = list(map(problem_of, SAMPLE))
    assert len(set(map(checks.identity, problems))) == len(problems)
    assert set(map(checks.kind_of, problems)) == {"sum", "squares", "triangles"}


def test_a_mirrored_and_shifted_puzzle_would_count_as_a_repeat():
    problem = problem_of(SAMPLE[0])
    start = [
        match._replace(start=3 - match.start.conjugate(), end=3 - match.end.conjugate())
        for match in problem.start
    ]
    assert checks.identity(type("Mirrored", (problem,), {"start": start})) == checks.identity(problem)


def blind_tries(day):
    table, problem = stoher.daily(day).view()["table"], problem_of(day)
    empty = [place for place in table["snapping"]["places"] if place not in table["start"]]
    if checks.kind_of(problem) != "sum":
        ends = [end for match in table["start"] for end in (match[:2], match[2:])]
        empty = [place for place in empty if place[:2] in ends or place[2:] in ends]
    move, remove = table["budget"]["move"], table["budget"]["remove"]
    loose = len(table["start"]) - len(table["fixed"])
    return comb(loose, move + remove) * comb(len(empty), move) // len(problem.solutions)


def test_each_day_from_monday_to_sunday_takes_more_blind_tries():
    tries = list(map(blind_tries, SAMPLE[1:8]))
    assert tries == sorted(tries)
    assert all(each in weekday.tries for each, weekday in zip(tries, WEEK, strict=True))


@pytest.mark.parametrize(
    ("signs", "why"),
    [
        ("43−9=34", "That reads 43 − 9 = 34, which is true."),
        ("1−5+7=3", "That reads 1 − 5 + 7 = 3, which is true."),
        ("43+5=34", "That reads 43 + 5 = 34, which is not true."),
        ("4−+5=34", "That reads 4 − + 5 = 34, which is not a sum."),
    ],
)
def test_a_sum_may_have_long_numbers_and_three_terms(signs, why):
    goal = TrueSum([1.5 * place for place in range(len(signs))])
    assert str(goal.judge(Figure(goal.written(signs))).why) == why


def test_a_record_that_was_stored_opens_with_its_puzzle():
    match = stoher.load((checks.GOLDEN.parent / "daily-puzzle.json").read_bytes())
    assert (match.winners, match.view()["result"]["why"]) == ([0], "That reads 43 − 9 = 34, which is true.")


def test_the_task_and_the_day_are_told_in_czech():
    view = stoher.daily("2027-01-10").view(lang="cs")
    assert view["table"]["gist"] == "Přesuň 4 zápalky tak, aby vznikly přesně 4 čtverce."
    assert view["events"][0]["text"] == "Hra dne: neděle 10. ledna 2027."


@pytest.mark.parametrize("given", [date(2027, 1, 12), datetime(2027, 1, 12, 23, 59), "2027-01-12"])
def test_a_date_is_given_as_itself_or_in_writing(given):
    assert stoher.daily(given).view()["options"]["date"] == "2027-01-12"


def test_without_a_date_the_record_holds_that_of_today():
    before, record = date.today(), json.loads(stoher.daily(game="yacht").save())
    assert before <= date.fromisoformat(record["options"]["date"]) <= date.today()


@pytest.mark.parametrize(
    "bad", ["2027-02-30", "12.1.2027", "20270112", "2027-W02-2", "", 20270112, ["2027-01-12"]]
)
def test_a_bad_date_is_refused_with_an_example(bad):
    with pytest.raises(ValueError, match="must be a date that exists, written like 2027-01-31, not "):
        stoher.daily(bad)


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_first_and_the_last_date_have_puzzles(day):
    assert stoher.daily(day).actions()


def test_the_daily_games_are_outside_the_catalogue():
    assert [game.id for game in daily_games()] == ["daily-puzzle", "daily-yacht"]
    assert [game.number for game in stoher.catalog()] == list(range(1, 101))
    with pytest.raises(ValueError, match="There is no game 0"):
        stoher.new(0)
    with pytest.raises(ValueError, match=r"no daily game 'chess'\. There are: puzzle, yacht\."):
        stoher.daily(game="chess")

"""Checks of the daily puzzles, by other means than their generator's. `benchmarks/daily.py` runs all."""

import cmath
import hashlib
import json
import math
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import stoher
from stoher.games.matchsticks.daily.week import problem_of
from stoher.games.matchsticks.goals.goal import Figure
from stoher.games.matchsticks.goals.reading import TrueSum
from stoher.games.matchsticks.notation import write_place
from stoher.games.matchsticks.player.solver import search

# Each line has a Monday, and the fingerprints of that week's puzzles.
GOLDEN = Path(__file__).parents[1] / "golden" / "daily-puzzles.txt"


def days_from(first, count):
    return [first + timedelta(days) for days in range(count)]


def pinned():
    weeks = map(str.split, GOLDEN.read_text(encoding="utf-8").splitlines())
    return {
        day: mark
        for monday, *marks in weeks
        for day, mark in zip(days_from(date.fromisoformat(monday), 7), marks, strict=True)
    }


def kind_of(problem):
    if isinstance(problem.goal, TrueSum):
        return "sum"
    return {3: "triangles", 4: "squares"}[problem.goal.wanted[0].shape.corners]


def task_of(problem):
    count = 0 if kind_of(problem) == "sum" else problem.goal.wanted[0].count
    return kind_of(problem), problem.budget.move, problem.budget.remove, count


def fingerprint(day):
    """Of all that a record relies on: the task, the matches in their order, and where they may go."""
    problem, table = problem_of(day), stoher.daily(day).view()["table"]
    facts = [task_of(problem), table["start"], table["fixed"], sorted(table["snapping"]["places"])]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:6]


def identity(problem):
    """The same for two puzzles if one is the other shifted, turned or mirrored."""
    middles = [match.middle for match in problem.start]
    centre = sum(middles) / len(middles)
    turns = [cmath.rect(1, math.radians(degrees)) for degrees in range(0, 360, 30)]
    images = (
        [turn * flip(middle - centre) for middle in middles]
        for turn in turns
        for flip in (complex, complex.conjugate)
    )
    # The small offset keeps exact halves from being rounded either way.
    return task_of(problem), min(
        tuple(sorted((round(point.real + 1e-6, 2), round(point.imag + 1e-6, 2)) for point in image))
        for image in images
    )


def check_with_the_solver(day):
    problem = problem_of(day)

    def written(figures):
        return sorted(sorted(map(write_place, matches)) for matches in figures)

    assert problem.solutions, day
    assert written(answer.matches for answer in search(problem)) == written(problem.solutions), day
    assert not problem.goal.judge(Figure(problem.start)).solved, day
    verb = "move" if problem.budget.move else "remove"
    for fewer in range(1, getattr(problem.budget, verb)):
        assert not search(
            type("Shorter", (problem,), {"budget": replace(problem.budget, **{verb: fewer})})
        ), day


def check_by_following_the_hints(day):
    match, budget = stoher.daily(day), problem_of(day).budget
    for _ in range(budget.move + budget.remove):
        assert not match.over, day
        match.play(match.hint().action)
    assert stoher.load(match.save()).winners == [0], day

"""A lab as plain data. `web/static/lab/lab.d.ts` has the shapes."""

from fractions import Fraction
from itertools import compress

from stoher.ai.probability.throws import hands
from stoher.engine import View
from stoher.lab import Lab, ManyThrows, OneThrow, Trial
from stoher.lab.one_throw import orders

# A longer fraction would tell a reader nothing.
LARGEST_DENOMINATOR = 10**7


def as_data(lab: Lab) -> View:
    """Its messages are not yet in words."""
    if not lab.questions:
        raise ValueError("A lab needs at least one question.")
    questions = [
        {"title": each.title, "asks": each.asks, "lesson": each.lesson}
        | (_counted(each) if isinstance(each, OneThrow) else _followed(each))
        for each in lab.questions
    ]
    return {"questions": questions, "trials": list(map(_tried, lab.trials))}


def _counted(question: OneThrow) -> View:
    bars = []
    for label, counts, mood in question.bars:
        counting = [bool(counts(hand)) for hand in hands(question.dice)]
        if ways := sum(compress(orders(question.dice), counting)):
            marks = "".join("01"[each] for each in counting)
            bars.append({"label": label, "mood": mood, "fraction": [ways, 6**question.dice], "hands": marks})
    if not bars:
        raise ValueError(f"No throw counts for any bar of “{question.title}”.")
    return {"dice": question.dice, "bars": bars}


def _followed(question: ManyThrows) -> View:
    bands = zip(question.bands, question.chances(), strict=True)
    states = zip(question.walk.dice, question.walk.steps, strict=True)
    return {
        "bars": [band._asdict() | _chance(chance) for band, chance in bands],
        "states": [{"dice": dice, "steps": steps} for dice, steps in states],
    }


def _chance(chance: Fraction) -> View:
    if chance.denominator > LARGEST_DENOMINATOR:
        return {"chance": _rounded(chance)}
    return {"fraction": chance.as_integer_ratio()}


def _tried(trial: Trial) -> View:
    return {
        "asks": trial.asks,
        "lesson": trial.lesson,
        "is_a_chance": trial.is_a_chance,
        "best": _rounded(trial.best),
        "first": 0 if trial.first is None else list(trial.results).index(trial.first),
        "places": [
            {"number": number, "rule": trial.rule(number), "result": _rounded(result)}
            | ({"margin": _rounded(trial.margins[number])} if trial.margins else {})
            for number, result in trial.results.items()
        ],
    }


def _rounded(number: float | Fraction) -> float:
    return float(f"{float(number):.5g}")

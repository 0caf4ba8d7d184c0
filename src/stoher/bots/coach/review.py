"""What a study found, as the page shows it."""

from stoher.bots.coach.luck import luck
from stoher.bots.coach.numbers import decimal, percent
from stoher.bots.coach.study import Findings, Lesson, Study
from stoher.engine import Text, View


def review(study: Study) -> View:
    match, findings = study.match, study.findings
    return {
        "measure": _measure(findings),
        "in_points": findings.in_points,
        "chart": [
            {"step": step, "values": [round(float(value), 6) for value in values]}
            for step, values in sorted(findings.chart.items())
        ],
        "lessons": [_lesson(lesson, findings) for lesson in findings.lessons],
        "note": _note(findings),
        "luck": luck(match, findings) if match.rules.has_dice else None,
    }


def _measure(findings: Findings) -> Text:
    if findings.in_points:
        return Text("The total to expect")
    if findings.is_played_out:
        return Text("Chance of winning, from trial games")
    return Text("Chance of winning") if findings.is_exact else Text("Estimated chance of winning")


def _note(findings: Findings) -> Text | str:
    if not findings.is_complete:
        return Text("The game is long, so only some decisions are weighed.")
    return Text("No decision costs much.") if findings.decisions and not findings.lessons else ""


def _lesson(lesson: Lesson, findings: Findings) -> View:
    decision = lesson.decision
    if findings.in_points:
        values = [decimal(value) for value in (decision.value, decision.best_value)]
    else:
        values = [
            percent(value, int(decision.cost < 0.03)) for value in (decision.value, decision.best_value)
        ]
    return {
        "step": decision.step,
        "seat": decision.seat,
        "played": {"label": lesson.played, "value": values[0]},
        "better": {"label": lesson.better, "value": values[1], "action": decision.better},
        "why": lesson.why,
    }

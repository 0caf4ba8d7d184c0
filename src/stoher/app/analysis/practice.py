"""The work behind "Learn from your mistakes". It searches, and so is for the runner."""

from collections.abc import Sequence

from stoher import words
from stoher.ai.coach.findings import Lesson, position_at
from stoher.analysis import analyst_of
from stoher.analysis.lines import LINES, Report
from stoher.app.analysis import data
from stoher.engine import Match, Step, Text
from stoher.engine.match import DECLARED_ENDINGS
from stoher.parts.position_game import PLAY_ON


def moves_in(log: Sequence[Step]) -> list[Step]:
    """The steps that an analysis has too, with no more than what happened on the board."""
    return [
        Step(step.seat, step.action, step.dice)
        for step in log
        if step.action not in (PLAY_ON, *DECLARED_ENDINGS)
    ]


def puzzles(match: Match, lessons: Sequence[Lesson], steps: int, language: str) -> list[data.Mistake]:
    """They are counted from the end of the `steps`, since the match begins after any null move."""
    from stoher.ai.coach.practice import without_the_answer  # It brings in NumPy.

    return [
        data.Mistake(
            step=steps - len(moves_in(match.log[decision.step :])),
            better=decision.better,
            why=_said(why, language),
            nudge=_said(
                without_the_answer(why, position_at(match, decision.step), decision.better), language
            ),
        )
        for decision, _, _, why in lessons
    ]


def judged(
    match: Match, action: str, better: str, reports: Sequence[Report], language: str
) -> data.JudgedMove:
    from stoher.ai.coach.practice import AS_GOOD, judge

    action, better = match.checked_action(action), match.checked_action(better)
    lines = [analyst_of(match.rules).outside_line(match, report) for report in reports[:LINES]]
    chances = {line.moves[0].action: line.chance for line in lines}
    is_reported = {action, better} <= chances.keys()
    if is_reported and chances[better] - chances[action] < AS_GOOD:
        return data.JudgedMove(is_good=True, nudge="")
    is_good, why = judge(match, action, better)
    return data.JudgedMove(is_good=is_good and not is_reported, nudge=_said(why, language))


def _said(text: Text | None, language: str) -> str:
    return words.speaker(language).say(text) if text else ""

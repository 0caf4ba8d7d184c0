"""Was it luck? Each player's throws against the odds and, in a solved game, luck and skill apart.

Best play keeps the prospects level on average. So whatever a result is above the prospects at the start, once
the cost of every mistake is allowed for, came from the dice.
"""

from collections import Counter
from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple

from stoher import ai
from stoher.ai.coach.findings import Findings
from stoher.ai.coach.numbers import decimal, percent, signed
from stoher.engine import Counted, Match, Seat, Text, View
from stoher.engine.dice import FACES
from stoher.engine.match import RESIGN, TIMEOUT

ENOUGH_DICE = 10  # From this many on, their sum is close to normally distributed.
NOTHING = 1e-6  # Anything smaller is rounding error.
NO_VERDICT = Text("This is what came from the dice, and what from the decisions.")


class Account(NamedTuple):
    """Where a result came from, in points or in chances. These parts and the luck add up to `end`."""

    start: float
    mistakes: float
    end: float
    gifts: float = 0  # The rival's mistakes.
    to_win: float = 0  # Points given up on purpose, for a better chance of winning.
    unplayed: float = 0  # What the rest of a sheet would have brought, had the game gone on.

    @property
    def luck(self) -> float:
        return self.end + self.unplayed - self.start + self.mistakes + self.to_win - self.gifts


def accounts(match: Match, findings: Findings) -> list[Account]:
    """One for each seat, or none if the game is not solved."""
    if not (findings.is_complete and findings.chart):
        return []
    game, seats = match.game, match.game.seats
    if solver := ai.player_at(match).solo_solver(game):
        start = match.rules(match.players, match.options)
        return [
            Account(
                solver.par(start, seat),
                costs.mistakes,
                score,
                to_win=costs.to_win,
                unplayed=solver.par(game, seat) - score,
            )
            for seat, costs, score in zip(seats, findings.sheet_costs, game.scores(), strict=True)
        ]
    if not findings.is_exact or _is_given_up(match):
        return []
    lost = [sum(decision.cost for decision in findings.decisions if decision.seat == seat) for seat in seats]
    first, last = findings.chart[min(findings.chart)], findings.chart[max(findings.chart)]
    return [Account(first[seat], lost[seat], last[seat], gifts=lost[1 - seat]) for seat in seats]


def luck(match: Match, findings: Findings) -> View:
    each = accounts(match, findings)
    in_points = bool(findings.sheet_costs)
    return {
        "verdict": _verdict(match, each, in_points)
        if findings.appraised is None
        else _appraised(match, findings),
        "appraisal": None if findings.appraised is None else _appraisal(findings),
        "players": [
            {**_throws(match, seat), "account": _lines(each[seat], in_points) if each else []}
            for seat in match.game.seats
        ],
    }


def _verdict(match: Match, each: list[Account], in_points: bool) -> Text:
    winners = match.outcome.winners if match.outcome else []
    if not match.rules.has_choices:
        return Text("Yes, all of it: this game has no choices.")
    if not each:
        return Text("Luck and skill cannot be told apart exactly here, but these are the throws.")
    if match.players == 1 or len(winners) != 1:
        return NO_VERDICT
    winner = each[winners[0]]
    second = max(
        (account for seat, account in enumerate(each) if seat not in winners), key=lambda account: account.end
    )
    skill = second.mistakes - winner.mistakes
    fortune = winner.luck - second.luck if in_points else winner.luck
    is_cut_short = any(account.unplayed > NOTHING for account in each)  # Five alike win on the spot.
    return _why_they_win(winners[0], skill, fortune > skill or is_cut_short)


def _why_they_win(winner: Seat, skill: float, is_mostly_luck: bool) -> Text:
    if skill < NOTHING:
        return Text("Yes: {player} plays no better, and wins by the dice.", player=winner)
    if is_mostly_luck:
        return Text("Mostly: {player} plays better, but the dice count for more.", player=winner)
    return Text("No: {player} wins mainly by playing better.", player=winner)


def _appraised(match: Match, findings: Findings) -> Text:
    if not findings.appraisal:
        return Text("The computer is going through the game…")
    if not match.outcome or len(match.outcome.winners) != 1 or _is_given_up(match):
        return NO_VERDICT
    [winner], lost, luck = match.outcome.winners, findings.appraisal.lost, findings.appraisal.luck
    skill, fortune = lost[1 - winner] - lost[winner], luck[winner] - luck[1 - winner]
    return _why_they_win(winner, skill, fortune > skill) if max(skill, fortune) > NOTHING else NO_VERDICT


def _is_given_up(match: Match) -> bool:
    return any(step.action in (RESIGN, TIMEOUT) for step in match.log)


def _appraisal(findings: Findings) -> View:
    if not (found := findings.appraisal):
        return {"progress": findings.appraised, "figures": [], "definitions": [], "slips": []}
    return {
        "progress": 1,
        "figures": [row._asdict() for row in found.figures],
        "definitions": found.definitions,
        "slips": [slip._asdict() for slip in found.slips],
    }


def _lines(account: Account, in_points: bool) -> list[tuple[Text, Text | str]]:
    # Rounded first, so that the lines add up as they are shown.
    account = Account(*(round(part, 1 if in_points else 3) for part in account))
    if in_points:
        rare = [(Text("Playing to win"), account.to_win), (Text("Turns not played"), account.unplayed)]
        return [
            (Text("Best play averages"), decimal(account.start)),
            (Text("Luck"), signed(account.luck, decimal(abs(account.luck)))),
            (Text("Decisions"), signed(-account.mistakes, decimal(account.mistakes))),
            *((label, signed(-part, decimal(abs(part)))) for label, part in rare if part),
            (Text("In the end"), decimal(account.end)),
        ]
    parts = [
        (Text("Luck"), account.luck),
        (Text("Own mistakes"), -account.mistakes),
        (Text("The rival’s mistakes"), account.gifts),
    ]
    return [
        (Text("Chance at the start"), percent(account.start, 1)),
        *((label, signed(part, percent(abs(part), 1))) for label, part in parts),
        (Text("In the end"), percent(account.end, 1)),
    ]


def _throws(match: Match, seat: Seat) -> View:
    faces = [face for step in match.log if step.seat == seat for face in step.dice]
    tally = Counter(faces)
    return {"tally": [tally[face] for face in FACES], "throws": _against_the_odds(faces)}


def _against_the_odds(faces: list[int]) -> Text:
    if len(faces) < ENOUGH_DICE:
        return Text("Too few dice to compare with the odds.")
    fair = NormalDist(len(faces) * fmean(FACES), len(faces) ** 0.5 * pstdev(FACES))
    told = {"mean": decimal(fmean(faces), 2), "usual": decimal(fmean(FACES))}
    average = Counted(
        "{n} die averages {mean}, against the usual {usual}.",
        "{n} dice average {mean}, against the usual {usual}.",
        len(faces),
        **told,
    )
    if sum(faces) >= fair.mean:
        how_often = Text(
            "Fair dice do this or higher in {chance} of games.",
            chance=percent(1 - fair.cdf(sum(faces) - 0.5)),
        )
    else:
        how_often = Text(
            "Fair dice do this or lower in {chance} of games.", chance=percent(fair.cdf(sum(faces) + 0.5))
        )
    return Text("{reason} {figures}", reason=average, figures=how_often)

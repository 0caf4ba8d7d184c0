"""Between the result of a score and the end of a match. In both, the side that usually starts comes first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from stoher.engine import IllegalAction, Match, Seat, Step, Text
from stoher.engine.match import AWARD, DRAW, RESIGN, TIMEOUT
from stoher.formats.scores import DRAWN, FIRST_WINS, SECOND_WINS, UNFINISHED, Score
from stoher.games.board.position_game import PLAY_ON

_WINNERS: dict[str, list[Seat]] = {FIRST_WINS: [0], SECOND_WINS: [1], DRAWN: []}
_TERMINATIONS = {TIMEOUT: "time forfeit", AWARD: "adjudication"}
# Some sites write a sentence that begins with the winner's name, so only its end counts.
_ON_TIME = re.compile(r"\b(time( forfeit)?|timeout|na čas)\W*$", re.IGNORECASE)
_BY_THE_PLAYERS = re.compile(r"(^|normal|resign\w*|agree\w*)\W*$", re.IGNORECASE)


def go_on(match: Match) -> None:
    """Go past a draw, if the rules have just declared one that elsewhere must be claimed."""
    if match.outcome:
        with suppress(IllegalAction):
            match.replay(Step(None, PLAY_ON))


def conclude(match: Match, score: Score) -> list[Text]:
    """End the match as the score does, and return any remarks."""
    remarks = list(_doubts(score))
    if not score.results:
        return remarks
    result = score.results[0]
    if result != DRAWN and (score.moves or result != UNFINISHED):
        go_on(match)
    if result == UNFINISHED:
        return remarks
    if not match.outcome:
        match.replay(_ending(_WINNERS[result], score))
    elif list(match.outcome.winners) != _WINNERS[result]:
        remarks.append(
            Text(
                "The file says {result}, but the game ends {actual} on the board, and that holds.",
                result=result,
                actual=result_of(match, first=0),
            )
        )
    return remarks


def _doubts(score: Score) -> Iterator[Text]:
    if len(score.results) > 1:
        result, ending = score.results
        yield Text(
            "The tag says {result} but the moves end with {ending}; the tag holds.",
            result=result,
            ending=ending,
        )
    promised = score.tag("plycount")[:9]
    if not score.ending and promised.isdecimal() and int(promised) > len(score.moves):
        yield Text(
            "The game seems to be cut short: it has {found} of its {promised} half-moves.",
            found=len(score.moves),
            promised=int(promised),
        )


def _ending(winners: Sequence[Seat], score: Score) -> Step:
    termination = score.tag("termination")[-40:]
    if winners and _ON_TIME.search(termination):
        return Step(1 - winners[0], TIMEOUT)
    # Nobody resigns a composed problem, or a game that was never begun.
    if _BY_THE_PLAYERS.search(termination) and (score.moves or termination):
        return Step(1 - winners[0], RESIGN) if winners else Step(None, DRAW)
    return Step(winners[0] if winners else None, AWARD)


def result_of(match: Match, first: Seat) -> str:
    if not match.outcome:
        return UNFINISHED
    if not match.outcome.winners:
        return DRAWN
    return FIRST_WINS if first in match.outcome.winners else SECOND_WINS


def termination_tag(match: Match) -> dict[str, str]:
    """Only where the ending would be misread without it."""
    last = match.log[-1].action if match.log else ""
    if last in _TERMINATIONS:
        return {"Termination": _TERMINATIONS[last]}
    return {"Termination": "normal"} if last in (RESIGN, DRAW) and len(match.log) == 1 else {}

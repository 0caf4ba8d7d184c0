"""From a game's written result to the steps that end its match, and back to a Termination tag."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from stoher.engine import Match, Seat, Step, Text
from stoher.engine.match import AWARD, DRAW, RESIGN, TIMEOUT, TIMEOUT_DRAW
from stoher.formats.movetext import results
from stoher.formats.movetext.game_text import GameText
from stoher.formats.movetext.main_line import MainLine
from stoher.formats.movetext.results import BOTH_LOSE, DRAWN, FIRST_WINS, SECOND_WINS, UNFINISHED
from stoher.parts.position_game import PLAY_ON, PositionGame

_WINNERS: dict[str, list[Seat]] = {FIRST_WINS: [0], SECOND_WINS: [1], DRAWN: [], BOTH_LOSE: []}
_TERMINATIONS = {TIMEOUT: "time forfeit", TIMEOUT_DRAW: "time forfeit", AWARD: "adjudication"}
# Some sites write a sentence that begins with the winner's name, so only its end counts.
_ON_TIME = re.compile(r"\b(time( forfeit)?|timeout|čas|praporek)\W*$", re.IGNORECASE)
_BY_THE_PLAYERS = re.compile(r"(^|normal|resign\w*|agree\w*)\W*$", re.IGNORECASE)
_COLOUR = r"(?:bíl(?:[ýáé]|ému)|bily|white|čern(?:[ýáé]|ému)|cerny|black)"
_IN_WORDS = re.compile(
    r"[\W\d]*+(?:(?:a|and) )?(?:(?:zde|tady|here) )?"
    r"(?:(?P<drawn>(?:dohodnuta )?(?:remíza|remis)|draw(?:n| agreed)?)\W*$"
    rf"|(?:(?P<before>{_COLOUR}) )?(?:se )?(?:partii )?"
    r"(?:(?P<resigns>vzdala?|vzdává|vzdáno|resign(?:s|ed))"
    r"|(?P<loses>prohrála?|lost|překročila? čas|spadl praporek)|vyhrála?|vyhrává|wins|won)"
    rf"(?: se)?(?: (?P<after>{_COLOUR}))?(?: partii| hru| the game| here)?"
    # The phrase must end here, or go on only with its cause. Otherwise "wins a pawn" would be a result.
    r"(?=\W*$|[.,;!)}]| [-–(]| [01][-:]| kontum"
    r"| (?:na čas|on time|by|pro|protože|kvůli|neboť|because|in view)\b))",
    re.IGNORECASE,
)


class Ending(NamedTuple):
    steps: Sequence[Step]
    winners: Sequence[Seat] | None  # `None` if the game is unfinished.
    remarks: Sequence[Text]
    written: str  # The result as it is typed after the moves, or in the heading if that one was used.


def ending_of(
    game: PositionGame[Any], white: Seat, source: GameText, line: MainLine, announced: Sequence[str]
) -> Ending:
    """`game` stands after the last move, and `announced` has the results in the heading.

    The board decides if it can. Then come the tag, the result after the moves, closing words and the heading.
    """
    said, written = results.stated(source.tag("Result"), line.ending), line.ending
    remarks = list(_doubts(said, source, line))
    if said in ([], [UNFINISHED]):
        said = _result_in_words(line.closing_words, white, game.mover) or said
    if said in ([], [UNFINISHED]) and len(announced) == 1:
        said, written = [results.standard(announced[0])], announced[0]
    elif said in ([], [UNFINISHED]) and announced:
        remarks.append(Text("The heading gives several results, so none is taken for this game’s."))
    elif announced and not source.tag("Result") and said[0] not in map(results.standard, announced):
        remark = Text(
            "The heading says {result}, but the moves end with {ending}, and that holds.",
            result=announced[0],
            ending=said[0],
        )
        remarks.append(remark)
    game.offered = game.legal_moves()
    outcome = game.outcome()
    steps = []
    is_unclaimed = outcome and not outcome.winners and game.offered
    if is_unclaimed and said and said[0] != DRAWN and (line.moves or said[0] != UNFINISHED):
        steps, outcome = [Step(None, PLAY_ON)], None
    if not said or said[0] == UNFINISHED:
        return Ending(steps, outcome.winners if outcome else None, remarks, written)
    winners = _WINNERS[said[0]]
    if not outcome:
        return Ending([*steps, _final_step(said[0], game, source, line)], winners, remarks, written)
    if list(outcome.winners) != winners:
        remarks.append(
            Text(
                "The file says {result}, but the game ends {actual} on the board, and that holds.",
                result=said[0],
                actual=results.for_winners(outcome.winners, first=0),
            )
        )
    return Ending(steps, outcome.winners, remarks, written)


def _result_in_words(words: str, white: Seat, mover: Seat) -> list[str]:
    """From a phrase such as "a bílý vzdal" (and White resigned). If it names nobody, the mover resigns."""
    if not (found := _IN_WORDS.match(" ".join(words[:80].split()))):
        return []
    if found["drawn"]:
        return [DRAWN]
    if colour := (found["before"] or found["after"] or "").lower():
        named = white if colour.startswith(("bíl", "bil", "white")) else 1 - white
        return [results.for_winners([1 - named if found["loses"] or found["resigns"] else named], first=0)]
    return (
        [results.for_winners([1 - mover], first=0)]
        if found["resigns"] and len(words) < found.end() + 3
        else []
    )


def _doubts(said: Sequence[str], source: GameText, line: MainLine) -> Iterator[Text]:
    if len(said) > 1:
        yield Text(
            "The tag says {result} but the moves end with {ending}; the tag holds.",
            result=said[0],
            ending=said[1],
        )
    promised = source.tag("PlyCount")[:9]
    if not (line.ending or line.rest) and promised.isdecimal() and int(promised) > len(line.moves):
        yield Text(
            "The game seems to be cut short: it has {found} of its {promised} half-moves.",
            found=len(line.moves),
            promised=int(promised),
        )


def _final_step(result: str, game: PositionGame[Any], source: GameText, line: MainLine) -> Step:
    """The step that gives this result to a game which is not over on the board."""
    winners, termination = _WINNERS[result], source.tag("Termination")[-40:]
    # If we stop at a null move, nobody resigned or ran out of time in our last position.
    if not (line.rest or result == BOTH_LOSE or results.is_a_forfeit(source.tag("Result"))):
        on_time = _ON_TIME.search(termination or line.closing_words[-40:])
        if on_time and winners:
            return Step(1 - winners[0], TIMEOUT)
        if on_time and not game.could_win(1 - game.mover):
            return Step(game.mover, TIMEOUT_DRAW)
        # Nobody resigns a composed problem, or a game that was never begun.
        if _BY_THE_PLAYERS.search(termination) and (line.moves or termination):
            return Step(1 - winners[0], RESIGN) if winners else Step(None, DRAW)
    return Step(winners[0] if winners else None, AWARD)


def termination_tag(match: Match) -> dict[str, str]:
    """The Termination tag, if reading the game back would give another ending without it."""
    last = match.log[-1].action if match.log else ""
    if len(match.log) == 1 and last not in (TIMEOUT, TIMEOUT_DRAW):
        return {"Termination": "normal"} if last in (RESIGN, DRAW) else {}
    return {"Termination": _TERMINATIONS[last]} if last in _TERMINATIONS else {}

"""The work behind the analysis board's methods. It replays games and searches, and so is for the runner."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

from stoher import formats, words
from stoher.analysis import SIDES, Analysis, Search, Setup, analyst_of, files, tree
from stoher.analysis.editor import side
from stoher.analysis.lines import LINES, Line, Report
from stoher.analysis.walking import walk
from stoher.app.analysis import data
from stoher.app.data import SavedFile
from stoher.engine import BadOption, Game, Match, Refusal, Speaker, Step, Text, record
from stoher.engine.dice import checked_faces
from stoher.formats import limits
from stoher.formats.shapes import check_for
from stoher.parts.position_game import PLAY_ON

MOST_ACTIONS = 100  # That one request may try.


def from_a_file(content: bytes, name: str, number: int) -> Analysis:
    return files.analysis_of(formats.entry_in(content, name, number).open().match)


def move_at(analysis: Analysis, log: Sequence[Step]) -> int:
    """The index of the last move of the main line that is whole in this beginning of its game's log."""
    line, steps = tree.main_line(analysis["moves"]), sum(step.action != PLAY_ON for step in log)
    reached = accumulate(len(analysis["moves"][index]["steps"]) or steps + 1 for index in line[1:])
    return line[sum(count <= steps for count in reached)]


def positions(
    rules: type[Game], options: Mapping[str, object], steps: Sequence[Mapping[str, Any]]
) -> Iterable[Match]:
    if len(steps) > limits.MOVES:
        raise Refusal(limits.TOO_MANY_MOVES)
    return walk(analyst_of(rules), Match(rules, 2, options), map(record.step_from_json, steps))


def tried(
    walked: Iterable[Match], actions: Sequence[str], dice: Sequence[int] | None, language: str
) -> data.TriedMoves:
    if len(actions) > (MOST_ACTIONS if dice is None else 1):
        raise Refusal(Text("Give at most {most} actions, and with dice only one.", most=MOST_ACTIONS))
    [match] = deque(walked, maxlen=1)
    analyst, faces = analyst_of(match.rules), None if dice is None else checked_faces(dice)
    moves = [analyst.make(match, action, faces) for action in actions]
    return data.TriedMoves(moves=moves, position=_position(match, language))


def _position(match: Match, language: str) -> data.Position:
    analyst, game, speaker = analyst_of(match.rules), match.game, _by_colour(match, language)
    actions = list(match.choice.actions) if match.choice else []
    labels = words.worded(words.button_labels(match, actions), speaker)
    setup, text = analyst.editor.read(game), analyst.position(match)
    return data.Position(
        state=words.snapshot(match, match.to_move, speaker) | {"actions": actions, "labels": labels},
        white=analyst.white(game),
        text=text,
        setup=setup,
        options=analyst.editor.options(setup) | {"position": text},
        letters=words.worded(dict(analyst.letters(game)), speaker),
    )


def _by_colour(match: Match, language: str) -> Speaker:
    white, say = analyst_of(match.rules).white(match.game), words.speaker(language).say
    return words.speaker(language, [say(SIDES[side(seat == white)]) for seat in match.game.seats])


def checked_setup(rules: type[Game], setup: Setup, tidy: bool, language: str) -> data.CheckedSetup:
    editor = analyst_of(rules).editor
    answer = data.CheckedSetup(setup=setup, rules={}, start=None, objection=None, text="", analysis=None)
    if not check_for(Setup)(setup):
        raise Refusal(tree.DAMAGED)
    try:
        setup = editor.checked(setup)
        answer["rules"] = options = editor.options(setup)
        answer["start"] = editor.read(Match(rules, 2, options).game)
        answer["setup"] = setup = editor.tidied(setup) if tidy else setup
        answer["text"] = editor.position(setup)
        position = None if setup == answer["start"] else answer["text"]
        answer["analysis"] = files.analysis_of(Match(rules, 2, options | {"position": position}))
    except Refusal as refusal:
        reason = refusal.in_a_form if isinstance(refusal, BadOption) else refusal.reason
        answer["objection"] = words.speaker(language).say(reason)
    return answer


def engine_lines(match: Match, search: Search, language: str) -> data.EngineLines:
    analyst, speaker = analyst_of(match.rules), words.speaker(language)
    match.open_choice()  # A game that is over is refused.
    thought = analyst.think(match, search)
    answer = data.EngineLines(
        engine=words.worded(thought.engine, speaker),
        depth=thought.depth,
        lines=_worded_lines(match, thought.lines, speaker),
        has_more_lines=thought.has_more_lines,
        can_go_deeper=thought.can_go_deeper,
    )
    if ranking := thought.ranking:
        candidates = [candidate._asdict() for candidate in ranking.candidates]
        answer["ranking"] = words.worded(ranking._asdict() | {"candidates": candidates}, speaker)
    return answer


def relayed(match: Match, reports: Sequence[Report], language: str) -> data.RelayedLines:
    analyst = analyst_of(match.rules)
    lines = [analyst.outside_line(match, report) for report in reports[:LINES]]
    return data.RelayedLines(
        position=analyst.for_outside_engine(match), lines=_worded_lines(match, lines, words.speaker(language))
    )


def _worded_lines(match: Match, lines: Sequence[Line], speaker: Speaker) -> list[data.EngineLine]:
    is_white = match.open_choice().seat == analyst_of(match.rules).white(match.game)
    return [
        data.EngineLine(
            moves=[
                data.LineMove(seat=seat, action=action, written=text) for seat, action, text in line.moves
            ],
            value=words.worded(line.value(is_white), speaker),
            chance=float(line.chance if is_white else 1 - line.chance),
        )
        for line in lines
    ]


def saved(analysis: Analysis, format: str | None) -> SavedFile:
    if not check_for(Analysis)(analysis):
        raise Refusal(tree.DAMAGED)
    name, text = files.write(analysis, format)
    return SavedFile(name=name, text=text.encode(errors="replace").decode())  # It may hold half an emoji.

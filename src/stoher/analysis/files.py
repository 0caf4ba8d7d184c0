"""An analysis from a match, and an analysis as a file."""

from stoher import formats
from stoher.analysis import movetext, records, tree
from stoher.analysis.analyst import analyst_of
from stoher.analysis.tree import Analysis
from stoher.engine import Match, Step, record
from stoher.formats.movetext import results
from stoher.formats.writing import not_a_format
from stoher.registry import find_game


def analysis_of(match: Match) -> Analysis:
    """With all its notes."""
    analyst = analyst_of(match.rules)
    start, notation = match.rules(match.players, match.options), analyst.notation
    if notation and not match.notes.variations and all(notation.can_write(step.action) for step in match.log):
        tags, moves = movetext.read(analyst, notation, match)
        moves[tree.main_line(moves)[-1]]["is_end"] = True
        result, ending = results.standard(tags["Result"]), list[Step]()
    else:
        moves, ending = records.read(analyst, match)
        tree.children(moves)  # For its checks.
        tags, result = dict(match.notes.tags), results.result_of(match, first=0)
    return Analysis(
        game=match.rules.id,
        options=dict(match.options),
        names=list(match.names),
        tags=tags,
        result="" if result == results.UNFINISHED else result,
        ending=[record.step_as_json(step) for step in ending],
        clock=match.time_control.as_json() if match.time_control else None,
        first_ply=analyst.first_ply(start),
        formats=analyst.formats(start),
        moves=moves,
    )


def write(analysis: Analysis, format: str | None = None) -> tuple[str, str]:
    """The file's name and its text. By default it is in the format that holds all of it."""
    rules = find_game(analysis["game"])
    analyst, start = analyst_of(rules), Match(rules, 2, analysis["options"], analysis["names"])
    offered = analyst.formats(start.game)
    format = offered[0] if format is None else format
    if format not in offered:
        raise not_a_format(rules, format, offered)
    name = formats.file_name(rules, start.names, format)
    if analyst.notation and format == analyst.notation.format == offered[0]:
        return name, movetext.write(analyst, analyst.notation, analysis, start)
    return name, formats.write(records.write(analysis, start), format)

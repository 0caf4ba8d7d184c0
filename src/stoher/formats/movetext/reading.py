"""The steps that every reader of movetext takes, before and after it plays the moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from stoher.engine import Refusal, Seat, Step, Text
from stoher.engine.notes import NO_NOTES, Notes
from stoher.formats.draft import Draft, line_of
from stoher.formats.entry import Heading, Opened, why_it_stops
from stoher.formats.movetext import clock_times, endings, results
from stoher.formats.movetext.game_text import GameText
from stoher.formats.movetext.main_line import MainLine
from stoher.formats.movetext.writing import UNKNOWN_TAGS
from stoher.formats.tags import occasion, player_name
from stoher.parts.position_game import PositionGame

FEN_IS_MISSING = Text("The game begins from a set position, but the FEN tag that gives it is missing.")


def heading_of(source: GameText, colours: Sequence[str], counts_two_points: bool = False) -> Heading:
    """`colours` are the tags that name seats 0 and 1. With `counts_two_points`, 2-0 is one game's result."""
    names = [player_name(source.tag(colour)) for colour in colours]
    announced = results.announced(source, names[0], counts_two_points)
    said = results.stated(source.tag("Result"), source.ending)
    if said in ([], [results.UNFINISHED]) and len(announced) == 1:
        said = [results.standard(announced[0])]
    return Heading(names, occasion(source.tag("Event"), source.tag("Date")), "".join(said[:1]), announced)


def checked_line(source: GameText) -> MainLine:
    line = source.main_line()
    if line.fault:
        raise Refusal(line.fault)
    if source.tag("SetUp") == "1" and not source.tag("FEN"):
        raise Refusal(FEN_IS_MISSING)
    return line


def opened(
    game: PositionGame[Any],
    white: Seat,
    options: Mapping[str, object],
    heading: Heading,
    source: GameText,
    line: MainLine,
    moves: Sequence[Step],
) -> Opened:
    """Put the game together from its moves, its ending and its notes. `game` stands after the `moves`."""
    ending = endings.ending_of(game, white, source, line, heading.announced)
    log = (*clock_times.with_times(moves, line.notes), *ending.steps)
    control = clock_times.control_in(source, white) if any(step.clock for step in log) else None
    after = {place: " ".join(notes) for place, notes in sorted(line.notes.items()) if notes}
    notes = Notes(_kept_tags(source, ending.written, options), line_of(log), after, line.rest) or NO_NOTES
    draft = Draft(type(game), options, heading.names, log, notes, ending.winners, control)
    return Opened(draft, [*line.remarks, *why_it_stops(notes), *ending.remarks])


def _kept_tags(source: GameText, ending: str, options: Mapping[str, object]) -> dict[str, str]:
    """The file's tags, except those that saving would write anyway."""

    def is_implied(name: str, value: str) -> bool:
        if name in ("White", "Black"):
            return value == (player_name(value) or "?")
        if name == "Result":
            return results.adds_nothing(value)
        if name in ("Fen", "Setup"):
            return bool(options["position"])
        return (
            name in ("Forcedcapture", "Huffing")
            or (name, value) == ("Variant", "Giveaway")
            or (name == "Gametype" and "," in value)
            or UNKNOWN_TAGS.get(name) == value
        )

    tags = {name: value for name, value in source.tags.items() if not is_implied(name.capitalize(), value)}
    if source.tag("Result") in ("", "?", results.UNFINISHED) and not results.adds_nothing(ending):
        tags["Result"] = ending
    return tags

"""Games from files, and tables as files. All of this may be slow, and so is work for the runner."""

from collections.abc import Sequence
from typing import Any

from stoher import ai, formats, words
from stoher.app import data
from stoher.app.names import unique_names
from stoher.app.seating import HUMAN
from stoher.app.table import Table, new_table
from stoher.app.tokens import TokenHash
from stoher.engine import Match, Refusal, Speaker, Text, record
from stoher.formats import seats as seat_tags
from stoher.opponents import opponents
from stoher.registry import description_of
from stoher.words.snapshot import headline


def list_games(content: bytes, name: str) -> data.Listing:
    headings = {entry.number: entry.heading for entry in formats.entries_in(content, name)}
    return data.Listing(
        games=[
            data.ListedGame(number=number, players=each.players, occasion=each.occasion, result=each.result)
            for number, each in headings.items()
        ]
    )


def open_game(content: bytes, name: str, number: int, language: str) -> data.OpenedGame:
    entry = formats.entry_in(content, name, number)
    opened = entry.open()
    match, forfeit = opened.match, entry.heading.double_forfeit
    speaker = words.speaker(language, unique_names(match.names))
    offered = opponents(match.rules) if match.rules.has_choices else ai.ANIMALS
    return data.OpenedGame(
        game=match.rules.id,
        name=speaker.say(match.rules.name),
        names=[speaker.name(seat) for seat in match.game.seats],
        state=[speaker.say(line) for line in ([forfeit] if forfeit else _summary(match))],
        remarks=[speaker.say(remark) for remark in opened.remarks],
        # A problem has a result, but no moves to look back at.
        can_review=bool(match.outcome and (len(match.log) > 1 or not formats.can_play_on(match))),
        can_analyse=bool(description_of(match.rules).analyst),
        seats=_likely_seats(match),
        opponents=words.worded(offered, speaker),
        record=formats.write(match, formats.RECORD),
    )


def table_with(
    match: Match,
    host: TokenHash,
    seats: Sequence[str] | None,
    *,
    play_on: bool,
    real_dice: bool | None,
    hints: bool,
) -> Table:
    if play_on and not formats.reopen(match):
        raise Refusal(Text("The game is over."))
    seats = seats or [HUMAN] * match.players
    if len(seats) != match.players:
        raise Refusal(Text("Give a player for each seat, {count} in all.", count=match.players))
    if real_dice is None:
        real_dice = any(step.typed and step.dice for step in match.log)
    table = new_table(
        host,
        match.rules,
        seats,
        options=match.options,
        names=list(map(_given_name, match.names, seats)),
        real_dice=real_dice,
        hints=hints,
        log=match.log,
        clock=match.time_control,
    )
    table.match.notes = match.notes
    return table


def _given_name(name: str | None, player: str) -> str | None:
    """Nobody chose the name Computer, so the table is left to call that seat by its animal."""
    return None if player != HUMAN and name in _words_for_computer() else name


def _words_for_computer() -> set[str]:
    return {words.speaker(language).say(Text("Computer")) for language in words.LANGUAGES}


def save(table: Table, format: str, speaker: Speaker) -> data.SavedFile:
    if format.lower() == formats.RECORD:
        text = record.dumps(record_of(table))
    else:
        text = formats.write(for_other_programs(table, speaker), format)
    names = map(_without_animals(table, speaker).name, table.match.game.seats)
    return data.SavedFile(name=formats.file_name(table.match.rules, names, format.lower()), text=text)


def _without_animals(table: Table, speaker: Speaker) -> Speaker:
    """Away from the box, nobody would know that Fox is a computer."""
    computers, seats = table.seating.computers, table.match.game.seats
    names = [speaker.name(seat) for seat in seats]
    nameless = [seat for seat in computers if not table.match.names[seat]]
    for seat in nameless:
        numbered = Text("{name} {number}", name=Text("Computer"), number=computers.index(seat) + 1)
        names[seat] = speaker.say(numbered if len(computers) > 1 else Text("Computer"))
    return Speaker(speaker.translations, unique_names(names, newest=nameless))


def record_of(table: Table) -> dict[str, Any]:
    return record.as_json(_as_told(table))


def _as_told(table: Table) -> Match:
    match = table.match.snapshot()
    match.log = table.log_marking_stand_ins()
    return match


def for_other_programs(table: Table, speaker: Speaker) -> Match:
    """They should see the names on show and which seats the computer had, and so should we on opening it."""
    match, computers, speaker = _as_told(table), table.seating.computers, _without_animals(table, speaker)
    if computers:
        match.notes = seat_tags.noting_computers(
            match, {seat: table.seating.seats[seat] for seat in computers}
        )
    match.names = tuple(
        speaker.name(seat) if name or seat in computers else None for seat, name in enumerate(match.names)
    )
    return match


def _summary(match: Match) -> list[Text]:
    if match.outcome:
        why = match.outcome.why
        return [headline(match), why] if match.outcome.winners else [why]
    if not match.log:
        return [Text("{player} is to move.", player=match.to_move)]
    return [Text("The game is unfinished."), Text("{player} is to move.", player=match.to_move)]


def _likely_seats(match: Match) -> list[str]:
    """The computer gets the seats that the file says it had, or failing that the seats with no name."""
    reopened, seats = match.copy(), match.game.seats
    if not formats.reopen(reopened):
        return []
    # In files from 0.1.0, only the name tells.
    own_names = _words_for_computer()
    computers = seat_tags.computers(match) or {seat: "" for seat in seats if match.names[seat] in own_names}
    if not 0 < len(computers) < len(seats):
        people = [seat for seat in seats if match.names[seat] and seat not in computers]
        computers = {seat: "" for seat in seats if seat not in (people or [reopened.open_choice().seat])}
    levels = opponents(match.rules) if match.rules.has_choices else {}
    players = {seat: level if level in levels else "medium" for seat, level in computers.items()}
    return [players.get(seat, HUMAN) for seat in seats]

"""A table's state as the API gives it."""

from collections import Counter
from itertools import groupby, islice

from stoher import words
from stoher.engine import Event, Speaker, Text, View
from stoher.engine.dice import FACES
from stoher.server.table import Table, undone_by

RECENT_EVENTS = 30
CHART_POINTS = 120


def state(table: Table, token: str | None, language: str) -> View:
    match = table.match
    mine = table.seats_of(token)
    choice = match.choice if match.to_move in mine and not table.computer_to_move else None
    actions = list(choice.actions) if choice else []
    viewer = match.to_move if choice else next(iter(mine), None)
    speaker = speaker_at(table, language)
    newest_first = (event for events in reversed(match.events) for event in reversed(events))
    recent = list(islice(newest_first, RECENT_EVENTS))[::-1]
    tally = Counter(face for step in match.log for face in step.dice)
    details = {
        "id": table.set_up.id,
        "seq": table.seq,
        "seats": table.set_up.seats,
        "given_names": match.names,
        "real_dice": table.set_up.real_dice,
        "has_choices": match.rules.has_choices,
        "mine": mine,
        "computer_to_move": table.computer_to_move is not None,
        "actions": actions,
        # An action of one word can be a plain button; the rest are played by touching something.
        "labels": {action: match.game.describe(action) for action in actions if action.isalpha()},
        "can_undo": bool(mine and table.steps_to_undo),
        "recent": recent,
        "tally": [tally[face] for face in FACES],
        "history": _history(table) if match.outcome else None,
    }
    if table.entries and undone_by(table.entries[-1]):
        undone = Event("undo", "The last move is taken back.")
        details |= {"events": [undone], "recent": [*recent, undone]}
    spoken: View = words.worded(details, speaker)
    return words.snapshot(match, viewer, speaker) | spoken


def speaker_at(table: Table, language: str) -> Speaker:
    """Gives the computer's seats names of their own, where nobody did."""
    names = list(table.match.names)
    computers = [seat for seat in table.match.game.seats if seat not in table.people]
    for number, seat in enumerate(computers, start=1):
        name = Text("Computer {number}", number=number) if len(computers) > 1 else Text("Computer")
        names[seat] = names[seat] or words.speaker(language).say(name)
    return words.speaker(language, names)


def _history(table: Table) -> View:
    changes = [standing for standing, _ in groupby(standing for _, standing in table.history)]
    stride = 1 + len(changes) // CHART_POINTS
    return {
        "seqs": [seq for seq, _ in table.history],
        "measure": table.match.game.standing_label,
        "standings": [*changes[:-1:stride], changes[-1]],
    }

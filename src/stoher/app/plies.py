"""Where the moves of a numbered list lie in a table's log, which also holds undos and parts of turns."""

from stoher.app.errors import NotFound
from stoher.app.table import Table
from stoher.engine import Refusal, Text
from stoher.parts.notated_game import NotatedGame


def seq_after(table: Table, plies: int) -> int:
    """Of the state after so many plies, among those that were not taken back."""
    if not isinstance(table.match.game, NotatedGame):
        raise Refusal(Text("The moves of this game are not numbered."))
    steps = zip(table.history, table.match.events, strict=True)
    seqs = [0, *(seq for (seq, _), events in steps if any(event.kind == "move" for event in events))]
    if not 0 <= plies < len(seqs):
        raise NotFound(Text("This table’s plies go from 0 to {last}.", last=len(seqs) - 1))
    return seqs[plies]

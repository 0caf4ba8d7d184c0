"""Who may do what at a table. Each check raises a refusal that says why not."""

from collections.abc import Sequence

from stoher.app.caller import Caller
from stoher.app.errors import MOVED_ON, Conflict, Forbidden, NoToken
from stoher.app.seating import UNSEATED
from stoher.app.table import Table
from stoher.app.tokens import TokenHash
from stoher.engine import Refusal, Seat, Text


def require_member(caller: Caller, table: Table, seq: int | None = None) -> list[Seat]:
    """The caller is the host or a guest, and has seen the table at `seq`. Returns their seats."""
    token_hash = _require_token(caller)
    if token_hash in table.seating.unseated:
        raise Forbidden(UNSEATED)
    if not table.seating.includes(token_hash):
        raise Forbidden(Text("That token does not belong to this table."))
    if seq is not None and seq != table.seq:
        raise Conflict(MOVED_ON)
    return table.seating.seats_of(token_hash)


def require_turn(caller: Caller, table: Table) -> None:
    seats = require_member(caller, table)
    if table.computer_to_move:
        raise Forbidden(Text("It is the computer’s turn."))
    if table.match.open_choice().seat not in seats:
        raise Forbidden(Text("It is not your turn."))


def objection_to_a_hint(table: Table) -> Text | None:
    """For the seat to move."""
    if not table.seating.hints:
        return Text("This table plays without hints.")
    return unaided(table.match.to_move) if table.match.to_move in table.seating.unaided else None


def unaided(seat: Seat | None) -> Text:
    return Text("{player} plays without hints or undo.", player=seat)


def require_own_seat(caller: Caller, table: Table, seat: Seat) -> None:
    seats = require_member(caller, table)
    if table.match.checked_seat(seat) not in seats:
        raise Forbidden(Text("That seat is not yours."))


def require_host(caller: Caller, host: TokenHash) -> None:
    if _require_token(caller) != host:
        raise Forbidden(Text("Only the host may do that."))


def require_host_if_present(caller: Caller, table: Table, present: Sequence[Seat]) -> list[Seat]:
    """While none of the host's seats is connected, any guest may do what keeps the game going."""
    seats, seating = require_member(caller, table), table.seating
    if set(seating.seats_of(seating.host)) & set(present):
        require_host(caller, seating.host)
    return seats


def require_seat_in_play(table: Table, seat: Seat) -> None:
    if table.match.outcome or seat in table.match.resigned:
        raise Refusal(Text("That seat’s game is over."))


def _require_token(caller: Caller) -> TokenHash:
    if not caller.token_hash:
        raise NoToken(Text("Only the players may do that. Send the table’s token."))
    return caller.token_hash

"""Undoing, agreeing a draw and giving up one game. Between devices, each needs everybody's consent.

Proposing and answering both return the change to store. Once all have agreed, that is an entry, which has
already been played. Until then it is the seating with the open proposal.
"""

from collections.abc import Sequence
from dataclasses import replace

from stoher import ai
from stoher.app.data import ProposalKind
from stoher.app.errors import Conflict, Forbidden
from stoher.app.permissions import unaided
from stoher.app.seating import Proposal, Seating
from stoher.app.table import Table
from stoher.engine import IllegalAction, Seat, Step, Text

_NO_OPPONENT = Text("Nobody has taken the other seat yet.")


def propose_undo(table: Table, seats: Sequence[Seat]) -> Step | Seating:
    _require_a_seat(seats)
    _refuse(objection_to_undo(table, seats))
    return _propose(table, Proposal("undo", table.seq, seats[0], list(seats)))


def propose_draw(table: Table, seats: Sequence[Seat]) -> Step | Seating:
    _require_a_seat(seats)
    _refuse(_objection_to_draw(table))
    return _propose(table, Proposal("draw", table.seq, seats[0], list(seats)))


def propose_concession(table: Table, seats: Sequence[Seat], seat: Seat, size: str) -> Step | Seating:
    """The opponent has a say, or a single game could be given up to escape a gammon."""
    _refuse(_objection_to_concession(table, size))
    return _propose(table, Proposal("concede", table.seq, seat, list(seats), size=size))


def answer(table: Table, seats: Sequence[Seat], kind: ProposalKind, agree: bool) -> Step | Seating:
    """A no from the one who asked withdraws the proposal."""
    _require_a_seat(seats)
    proposal = current_proposal(table)
    if not proposal or proposal.matter != kind or proposal.declined_by is not None:
        raise Conflict(Text("That request no longer stands."))
    if agree:
        return _carry_out_if_agreed(table, replace(proposal, agreed=sorted({*proposal.agreed, *seats})))
    withdrawn = proposal.by in seats
    return replace(table.seating, proposal=None if withdrawn else replace(proposal, declined_by=seats[0]))


def current_proposal(table: Table) -> Proposal | None:
    proposal = table.seating.proposal
    return proposal if proposal and proposal.seq == table.seq else None


def objection_to_undo(table: Table, seats: Sequence[Seat]) -> Text | None:
    """An undo goes back past the others' replies, to the last action of these seats."""
    steps = _steps_to_undo(table, seats)
    if not steps:
        if seats and set(seats) <= set(table.seating.unaided):
            return unaided(seats[0])
        return Text("There is nothing to take back.")
    undone = table.match.log[-steps:]
    # Real dice are exempt: they can be mistyped, and the others must still consent.
    throws_are_final = table.seating.shared and not table.set_up.real_dice
    if throws_are_final and any(step.dice for step in undone):
        return Text("Between screens, a throw cannot be taken back.")
    if undone[0].typed and all(step.by_computer for step in undone if step.seat in table.seating.away):
        return None  # Those who are there may correct a mistyped throw, if no absent person loses a move.
    return _objection_from_the_absent(table)


def corrects_a_throw(table: Table) -> bool:
    """Whether the undo that is proposed goes back to a throw that was typed in."""
    proposal = current_proposal(table)
    if not proposal or proposal.matter != "undo":
        return False
    steps = _steps_to_undo(table, _proposers_seats(table.seating, proposal))
    return steps > 0 and table.match.log[-steps].typed


def _steps_to_undo(table: Table, seats: Sequence[Seat]) -> int:
    """An unaided seat's move goes only as a reply to one that is taken back. A mistyped throw is no move."""
    match, helped = table.match, [seat for seat in seats if seat not in table.seating.unaided]
    steps = match.steps_since_last_by(seats) if seats else 0
    if len(helped) == len(seats) or (steps and match.log[-steps].typed):
        return steps
    return match.steps_since_last_by(helped) if helped else 0


def _propose(table: Table, proposal: Proposal) -> Step | Seating:
    if earlier := current_proposal(table):
        is_the_same = (earlier.matter, earlier.size) == (proposal.matter, proposal.size)
        repeated = is_the_same and earlier.by in proposal.agreed
        if earlier.declined_by is None and not repeated:
            raise Conflict(Text("Another request is waiting for its answer."))
        if earlier.declined_by is None:
            return table.seating
        if repeated:
            raise IllegalAction(Text("{player} has already said no.", player=earlier.declined_by))
    return _carry_out_if_agreed(table, proposal)


def _carry_out_if_agreed(table: Table, proposal: Proposal) -> Step | Seating:
    seating = table.seating
    if not set(seating.people) <= {*proposal.agreed, *seating.away}:
        return replace(seating, proposal=proposal)
    if proposal.matter == "draw":
        return table.agree_draw()
    if proposal.size:
        return table.concede(proposal.by, proposal.size)
    seats = _proposers_seats(seating, proposal)
    _refuse(objection_to_undo(table, seats))  # A seat may have moved since it was proposed.
    return table.undo(_steps_to_undo(table, seats))


def _proposers_seats(seating: Seating, proposal: Proposal) -> Sequence[Seat]:
    of_a_guest = next((held for held in seating.guests.values() if proposal.by in held), None)
    return of_a_guest or seating.seats_of(seating.host)


def _objection_to_draw(table: Table) -> Text | None:
    table.match.open_choice()
    if not table.match.rules.draw_by_agreement:
        return Text("This game cannot be drawn by agreement.")
    if table.seating.open_seats:
        return _NO_OPPONENT
    if not all(ai.accepts_draw(table.match.game, seat) for seat in table.seating.computers):
        return Text("The computer is ahead, and wants to play on.")
    return _objection_from_the_absent(table)


def _objection_to_concession(table: Table, size: str) -> Text | None:
    table.match.checked_concession(size)
    if table.seating.open_seats:
        return _NO_OPPONENT
    game, computers = table.match.game, table.seating.computers
    return _objection_from_the_absent(table) or ai.objection_to_concession(game, computers, size)


def _objection_from_the_absent(table: Table) -> Text | None:
    away = table.seating.away
    return Text("{player} is away, and cannot agree to that.", player=away[0]) if away else None


def _require_a_seat(seats: Sequence[Seat]) -> None:
    if not seats:
        raise Forbidden(Text("You have no seat at this table."))


def _refuse(objection: Text | None) -> None:
    if objection:
        raise IllegalAction(objection)

"""Who sits where at a table, and what they have settled between them.

One token may hold any number of seats. The host's token holds every person's seat that no guest's does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from typing_extensions import TypedDict

from stoher.ai import ratings
from stoher.app.clocks import Interruption
from stoher.app.data import ProposalKind
from stoher.app.errors import Conflict, Forbidden
from stoher.app.names import unique_names
from stoher.app.tokens import TokenHash
from stoher.engine import Game, Refusal, Seat, Text, quoted
from stoher.engine.names import checked_names
from stoher.opponents import opponents

HUMAN = "human"
OPEN = "open"
UNSEATED = Text("The host has freed your seat. You can still watch.")
_UNSEATED_KEPT = 50


@dataclass(frozen=True)
class Proposal:
    """A request for the others' consent. It lapses when the table leaves `seq`."""

    matter: ProposalKind
    seq: int
    by: Seat
    agreed: Sequence[Seat]
    declined_by: Seat | None = None
    size: str | None = None  # Of a concession.


class Original(TypedDict):
    """The game in a household that a table is a copy of."""

    id: str
    version: int
    seq: int | None  # That the copy began with. `None` once it has got a mark of its own.


@dataclass(frozen=True)
class Seating:
    """It is immutable: each `with_…` method returns a changed copy."""

    host: TokenHash
    # For each seat: "human", "open", or the name of a computer player.
    seats: Sequence[str]
    names: Sequence[str | None]
    hints: bool = True
    guests: Mapping[TokenHash, Sequence[Seat]] = field(default_factory=dict)
    # The seats that get no hints and no undo.
    unaided: Sequence[Seat] = ()
    # The seats that the computer plays until their people come back.
    away: Sequence[Seat] = ()
    # At a rematch, the seats whose people have said that they are not coming.
    declined: Sequence[Seat] = ()
    # The guests whose seat the host has freed. They may watch, but not take a free seat.
    unseated: Sequence[TokenHash] = ()
    # The seq at which a seat last opened to somebody new. Throws taken back until then do not come again.
    newcomer_at: int = 0
    proposal: Proposal | None = None
    rematch: str | None = None  # The id of the next table.
    # The households that are told how the game goes, by the token that each has played with.
    households: Mapping[TokenHash, str] = field(default_factory=dict)
    # For each seat, the id of the person who is credited with it. Empty if nobody ever was.
    persons: Sequence[str | None] = ()
    # What the log does not show about how the game was played, such as that a hint was given.
    marks: Sequence[str] = ()
    original: Original | None = None
    paused: bool = False  # The clocks, at one screen.
    interruption: Interruption | None = None
    # Counts the changes, so that of two writers only one succeeds.
    version: int = 0

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.seats) if player == HUMAN]

    @property
    def open_seats(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.seats) if player == OPEN]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.seats) if player not in (HUMAN, OPEN)]

    @property
    def shared(self) -> bool:
        """Whether more than one device takes part, or is expected to."""
        return bool(self.guests) or OPEN in self.seats

    @property
    def stops_the_clocks(self) -> bool:
        """Nobody's time runs while a player is still to come."""
        return self.paused or OPEN in self.seats or not set(self.declined) <= set(self.away)

    def includes(self, token_hash: TokenHash | None) -> bool:
        return token_hash == self.host or token_hash in self.guests

    def seats_of(self, token_hash: TokenHash | None) -> list[Seat]:
        if token_hash != self.host:
            return list(self.guests.get(token_hash or "", ()))
        taken = {seat for held in self.guests.values() for seat in held}
        return [seat for seat in self.people if seat not in taken]

    def person_at(self, seat: Seat) -> str | None:
        return self.persons[seat] if seat < len(self.persons) else None

    def original_at(self, seq: int) -> str | None:
        """Until somebody plays at a copy or takes a hint, it only shows the original."""
        return self.original["id"] if self.original and self.original["seq"] == seq else None

    def has_other_players_than(self, earlier: Self) -> bool:
        """Taking a seat that was open does not count."""
        changed = any(was not in (now, OPEN) for was, now in zip(earlier.seats, self.seats, strict=True))
        return changed or not set(self.away) <= set(earlier.away)

    def has_newcomers_since(self, earlier: Self) -> bool:
        """A seat that has been opened counts as a newcomer."""
        same_tokens = {self.host, *self.guests} <= {earlier.host, *earlier.guests}
        return not (same_tokens and set(self.open_seats) <= set(earlier.open_seats))

    def with_guest(self, token_hash: TokenHash, name: str | None) -> Self:
        """A token that already has a seat gets no second one, so a request can safely be sent again."""
        if self.seats_of(token_hash):
            return self
        if token_hash in self.unseated:
            raise Forbidden(UNSEATED)
        if not self.open_seats:
            raise Conflict(Text("Every seat is taken, but you can watch."))
        seat = self.open_seats[0]
        seated = replace(self, seats=_replacing(self.seats, seat, HUMAN))
        return seated.with_name(seat, name or self.names[seat])._with_holder(seat, token_hash)

    def with_seat_moved(self, seat: Seat, token_hash: TokenHash) -> Self:
        """If the host moves their last seat to another device, that device becomes the host."""
        seating = replace(self, host=token_hash) if self.seats_of(self.host) == [seat] else self
        return seating._with_holder(seat, token_hash).with_return_of(token_hash)

    def with_seat_freed(self, seat: Seat) -> Self:
        guests = {guest: kept for guest, held in self.guests.items() if (kept := _without(held, [seat]))}
        unseated = [*self.unseated, *(guest for guest in self.guests if guest not in guests)]
        return replace(
            self.with_player(seat, OPEN),
            guests=guests,
            away=_without(self.away, [seat]),
            declined=_without(self.declined, [seat]),
            unseated=unseated[-_UNSEATED_KEPT:],
            households={token: each for token, each in self.households.items() if token not in unseated},
        )

    def with_player(self, seat: Seat, player: str) -> Self:
        if player == self.seats[seat]:
            return self
        seating = replace(self, seats=_replacing(self.seats, seat, player), proposal=None)
        return seating.with_name(seat, None).with_person(seat, None)

    def with_person(self, seat: Seat, person: str | None) -> Self:
        if person == self.person_at(seat):
            return self
        seats = range(len(self.seats))
        return replace(self, persons=[person if each == seat else self.person_at(each) for each in seats])

    def with_help(self, seat: Seat, allowed: bool) -> Self:
        if allowed == (seat not in self.unaided):
            return self
        return replace(self, unaided=sorted({*self.unaided} ^ {seat}), proposal=None)

    def with_mark(self, mark: str) -> Self:
        """Marks are only for households."""
        if not self.households or mark in self.marks:
            return self
        original = self.original and Original(**{**self.original, "seq": None})
        return replace(self, marks=[*self.marks, mark], original=original)

    def with_token_replaced(self, old: TokenHash, new: TokenHash) -> Self:
        return replace(
            self,
            host=new if self.host == old else self.host,
            guests={new if token == old else token: seats for token, seats in self.guests.items()},
            households={new if token == old else token: each for token, each in self.households.items()},
        )

    def with_name(self, seat: Seat, name: str | None) -> Self:
        names = [name if each == seat else old for each, old in enumerate(self.names)]
        return replace(self, names=unique_names(checked_names(names, len(names)), newest=[seat]))

    def with_stand_in(self, seat: Seat) -> Self:
        return replace(self, away=sorted({*self.away, seat}), proposal=None)

    def with_rematch_declined(self, token_hash: TokenHash | None) -> Self:
        return replace(self, declined=sorted({*self.declined, *self.seats_of(token_hash)}))

    def with_return_of(self, token_hash: TokenHash | None) -> Self:
        """Somebody is back, so their seats are no longer `away` or `declined`."""
        absent = {*self.away, *self.declined}
        if not absent or absent.isdisjoint(back := self.seats_of(token_hash)):
            return self
        return replace(self, away=_without(self.away, back), declined=_without(self.declined, back))

    def for_a_rematch(self) -> "Seating":
        return Seating(
            self.host,
            self.seats,
            unique_names(self.names),
            self.hints,
            self.guests,
            unaided=self.unaided,
            unseated=self.unseated,
            households=self.households,
            persons=self.persons,
        )

    def _with_holder(self, seat: Seat, token_hash: TokenHash) -> Self:
        guests = {guest: set(held) - {seat} for guest, held in self.guests.items()}
        guests.setdefault(token_hash, set()).add(seat)
        guests.pop(self.host, None)
        return replace(
            self,
            guests={guest: sorted(held) for guest, held in guests.items() if held},
            unseated=[other for other in self.unseated if other != token_hash],
        )


def checked_player(player: str, rules: type[Game]) -> str:
    if player in (HUMAN, OPEN) or player in opponents(rules):
        return player
    kinds = ratings.listed([HUMAN, OPEN, *opponents(rules)])
    raise Refusal(Text("A seat cannot be {value}. It is one of: {kinds}.", value=quoted(player), kinds=kinds))


def _replacing(seats: Sequence[str], seat: Seat, player: str) -> list[str]:
    return [*seats[:seat], player, *seats[seat + 1 :]]


def _without(seats: Sequence[Seat], gone: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat not in gone]

"""Which of a household's people sit at a table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from stoher.app.household import kinds, moves
from stoher.app.household.facts import Fact, HouseholdId
from stoher.app.household.people import People, Person
from stoher.app.names import normalized
from stoher.app.seating import HUMAN, Original, Seating
from stoher.app.table import Table, new_table
from stoher.app.tokens import TokenHash
from stoher.engine import Seat
from stoher.engine.names import checked_names
from stoher.opponents import opponents


def with_people(
    seating: Seating, people: People, names: Mapping[Seat, str | None], *, may_add: bool = True
) -> Seating:
    """Each of these seats is credited to the person with that name, unless they already sit elsewhere."""
    for seat, typed in names.items():
        [name], person = checked_names([typed], 1), None
        if name and seating.seats[seat] == HUMAN:
            person = people.find_or_add(name) if may_add else people.called(name)
        seating = seating.with_person(seat, None)
        if person and set(person.ids).isdisjoint(seating.persons):
            seating = seating.with_person(seat, person.id)
    return seating


def credited_to(seating: Seating, seat: Seat) -> str | None:
    """The id of a person, or "nameless"."""
    is_nameless = seating.people == [seat] and not seating.shared and not seating.names[seat]
    return seating.person_at(seat) or (kinds.NAMELESS if is_nameless else None)


def with_present_names(seating: Seating, people: People) -> Seating:
    for seat, person_id in enumerate(seating.persons):
        person, name = people.with_id(person_id), normalized(seating.names[seat] or "")
        if person and name in map(normalized, person.former_names):
            seating = seating.with_name(seat, person.name)
    return seating


def with_remembered_people(
    seating: Seating, seats: Sequence[Seat], listed: Mapping[str, str], people: People
) -> Seating:
    """`listed` has those whom version 0.1.0 credited with the table, by name. Some were renamed later."""
    names = {seat: normalized(name) for seat in seats if (name := seating.names[seat])}
    renamed = [person_id for name, person_id in listed.items() if name not in names.values()]
    strangers = [seat for seat, name in names.items() if name not in listed]
    for seat, name in names.items():
        seating = seating.with_person(seat, listed.get(name))
    if len(renamed) == len(strangers) == 1:
        return seating.with_person(strangers[0], renamed[0])
    return with_people(seating, people, {} if listed else names, may_add=False)


def credited(game: Fact, person: Person) -> Fact:
    """With this person in the seat that had no name."""
    players = [
        each | {"person": person.id, "name": person.name} if each["person"] == kinds.NAMELESS else each
        for each in game.value["players"]
    ]
    return Fact(game.key, game.version + 1, game.value | {"players": players})


def copy_of(game: Fact, its_moves: Fact, household: HouseholdId, host: TokenHash, people: People) -> Table:
    """A table for a game that came in a household's file. Every person plays at this screen."""
    summary: kinds.Game = game.value
    match, players = moves.unpacked(its_moves.value), summary["players"]
    table = new_table(
        host,
        match.rules,
        [each["player"] if each["player"] in opponents(match.rules) else HUMAN for each in players],
        options=match.options,
        names=[each["name"] for each in players],
        real_dice="real-dice" in summary["marks"],
        log=match.log,
        clock=match.time_control,
        hints=summary["allows_hints"],
        unaided=summary.get("unaided", ()),
    )
    seating = replace(
        table.seating,
        households={host: household},
        persons=[None if each["person"] == kinds.NAMELESS else each["person"] for each in players],
        marks=summary["marks"],
        original=Original(id=game.id, version=game.version, seq=table.seq),
    )
    table.load_seating(with_present_names(seating, people))
    table.match.notes = match.notes
    return table

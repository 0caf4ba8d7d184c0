"""A table as one caller sees it, in words."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from itertools import groupby, islice
from typing import cast
from weakref import WeakKeyDictionary

from stoher import words
from stoher.app import consent, data
from stoher.app.caller import Caller
from stoher.app.names import unique_names
from stoher.app.permissions import objection_to_a_hint
from stoher.app.seating import Seating
from stoher.app.table import Table, steps_undone_by
from stoher.app.tokens import TokenHash
from stoher.engine import Event, Seat, Speaker, Text, View
from stoher.engine.dice import FACES
from stoher.opponents import computer_name
from stoher.words.tips import due_tips

RECENT_EVENTS = 30
CHART_POINTS = 120
_TAKEN_BACK = Event("undo", "The last move is taken back.")


class States:
    """Makes states. Callers share a state, or parts of it, so none may change one.

    A new state is wanted by everybody at its table at once, and then hardly ever. So what has been made is
    kept only until another table, or another version of this one, is asked for.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        """`now` tells the playing time."""
        self._now = now
        self._narrators: WeakKeyDictionary[Table, dict[str, _Narrator]] = WeakKeyDictionary()
        self._made_for: tuple[str, tuple[int, int]] | None = None
        self._states: dict[tuple[_Narrator, TokenHash | None], data.State] = {}
        self._views: dict[tuple[_Narrator, Seat | None], View] = {}

    def of(self, caller: Caller, table: Table, *, is_past: bool = False) -> data.State:
        state = self._without_clocks(caller, table)
        return (
            state | {"clock": _clocks(table, None if is_past else self._now())}
            if table.set_up.clock
            else state
        )

    def _without_clocks(self, caller: Caller, table: Table) -> data.State:
        if self._made_for != (wanted := (table.id, table.version)):
            self._made_for, self._states, self._views = wanted, {}, {}
        seating, narrator = table.seating, self._narrator(table, caller.language)
        is_known = seating.includes(caller.token_hash) or caller.token_hash in seating.unseated
        token_hash = caller.token_hash if is_known else None
        if (narrator, token_hash) not in self._states:
            view = self._view(table, narrator, _viewer(table, token_hash))
            if table.match.to_move in seating.seats_of(token_hash):
                view = words.for_the_mover(view, table.match, narrator.speaker)
            self._states[narrator, token_hash] = _state(table, token_hash, view, narrator)
        return self._states[narrator, token_hash]

    def _view(self, table: Table, narrator: "_Narrator", seat: Seat | None) -> View:
        """Without its events, which the narrator has already worded."""
        if (narrator, seat) not in self._views:
            unspoken = words.unspoken_snapshot(table.match, seat, narrator.speaker)
            self._views[narrator, seat] = words.worded(unspoken | {"events": []}, narrator.speaker)
        return self._views[narrator, seat]

    def _narrator(self, table: Table, language: str) -> "_Narrator":
        by_language = self._narrators.setdefault(table, {})
        narrator = by_language.get(language)
        if not narrator or narrator.seating_version != table.seating.version:
            narrator = by_language[language] = _Narrator(speaker_at(table, language), table.seating.version)
        narrator.catch_up(table)
        return narrator


def speaker_at(table: Table, language: str) -> Speaker:
    return speaker_for(table.seating.seats, table.match.names, language)


def speaker_for(seats: Sequence[str], given_names: Sequence[str | None], language: str) -> Speaker:
    """Names the seats that nobody did, and keeps those names apart from the given ones."""
    speaker, names = words.speaker(language), list(given_names)
    nameless = [seat for seat, name in enumerate(names) if not name]
    for seat in nameless:
        name = _default_name(Seating("", seats, names), seat)
        names[seat] = speaker.say(name) if name else speaker.name(seat)
    return words.speaker(language, unique_names(names, newest=nameless))


class _Narrator:
    """Words one table's events in one language, each only once. It serves until the seating changes."""

    def __init__(self, speaker: Speaker, seating_version: int) -> None:
        self.speaker = speaker
        self.seating_version = seating_version
        self.events: list[data.Event] = []
        self.recent: list[data.NewsLine] = []
        self._seq = -1
        self._is_after_undo = False

    def catch_up(self, table: Table) -> None:
        if table.seq == self._seq:
            return
        is_undo = bool(table.entries and steps_undone_by(table.entries[-1]))
        events = [_TAKEN_BACK] if is_undo else _events_of_step(table, len(table.match.log))
        self.events = words.worded(events, self.speaker)
        news = [data.NewsLine(text=event["text"], player=event.get("player")) for event in self.events]
        if is_undo:
            self.recent = self._news_afresh(table) + news
        elif table.seq == self._seq + 1 and not self._is_after_undo:
            self.recent = (self.recent + news)[-RECENT_EVENTS:]
        else:
            self.recent = self._news_afresh(table)
        self._seq, self._is_after_undo = table.seq, is_undo

    def _news_afresh(self, table: Table) -> list[data.NewsLine]:
        backwards = reversed(range(len(table.match.events)))
        newest_first = (event for step in backwards for event in reversed(_events_of_step(table, step)))
        return [
            data.NewsLine(text=self.speaker.say(event), player=event.values.get("player"))
            for event in reversed(list(islice(newest_first, RECENT_EVENTS)))
        ]


def _state(table: Table, token_hash: TokenHash | None, view: View, narrator: _Narrator) -> data.State:
    match, seating, say = table.match, table.seating, narrator.speaker.say
    mine = seating.seats_of(token_hash)
    choice = match.choice if match.to_move in mine and not table.computer_to_move else None
    actions = list(choice.actions) if choice else []
    proposal, why_no_undo = consent.current_proposal(table), consent.objection_to_undo(table, mine)
    why_no_hint, game = objection_to_a_hint(table), match.game
    return data.State(
        id=table.id,
        seq=table.seq,
        version=seating.version,
        game=view["game"],
        options=view["options"],
        head_starts=[
            say(game.head_start_in_words(seat)) if game.steps_ahead(seat) else None for seat in game.seats
        ],
        real_dice=table.set_up.real_dice,
        has_dice=match.rules.has_dice,
        has_choices=match.rules.has_choices,
        table=view["table"],
        to_move=view["to_move"],
        computer_to_move=table.computer_to_move is not None,
        prompt=view["prompt"],
        events=narrator.events,
        recent=narrator.recent,
        scores=view["scores"],
        tally=[table.tally[face] for face in FACES],
        concessions={size: say(each.label) for size, each in match.game.concessions().items()},
        resigned=view["resigned"],
        over=view["over"],
        winners=view["winners"],
        result=view["result"],
        history=_history(table, narrator.speaker) if match.outcome else None,
        clock=None,
        seats=list(seating.seats),
        names=view["names"],
        given_names=list(seating.names),
        host_seats=seating.seats_of(seating.host),
        shared=seating.shared,
        away=list(seating.away),
        declined=list(seating.declined),
        hints=seating.hints,
        unaided=list(seating.unaided),
        proposal=cast(data.Proposal, asdict(proposal)) if proposal else None,
        correcting=consent.corrects_a_throw(table),
        rematch=seating.rematch,
        host=token_hash == seating.host,
        mine=mine,
        unseated=token_hash in seating.unseated,
        actions=actions,
        labels={action: say(label) for action, label in words.button_labels(match, actions).items()},
        tips=due_tips(match, choice, hints=not why_no_hint) if mine else [],
        can_undo=why_no_undo is None,
        why_no_undo=say(why_no_undo) if why_no_undo else None,
        why_no_hint=say(why_no_hint) if why_no_hint else None,
    )


def _clocks(table: Table, now: float | None) -> data.Clocks:
    """Without `now`, as the last move left them."""
    control, times, seat = table.set_up.clock, table.times, table.match.to_move
    assert control
    assert times
    left, delay_left = list(times.left), 0.0
    if seat is not None:
        used = 0 if now is None or table.computer_to_move else table.time_used(now)
        rest = max(0, times.for_the_turn - used)
        left[seat], delay_left = round(min(rest, left[seat]), 2), round(max(0, rest - left[seat]), 2)
    return data.Clocks(
        control=cast(data.TimeControl, control.as_json()),
        left=left,
        delay_left=delay_left,
        running=seat if now is not None and table.clock_is_running else None,
        paused=now is not None and seat is not None and times.have_started and table.seating.paused,
    )


def _viewer(table: Table, token_hash: TokenHash | None) -> Seat | None:
    """In most games every seat sees what a spectator does, and so they all share one view."""
    if not (table.match.rules.views_differ and (mine := table.seating.seats_of(token_hash))):
        return None
    return table.match.to_move if table.match.to_move in mine else mine[0]


def _default_name(seating: Seating, seat: Seat) -> Text | None:
    free = seating.open_seats
    if seat in seating.computers:
        names = {each: computer_name(seating.seats[each]) for each in seating.computers}
        name = names[seat]
        namesakes = [each for each in names if names[each] == name]
        number = namesakes.index(seat) + 1
        return Text("{name} {number}", name=name, number=number) if len(namesakes) > 1 else name
    if seat in free:
        return Text("Free seat {number}", number=seat + 1) if len(free) > 1 else Text("Free seat")
    return None


def _events_of_step(table: Table, number: int) -> list[Event]:
    """Step 0 is the laying out of the table. If the computer played for a person, the events say so."""
    events = table.match.events[number]
    step = table.match.log[number - 1] if number else None
    if not (step and step.by_computer and step.seat not in table.seating.computers):
        return events
    if not events:
        return [Event("stand-in", "The computer plays for {player}.", player=step.seat)]
    first, *rest = events
    return [Event(first.kind, "{said} (Played by the computer.)", **first.values, said=first), *rest]


def _history(table: Table, speaker: Speaker) -> data.History:
    changes = [list(standing) for standing, _ in groupby(standing for _, standing in table.history)]
    stride = 1 + len(changes) // CHART_POINTS
    return data.History(
        seqs=[seq for seq, _ in table.history],
        measure=speaker.say(table.match.game.standing_label),
        standings=[*changes[:-1:stride], changes[-1]],
    )

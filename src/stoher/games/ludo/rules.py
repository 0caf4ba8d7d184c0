"""Ludo, on the cross-shaped board and on the two that Czech families know, with their house rules."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle

from stoher.engine import (
    ROLL,
    BadOption,
    Event,
    Flag,
    HeadStart,
    Number,
    OneOf,
    Outcome,
    Script,
    Seat,
    Text,
    View,
    choose,
    roll,
)
from stoher.engine.presets import AS_IN_CZECHIA, CZECH, Preset
from stoher.games.ludo.head_start import in_words, with_head_start
from stoher.games.ludo.position import (
    BOARDS,
    ENTER,
    PIECES,
    YARD,
    HouseRules,
    Move,
    after,
    is_home,
    moves,
    needs_a_six,
    obstacle,
    pieces_home,
    side_of,
    start,
    with_piece,
)
from stoher.parts.amounts import steps
from stoher.parts.turns import RoundTheTable

LAST_PLACE = 3  # That anybody plays on for.
NO_TEAMS = (2, 3, 5)  # Numbers of players.


class Ludo(RoundTheTable):
    number = 3
    id = "ludo"
    kind = "board"
    name = Text("Ludo")
    aim = Text("Bring all your pieces round the board and home, and send the others back on the way.")
    other_names = ("Mensch ärgere dich nicht", "Pachisi", "Parcheesi", "člobrdo")
    player_counts = range(2, 5)
    minutes = 30
    decided_by = "luck"
    standing_label = Text("Squares travelled")

    board = OneOf(
        Text("Board"),
        {
            "cross": Text("cross, 52 squares"),
            "czech": Text("Czech, 40 squares"),
            "six": Text("for six, 48 squares"),
        },
    )
    pieces = Number(PIECES, Text("Pieces for each player"), least=2, most=PIECES)
    three_tries = Flag(False, Text("Three tries for a six when no piece can move"))
    first_out = Flag(False, Text("One piece begins on its start square"))
    must_enter = Flag(False, Text("A six must bring a piece out"))
    six_adds = Flag(False, Text("A six is added to the next throw"))
    safe_starts = Flag(False, Text("A piece is safe on its own start square"))
    must_capture = Flag(False, Text("Whoever can capture must"))
    teams = Flag(False, Text("Opposite players are partners")).only_if("players=4,6")
    places = Flag(False, Text("Play on for second and third place")).only_if("players!=2 !teams or players=6")
    head_start = HeadStart(
        Text(
            "A step takes one piece half-way home, so two steps take it all the way. "
            "With fewer than four pieces, the steps are shorter."
        )
    )

    presets = (
        Preset(
            CZECH,
            AS_IN_CZECHIA,
            {"board": "czech", "three_tries": True},
            for_players={5: {"board": "six"}, 6: {"board": "six"}},
        ),
    )

    @classmethod
    def counts_with(cls, options: Mapping[str, object]) -> Sequence[int]:
        counts = range(2, 7) if options.get("board") == "six" else cls.player_counts
        return [count for count in counts if not (options.get("teams") is True and count in NO_TEAMS)]

    @classmethod
    def needed_for_players(cls) -> dict[int, Mapping[str, object]]:
        needed = super().needed_for_players()
        return needed | {count: {**needed.get(count, {}), "teams": False} for count in NO_TEAMS}

    @classmethod
    def checked_players(cls, players: object, options: Mapping[str, object]) -> int:
        if options.get("teams") is True and players in NO_TEAMS:
            told = {"label": cls.teams.label, "count": players}
            raise BadOption(
                Text("“{label}” (teams) needs four or six players, not {count}.", **told),
                "teams",
                Text("“{label}” needs four or six players, not {count}.", **told),
            )
        return super().checked_players(players, options)

    def set_up(self) -> None:
        rules = HouseRules(self.must_enter, self.must_capture, self.safe_starts, self.six_adds, self.teams)
        position = start(BOARDS[self.board], self.players, self.pieces, rules)
        for seat in self.seats:
            position = with_head_start(position, seat, self.steps_ahead(seat))
            if self.first_out:
                position = with_piece(position, seat, 0, 0)
        self.position = self.first_position = position
        self.thrower: Seat = 0
        self.face: int | None = None
        self.sum = 0  # Of the throws towards the coming move. Only under `six_adds` are there several.
        self.offered: Sequence[Move] = ()
        self.last_move: Move | None = None
        self.finishers: list[Sequence[Seat]] = []  # The sides that are home, the winner first.

    def play(self) -> Script[Outcome]:
        if self.teams:
            for side in self.partnerships():
                yield Event("partners", "{players} are partners.", players=side)
        starter = yield from self.find_starter()
        for seat in cycle(self.clockwise_from(starter)):
            if not is_home(self.position, seat):
                yield from self.turn(seat)
                if is_home(self.position, seat):
                    yield from self.finish(seat)
            if self.is_over():
                break
        return Outcome(self.finishers[0], self.result())

    def turn(self, seat: Seat) -> Script[None]:
        yield from self.throw_and_move(seat, Text("Throw the die."))
        while self.face == 6 and not is_home(self.position, seat):
            yield from self.throw_and_move(seat, Text("A six earns another throw."))

    def throw_and_move(self, seat: Seat, prompt: Text) -> Script[None]:
        stuck = needs_a_six(self.position, seat)
        tries = 3 if stuck and self.three_tries else 1
        for attempt in range(1, tries + 1):
            if tries > 1:
                prompt = Text("Throw a six to bring a piece out: try {attempt} of 3.", attempt=attempt)
            elif stuck:
                prompt = Text("Throw a six to bring a piece out.")
            yield from self.throw(seat, prompt)
            offered = moves(self.position, seat, self.sum)
            yield self.threw(can_move=bool(offered), is_stuck=stuck)
            if offered:
                yield from self.move(seat, offered)
            had_a_six, self.sum = self.sum >= 6, 0
            if had_a_six:
                break

    def throw(self, seat: Seat, prompt: Text) -> Script[None]:
        while True:
            (face,) = yield from roll(seat, 1, prompt)
            self.thrower, self.face, self.sum = seat, face, self.sum + face
            if not (self.six_adds and face == 6):
                return
            yield Event("throw", "{player} throws {faces}.", player=seat, faces=(face,), sum=self.sum)
            prompt = Text("You have {sum}. Throw again, and it is added.", sum=self.sum)

    def threw(self, *, can_move: bool, is_stuck: bool) -> Event:
        told = {"player": self.thrower, "faces": (self.face,)}
        if self.sum > 6 and can_move:
            return Event("throw", "{player} throws {faces}, which makes {sum}.", sum=self.sum, **told)
        if self.sum > 6:
            return Event(
                "stuck", "{player} throws {faces}, but no piece can move by {sum}.", sum=self.sum, **told
            )
        if can_move:
            return Event("throw", "{player} throws {faces}.", **told)
        if is_stuck and self.face != 6:
            return Event("stuck", "{player} throws {faces}, but needs a six.", **told)
        return Event("stuck", "{player} throws {faces}, but no piece can move.", **told)

    def move(self, seat: Seat, offered: Sequence[Move]) -> Script[None]:
        self.offered = offered
        by_action = {move.action: move for move in offered}
        move = by_action[(yield from choose(seat, list(by_action), self.prompt_to_move()))]
        self.position, self.last_move, self.offered = after(self.position, move), move, ()
        told = {"player": seat, "piece": move.piece, "origin": move.origin, "target": move.target}
        if move.origin < self.position.board.first_home <= move.target:
            yield Event("home", "{player} brings a piece home!", **told)
        elif move.origin != YARD:
            yield Event("move", "{player} moves {distance}.", distance=steps(self.sum), **told)
        elif move.target:
            yield Event(
                "move",
                "{player} brings a piece out, and moves {distance}.",
                distance=steps(move.target),
                **told,
            )
        else:
            yield Event("move", "{player} brings a piece out.", **told)
        if move.victim:
            victim, piece = move.victim
            yield Event(
                "capture",
                "{player} sends {other}’s piece back!",
                player=seat,
                other=victim,
                piece=piece,
            )

    def prompt_to_move(self) -> Text:
        if duty := self.duty():
            return duty
        return (
            Text("Choose a piece to move.") if len(self.offered) > 1 else Text("Only one move is possible.")
        )

    def duty(self) -> Text | None:
        """The house rule that binds this choice, if one does."""
        if self.must_capture and self.offered[0].victim:
            return Text("You can capture, so you must.")
        if self.must_enter and self.offered[0].origin == YARD:
            return Text("After a six, you must bring a piece out.")
        return None

    def finish(self, seat: Seat) -> Script[None]:
        side = side_of(self.position, seat)
        if racing := [partner for partner in side if not is_home(self.position, partner)]:
            yield Event(
                "finish",
                "{player} has every piece home, and waits for {other}.",
                player=seat,
                other=racing[0],
            )
            return
        self.finishers.append(side)
        if not self.is_over():
            place = _place(len(self.finishers), side)
            yield Event("finish", "{place} The others play on.", player=seat, place=place)

    def is_over(self) -> bool:
        if not (self.places and self.finishers):
            return bool(self.finishers)
        return len(self.finishers) == min(LAST_PLACE, len(self.partnerships()) - 1)

    def ranking(self) -> list[Sequence[Seat]]:
        """The sides that have a place, where places are played for. The last side need not come home."""
        if not self.places or len(self.partnerships()) == 2:
            return []
        racing = [side for side in self.partnerships() if side not in self.finishers]
        return [*self.finishers, *(racing if len(racing) == 1 else ())][:LAST_PLACE]

    def result(self) -> Text:
        if ranking := self.ranking():
            return Text("{first} {second}", first=_place(2, ranking[1]), second=_place(3, ranking[2]))
        return Text("Both partners have every piece home.") if self.teams else Text("Every piece is home.")

    def partnerships(self) -> Sequence[Sequence[Seat]]:
        return sorted({side_of(self.position, seat) for seat in self.seats})

    def placed_seats(self) -> Sequence[Seat]:
        return [seat for side in self.finishers for seat in side]

    def leaders(self, among: Iterable[Seat] | None = None) -> list[Seat]:
        """Those who came home first, or else those whose side has gone furthest."""
        seats, standing = list(self.seats if among is None else among), self.standing()
        for side in self.finishers:
            if first := [seat for seat in seats if seat in side]:
                return first
        gone = {seat: sum(standing[each] for each in side_of(self.position, seat)) for seat in seats}
        return [seat for seat in seats if gone[seat] == max(gone.values())]

    def scores(self) -> list[int]:
        return [pieces_home(self.position, seat) for seat in self.seats]

    def standing(self) -> list[int]:
        return [sum(place - YARD for place in places) for places in self.position.places]

    def head_start_in_words(self, seat: Seat) -> Text:
        return in_words(self.first_position, seat)

    def every_action(self) -> list[str]:
        return [ROLL, ENTER, *(f"move {piece + 1}" for piece in range(self.pieces))]

    def belongings(self, seat: Seat) -> Iterator[Text]:
        for piece, place in enumerate(self.position.places[seat], start=1):
            where = Text("waiting") if place == YARD else Text("on square {number}", number=place + 1)
            yield Text("{first} {second}", first=piece, second=where)

    def view(self, seat: Seat | None) -> View:
        return super().view(seat) | {
            "board": self.board,
            "corners": self.position.corners,
            "places": self.position.places,
            "teams": self.partnerships() if self.teams else [],
            "ranking": self.ranking(),
            "thrower": self.thrower,
            "face": self.face,
            "sum": self.sum if self.six_adds and self.sum >= 6 else None,
            "moves": [
                move._asdict() | {"action": move.action, "label": self.describe(move.action)}
                for move in self.offered
            ],
            "last_move": self.last_move and self.last_move._asdict(),
        }

    def describe(self, action: str) -> Text:
        for move in self.offered:
            if move.action == action == ENTER:
                return Text("Bring a piece out")
            if move.action == action:
                return self.described(move)
        return super().describe(action)

    def described(self, move: Move) -> Text:
        """The squares bear no numbers, so a piece is told by its place in the race."""
        places, home = self.position.places[move.seat], self.position.board.first_home
        if move.origin >= home:
            return Text("Move a piece further into home")
        racing = sorted((place for place in places if YARD < place < home), reverse=True)
        if len(racing) == 1:
            return Text("Move the piece that is out")
        if move.origin == racing[-1]:
            return Text("Move the rear piece")
        return [
            Text("Move the front piece"),
            Text("Move the second piece from the front"),
            Text("Move the third piece from the front"),
        ][racing.index(move.origin)]

    def spell(self, typed: str) -> str:
        action = super().spell(typed)
        return ENTER if self.place_named(action) == YARD else action

    def objection(self, action: str) -> Text | None:
        place = self.place_named(action)
        if place is None:
            return None
        if not self.offered:
            return Text("Throw the die first.")
        if place not in self.position.places[self.thrower]:
            return Text("None of your pieces is waiting to come out.")
        if place == self.position.board.finish:
            return Text("That piece is already home.")
        return obstacle(self.position, self.thrower, place, self.sum) or self.duty()

    def place_named(self, action: str) -> int | None:
        places = {
            f"move {piece}": place for piece, place in enumerate(self.position.places[self.thrower], start=1)
        }
        return YARD if action == ENTER else places.get(action)


def _place(number: int, side: Sequence[Seat]) -> Text:
    return [
        Text("First place: {players}!", players=side),
        Text("Second place: {players}.", players=side),
        Text("Third place: {players}.", players=side),
    ][number - 1]

"""Backgammon: turns, the doubling cube, and a match of several games."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import ClassVar, TypeAlias

from stoher.engine import (
    CONCEDE,
    ROLL,
    Concession,
    Counted,
    Event,
    Faces,
    Flag,
    HeadStart,
    Number,
    Outcome,
    Prompt,
    Refusal,
    Script,
    Seat,
    Text,
    Upgrade,
    View,
    Written,
    choose,
    throw,
)
from stoher.games.backgammon import ids, notation
from stoher.games.backgammon.moves import BAR, MEN, OFF, START, Position, Side, moved, pips, plays, points_won
from stoher.parts.amounts import points
from stoher.parts.turns import RoundTheTable

DOUBLE, TAKE, DROP = "double", "take", "drop"
BEAVER = "beaver"  # Redoubling straight after a take.
SIZES = {"single": Text("A single game"), "gammon": Text("A gammon"), "backgammon": Text("A backgammon")}
# The men that each step of a head start has moved, from and to.
MOVED_UP = ([(13, 5)] * 2, [(13, 4)] * 2, [(24, 16)])

Won: TypeAlias = tuple[Seat, int, Text]  # A game's winner, the points won, and how.


def _without_the_match_id(options: Mapping[str, object]) -> Mapping[str, object]:
    """Revision 1 stored a position's match ID, but played without it."""
    position = options.get("position")
    if isinstance(position, str) and not position.startswith("XGID="):
        return {**options, "position": position.partition(":")[0]}
    return options


def _moved_up(board: Position, steps: int) -> Position:
    for origin, target in chain(*MOVED_UP[:steps]):
        if not board.own[origin] or board.enemies_on(target):
            raise Refusal(Text("The head start cannot be given in that position."))
        board = moved(board, origin, target)
    return board


class Backgammon(RoundTheTable):
    number = 2
    id = "backgammon"
    kind = "board"
    name = Text("Backgammon")
    aim = Text("Bring your fifteen men round to your home board, and be first to take them all off.")
    other_names = ("tric trac", "tavla", "nardy")
    player_counts = (2,)
    minutes = 20
    decided_by = "both"
    import_only_actions = (CONCEDE, BEAVER)
    revision = 2
    upgrades: ClassVar = {1: Upgrade(options=_without_the_match_id)}

    cube = Flag(True, Text("Play with the doubling cube"))
    gammons = Flag(True, Text("A gammon counts double, and a backgammon triple"))
    match_to = Number(0, Text("Points to win a match (0 is a single game)"), least=0, most=25)
    position = Written(Text("Starting position"), "GNU Backgammon ID")
    head_start = HeadStart(Text("Some of your men begin further on: by 16, 34 or 42 pips in all."))

    @classmethod
    def checked_options(cls, chosen: Mapping[str, object], players: int) -> dict[str, object]:
        """An ID in `position` may also set who starts, the length of the match and the cube."""
        options = super().checked_options(chosen, players)
        try:
            options = ids.reconciled(options)
        except Refusal as refusal:
            raise cls.position.refusal(refusal.reason) from None
        return super().checked_options(options, players)

    def set_up(self) -> None:
        self.start = start = ids.read(self.position) if self.position else ids.MatchState()
        self.points = list(start.points) if self.match_to else [0, 0]
        self.crawford = start.crawford  # Whether this is the one game without the cube.
        self.standing_label = Text("Points") if self.match_to else Text("Pips travelled")
        self.lay_out(start.board, self.first or 0)
        self.cube_value: int = start.cube_value
        self.cube_owner: Seat | None = start.cube_owner

    def lay_out(self, board: Position, mover: Seat) -> None:
        self.board, self.mover = board, mover
        for seat in (mover, 1 - mover):
            self.board = _moved_up(self.board, self.steps_ahead(seat)).turned()
        self.cube_value = 1
        self.cube_owner = None
        self.doubling = self.just_taken = False
        self.dice: Faces = ()
        self.thrower = mover
        self.offered: dict[str, Position] = {}
        self.last_play: list[tuple[int, int]] = []

    def head_start_in_words(self, seat: Seat) -> Text:
        moves = chain(*MOVED_UP[: self.steps_ahead(seat)])
        return Counted("{n} pip", "{n} pips", sum(origin - target for origin, target in moves))

    def play(self) -> Script[Outcome]:
        return self.play_from(self.first_game())

    def first_game(self) -> Script[Won]:
        """The first game of the match. An ID may start it with the dice thrown, or with a double offered."""
        if self.start.doubling:
            if refused := (yield from self.double()):
                return refused
            yield from self.play_throw((yield from throw(2)))
        elif self.start.dice:
            yield from self.play_throw(self.start.dice)
        return (yield from self.game(opening_throw=self.first is None and self.start.mover is None))

    def play_from(self, game: Script[Won]) -> Script[Outcome]:
        """Play this game, and then the rest of the match."""
        while True:
            winner, gain, how = yield from game
            leader_had = max(self.points)
            self.points[winner] += gain
            yield Event(
                "game-won",
                "{player} scores {gain}. {how}",
                player=winner,
                gain=points(gain),
                how=how,
                score=list(self.points),
            )
            if self.points[winner] >= self.match_to:
                score = Text(
                    "The match ends {most} to {least}.", most=max(self.points), least=min(self.points)
                )
                return Outcome(
                    [winner],
                    score
                    if self.match_to
                    else Text("{how} That is worth {gain}.", how=how, gain=points(gain)),
                )
            self.crawford = self.cube and leader_had < max(self.points) == self.match_to - 1
            self.lay_out(START, winner)
            game = self.game(opening_throw=True)

    def play_import_only(
        self, seat: Seat | None, action: str, outcome: Outcome | None
    ) -> Script[Outcome] | None:
        if outcome or seat is None:
            return None
        if action == BEAVER and self.just_taken:
            return self.play_from(self.beaver(seat))
        found = re.fullmatch(rf"{CONCEDE} ([1-9][0-9]{{0,8}})", action)
        if found and int(found[1]) <= max(3 * self.cube_value, self.match_to):
            return self.play_from(self.concede(seat, int(found[1])))
        return None

    def concessions(self) -> dict[str, Concession]:
        gains = self.gains_by_size() if self.match_to else {}
        return {
            size: Concession(f"{CONCEDE} {gain}", Text("{size}: {gain}", size=SIZES[size], gain=points(gain)))
            for size, gain in gains.items()
        }

    def gains_by_size(self) -> dict[str, int]:
        sizes = list(SIZES)[: None if self.gammons else 1]
        return {size: times * self.cube_value for times, size in enumerate(sizes, start=1)}

    def concede(self, seat: Seat, gain: int) -> Script[Won]:
        self.offered, self.doubling, self.opening = {}, False, None
        yield from ()  # The end of the game is told with its points.
        return 1 - seat, gain, Text("{player} gives up this game.", player=seat)

    def beaver(self, seat: Seat) -> Script[Won]:
        self.cube_value *= 2
        yield Event(BEAVER, "{player} doubles again at once, to {value}.", player=seat, value=self.cube_value)
        return (yield from self.game(opening_throw=False))

    def game(self, opening_throw: bool) -> Script[Won]:
        if opening_throw:
            starter = yield from self.throw_for_start()
            self.board, self.mover = Position(self.side(starter), self.side(1 - starter)), starter
            yield from self.play_throw(tuple(self.opening_rounds[-1]))
        may_double = opening_throw or bool(self.position)
        while MEN not in (self.board.own[OFF], self.board.enemy[OFF]):
            if may_double and self.cube and not self.crawford and self.cube_owner in (None, self.mover):
                prompt = Text("Throw the dice, or first offer to double what the game is worth.")
                action = yield from choose(self.mover, [ROLL, DOUBLE], prompt)
                if action == DOUBLE and (refused := (yield from self.double())):
                    return refused
            else:
                yield from choose(self.mover, [ROLL], Text("Throw the dice."))
            yield from self.play_throw((yield from throw(2)))
            may_double = True
        winner = self.mover if self.board.own[OFF] == MEN else 1 - self.mover
        times = points_won(Position(self.side(winner), self.side(1 - winner))) if self.gammons else 1
        how = [
            Text("All fifteen men are off."),
            Text("A gammon: the loser has no man off."),
            Text("A backgammon: the loser has no man off, and one still at the very back."),
        ]
        return winner, times * self.cube_value, how[times - 1]

    def double(self) -> Script[Won | None]:
        """Offer a double. Returns the win if it is dropped, and `None` once the doubler is ready to throw."""
        doubler, taker, value = self.mover, 1 - self.mover, 2 * self.cube_value
        self.doubling = True
        yield Event(DOUBLE, "{player} offers to double to {value}.", player=doubler, value=value)
        prompt = Text(
            "Play on for {doubled}, or give up this game and lose {present}.",
            doubled=points(value),
            present=points(self.cube_value),
        )
        answer = yield from choose(taker, [TAKE, DROP], prompt)
        self.doubling = False
        if answer == DROP:
            yield Event(DROP, "{player} refuses.", player=taker)
            return doubler, self.cube_value, Text("The double is refused.")
        self.cube_value, self.cube_owner, self.just_taken = value, taker, True
        yield Event(TAKE, "{player} accepts, and now owns the cube.", player=taker)
        yield from choose(doubler, [ROLL], Text("Throw the dice."))
        return None

    def play_throw(self, faces: Faces) -> Script[None]:
        seat = self.thrower = self.mover
        self.dice, self.just_taken = faces, False
        results = plays(self.board, faces).by_result
        if results:
            yield Event("throw", "{player} throws {faces}.", player=seat, faces=faces)
            self.offered = {notation.written(steps): result for result, steps in results.items()}
            prompt = (
                Prompt(Text("Doubles: move {face} four times.", face=faces[0]), "doubles")
                if faces[0] == faces[1]
                else Prompt(Text("Play {faces}.", faces=faces), "play")
            )
            action = yield from choose(seat, list(self.offered), prompt)
            self.board, self.offered = self.offered[action], {}
            steps = results[self.board]
            self.last_play = [(step.origin, step.target) for step in steps]
            values = {
                "player": seat,
                "play": notation.spoken(action),
                "steps": self.last_play,
                "hits": any(step.hits for step in steps),
                "bears_off": any(step.target == OFF for step in steps),
            }
            if values["hits"]:
                yield Event("play", "{player} plays {play}, and hits!", **values)
            else:
                yield Event("play", "{player} plays {play}.", **values)
        else:
            self.last_play = []
            yield Event("stuck", "{player} throws {faces}, but no piece can move.", player=seat, faces=faces)
        self.board, self.mover = self.board.turned(), 1 - seat

    def side(self, seat: Seat) -> Side:
        return self.board.own if seat == self.mover else self.board.enemy

    def scores(self) -> list[int]:
        return self.points

    def standing(self) -> list[int]:
        return (
            self.points if self.match_to else [pips(START.own) - pips(self.side(seat)) for seat in self.seats]
        )

    def every_action(self) -> list[str]:
        """All actions except the plays of the men, which are too many to list."""
        return [ROLL, DOUBLE, TAKE, DROP]

    def belongings(self, seat: Seat) -> Iterator[Text]:
        for point in range(BAR, OFF - 1, -1):
            if men := self.side(seat)[point]:
                where = {BAR: Text("The bar"), OFF: Text("Borne off")}.get(point)
                yield Text("{kind}: {amount}", kind=where or Text("Point {point}", point=point), amount=men)
        if self.cube_owner == seat:
            yield Text("The doubling cube, at {value}", value=self.cube_value)

    def view(self, seat: Seat | None) -> View:
        cube = {"value": self.cube_value, "owner": self.cube_owner, "offered": self.doubling}
        return super().view(seat) | {
            "men": [self.side(each) for each in self.seats],
            "pips": [pips(self.side(each)) for each in self.seats],
            "mover": self.mover,
            "thrower": self.thrower,
            "dice": self.dice,
            "in_play": bool(self.offered),
            "last_play": [] if self.offered else self.last_play,
            "cube": cube if self.cube and not self.crawford else None,
            "match_to": self.match_to,
            "crawford": self.crawford,
            "stages": [],
        }

    def view_for_the_mover(self) -> View:
        return {"stages": self.stages()} if self.offered else {}

    def stages(self) -> list[View]:
        """The ways to enter a play one man at a time. Each step is [from, to, die, hits, the next stage]."""
        steps_from = plays(self.board, self.dice).steps_from
        numbers = {stage: number for number, stage in enumerate(steps_from)}
        actions = {result: action for action, result in self.offered.items()}
        return [
            {
                "steps": [(*step, numbers[following]) for step, following in ways],
                "action": None if ways else actions[stage.position],
            }
            for stage, ways in steps_from.items()
        ]

    def describe(self, action: str) -> Text:
        if action in self.offered:
            return Text("Play {play}", play=notation.spoken(action))
        labels = {DOUBLE: Text("Double"), TAKE: Text("Accept"), DROP: Text("Give up this game")}
        return labels.get(action) or super().describe(action)

    def plays_matching(self, typed: str) -> list[str]:
        legs = notation.read(typed)
        results = notation.results_matching(self.board, legs, self.offered.values()) if legs else []
        return [action for action, result in self.offered.items() if result in results]

    def spell(self, typed: str) -> str:
        fitting = self.plays_matching(typed)
        return fitting[0] if len(fitting) == 1 else super().spell(typed)

    def objection(self, action: str) -> Text | None:
        if action == DOUBLE and not self.offered:
            if not self.cube or self.crawford:
                return Text("This game is played without the cube.")
            return Text("Only the cube’s owner may redouble.") if self.cube_owner == 1 - self.mover else None
        legs = notation.read(action)
        if not legs or self.doubling:
            return None
        if not self.offered:
            return Text("Throw the dice first.")
        if routes := self.plays_matching(action):
            return Text("More than one way leads there. Say which: {routes}.", routes=", ".join(routes))
        return notation.fault(self.board, self.dice, legs)

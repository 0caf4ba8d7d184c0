"""The base of most dice games, with their common steps: throws, hands, play-offs and series."""

import copy
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from stoher.engine import (
    Counted,
    Event,
    Faces,
    Outcome,
    Prompt,
    Script,
    Seat,
    Text,
    View,
    choose,
    roll,
    throw,
)
from stoher.engine.game import DecidedBy
from stoher.parts.amounts import points
from stoher.parts.keeping import (
    KEEP,
    STAND,
    ordered,
    positions_without,
    spelt_with_dice,
    ways_to_keep,
    without,
)
from stoher.parts.leads import (
    spare_throws,
)
from stoher.parts.turns import RoundTheTable

PASS = "pass"
Mood: TypeAlias = Literal["good", "bad", "plain"]

_THROW_ONE, _THROW_SOME = Text("Throw the die."), Text("Throw the dice.")


class Hand(NamedTuple):
    """The result of a player's turn. The higher rank is the better hand."""

    rank: tuple[int, ...]
    name: Text
    dice: Faces = ()


class DiceGame(RoundTheTable):
    kind = "dice"
    player_counts: ClassVar[Sequence[int]] = range(2, 13)
    minutes = 10
    decided_by: ClassVar[DecidedBy] = "luck"
    dice_verbs: ClassVar[Sequence[str]] = (KEEP,)

    dice_shown = 5  # How many blank dice are drawn before the first throw.
    unit = staticmethod(points)  # Puts a total into words.

    def set_up(self) -> None:
        self.points = [0] * self.players
        self.hands: dict[Seat, Hand] = {}  # In the present round.
        self.contenders: Sequence[Seat] = ()  # The seats that play in that round, in order.
        self.caption: Text | None = None
        self.throws_left = 0
        self.spares = [0] * self.players  # Of a head start: how many bad throws will not count.
        self.clear_dice()

    def clear_dice(self) -> None:
        self.thrower: Seat | None = None
        self.thrown: Faces = ()  # The dice in play, with any that were kept first.
        self.kept = 0
        self.aside: Faces = ()  # Out of play for the rest of the turn.
        self.idle: list[int] = []  # The indices in `thrown` of the dice that did not count.

    def cast(self, seat: Seat, dice: int, prompt: Text | None = None, aside: Faces = ()) -> Script[Faces]:
        """Wait for the player to roll, and put the faces on the table."""
        faces = yield from roll(seat, dice, prompt or (_THROW_ONE if dice == 1 else _THROW_SOME))
        self.thrower, self.thrown, self.kept, self.aside = seat, faces, 0, aside
        return faces

    def recast(self, kept: Faces) -> Script[Faces]:
        """Keep these faces, and throw the rest of the dice in play again."""
        self.thrown, self.kept = kept + (yield from throw(len(self.thrown) - len(kept))), len(kept)
        return self.thrown

    def threw(
        self, meaning: Text, mood: Mood = "plain", counting: Iterable[int] | None = None, **values: object
    ) -> Event:
        """The event for the last throw. `counting` has the faces that count, if not all of them do.

        Further values are added to the event, for tips and faces.
        """
        self.idle = [] if counting is None else positions_without(self.thrown, counting)
        faces = self.thrown[self.kept :]
        return Event(
            "throw",
            "{player} throws {named}. {meaning}",
            player=self.thrower,
            named=self.named(faces),
            meaning=meaning,
            mood=mood,
            faces=faces,
            thrown=self.thrown,
            aside=self.aside,
            idle=self.idle,
            **values,
        )

    def spared(self, seat: Seat) -> Event:
        """In place of `threw`, for a throw that uses up one of the `spares`."""
        self.spares[seat] -= 1
        return self.threw(
            Text("A spare throw makes up for that. Spares left: {count}.", count=self.spares[seat])
        )

    def named(self, faces: Faces) -> Sequence[Text | str | int]:
        """The faces as a message names them. A game with pictures on its dice overrides this."""
        return faces

    def held(self, event: Event) -> Event:
        """Attach the present view to an event, so that the page can pause on it before it is cleared."""
        event.values["scene"] = copy.deepcopy(self.view(None))
        return event

    def improve(
        self,
        seat: Seat,
        judged: Callable[[Faces], Text],
        enough: Callable[[Faces], bool] = lambda dice: False,
    ) -> Script[None]:
        """Let a player throw any dice again, until they stand, have `enough`, or have no throws left.

        `judged` puts each new set of dice into words.
        """
        while self.throws_left and not enough(self.thrown):
            keeps = ways_to_keep(ordered(self.thrown))
            prompt = Counted(
                "Pick dice to keep and throw again, or stand. {n} throw left.",
                "Pick dice to keep and throw again, or stand. {n} throws left.",
                self.throws_left,
            )
            action = yield from choose(seat, [*keeps, STAND], Prompt(prompt, "keep"))
            if action == STAND:
                yield Event(STAND, "{player} stands.", player=seat)
                return
            self.throws_left -= 1
            yield self.threw(judged((yield from self.recast(keeps[action]))))

    def set_aside_all(self, seat: Seat) -> Script[int]:
        """Throw five dice, setting at least one aside for good after each throw. Return their total."""
        yield from self.cast(seat, 5)
        while True:
            total = sum(self.aside + self.thrown)
            yield self.threw(Text("All five make {total}.", total=total))
            if len(self.thrown) == 1:
                return total
            keeps = {action: kept for action, kept in ways_to_keep(ordered(self.thrown)).items() if kept}
            action = yield from choose(
                seat, [*keeps, STAND], Text("Set aside at least one die and throw the rest, or stand.")
            )
            if action == STAND:
                yield Event(STAND, "{player} stands on {total}.", player=seat, total=total)
                return total
            self.aside, self.thrown = self.aside + keeps[action], without(self.thrown, keeps[action])
            yield from self.recast(())

    def show_hands(
        self, seats: Sequence[Seat], turn: Callable[[Seat], Script[Hand]], *, lowest: bool = False
    ) -> Script[list[Seat]]:
        """Give each seat a turn, and return those with the best hand, or with `lowest` the worst."""
        self.hands, self.contenders = {}, seats
        for seat in seats:
            self.hands[seat] = yield from turn(seat)
        wanted = (min if lowest else max)(hand.rank for hand in self.hands.values())
        return [seat for seat in seats if self.hands[seat].rank == wanted]

    def play_off(
        self, seats: Sequence[Seat], turn: Callable[[Seat], Script[Hand]], *, lowest: bool = False
    ) -> Script[Seat]:
        """As `show_hands`, but those who tie play again until one is left."""
        while len(seats := (yield from self.show_hands(seats, turn, lowest=lowest))) > 1:
            yield self.held(Event("tie", "{players} are level, and throw again.", players=seats))
        return seats[0]

    def round_won(self, seat: Seat) -> Event:
        return self.held(Event("won", "{player} does best: {hand}.", player=seat, hand=self.hands[seat].name))

    def each_round(self, rounds: int) -> Iterator[int]:
        """Count the rounds from 0, and show each in the caption."""
        for index in range(rounds):
            self.caption = Text("Round {round} of {rounds}", round=index + 1, rounds=rounds)
            yield index

    def series(self, starter: Seat, games: int) -> Iterator[Seat]:
        """The starter of each game: the start moves to the left."""
        for index in range(games):
            self.caption = Text("Game {game} of {games}", game=index + 1, games=games) if games > 1 else None
            yield (starter + index) % self.players

    def highest_total(self) -> Outcome:
        return self.won_with(self.unit(max(self.points)))

    def scores(self) -> Sequence[int]:
        return self.points

    def belongings(self, seat: Seat) -> Iterable[Text | str]:
        return [spare_throws(self.spares[seat])] if self.spares[seat] else []

    def view(self, seat: Seat | None) -> View:
        highest = max((hand.rank for hand in self.hands.values()), default=None)
        return super().view(seat) | {
            "caption": self.caption,
            "thrower": self.thrower,
            "thrown": self.thrown or [0] * self.dice_shown,
            "kept": self.kept,
            "aside": self.aside,
            "idle": self.idle,
            "points": self.points,
            "hands": [
                {"seat": owner, **hand._asdict(), "highest": hand.rank == highest}
                for owner, hand in self.hands.items()
            ],
        }

    def describe(self, action: str) -> Text:
        verb, *kept = action.split()
        if action == KEEP and self.aside:
            return Counted("Throw {n} die", "Throw {n} dice", len(self.thrown))
        if verb == KEEP:
            faces = self.named(tuple(map(int, kept)))
            return Text("Keep {kept}, and throw the rest", kept=faces) if kept else Text("Throw all again")
        return Text("Stand") if action == STAND else super().describe(action)

    def spell(self, typed: str) -> str:
        return spelt_with_dice(typed)

    def objection(self, action: str) -> Text | None:
        verb, *named = action.split() or [""]
        if verb == KEEP and self.thrown and Counter(named) - Counter(map(str, self.thrown)):
            return Text("You can only keep dice that you have: {faces}.", faces=self.thrown)
        return None

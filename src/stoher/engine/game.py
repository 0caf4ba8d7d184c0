"""The base class of every game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, ClassVar, Literal, TypeAlias

from stoher.engine.conditions import Condition, Settings
from stoher.engine.errors import BadOption, Refusal, quoted
from stoher.engine.options import HeadStart, OneOf, Option, Starter
from stoher.engine.presets import AS_IN_THE_BOX, Preset
from stoher.engine.revisions import Upgrade
from stoher.engine.script import Concession, Event, Faces, Outcome, Script, Seat
from stoher.engine.text import Counted, Text

Kind: TypeAlias = Literal["board", "dice", "matchsticks"]
DecidedBy: TypeAlias = Literal["luck", "both", "thought"]
View: TypeAlias = dict[str, Any]


class Game(ABC):
    """A subclass holds a game's rules. An instance holds the state of one match of it."""

    number: ClassVar[int]  # 0 for a daily game.
    id: ClassVar[str]
    kind: ClassVar[Kind]
    name: ClassVar[Text]
    aim: ClassVar[Text]
    other_names: ClassVar[Sequence[str]] = ()
    player_counts: ClassVar[Sequence[int]]
    minutes: ClassVar[int]
    decided_by: ClassVar[DecidedBy]
    standing_label: Text = Text("Points")
    score_label: ClassVar[Text] = Text("Points")  # For a person's records, in a game that one can play alone.
    has_dice: ClassVar[bool] = False
    has_choices: ClassVar[bool] = True
    has_stakes: ClassVar[bool] = False
    # Unless this is set, every seat is sent the spectator's `view`.
    views_differ: ClassVar[bool] = False
    draw_by_agreement: ClassVar[bool] = False
    # Actions that no `Choice` offers, but that a log may hold, such as one imported from a file.
    # Each is given by its first word, and carried out by `play_import_only`.
    import_only_actions: ClassVar[Sequence[str]] = ()
    # The first words of the actions that name dice, such as "keep" in "keep 5 5".
    dice_verbs: ClassVar[Sequence[str]] = ()
    # Every game also has the preset "box", which is the usual options.
    presets: ClassVar[Sequence[Preset]] = ()
    # Goes up when a change of rules would make an old record play differently.
    revision: ClassVar[int] = 1
    # For each earlier revision, how to convert its records to the next revision.
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}

    first = Starter(Text("the first player"))

    def __init__(self, players: int, options: Mapping[str, object]) -> None:
        self.players = players
        vars(self).update(options)
        self.set_up()

    @abstractmethod
    def set_up(self) -> None:
        """Create the starting state. The options are already attributes."""

    @abstractmethod
    def play(self) -> Script[Outcome]:
        """The rules, from the first action to the end."""

    @abstractmethod
    def scores(self) -> Sequence[float]: ...

    @abstractmethod
    def view(self, seat: Seat | None) -> View:
        """What a seat, or with `None` a spectator, may see. It holds JSON values and `Text`."""

    @abstractmethod
    def describe(self, action: str) -> Text:
        """A legal action in words."""

    def view_for_the_mover(self) -> View:
        """Fields of the view that are filled in only for the seat to move, such as its legal moves."""
        return {}

    def standing(self) -> Sequence[float]:
        """How well each seat is doing. Higher is better."""
        return self.scores()

    def still_in(self) -> Sequence[Seat]:
        """The seats that the rules have not put out of the game."""
        placed = self.placed_seats()
        return [seat for seat in self.seats if seat not in placed]

    def placed_seats(self) -> Sequence[Seat]:
        """The seats that have finished, where the others play on for the lower places."""
        return ()

    def could_win(self, seat: Seat) -> bool:
        """By any play at all. If not, the seat does not win when another's time runs out."""
        return True

    def partnerships(self) -> Sequence[Sequence[Seat]]:
        """The sides: groups of seats that win or lose together. Usually each seat is alone."""
        return [[seat] for seat in self.seats]

    def belongings(self, seat: Seat) -> Iterable[Text | str]:
        """Phrases for a screen reader: what a seat has on the table besides its score."""
        return ()

    def head_start_in_words(self, seat: Seat) -> Text:
        """What a seat's steps came to, in the game's own terms: "20 points"."""
        return Counted("{n} step ahead", "{n} steps ahead", self.steps_ahead(seat))

    def fixed_faces(self, count: int) -> Faces | None:
        """What the coming throw must show, in a game whose dice are the same for everybody."""
        return None

    def spell(self, typed: str) -> str:
        """The standard spelling of an action as somebody typed it."""
        return " ".join(typed.lower().split())

    def objection(self, action: str) -> Text | None:
        """Why this action is illegal. With `None`, the player is shown the legal actions instead."""
        return None

    def play_import_only(
        self, seat: Seat | None, action: str, outcome: Outcome | None
    ) -> Script[Outcome] | None:
        """A script that makes one of the `import_only_actions` and then plays the rest of the game.

        It replaces the running script. `outcome` is set if the game had already ended. Returns `None` if the
        action is not possible now.
        """
        return None

    def concessions(self) -> Mapping[str, Concession]:
        """The ways to give up one game of a longer match, by name, with the cheapest first."""
        return {}

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def has_teams(self) -> bool:
        return len(self.partnerships()) < self.players

    def steps_ahead(self, seat: Seat) -> int:
        """By the option `head_start`."""
        steps: Sequence[int] | None = vars(self).get("head_start")
        return steps[seat] if steps else 0

    def head_starts_told(self) -> list[Event]:
        """The events with which a match opens."""
        return [
            Event(
                "head-start",
                "{player} has a head start: {what}.",
                player=seat,
                what=self.head_start_in_words(seat),
            )
            for seat in self.seats
            if self.steps_ahead(seat)
        ]

    def leaders(self, among: Iterable[Seat] | None = None) -> list[Seat]:
        seats = list(self.seats if among is None else among)
        standing = self.standing()
        best = max(standing[seat] for seat in seats)
        return [seat for seat in seats if standing[seat] == best]

    @classmethod
    def options(cls) -> dict[str, Option[Any]]:
        declared: dict[str, Option[Any]] = {}
        for ancestor in cls.__mro__:
            for name, value in vars(ancestor).items():
                if isinstance(value, Option):
                    declared.setdefault(name, value)
        if "head_start" in declared and max(cls.player_counts) == 1:  # It extends a game for more.
            del declared["head_start"]
        return declared

    @classmethod
    def declared_head_start(cls) -> HeadStart | None:
        declared = cls.options().get("head_start")
        return declared if isinstance(declared, HeadStart) else None

    @classmethod
    def settings(cls, options: Mapping[str, object] | None = None, players: int | None = None) -> Settings:
        """Whatever is not given is as usual."""
        usual = {name: option.default for name, option in cls.options().items()}
        return {**usual, **(options or {}), "players": players or cls.usual_players()}

    @classmethod
    def name_with(cls, options: Mapping[str, object]) -> Text:
        titles = (preset.title for preset in cls.presets if preset.title)
        return next((each for each in titles if Condition.read(each.condition).holds(options)), cls.name)

    @classmethod
    def all_presets(cls) -> dict[str, Preset]:
        return {preset.name: preset for preset in [AS_IN_THE_BOX, *cls.presets]}

    @classmethod
    def with_preset(cls, name: object, players: object, options: Mapping[str, object]) -> dict[str, object]:
        """The options that are given win over the preset's. `None` names no preset."""
        presets = cls.all_presets()
        if name is None:
            return dict(options)
        if isinstance(name, str) and name in presets:
            return {**presets[name].options_for(players), **options}
        raise cls.no_such_preset(name)

    @classmethod
    def no_such_preset(cls, name: object, saved: Iterable[str] = ()) -> Refusal:
        """`saved` are the names of a family's own rules, which serve as presets too."""
        names = ", ".join([*cls.all_presets(), *saved])
        return Refusal(
            Text(
                "{game} has no preset {name}. Its presets are: {names}.",
                game=cls.name,
                name=quoted(name),
                names=names,
            )
        )

    @classmethod
    def needed_for_players(cls) -> dict[int, Mapping[str, object]]:
        """For each number of players that not all options allow, the options that make room for them."""
        return {count: each for preset in cls.presets for count, each in preset.for_players.items()}

    @classmethod
    def counts_in_any_preset(cls) -> list[int]:
        return sorted({*cls.player_counts, *cls.needed_for_players()})

    @classmethod
    def usual_players(cls) -> int:
        return 2 if 2 in cls.player_counts else cls.player_counts[0]

    @classmethod
    def counts_with(cls, options: Mapping[str, object]) -> Sequence[int]:
        """The allowed numbers of players with these options. Override it if a variant changes them."""
        return cls.player_counts

    @classmethod
    def counts_in_any_variant(cls) -> list[int]:
        variants = [{name: value} for name, _, value in cls._variants()]
        return sorted({count for options in [{}, *variants] for count in cls.counts_with(options)})

    @classmethod
    def player_span(cls, options: Mapping[str, object] | None = None) -> str:
        """The numbers of players, written as "2" or "2–4, 6". Without options, those of any preset."""
        counts = cls.counts_in_any_preset() if options is None else cls.counts_with(options)
        starts = [count for count in counts if count - 1 not in counts]
        ends = [count for count in counts if count + 1 not in counts]
        return ", ".join(
            f"{start}–{end}" if start < end else str(start) for start, end in zip(starts, ends, strict=True)
        )

    @classmethod
    def checked_players(cls, players: object, options: Mapping[str, object]) -> int:
        if type(players) is int and players in cls.counts_with(options):
            return players
        for name, option, value in cls._variants():
            if type(players) is int and players in cls.counts_with({name: value}):
                values = {"game": cls.name, "label": option.label, "variant": option.show(value)}
                raise BadOption(
                    Text(
                        "{game}: for {count} at the table, set “{label}” ({name}) to “{variant}” ({value}).",
                        count=players,
                        name=name,
                        value=value,
                        **values,
                    ),
                    name,
                    Text(
                        "{game}: for {count} at the table, set “{label}” to “{variant}”.",
                        count=players,
                        **values,
                    ),
                )
        raise Refusal(
            Text(
                "{game}: the number of players must be {allowed}, not {value}.",
                game=cls.name,
                allowed=cls.player_span(None if cls.needed_for_players() else options),
                value=quoted(players),
            )
        )

    @classmethod
    def checked_options(cls, chosen: Mapping[str, object], players: int) -> dict[str, object]:
        """Every option's value: the chosen one, or else the default."""
        declared = cls.options()
        for name in chosen:
            if name not in declared:
                raise Refusal(
                    Text(
                        "{game} has no option {name}. Its options are: {names}.",
                        game=cls.name,
                        name=quoted(name),
                        names=", ".join(declared),
                    )
                )
        return {
            name: option.checked(chosen.get(name, option.default), players)
            for name, option in declared.items()
        }

    @classmethod
    def upgrade_from(cls, revision: int) -> Upgrade:
        """The upgrades from a stored revision to the present one, combined into one."""
        if not 0 < revision <= cls.revision or not all(map(cls.upgrades.get, range(revision, cls.revision))):
            raise Refusal(
                Text(
                    "{game} was saved under revision {found} of its rules; "
                    "this version plays revision {known}.",
                    game=cls.name,
                    found=quoted(revision),
                    known=cls.revision,
                )
            )
        return reduce(Upgrade.then, (cls.upgrades[old] for old in range(revision, cls.revision)), Upgrade())

    @classmethod
    def _variants(cls) -> list[tuple[str, OneOf, str]]:
        chosen_by_name = {name: option for name, option in cls.options().items() if isinstance(option, OneOf)}
        return [(name, option, value) for name, option in chosen_by_name.items() for value in option.variants]

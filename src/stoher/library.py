"""The public Python interface: a thin front on the engine, the computer players and the words.

Whatever is slow to import waits until it is used.
"""

import datetime
import math
import os
import re
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from contextvars import copy_context
from dataclasses import InitVar, dataclass, field
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from stoher import engine, words
from stoher.engine import Dice, OutOfDice, Refusal, Text, quoted, record
from stoher.engine.dice import checked_faces
from stoher.registry import all_games, daily_games, description_of, find_game, plugins

if TYPE_CHECKING:
    from stoher.ai import Advice
    from stoher.ai.bots import Bot
    from stoher.formats import Draft

_FILE_NAME = re.compile(r"[^{\n]{1,255}\.[A-Za-z]{3,5}")


@dataclass(frozen=True)
class GameInfo:
    """A game in the box. `players` holds every number of players that it allows. It suits from `age` up."""

    number: int
    id: str
    kind: str
    players: tuple[int, ...]
    age: int
    _name: Text = field(repr=False, compare=False)

    def name(self, lang: str = "en") -> str:
        return words.speaker(lang).say(self._name)


@dataclass(frozen=True)
class Hint:
    action: str
    why: str
    _list_choices: InitVar[Callable[[], list[tuple[str, float]]]] = list

    def __post_init__(self, list_choices: Callable[[], list[tuple[str, float]]]) -> None:
        vars(self)["_work_out"] = list_choices

    @cached_property
    def choices(self) -> list[tuple[str, float]]:
        """Each action with its value, the best first. They are worked out when they are first read.

        With opponents the value is the chance of winning. Alone it is the score or the chance to expect.
        """
        choices: list[tuple[str, float]] = vars(self)["_work_out"]()
        return choices


@dataclass(frozen=True)
class BestLine:
    """`chance` is that of the seat to move. `value` is as on the analysis board: from White's side."""

    actions: list[str]
    chance: float
    value: str


@dataclass(frozen=True)
class Mistake:
    """`step` counts from 0 in the log. `cost` is a share of the chance of winning, or else is in points."""

    step: int
    seat: int
    played: str
    better: str
    cost: float
    why: str


@dataclass(frozen=True)
class Review:
    mistakes: list[Mistake]
    complete: bool  # Whether every decision was weighed.


@dataclass(frozen=True)
class Verdict:
    solved: bool
    why: str


class Match:
    """A game being played. Get one from `new` or `load`. Whatever it refuses leaves it unchanged."""

    def __init__(self, match: engine.Match, seed: int | None = None) -> None:
        if not isinstance(match, engine.Match):
            raise TypeError("A Match is made by stoher.new, as in stoher.new('pig').")
        self._match = match
        self._seed = seed

    @property
    def to_move(self) -> int | None:
        """The seat that must act, or `None` when the match is over."""
        return self._match.to_move

    @property
    def over(self) -> bool:
        return self._match.outcome is not None

    @property
    def scores(self) -> list[float]:
        """A number for each seat."""
        return list(self._match.game.scores())

    @property
    def winners(self) -> list[int]:
        """The winning seats: none before the end, and none after a draw."""
        outcome = self._match.outcome
        return list(outcome.winners) if outcome else []

    def actions(self) -> list[str]:
        """What the seat to move may do."""
        choice = self._match.choice
        return list(choice.actions) if choice else []

    def play(self, action: str, dice: Iterable[int] | None = None) -> None:
        """Act for the seat to move, or raise `IllegalAction`. `dice` are faces read off real dice."""
        self._match.play(action, None if dice is None else checked_faces(dice))
        if self._match.resigned:
            self._play_for_the_resigned()

    def view(self, seat: int | None = None, *, lang: str = "en") -> dict[str, Any]:
        """What that seat, or else a spectator, may see, ready for JSON."""
        if seat is not None:
            self._match.checked_seat(seat)
        return words.snapshot(self._match, seat, words.speaker(lang, self._match.names))

    def hint(self, level: "str | Bot" = "best", *, lang: str = "en") -> Hint:
        """What the computer would do at this level, and why. A bot, or a bot's name, serves as a level."""
        from stoher import ai
        from stoher.ai import bots
        from stoher.ai.choices import choices

        match, speaker = self._match, words.speaker(lang, self._match.names)
        random = Random(None if self._seed is None else f"{self._seed} {len(match.log)}")
        context = copy_context()
        if self._seed is not None:  # A search that is cut short by the clock would not repeat.
            context.run(ai.advice.thinking_time.set, math.inf)
        if isinstance(level, str) and ai.is_built_in(level, match.rules):
            advice = context.run(ai.advise, match, level, random)
        elif level == bots.RANDOM:
            advice = ai.Advice(random.choice(match.open_choice().actions), Text("It is chosen at random."))
        else:
            advice = ask_bot(
                bots.find(level, match.rules), getattr(level, "__name__", str(level)), match, random
            )
        set_up = match.rules, match.players, match.options
        best = advice.action if level == "best" else None
        return Hint(advice.action, speaker.say(advice.why), partial(choices, set_up, list(match.log), best))

    def review(self, *, lang: str = "en") -> Review:
        """Each seat's costliest mistakes so far, up to three, in the order of play."""
        from stoher.ai.coach.study import Study

        speaker, study = words.speaker(lang, self._match.names), Study(self._match, with_chart=False)
        study.advance()
        mistakes = [
            Mistake(each.step, each.seat, each.played, each.better, float(each.cost), speaker.say(why))
            for each, _, _, why in sorted(study.findings.lessons, key=lambda lesson: lesson.decision.step)
        ]
        return Review(mistakes, study.findings.is_complete)

    def best_lines(self, *, lang: str = "en") -> list[BestLine]:
        """The engine's best three lines from here, the best first, in a game that has an analysis board."""
        from stoher.analysis import analyst_of

        match, analyst, speaker = self._match, analyst_of(self._match.rules), words.speaker(lang)
        is_white = match.open_choice().seat == analyst.white(match.game)
        return [
            BestLine(
                [ply.action for ply in line.moves], line.chance, words.worded(line.value(is_white), speaker)
            )
            for line in analyst.best_lines(match)
        ]

    def perfect_play(self) -> "Match":
        """In the daily Yacht: the whole game as the solved player plays it, with the same dice."""
        return Match(played_perfectly(self._match))

    def undo(self) -> None:
        """Take back the last action or resignation. If it is played again, it throws the same dice."""
        self._match.undo(self._match.steps_since_last_by(range(self._match.players)))

    def resign(self, seat: int) -> None:
        """Give up. While two others remain, the computer plays on for this seat, which cannot win."""
        self._match.resign(seat)
        self._play_for_the_resigned()

    def concede(self, seat: int, size: str = "single") -> None:
        """Give up one game of a backgammon match, as a "single", a "gammon" or a "backgammon"."""
        self._match.concede(seat, size)

    def agree_draw(self) -> None:
        """End the match as a draw, in a game that allows it."""
        self._match.agree_draw()

    def copy(self, seed: int | None = None) -> "Match":
        """An independent match in the same position, which throws dice of its own.

        With a `seed` they are repeatable. Without one, faces that were given by `dice=` are copied too.
        """
        if seed is None:
            return Match(self._match.copy(), self._seed)
        return Match(self._match.copy(Dice.fair(_checked_seed(seed))), seed)

    def save(self, format: str = "record") -> str:
        """The record, as text for `load`. Or "pgn", "pdn", "mat", "position", "gnubg" or "xgid"."""
        from stoher import formats

        return formats.write(self._match, format)

    def __copy__(self) -> "Match":
        return self.copy()

    def __str__(self) -> str:
        """The position, drawn in ASCII."""
        from stoher import drawing

        return drawing.as_text(self._match, words.speaker("en", self._match.names))

    def _repr_svg_(self) -> str:
        """The position as a picture, for a notebook."""
        from stoher import drawing

        return drawing.as_svg(self._match, words.speaker("en", self._match.names))

    def __repr__(self) -> str:
        state = f"winners {self.winners}" if self.over else f"seat {self.to_move} to move"
        return f"<Match of {self._match.rules.id}: {state}, scores {self.scores}>"

    def _play_for_the_resigned(self) -> None:
        from stoher.ai import STAND_IN

        try:
            while self._match.to_move in self._match.resigned:
                self._match.play(self.hint(STAND_IN).action)
        except OutOfDice:
            self.undo()
            raise


class _MatchFromAFile(Match):
    """It stays small until it is first looked into, so that a file of many games fits in memory."""

    def __init__(self, draft: "Draft") -> None:
        self._draft = draft
        self._seed = None

    @cached_property
    def _match(self) -> engine.Match:  # type: ignore[override]
        return self._draft.played()

    @property
    def over(self) -> bool:
        return super().over if "_match" in vars(self) else self._draft.winners is not None

    @property
    def winners(self) -> list[int]:
        return super().winners if "_match" in vars(self) else list(self._draft.winners or ())


def catalog() -> list[GameInfo]:
    """The games, in the order of their numbers."""
    return [
        GameInfo(
            game.number, game.id, game.kind, tuple(game.player_counts), description_of(game).age, game.name
        )
        for game in all_games()
    ]


def new(
    game: str | int | GameInfo,
    players: int | None = None,
    *,
    names: Sequence[str | None] | None = None,
    seed: int | None = None,
    dice: Iterable[int] | int | None = None,
    preset: str | None = None,
    options: Mapping[str, object] | None = None,
    **chosen: object,
) -> Match:
    """Start a game, given by its id, its number or its entry in `catalog()`.

    Dice come from the operating system, or from `seed`, or are the faces in `dice`, in order.
    In a game with an option `dice`, a number there sets it; `options={"dice": 3}` allows both.
    A `preset` is a named set of options, such as "czech". Options that are given beside it win.
    Anything unknown or out of range is a `ValueError` that names what is allowed.
    """
    rules = find_game(game.id if isinstance(game, GameInfo) else game)
    seed = None if seed is None else _checked_seed(seed)
    if isinstance(dice, int) and "dice" in rules.options():  # It says how many dice the game uses.
        chosen["dice"], dice = dice, None
    if players is None:
        players = (
            len(names) if isinstance(names, Sized) and not isinstance(names, str) else rules.usual_players()
        )
    options = rules.with_preset(preset, players, all_options(options, chosen))
    source = Dice.fair(seed) if dice is None else Dice.given(checked_faces(dice))
    return Match(engine.Match(rules, players, options, names, source), seed)


def daily(date: datetime.date | str | None = None, game: str = "puzzle") -> Match:
    """The game of a day, which is the same for everybody: its "puzzle", or its Yacht.

    A date may be written as "2027-01-31". By default it is today's on this computer.
    """
    written = date.isoformat().partition("T")[0] if isinstance(date, datetime.date) else date
    return new(daily_game(game).id, options={} if written is None else {"date": written})


def daily_game(wanted: object) -> type[engine.Game]:
    """By its id, with or without the "daily-"."""
    games = {game.id.removeprefix("daily-"): game for game in daily_games()}
    if isinstance(wanted, str) and (game := games.get(wanted.strip().lower().removeprefix("daily-"))):
        return game
    raise Refusal(
        Text(
            "There is no daily game {name}. There are: {games}.", name=quoted(wanted), games=", ".join(games)
        )
    )


def played_perfectly(match: engine.Match) -> engine.Match:
    from stoher import ai

    if not (description_of(match.rules).is_daily and match.rules.has_dice):
        raise Refusal(Text("Only a daily game with dice can be compared with perfect play."))
    perfect = engine.Match(match.rules, match.players, match.options)
    while perfect.choice:
        perfect.play(ai.advise(perfect, "best", Random(0)).action)
    return perfect


def _checked_seed(seed: object) -> int:
    if type(seed) is not int:
        raise Refusal(Text("A seed is a whole number, not {value}.", value=quoted(seed)))
    return seed


def ask_bot(bot: "Bot", name: str, match: engine.Match, random: Random) -> "Advice":
    """It gets a copy with dice of its own, so it can neither change the game nor see the coming throws."""
    from stoher.ai import Advice, legal_action
    from stoher.ai.advice import BotFault

    match.open_choice()
    seed = random.getrandbits(64)
    try:
        chosen = bot(Match(match.copy(Dice.fair(seed)), seed))
    except (Exception, SystemExit) as error:
        cause = plugins.fault(error)
        raise BotFault(Text("The bot {name} raised {cause}.", name=name, cause=cause)) from error
    return Advice(legal_action(match, name, chosen), Text("It is what the bot {name} chooses.", name=name))


def all_options(options: object, chosen: Mapping[str, object]) -> dict[str, object]:
    if not isinstance(options, Mapping | None):
        raise Refusal(Text("Options are given as a dictionary, not {value}.", value=quoted(options)))
    return {**(options or {}), **chosen}


def load(text: str | bytes) -> Match:
    """The match in a record from `Match.save`. A damaged record is a `ValueError` that names the fault."""
    if isinstance(text, os.PathLike) or (isinstance(text, str) and _FILE_NAME.fullmatch(text)):
        raise Refusal(
            Text("Give the text of a record. To open a file, use {function}.", function="read_games")
        )
    return Match(record.read(text, find_game))


def read_games(path: str | os.PathLike[str]) -> list[Match]:
    """The matches in a record, a PGN, PDN or .mat file, a list of positions, or a zip of those.

    Each game that cannot be read gives a warning. If none can, that is a `ValueError`.
    """
    from stoher import formats

    file = Path(path)
    drafts, remarks = formats.open_all(formats.entries_in(formats.contents(file), file.name))
    for remark in remarks:
        warnings.warn(f"{file.name}: {remark}", stacklevel=2)
    return [_MatchFromAFile(draft) for draft in drafts]


def judge(
    puzzle: str | int,
    matches: Sequence[Sequence[float]],
    button: Sequence[float] | None = None,
    *,
    lang: str = "en",
) -> Verdict:
    """Whether a figure solves a puzzle. A match is `[x1, y1, x2, y2]`, one unit long, with y up.

    Off the table it is `[x1, y1, z1, x2, y2, z2]`. The button is `[x, y]`, or else where it began.
    """
    rules = find_game(puzzle)
    description = description_of(rules)
    if not (judge_figure := description.load(description.judge)):
        if rules.kind == "matchsticks":
            raise Refusal(Text("A daily puzzle is judged in its match, which knows the date."))
        raise Refusal(Text("{game} is not a matchstick puzzle.", game=rules.name))
    solved, why = judge_figure(matches, button)
    return Verdict(solved, words.speaker(lang).say(why))

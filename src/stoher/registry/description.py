"""What a game has besides its rules."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias

from stoher.engine import Game, Text, View
from stoher.parts.paper import Row
from stoher.registry.format import Format
from stoher.registry.lazy import Lazy, T, resolved

if TYPE_CHECKING:
    from stoher.ai import Level, Opponent, Player
    from stoher.analysis import Analyst
    from stoher.drawing import Canvas, Scene
    from stoher.lab import Lab
    from stoher.learning.encoding import Encoding

# The files in `parts/tips`. Each explains the part of that name.
SharedTips: TypeAlias = Literal["diamond", "dice_game", "keep_highest", "score_sheet", "stakes"]
# The children's shelf holds the games for this age and below.
SMALL_CHILDS_AGE = 6


class PrintedBoard(NamedTuple):
    """A leaf of paper with an empty board, which the game's face draws."""

    options: Mapping[str, object] = {}
    caption: Text | None = None
    part: str = ""  # Of a board that takes several leaves. The face's script then exports `printedPart`.


class UsualClock(NamedTuple):
    minutes: int
    increment: int = 0  # In seconds, as the delay is.
    delay: int = 0


@dataclass(frozen=True, eq=False)
class Description:
    """Only the module and the rules are needed. Whatever else is left out gets a plain default.

    A part can be given as itself, or by a name such as ".player:PLAYER", which is imported on first use.
    The game's words lie in its folder: `en.md`, `cs.md`, `cs.po` and `tips.toml`.
    """

    module: str  # Pass `__name__`. It locates the game's folder.
    rules: type[Game]

    player: "Lazy[Player] | None" = None
    # The levels that wait while the player compiles or solves something, once on each computer.
    prepared_levels: "Collection[Level]" = ()
    # Whether `best` has something to say even of a forced move.
    explains_forced_moves: bool = False
    # What people should know about the player on this computer.
    player_note: Lazy[Callable[[], Text | None]] | None = None
    other_opponents: "Lazy[Sequence[Opponent]] | None" = None
    # Each level's rough rating, in whole hundreds. The player then needs `advise_at_rating`.
    ratings: "Mapping[Level, int]" = field(default_factory=dict)

    # Draws the position for the terminal and for notebooks.
    drawing: "Lazy[Callable[[Scene], Canvas]] | None" = None
    drawing_rows: int = 23  # The height that the drawing is given in a notebook.
    # For a puzzle: whether a figure, given as its matches and its button, solves it, and why.
    judge: Lazy[Callable[[object, object], tuple[bool, Text]]] | None = None
    # For a puzzle: the known answers to a game of it, which the page shows at the end.
    answers: Lazy[Callable[[Any], View]] | None = None
    # For a daily puzzle: the `task`, `difficulty` and `matches` of a game of it, for the box.
    preview: Lazy[Callable[[Any], View]] | None = None
    # Facts for the rule page, which hold for the usual options.
    odds: Lazy[Callable[[], Iterable[Text]]] | None = None
    # Gives its odds lab. The static site has only the result, and leaves out any file called `lab.py`.
    lab: "Lazy[Callable[[], Lab]] | None" = None
    # The position and the actions as numbers, for programs that learn.
    encoding: "Lazy[Encoding] | None" = None
    # The files that it can be saved to and opened from, besides the record that every game has.
    formats: Sequence[Format] = ()
    # Gives it an analysis board. It then needs a `face`, an `analysis_script` and the option `position`.
    analyst: "Lazy[Analyst[Any]] | None" = None

    # Tips that it has besides its own.
    shared_tips: Sequence[SharedTips] = ()
    # What finds it in the box, besides its number, id and names.
    search_terms: Sequence[str] = ()
    # The box offers it until a family has favourites. It should be well known, or soon explained.
    is_good_to_begin_with: bool = False
    age: int = 8  # The youngest at which a child can follow it, with somebody older at the table.
    # A daily game has an option `date`. It is found by its id, but is not in the catalogue.
    is_daily: bool = False

    # Files in its folder. Those in SVG and HTML are Jinja templates.
    face: str | None = None  # The script that draws its table and turns touches into actions.
    styles: str | None = None  # The face's style sheet.
    analysis_script: str | None = None  # Says how its editor is drawn. No table loads it.
    sprite: str | None = None  # Drawn parts, for the face to <use>.
    picture: str | None = None  # For its card, 240 by 160.
    table_page: str | None = None  # Extends `templates/table.html`, if a face is not enough.
    printed_cards: str | None = None  # For puzzles: the leaves with their cards, given `games`.
    template_helpers: Lazy[object] | None = None  # What its templates know as `helpers`.

    printed_sheet: Lazy[Callable[[], Sequence[Row]]] | None = None  # The rows of a score sheet.
    printed_boards: Sequence[PrintedBoard] = ()

    # The clocks that its page offers.
    usual_clocks: Sequence[UsualClock] = (
        *(UsualClock(1), UsualClock(3, 2), UsualClock(5, 3)),
        *(UsualClock(10), UsualClock(15, 10), UsualClock(30)),
    )

    @cached_property
    def folder(self) -> Path:
        return Path(str(sys.modules[self.module].__file__)).parent

    @property
    def is_for_children(self) -> bool:
        return self.age <= SMALL_CHILDS_AGE and not self.rules.has_stakes

    @property
    def is_from_outside(self) -> bool:
        return not self.module.startswith("stoher.")

    @cached_property
    def folder_name(self) -> str:
        """For addresses and the ids of tips. Folders from outside may share a name, so theirs is the id."""
        return self.rules.id if self.is_from_outside else self.folder.name.replace("_", "-")

    def load(self, part: Lazy[T] | None) -> T | None:
        """One of its parts. A part that cannot be imported is reported, and counts as left out."""
        return resolved(part, self.module) if isinstance(part, str) else part

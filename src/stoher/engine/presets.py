"""Named sets of options. A record holds the options, and never the name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from stoher.engine.conditions import OnlyIf
from stoher.engine.text import Text

BOX = "box"
CZECH = "czech"


@dataclass(frozen=True)
class Preset:
    name: str
    label: Text
    options: Mapping[str, object] = field(default_factory=dict)
    # Further options for the numbers of players that need them, such as a larger board.
    for_players: Mapping[int, Mapping[str, object]] = field(default_factory=dict)
    # What people call the game when it is played this way. In the box, these lead to it.
    search_terms: Sequence[str] = ()
    # Where it is all but another game: its name, with the condition that makes it so, and its length.
    title: OnlyIf | None = None
    minutes: int | None = None

    def options_for(self, players: object) -> dict[str, object]:
        further = self.for_players.get(players, {}) if isinstance(players, int) else {}
        return {**self.options, **further}


AS_IN_THE_BOX = Preset(BOX, Text("As in the box"))
AS_IN_CZECHIA = Text("The Czech way")

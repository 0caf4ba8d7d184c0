"""What a file said besides its moves. The match carries it along unread, so that saving loses nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from stoher.engine.errors import Refusal
from stoher.engine.text import Text


@dataclass(frozen=True, slots=True)
class Notes:
    """They never change. `line` is the game as it was opened, which tells where play has since left it."""

    tags: Mapping[str, str] = field(default_factory=dict)
    line: Sequence[str] = ()
    # Comments, marks and variations in the file's own notation, by how much of the line comes before them.
    after: Mapping[int, str] = field(default_factory=dict)
    rest: str = ""  # Moves that follow the line and cannot be played, from a null move on.

    def __bool__(self) -> bool:
        return bool(self.tags or self.after or self.rest)

    def as_json(self) -> dict[str, object]:
        after = {str(place): text for place, text in self.after.items()}
        fields = {"tags": dict(self.tags), "line": list(self.line), "after": after, "rest": self.rest}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, fields: Any) -> "Notes":
        try:
            tags, line, rest = fields.get("tags", {}), fields.get("line", []), fields.get("rest", "")
            after = {int(place): text for place, text in fields.get("after", {}).items()}
            # This fails for whatever is not text that can be written to a file.
            "".join([*tags.keys(), *tags.values(), *line, *after.values(), rest]).encode()
            if isinstance(line, list) and all(0 <= place <= len(line) for place in after):
                return cls(tags, tuple(line), after, rest)
        except (AttributeError, TypeError, ValueError):
            pass
        raise Refusal(Text("The record’s notes are damaged."))


NO_NOTES = Notes()

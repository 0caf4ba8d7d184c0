"""A file's tags, comments and variations. A match only stores them, so that saving it loses nothing."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from stoher.engine.errors import Refusal
from stoher.engine.text import Text


@dataclass(frozen=True, slots=True)
class Notes:
    """The notes of one game. They stay as they were read, whatever is played or undone afterwards."""

    tags: Mapping[str, str] = field(default_factory=dict)
    # The file's actions. Comparing them with the log shows where play has departed from the file.
    line: Sequence[str] = ()
    # Comments, marks and variations in the file's notation. The key is how many actions come before them.
    after: Mapping[int, str] = field(default_factory=dict)
    rest: str = ""  # The end of the main line if it cannot be played, such as from a null move on.
    # From the analysis board, in a game whose notation has no variations. The key is as in `after`.
    variations: Mapping[int, Sequence[object]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.tags or self.after or self.rest or self.variations)

    def as_json(self) -> dict[str, object]:
        after = {str(place): text for place, text in self.after.items()}
        fields: dict[str, object] = {
            "tags": dict(self.tags),
            "line": list(self.line),
            "after": after,
            "rest": self.rest,
        }
        fields["variations"] = {str(place): list(moves) for place, moves in self.variations.items()}
        return {name: value for name, value in fields.items() if value}

    @classmethod
    def from_json(cls, fields: Any) -> "Notes":
        try:
            tags, line, rest = fields.get("tags", {}), fields.get("line", []), fields.get("rest", "")
            after = {int(place): text for place, text in fields.get("after", {}).items()}
            variations = {int(place): list(moves) for place, moves in fields.get("variations", {}).items()}
            # This raises unless every value is a string that can be saved as UTF-8.
            "".join([*tags.keys(), *tags.values(), *line, *after.values(), rest]).encode()
            json.dumps(variations, ensure_ascii=False).encode()
            if isinstance(line, list) and all(0 <= place <= len(line) for place in [*after, *variations]):
                return cls(tags, tuple(line), after, rest, variations)
        except (AttributeError, TypeError, ValueError):
            pass
        raise Refusal(Text("The record’s notes are damaged."))


NO_NOTES = Notes()

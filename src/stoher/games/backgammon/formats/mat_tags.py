"""The players and the tags of a .mat file. Here Player 1 is always the left column."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stoher.formats.tags import player_name, tag_value

START = "Start XGID"  # Our own tag. Unlike "Set Pos", it can give the turn, the dice and the score.
HEAD_START = "Head Start"  # Ours too: the steps of each column.
_RATED = re.compile(r"(.+?), ?(\d{3,4}(?:\.\d{1,6})?(?:/\d{1,7})?)")
_OF_A_PLAYER = re.compile(r"(player )([12])\b", re.IGNORECASE)


class Header(NamedTuple):
    names: list[str | None]
    tags: dict[str, str]


def column_name(name: str) -> str:
    """A name for the top of a column, where a colon would end it and a comma would begin a rating."""
    return " ".join(name.replace(":", " ").replace(",", "").lstrip(";# ").split()) or "?"


def header_of(given: Mapping[str, str], columns: Sequence[str]) -> Header:
    """Names come from the tags, which hold them whole. They are swapped if the columns disagree."""
    rated = [_RATED.fullmatch(column) for column in columns]
    bare = [found[1] if found else column for found, column in zip(rated, columns, strict=True)]
    tagged = [tag_value(given, f"Player {number}") for number in (1, 2)]

    def agreement(names: Sequence[str]) -> int:
        pairs = zip(names, columns, bare, strict=True)
        return sum(bool(name) and column_name(name) in map(column_name, both) for name, *both in pairs)

    tags = dict(given)
    if agreement(tagged[::-1]) > agreement(tagged):
        tagged.reverse()
        tags = {
            _OF_A_PLAYER.sub(lambda found: f"{found[1]}{3 - int(found[2])}", name): tags[name]
            for name in tags
        }
    names = []
    for seat, rating in enumerate(rated):
        name = bare[seat] if tagged[seat] in ("", columns[seat]) else tagged[seat]
        names.append(player_name(name))
        tags = {key: value for key, value in tags.items() if key.lower() != f"player {seat + 1}"}
        if name != (names[seat] or "?") and name:
            tags[f"Player {seat + 1}"] = name  # It is too long for a seat.
        if rating and not tag_value(tags, f"Player {seat + 1} Elo"):
            tags[f"Player {seat + 1} Elo"] = rating[2]
    return Header(names, tags)


def without_players(tags: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in tags.items() if not _OF_A_PLAYER.match(name)}


def kept(tags: Mapping[str, str]) -> dict[str, str]:
    """The file's tags, except those that saving would write anyway."""
    implied = {("cubelimit", "1"), ("gammons", "off")}
    return {
        name: value
        for name, value in tags.items()
        if (name.lower(), value.lower()) not in implied and name not in (START, HEAD_START)
    }

"""Which rules a game in PDN follows. PDN gives each a number, its game type, and we play two of them."""

import re

from stoher.engine import Text
from stoher.formats.entry import not_played
from stoher.formats.movetext.game_text import GameText
from stoher.formats.tags import one_line

GAME_TYPES = {"english": "21,B,8,8,N1,0", "czech": "29,W,8,8,A0,0"}
RULES = {game_type.partition(",")[0]: rules for rules, game_type in GAME_TYPES.items()}
_INTERNATIONAL = "20"
_OTHER_TYPES = {
    _INTERNATIONAL: Text("international draughts, on 10×10 squares"),
    "22": Text("Italian draughts"),
    "23": Text("pool checkers"),
    "24": Text("Spanish draughts"),
    "25": Text("Russian draughts"),
    "26": Text("Brazilian draughts"),
    "27": Text("Canadian draughts"),
    "30": Text("Turkish draughts"),
    "40": Text("Frisian draughts"),
}
# What a Variant tag may call the rules that we play.
_VARIANTS = {
    **dict.fromkeys(["english", "american", "british", "straight", "anglická", "americká"], "21"),
    **dict.fromkeys(["czech", "česká", "ceska"], "29"),
}
# Words of that tag which do not change the rules.
_NEUTRAL = {"draughts", "checkers", "dáma", "dama", "standard", "normal", "from", "position", "8x8"}
_NEUTRAL |= {"3", "move", "gayp"}  # How the opening is chosen: a 3-move ballot, or "go as you please".
# These go with either set of rules.
_GIVEAWAY = {"giveaway", "suicide", "losing", "žravá", "zrava", "žravka"}
_GIVEAWAY_TITLE = re.compile(
    r"(?:giveaway|suicide) (?:draughts|checkers)|žrav[áéou]{1,2} dám[aěuy]", re.IGNORECASE
)
# Russian draughts has the same squares and openings as Czech, so a title may be all that tells them apart.
_OTHER_RULES = re.compile(
    r"(?:russian|brazilian|italian|spanish|pool) (?:draughts|checkers)"
    r"|(?:rusk|brazilsk|italsk|španělsk)[áéou]{1,2} dám[aěuy]|shashki|шашки",
    re.IGNORECASE,
)
_SQUARE = re.compile(r"[a-h][1-8]|[1-9]\d?")


def _words(source: GameText) -> set[str]:
    named = [source.tag("Variant"), "" if source.game_type else source.tag("GameType")]
    return set(re.findall(r"\w+", " ".join(named)[:200].lower())) - _NEUTRAL


def _variant_words(source: GameText) -> set[str]:
    return _words(source) - _GIVEAWAY


def _titles(source: GameText) -> str:
    """Where else the rules may be named. An event or a caption counts only if the tags do not say."""
    titles = [source.tag("Rules")[:200]]
    if not (source.tag("GameType") or _variant_words(source)):
        titles += [source.tag("Event")[:200], source.before[-200:]]
    return " ".join(titles)


def is_giveaway(source: GameText) -> bool:
    return bool(_words(source) & _GIVEAWAY or _GIVEAWAY_TITLE.search(_titles(source)))


def game_type_of(source: GameText) -> str:
    """From the tags if they say. Otherwise numbered squares mean English rules, and lettered ones Czech."""
    if source.game_type:
        return source.game_type
    if named := sorted(_variant_words(source) & _VARIANTS.keys()):
        return _VARIANTS[named[0]]
    fen = re.sub(r":[HF]\d+", "", source.tag("FEN")[:400])
    squares = _SQUARE.findall(fen or source.first_move.lower())
    numbers = [int(square) for square in squares if square.isdecimal()]
    # On the large board the first move is from square 31 or beyond.
    if max(numbers, default=0) > (32 if fen else 30):
        return _INTERNATIONAL
    return "29" if squares and not numbers else "21"


def check(source: GameText, game_type: str) -> None:
    if game_type not in RULES:
        raise not_played(_OTHER_TYPES.get(game_type) or one_line(f"GameType {game_type}"))
    given = source.tag("GameType")
    if any(_VARIANTS.get(word) != game_type for word in _variant_words(source)):
        raise not_played(one_line(source.tag("Variant") or given))
    # After its number, the tag may give the colour that starts and the board's size.
    details, usual = (
        given.replace(" ", "").upper().split(",")[1:4],
        GAME_TYPES[RULES[game_type]].split(",")[1:],
    )
    if details != usual[: len(details)]:
        raise not_played(one_line(f"GameType {given}"))
    if other := _OTHER_RULES.search(_titles(source)):
        raise not_played(other[0])

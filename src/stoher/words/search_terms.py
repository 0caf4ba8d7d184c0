"""What people may type when they look for a game in the box, in either language."""

from stoher.engine import Game
from stoher.registry import description_of
from stoher.words.catalogues import LANGUAGES, speaker

KIND_TERMS = {
    "board": (
        "board games",
        "deskové hry",
        "desková hra",
        "deskovky",
        "deskovka",
        "stolní hry",
        "stolní hra",
    ),
    "dice": ("dice games", "hry s kostkami", "hra v kostky", "kostka", "kostkové hry", "kostková hra"),
    "matchsticks": (
        *("matchstick puzzles", "matchsticks", "matches", "hlavolamy se zápalkami", "hlavolamy se sirkami"),
        *("zápalky", "zápalkové hlavolamy", "sirky", "rébusy", "hádanky"),
    ),
}
_CHILDRENS_TERMS = ("for children", "for kids", "children's games", "pro děti", "dětské hry")


def search_terms(game: type[Game]) -> list[str]:
    """Its own. Those of its kind find it too."""
    names = [speaker(language).say(game.name) for language in LANGUAGES]
    ids = [] if game.kind == "matchsticks" else [game.id]
    own = [str(game.number), *names, *game.other_names, *ids, *description_of(game).search_terms]
    own += _CHILDRENS_TERMS if description_of(game).is_for_children else ()
    of_presets = [term for preset in game.presets for term in preset.search_terms]
    return list(dict.fromkeys([*(term for term in own if term not in KIND_TERMS[game.kind]), *of_presets]))

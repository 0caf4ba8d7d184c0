"""The games by their names, in either language."""

from stoher.engine import Game
from stoher.registry import all_games, daily_games
from stoher.registry.finding import folded, unknown
from stoher.words.catalogues import LANGUAGES, speaker


def game_called(wanted: str) -> type[Game]:
    """The game with this number, id or name. Its other names serve too, if no other game shares them."""
    games, typed = all_games(), folded(wanted)
    for game in games:  # Most are found here, before Czech has to be loaded.
        if wanted.strip().lower() in (game.id, str(game.number)):
            return game
    for game in daily_games():
        if wanted.strip().lower() == game.id:
            return game
    names = {game: [game.id, *(speaker(each).say(game.name) for each in LANGUAGES)] for game in games}
    all_names = {game: [*own, *game.other_names, *_terms_of_presets(game)] for game, own in names.items()}
    for known in (names, all_names):
        found = [game for game in games if typed in map(folded, known[game])]
        if len(found) == 1:
            return found[0]
    raise unknown(wanted, all_names)


def preset_called(game: type[Game], wanted: str) -> str | None:
    """The preset that such a name for the game means, as "farkle" does."""
    return next(
        (name for term, name in _terms_of_presets(game).items() if folded(term) == folded(wanted)), None
    )


def _terms_of_presets(game: type[Game]) -> dict[str, str]:
    return {term: preset.name for preset in game.presets for term in preset.search_terms}

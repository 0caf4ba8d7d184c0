"""Print the players' notes as JSON, with stoher and its libraries in /site."""

import json
import sys

sys.path.append("/site")


def notes(language: str) -> dict[str, str]:
    from stoher import ai, words
    from stoher.registry import all_games

    return {game.id: words.speaker(language).say(note) for game in all_games() if (note := ai.note(game))}


def main() -> None:
    from stoher.registry import descriptions
    from stoher.words import LANGUAGES

    for game, description in descriptions().items():
        if description.player and not description.load(description.player):
            raise ImportError(f"The player of {game.id} does not load in a browser.")
    print(json.dumps({language: notes(language) for language in LANGUAGES}))


main()

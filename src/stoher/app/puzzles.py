"""What the page shows at the end of a puzzle."""

from stoher.app.errors import NotFound
from stoher.engine import Text, View
from stoher.registry import descriptions


def ending(puzzle_id: str) -> View:
    puzzles = {game.id: description for game, description in descriptions().items() if description.answers}
    description = puzzles.get(puzzle_id)
    if not description or not (answers := description.load(description.answers)):
        raise NotFound(Text("There is nothing at this address."))
    ids = list(puzzles)
    place = ids.index(puzzle_id)
    return answers(description.rules) | {"following": ids[place + 1 :] + ids[:place]}

"""What the page shows at the end of a puzzle."""

from stoher.app.errors import NotFound
from stoher.engine import Match, Text, View
from stoher.registry import all_games, daily_games, description_of


def ending(puzzle_id: str, date: str | None) -> View:
    """No puzzle follows a daily one."""
    puzzles = {game.id: description_of(game) for game in (*all_games(), *daily_games())}
    description = puzzles.get(puzzle_id)
    if not description or not (answers := description.load(description.answers)):
        raise NotFound(Text("There is nothing at this address."))
    known = answers(Match(description.rules, 1, {} if date is None else {"date": date}).game)
    if description.is_daily:
        return known | {"following": []}
    ids = [each for each, its in puzzles.items() if its.answers and not its.is_daily]
    place = ids.index(puzzle_id)
    return known | {"following": ids[place + 1 :] + ids[:place]}

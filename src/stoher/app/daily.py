"""What the page and the terminal show of the daily games."""

from collections.abc import Mapping
from functools import partial

from stoher import words
from stoher.app import data
from stoher.app.caller import Caller
from stoher.app.errors import NotFound
from stoher.app.protocols import Runner
from stoher.app.table import Table
from stoher.engine import Counted, Day, Game, Match, Refusal, Text
from stoher.library import played_perfectly
from stoher.registry import daily_games, description_of


async def make_ahead(
    runner: Runner, caller: Caller, rules: type[Game], options: Mapping[str, object]
) -> None:
    """A day's puzzle can take seconds to make, the first time. No other table should wait for that."""
    if description_of(rules).is_daily:
        await runner.run(partial(Match, rules, 1, options), caller.client)


def preview(date: str, language: str) -> data.DailyPuzzle:
    for rules in daily_games():
        description, speaker = description_of(rules), words.speaker(language)
        if show := description.load(description.preview):
            match = Match(rules, 1, {"date": date})
            day = str(match.options["date"])
            shown = words.worded(show(match.game), speaker)
            return data.DailyPuzzle(
                game=rules.id,
                date=day,
                day=speaker.say(Day().show(day)),
                task=shown["task"],
                difficulty=shown["difficulty"],
                matches=shown["matches"],
            )
    raise NotFound(Text("There is nothing at this address."))


def finished_match(table: Table) -> Match:
    """A copy for the runner to read."""
    if not table.match.outcome:
        raise Refusal(Text("Finish this game first."))
    return table.match.snapshot()


def comparison(match: Match, language: str) -> data.PerfectPlay:
    """Perfect play cannot see the coming throws either, so a lucky guess may beat it."""
    perfect = int(played_perfectly(match).game.scores()[0])
    lead = int(match.game.scores()[0]) - perfect
    said = [
        Counted(
            "Perfect play scores {n} point with the same dice.",
            "Perfect play scores {n} points with the same dice.",
            perfect,
        )
    ]
    if lead > 0:
        said.append(Counted("You beat it by {n} point!", "You beat it by {n} points!", lead))
    remarks = [*said, Text("So do you!")] if lead == 0 else said
    return data.PerfectPlay(score=perfect, text=" ".join(map(words.speaker(language).say, remarks)))
